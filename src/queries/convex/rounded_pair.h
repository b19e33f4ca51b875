// Fast paths for the contact, distance and sweep of circles and upright boxes. The Minkowski difference of
// two rounded boxes is another, which has closed forms for all three. Each function declines what is within
// the kernels' margin of a touch or a tie. They are inline, as a call would cost about as much as they do.
#pragma once

#include "convex/meeting.h"
#include "convex/ray_kernels.h"
#include "queries/convex/rounded_box.h"
#include "queries/search/hit.h"

typedef struct {
  RoundedBox a, b; // both cores are measured from b's position
  Box core;        // with `radius`, the offsets by which `a` can move and meet `b`
  double radius, margin;
} RoundedPair;

// Fills in the rest, given `a` and `b` as ht_as_rounded_box makes them.
static inline void ht_join_rounded_pair(RoundedPair* pair) {
  pair->a.core = ht_box_shift(pair->a.core, pair->a.position - pair->b.position);
  pair->core = ht_box_difference(pair->a.core, pair->b.core);
  pair->radius = pair->a.radius + pair->b.radius;
  pair->margin = HT_KERNEL_MARGIN * (pair->a.tolerance + pair->b.tolerance);
}

// False unless both shapes are rounded boxes.
static inline bool ht_rounded_pair(const Posed* a, const Posed* b, RoundedPair* pair) {
  if (!ht_as_rounded_box(a, &pair->a) || !ht_as_rounded_box(b, &pair->b)) return false;
  ht_join_rounded_pair(pair);
  return true;
}

// The shortest vector from b's core to a's: zero if they overlap.
static inline Vec ht_between_cores(const RoundedPair* pair) {
  return -ht_least(ht_most((Vec)0, pair->core.min), pair->core.max);
}

// The point on `b` that faces `a` along `normal`, once `a` has made `move`. For a box only its signs matter.
// Where two faces are opposite, it is the middle of the part that they share.
static inline Vec ht_facing_point(const RoundedPair* pair, Vec move, Vec normal) {
  const Box a = ht_box_shift(pair->a.core, move), b = pair->b.core;
  if (!pair->b.is_box) return b.min + normal * pair->b.radius;
  Vec middle = ht_least(ht_most((ht_most(a.min, b.min) + ht_least(a.max, b.max)) * 0.5, b.min), b.max);
  return ht_choose(normal == 0, middle, ht_choose(normal > 0, b.max, b.min));
}

// The contact, which is written only for HT_HIT.
static inline Verdict ht_rounded_contact(const RoundedPair* pair, Touch* touch) {
  const double radius = pair->radius, margin = pair->margin;
  Vec away = ht_between_cores(pair), normal;
  double squared = ht_dot(away, away), distance;
  if (squared > (radius + margin) * (radius + margin)) return HT_MISS;
  if (squared > margin * margin) {
    distance = sqrt(squared);
    normal = away / distance;
  } else {
    // The cores overlap: leave by the nearest side, unless two are as near.
    Vec gaps = ht_most(pair->core.min, -pair->core.max), centre = pair->core.min + pair->core.max;
    Comparison nearest = (gaps > gaps.yx + margin) & (ht_abs(centre) > margin) & (gaps < -margin);
    if (ht_both(~nearest)) return HT_UNDECIDED;
    distance = ht_larger(gaps);
    normal = ht_choose(nearest, -ht_signs(centre), (Vec)0);
  }
  if (distance - radius > -margin) return HT_UNDECIDED;
  *touch = ht_touch_at(ht_facing_point(pair, (Vec)0, normal) + pair->b.position,
                       (Surface){.distance = distance - radius, .normal = normal});
  HT_FAST_PATH("rounded box contact");
  return HT_HIT;
}

