// Points, circles and upright boxes in one form, for the fast paths that serve them all.
#pragma once

#include "queries/search/search.h"
#include "queries/search/verdict.h"

// Everything within `radius` of `core`. The core of a circle is a point, and the radius of a box is 0.
typedef struct {
  Vec position; // of its pose
  Box core;     // measured from the position
  double radius;
  double tolerance; // its share of ht_tolerance
  bool is_box, turned;
} RoundedBox;

// The shape moved to `position`. False if it is no point, circle or box.
static inline bool ht_rounded_box_at(const Shape* shape, Vec position, RoundedBox* found) {
  const Convex* convex = (const Convex*)shape;
  bool is_box = shape->traits & HT_BOX;
  if (!is_box && (shape->kind != HT_CONVEX || convex->count != 1 || convex->hole > 0)) return false;
  *found = (RoundedBox){.position = position,
                        .core = {convex->points[3 * (size_t)is_box], convex->points[is_box]},
                        .radius = convex->radius,
                        .tolerance = HT_TOLERANCE * (ht_magnitude(position) + shape->reach),
                        .is_box = is_box};
  return true;
}

// The same under any pose that keeps a box upright, or a circle round.
static inline bool ht_as_rounded_box(const Posed* posed, RoundedBox* found) {
  const Matrix* m = &posed->matrix;
  if (!ht_rounded_box_at(posed->shape, m->shift, found)) return false;
  if (ht_is_unturned(m)) return true;
  if (ht_is_collapsed(m) || !(found->is_box ? ht_is_aligned(m) : ht_is_similarity(m))) return false;
  Vec from = ht_turn(m, found->core.min), to = ht_turn(m, found->core.max);
  found->core = (Box){ht_least(from, to), ht_most(from, to)};
  found->radius *= ht_length(m->x_axis);
  found->tolerance = HT_TOLERANCE * ht_largest_number(posed->shape, m);
  found->turned = true;
  return true;
}

// Declines a point on the outline.
static inline Verdict ht_rounded_box_contains(const RoundedBox* own, Vec point) {
  const double margin = HT_KERNEL_MARGIN * (own->tolerance + HT_TOLERANCE * ht_magnitude(point));
  Vec local = point - own->position, gaps = ht_most(own->core.min - local, local - own->core.max);
  // For a circle, the distance and the margin are both scaled by about the diameter, which saves a square
  // root.
  double distance = own->is_box ? ht_larger(gaps) : ht_dot(gaps, gaps) - own->radius * own->radius;
  if (fabs(distance) <= (own->is_box ? margin : margin * (2 * own->radius + margin))) return HT_UNDECIDED;
  HT_FAST_PATH("rounded box contains");
  return ht_verdict(distance < 0);
}
