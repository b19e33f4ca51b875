// The overlap test for two shapes of one piece each, without a search.
#pragma once

#include "queries/search/search.h"
#include "queries/search/verdict.h"

// For shapes that are moved and rotated but not scaled: compares their bounding and inscribed circles, which
// needs no trigonometry. `between` joins the two positions, and `largest` is the sum of their magnitudes.
HT_INLINE Verdict ht_rigid_verdict(const Convex* a, const Convex* b, Vec between, double largest) {
  Circles of_a = ht_circles(a), of_b = ht_circles(b);
  Vec off_centre = ht_abs(of_a.centre) + ht_abs(of_b.centre), radii = of_a.radii + of_b.radii;
  double doubt = off_centre.x + off_centre.y + HT_PROBE_ACROSS * HT_TOLERANCE * (largest + radii.x),
         apart = ht_length(between);
  // One branch tests for both "beyond the outer radii" and "within the inner radii".
  if (!(fabs(apart - (radii.x + radii.y) / 2) > (radii.x - radii.y) / 2 + doubt)) return HT_UNDECIDED;
  HT_FAST_PATH("bounding circles");
  return ht_verdict(apart < radii.x);
}

// For two boxes under poses that only translate. `between` leads from a's position to b's.
HT_INLINE bool ht_upright_boxes_overlap(const Convex* a, const Convex* b, Vec between, double tolerance,
                                        bool touching) {
  Box offsets = ht_box_difference((Box){a->points[3], a->points[1]}, (Box){b->points[3], b->points[1]});
  HT_FAST_PATH("upright boxes");
  return ht_hits(ht_box_gap(offsets, -between), tolerance, touching);
}

bool ht_convex_overlap(const Posed* a, const Posed* b, bool touching);