// For boxes that overlap, the point that ht_common_point gives: the middle of what lies within `b` of the
// first edge of `a` that meets it, in the order right, bottom, left, top. If none does, a corner of `b`.
static inline Vec ht_common_to_boxes(Box a, Box b, double tolerance) {
  Vec middle = (ht_most(a.min, b.min) + ht_least(a.max, b.max)) * 0.5;
  Comparison high = a.max <= b.max + tolerance, low = a.min >= b.min - tolerance;
  Comparison any_high = high | high.yx, met = high | (low & ~any_high);
  if (ht_both(~met)) return (Vec){b.max.x, b.min.y};
  return ht_choose(met & ~(met.xx & (Comparison){0, -1}), ht_choose(any_high, a.max, a.min), middle);
}

// For shapes that overlap by more than the margin, the point that ht_common_point gives, measured from b's
// position. `apart` and `normal` are the length and direction of ht_between_cores. False if it declines.
static inline bool ht_rounded_common_point(const RoundedPair* pair, double apart, Vec normal, Vec* point) {
  const RoundedBox *a = &pair->a, *b = &pair->b;
  if (a->is_box && b->is_box) {
    *point = ht_common_to_boxes(a->core, b->core, a->tolerance + b->tolerance);
    return !a->turned && !b->turned; // a turn changes the order of the edges
  }
  if (apart <= pair->margin) {
    *point = a->is_box ? b->core.min : a->core.min;
    return ht_box_gap(pair->core, (Vec)0) < -pair->margin;
  }
  if (a->is_box || b->is_box) {
    double along = ht_clamp((apart - a->radius + b->radius) / 2, 0, apart);
    *point = ht_facing_point(pair, (Vec)0, normal) + normal * (along - b->radius);
  } else {
    *point = ht_common_to_discs((Disc){.centre = a->core.min, .radius = a->radius},
                                (Disc){.centre = b->core.min, .radius = b->radius}, apart, -normal);
  }
  return true;
}

// False if it declines.
static inline bool ht_rounded_distance(const RoundedPair* pair, Gap* gap) {
  const Vec away = ht_between_cores(pair), origin = pair->b.position;
  const double squared = ht_dot(away, away), apart = sqrt(squared), distance = apart - pair->radius;
  const Vec normal = away / (apart + HT_NO_DIRECTION);
  Vec point;
  // Comparing squares settles this unpredictable branch without waiting for the root.
  if (squared > (pair->radius + pair->margin) * (pair->radius + pair->margin)) {
    point = ht_facing_point(pair, (Vec)0, pair->b.is_box ? away : normal);
    *gap = (Gap){.distance = distance, .on_a = point + normal * distance + origin, .on_b = point + origin};
  } else {
    bool deep = (pair->radius > 0 ? distance : ht_box_gap(pair->core, (Vec)0)) < -pair->margin;
    if (!deep || !ht_rounded_common_point(pair, apart, normal, &point)) return false;
    *gap = (Gap){.distance = 0, .on_a = point + origin, .on_b = point + origin};
  }
  HT_FAST_PATH("rounded box distance");
  return true;
}

// As ht_first_hit. `hit` is written only for HT_HIT.
static inline Verdict ht_rounded_sweep(const RoundedPair* pair, Vec move, Hit* hit) {
  if (ht_is_still(move)) return HT_UNDECIDED;
  RayHit found;
  if (pair->a.is_box || pair->b.is_box) {
    Ray ray = ht_ray((Vec)0, move);
    ray.margin = pair->margin;
    found =
        pair->radius == 0 ? ht_ray_box(&ray, pair->core) : ht_ray_rounded_box(&ray, pair->core, pair->radius);
  } else {
    found = ht_ray_disc(&(Ray){.move = move, .margin = pair->margin}, pair->core.min, pair->radius);
  }
  if (found.feature == HT_NOTHING) return HT_UNDECIDED;
  HT_FAST_PATH("rounded box sweep");
  if (found.time > 1) return HT_MISS;
  if (found.time < 0) {
    hit->inside = true;
    hit->time = 0;
    return HT_HIT;
  }
  hit->inside = false;
  hit->time = found.time;
  hit->touch = ht_touch_at(ht_facing_point(pair, move * found.time, found.normal) + pair->b.position,
                           (Surface){.normal = found.normal, .feature = found.feature});
  return HT_HIT;
}
