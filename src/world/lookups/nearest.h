// Finds the body nearest to a point.
#pragma once

#include "world/lookups/lookup.h"

typedef struct {
  Gap gap;
  uint32_t body; // or HT_NO_BODY
} BodyGap;

// Of the bodies no farther than `within` from the query's point. Of equally near ones, it takes the lowest
// id.
BodyGap ht_nearest_body(const Query* query, double within);
