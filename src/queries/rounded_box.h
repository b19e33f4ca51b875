// Fast paths for circles and upright boxes. Both are a box grown by a radius, and so is the Minkowski
// difference of any two of them, which has closed forms for distance, penetration and time of impact. Each
// function declines what is within the kernels' margin of a touch or a tie.
#pragma once

#include "queries/hit.h"
#include "queries/verdict.h"

// Everything within `radius` of `core`. The core of a circle is a point, and the radius of a box is 0.
typedef struct {
  Box core;
  double radius;
} RoundedBox;

// The shape under its pose, measured from the pose's position. False if it is no point, circle or upright
// box.
HT_INLINE bool ht_as_rounded_box(const Posed* posed, RoundedBox* found) {
  const Convex* convex = (const Convex*)posed->shape;
  const Matrix* m = &posed->matrix;
  if (posed->shape->kind != HT_CONVEX) return false;
  bool box = posed->shape->traits & HT_BOX;
  if (!box && (convex->count != 1 || convex->hole > 0)) return false;
  Vec from = convex->points[box ? 3 : 0], to = convex->points[box];
  *found = (RoundedBox){.core = {from, to}, .radius = convex->radius};
  if (ht_is_unturned(m)) return true;
  if (ht_is_collapsed(m) || !(box ? ht_is_aligned(m) : ht_is_similarity(m))) return false;
  from = ht_turn(m, from), to = ht_turn(m, to);
  *found = (RoundedBox){.core = {ht_least(from, to), ht_most(from, to)},
                        .radius = convex->radius * ht_length(m->x_axis)};
  return true;
}

HT_INLINE Verdict ht_rounded_box_contains(const RoundedBox* shape, Vec point, double tolerance) {
  Vec gaps = ht_most(shape->core.min - point, point - shape->core.max);
  double distance = shape->radius > 0 ? ht_length(gaps) - shape->radius : ht_larger(gaps);
  if (fabs(distance) <= HT_KERNEL_MARGIN * tolerance) return HT_UNDECIDED;
  HT_FAST_PATH("rounded box contains");
  return ht_verdict(distance < 0);
}

// The contact, which is written only for HT_HIT.
Verdict ht_rounded_box_contact(const Posed* a, const Posed* b, Touch* touch);

// False if it declines.
bool ht_rounded_box_distance(const Posed* a, const Posed* b, Gap* gap);

// As ht_first_hit. `hit` is written only for HT_HIT.
Verdict ht_rounded_box_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit);
