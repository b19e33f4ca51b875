// Contact, distance and sweep of circles and upright boxes, in closed form.
#include "queries/rounded_box.h"

#include "convex/meeting.h"
#include "convex/ray_kernels.h"

// Two shapes, measured from b's position.
typedef struct {
  RoundedBox a, b;
  RoundedBox difference; // the offsets by which `a` can move and meet `b`
  double margin;
} BoxPair;

HT_INLINE bool pair_up(const Posed* a, const Posed* b, BoxPair* pair) {
  if (!ht_as_rounded_box(a, &pair->a) || !ht_as_rounded_box(b, &pair->b)) return false;
  pair->a.core = ht_box_shift(pair->a.core, a->matrix.shift - b->matrix.shift);
  pair->difference = (RoundedBox){.core = ht_box_difference(pair->a.core, pair->b.core),
                                  .radius = pair->a.radius + pair->b.radius};
  pair->margin = HT_KERNEL_MARGIN * ht_tolerance(a, b);
  return true;
}

// The shortest vector from b's core to a's: zero if they overlap.
HT_INLINE Vec between_cores(const BoxPair* pair) {
  return -ht_least(ht_most((Vec)0, pair->difference.core.min), pair->difference.core.max);
}

// The point of b's core that is nearest to a's core, given the direction between them. Where two faces are
// opposite, it is the middle of the part that they share.
HT_INLINE Vec nearest_on_core(Box a, Box b, Vec normal) {
  Vec middle = ht_least(ht_most((ht_most(a.min, b.min) + ht_least(a.max, b.max)) * 0.5, b.min), b.max);
  return ht_choose(normal == 0, middle, ht_choose(normal > 0, b.max, b.min));
}

Verdict ht_rounded_box_contact(const Posed* a, const Posed* b, Touch* touch) {
  BoxPair pair;
  if (!pair_up(a, b, &pair)) return HT_UNDECIDED;
  const Box core = pair.difference.core;
  const double radius = pair.difference.radius, margin = pair.margin;
  Vec away = between_cores(&pair), normal;
  double squared = ht_dot(away, away), distance;
  if (squared > (radius + margin) * (radius + margin)) return HT_MISS;
  if (squared > margin * margin) {
    distance = sqrt(squared);
    normal = away / distance;
  } else {
    // The cores overlap: leave by the nearest side, unless two are as near.
    Vec gaps = ht_most(core.min, -core.max), lean = core.min + core.max;
    Comparison nearest = gaps > gaps.yx + margin;
    distance = ht_larger(gaps);
    normal = ht_choose(nearest & (ht_abs(lean) > margin), ht_choose(lean > 0, (Vec)-1, (Vec)1), (Vec)0);
    if (ht_is_zero(normal) | (distance > -margin)) return HT_UNDECIDED;
  }
  if (distance - radius > -margin) return HT_UNDECIDED;
  Vec point = nearest_on_core(pair.a.core, pair.b.core, normal) + normal * pair.b.radius;
  *touch = ht_touch_at(point + b->matrix.shift, (Surface){.distance = distance - radius, .normal = normal});
  HT_FAST_PATH("rounded box contact");
  return HT_HIT;
}

// For boxes that overlap, the point that ht_common_point gives: the middle of what lies within `b` of the
// first edge of `a` that meets it, in the order right, bottom, left, top.
HT_INLINE Vec common_to_boxes(Box a, Box b, double tolerance) {
  Vec middle = (ht_most(a.min, b.min) + ht_least(a.max, b.max)) * 0.5;
  Comparison high = a.max <= b.max + tolerance, low = a.min >= b.min - tolerance;
  Comparison any_high = high | high.yx, met = (high & any_high) | (low & ~any_high);
  if (ht_both(~met)) return (Vec){b.max.x, b.min.y};
  return ht_choose(met & ~(met.xx & (Comparison){0, -1}), ht_choose(any_high, a.max, a.min), middle);
}

bool ht_rounded_box_distance(const Posed* a, const Posed* b, Gap* gap) {
  BoxPair pair;
  if (!pair_up(a, b, &pair)) return false;
  const Vec away = between_cores(&pair);
  const double apart = ht_length(away), distance = apart - pair.difference.radius;
  const bool box_a = a->shape->traits & HT_BOX, box_b = b->shape->traits & HT_BOX;
  Vec on_b, across = {0, 0};
  if (distance > pair.margin) {
    Vec normal = away / apart;
    on_b = nearest_on_core(pair.a.core, pair.b.core, normal) + normal * pair.b.radius;
    across = normal * distance;
  } else if (ht_box_gap(pair.difference.core, (Vec)0) < -pair.margin) {
    // The order of a box's edges depends on its pose.
    if (box_a && box_b && !(ht_is_unturned(&a->matrix) && ht_is_unturned(&b->matrix))) return false;
    on_b = box_a && box_b ? common_to_boxes(pair.a.core, pair.b.core, pair.margin / HT_KERNEL_MARGIN)
                          : (box_a ? pair.b.core.min : pair.a.core.min);
  } else if (distance > -pair.margin || apart <= pair.margin) {
    return false;
  } else if (box_a || box_b) {
    on_b = nearest_on_core(pair.a.core, pair.b.core, away) +
           away * (ht_clamp((apart - pair.a.radius + pair.b.radius) / 2, 0, apart) / apart);
  } else {
    on_b = ht_common_to_discs((Disc){.centre = pair.a.core.min, .radius = pair.a.radius, .hole = HT_NO_HOLE},
                              (Disc){.centre = pair.b.core.min, .radius = pair.b.radius, .hole = HT_NO_HOLE});
  }
  *gap = (Gap){.distance = ht_max(distance, 0),
               .on_a = on_b + across + b->matrix.shift,
               .on_b = on_b + b->matrix.shift};
  HT_FAST_PATH("rounded box distance");
  return true;
}

Verdict ht_rounded_box_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit) {
  BoxPair pair;
  if (ht_is_still(move) || !pair_up(a, b, &pair)) return HT_UNDECIDED;
  Ray ray = ht_ray((Vec){0, 0}, move);
  ray.margin = pair.margin;
  const RoundedBox* target = &pair.difference;
  RayHit found = (a->shape->traits | b->shape->traits) & HT_BOX
                     ? ht_ray_rounded_box(&ray, target->core, target->radius)
                     : ht_ray_disc(&ray, target->core.min, target->radius);
  if (found.feature == HT_NOTHING) return HT_UNDECIDED;
  HT_FAST_PATH("rounded box sweep");
  if (found.time > 1) return HT_MISS;
  double time = ht_larger((Vec){found.time, 0});
  Vec point = nearest_on_core(ht_box_shift(pair.a.core, move * time), pair.b.core, found.normal) +
              found.normal * pair.b.radius;
  *hit = (Hit){.touch = ht_touch_at(point + b->matrix.shift,
                                    (Surface){.normal = found.normal, .feature = found.feature}),
               .time = time,
               .inside = found.time < 0};
  return HT_HIT;
}
