// Fast overlap tests for two shapes of one piece each.
#pragma once

#include "queries/search.h"
#include "queries/verdict.h"

Verdict ht_convex_overlap(const Posed* a, const Posed* b, bool touching);

// `radius` is the sum of the two radii.
static inline bool ht_circles_overlap(Vec between, double radius, double tolerance, bool touching) {
  double reach = touching ? radius + tolerance : ht_max(radius - tolerance, 0),
         squared = ht_dot(between, between);
  return touching ? squared <= reach * reach : squared < reach * reach;
}
