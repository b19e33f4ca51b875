// Queries between shapes of one piece each, without a search.
#pragma once

#include "queries/search/hit.h"
#include "queries/search/verdict.h"

// For shapes that are moved and rotated but not scaled: compares their bounding and inscribed circles, which
// needs no trigonometry. `between` joins the two positions, and `largest` is the sum of their magnitudes.
static inline Verdict ht_rigid_verdict(const Convex* a, const Convex* b, Vec between, double largest) {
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
static inline bool ht_upright_boxes_overlap(const Convex* a, const Convex* b, Vec between, double tolerance,
                                            bool touching) {
  Box offsets = ht_box_difference((Box){a->points[3], a->points[1]}, (Box){b->points[3], b->points[1]});
  HT_FAST_PATH("upright boxes");
  return ht_hits(ht_box_gap(offsets, -between), tolerance, touching);
}

bool ht_convex_overlap(const Posed* a, const Posed* b, bool touching);

// For a shape of one piece. It declines a point on the outline.
Verdict ht_convex_contains(const Posed* posed, Vec point);

// As ht_overlap_times, for shapes of one piece each and a move that is not still. It declines rings.
Verdict ht_convex_times(const Posed* a, Vec move, const Posed* b, bool touching, double* enter, double* exit);

// Whether both are convex polygons of one piece, under poses that have not collapsed.
static inline bool ht_are_polygons(const Posed* a, const Posed* b) {
  return a->shape->kind == HT_CONVEX && b->shape->kind == HT_CONVEX && ((const Convex*)a->shape)->count > 2 &&
         ((const Convex*)b->shape)->count > 2 && !ht_is_collapsed(&a->matrix) && !ht_is_collapsed(&b->matrix);
}

// For such polygons. False if it declines.
bool ht_polygon_gap(const Posed* a, const Posed* b, Gap* gap);

// For such polygons, as ht_first_hit. `hit` is written only for HT_HIT.
Verdict ht_polygon_sweep(const Posed* a, Vec move, const Posed* b, bool touching, Hit* hit);
