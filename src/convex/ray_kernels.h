// A ray against one disc, upright box or convex polygon, in closed form. These are fast paths: each answers
// only when the ray clears every corner, tangent and tie by a margin, so that the tolerance cannot matter.
#pragma once

#include "convex/clearance.h"

// The point moves from `from` at time 0 to `from + move` at time 1.
typedef struct {
  Vec from, move;
  Vec inverse;   // 1 / move for each axis: huge but finite where there is no motion
  double margin; // a kernel is unsure of whatever comes nearer than this to changing its answer
} Ray;

// `time` is INFINITY for a miss, and -INFINITY if the ray starts inside. Otherwise a feature of HT_NOTHING
// means that the kernel is unsure, and knows only that nothing is hit before `time`.
typedef struct {
  Vec normal;
  double time;
  Feature feature;
} RayHit;

HT_INLINE Ray ht_ray(Vec from, Vec move) {
  Comparison still = ht_abs(move) < HT_NO_DIRECTION;
  return (Ray){.from = from, .move = move, .inverse = 1 / ht_choose(still, (Vec)HT_NO_DIRECTION, move)};
}

HT_INLINE RayHit ht_ray_miss(void) { return (RayHit){.time = INFINITY, .feature = HT_FACE}; }
HT_INLINE RayHit ht_ray_inside(void) { return (RayHit){.time = -INFINITY, .feature = HT_FACE}; }
HT_INLINE RayHit ht_ray_unsure(double from) { return (RayHit){.time = from, .feature = HT_NOTHING}; }

// The slab test (Kay and Kajiya, "Ray Tracing Complex Scenes", 1986), for the box grown and shrunk by the
// margin.
HT_INLINE RayHit ht_ray_box(const Ray* ray, Box box) {
  Vec low = box.min - ray->from, high = box.max - ray->from, slack = ht_abs(ray->inverse) * ray->margin;
  Vec near = ht_least(low * ray->inverse, high * ray->inverse),
      far = ht_most(low * ray->inverse, high * ray->inverse);
  Vec early = near - slack, late = near + slack;
  double earliest = ht_larger(early), latest = ht_larger(late), exit = ht_smaller(far - slack);
  if (!ht_both(ht_most(ht_most(early, early.yx), (Vec)0) <= ht_least(far + slack, (Vec)1)))
    return ht_ray_miss();
  if (latest < 0 && exit > 0) return ht_ray_inside();
  if (!((earliest > ht_most((Vec)0, ht_least(late, late.yx)).x) & (latest < exit) & (latest < 1)))
    return ht_ray_unsure(ht_max(earliest, 0));
  // Dividing, rather than multiplying by the inverse, gives round numbers for round input.
  Comparison entered = near > near.yx, forward = ray->inverse > 0;
  Vec time = ht_choose(entered, ht_choose(forward, low, high) / ray->move, (Vec)0);
  return (RayHit){.normal = ht_choose(entered, ht_choose(forward, (Vec)-1, (Vec)1), (Vec)0),
                  .time = time.x + time.y,
                  .feature = HT_FACE};
}

// The discriminant comes from the line's distance to the centre, which does not cancel for a distant disc.
HT_INLINE RayHit ht_ray_disc(const Ray* ray, Vec centre, double radius) {
  Vec to = centre - ray->from, move = ray->move;
  double speed = ht_dot(move, move), beside = ht_cross(move, to), ahead = ht_dot(move, to);
  // Squared distances from the centre that are within `band` of the squared radius are within the margin.
  double squared = radius * radius, band = ray->margin * (2 * radius + ray->margin);
  double discriminant = squared * speed - beside * beside;
  double start = ht_dot(to, to) - squared, end = ht_dot(to - move, to - move) - squared;
  // The line passes beside the disc, or the disc is behind the start or beyond the end. One branch tests all.
  if ((discriminant < -band * speed) | ((start > band) & ((ahead < 0) | ((end > band) & (ahead > speed)))))
    return ht_ray_miss();
  if (start < -band) return ht_ray_inside();
  if (!((discriminant > band * speed) & (start > band) & (fabs(end) > band))) return ht_ray_unsure(0);
  double time = (ahead - sqrt(discriminant)) / speed;
  return (RayHit){.normal = ht_unit(move * time - to), .time = time, .feature = HT_CURVE};
}

// For a convex polygon or a segment. It ignores the piece's radius.
RayHit ht_ray_polygon(const Ray* ray, const Piece* piece);

// For a box grown by a radius, which is the Minkowski difference of a disc and a box.
RayHit ht_ray_rounded_box(const Ray* ray, Box core, double radius);

// For any piece.
RayHit ht_ray_piece(const Ray* ray, const Piece* piece);

// Makes `best` the earlier of two results, and unsure if they tie. True if `next` now stands in its place.
HT_INLINE bool ht_keep_first(RayHit* best, RayHit next, const Ray* ray) {
  double slack = ray->margin * ht_smaller(ht_abs(ray->inverse));
  if (next.time < best->time - slack) {
    *best = next;
    return true;
  }
  if (fabs(next.time - best->time) <= slack) *best = ht_ray_unsure(ht_min(best->time, next.time));
  return false;
}

// The time after which nothing can beat `best`, or tie with it.
HT_INLINE double ht_ray_horizon(const Ray* ray, const RayHit* best, double limit) {
  return ht_min(limit, best->time + ray->margin * ht_smaller(ht_abs(ray->inverse)));
}

// When the ray enters and leaves a box, between 0 and `limit`. False if it does not.
HT_INLINE bool ht_clip_ray(Vec from, Vec inverse, Box box, double limit, Vec* enter, Vec* exit) {
  Vec low = (box.min - from) * inverse, high = (box.max - from) * inverse;
  Vec near = ht_most(ht_least(low, high), (Vec)0), far = ht_least(ht_most(low, high), (Vec)limit);
  *enter = ht_most(near, near.yx);
  *exit = ht_least(far, far.yx);
  return enter->x <= exit->x;
}
