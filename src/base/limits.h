// Checks of numbers against the limits of the public header.
#pragma once

#include "base/vec.h"
#include "hittest.h"

// False for NaN too.
static inline bool ht_is_position(Vec position) {
  return ht_both(ht_abs(position) <= (double)HT_MAX_COORDINATE);
}
