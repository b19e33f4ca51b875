// Fast overlap tests for two masks.
#pragma once

#include "queries/search.h"
#include "queries/verdict.h"

Verdict ht_mask_overlap(const Posed* a, const Posed* b, bool touching);

// Whether two poses turn and scale alike, so that the pixels of masks under them line up but for a shift.
static inline bool ht_same_turn(const Matrix* a, const Matrix* b) {
  return a->a == b->a && a->b == b->b && a->c == b->c && a->d == b->d;
}
