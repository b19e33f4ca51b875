// Where two bodies meet on the ways that they have come since the last step (see legs.h).
#pragma once

#include "queries/sweep.h"
#include "world/step/legs.h"
#include "world/step/narrow.h"

// Where a pair with a fast body met.
typedef struct {
  double time;
  // The bodies overlapped already at that time. Their contact is costly and seldom wanted, so the impact
  // keeps their poses in place of it.
  bool inside;
  union {
    struct {
      Vec point, normal;
      Where in_a, in_b;
    };
    struct {
      Vec starts[2];
      double turns[2]; // from each body's rotation at the step back to its rotation at the impact
    };
  };
} Impact;

// Tests the count of trails first, because the Body is seldom in the cache.
HT_INLINE bool ht_has_trail(const World* world, uint32_t id) {
  return world->trails.count > 0 && world->body[id].trail != HT_NO_TRAIL;
}

// Whether a body could slip between two others that touch, as only a point or a segment can.
HT_INLINE bool ht_is_thin_and_fast(const World* world, uint32_t id) {
  if (!ht_is_swept(world, id) || world->proxy[id].radius > 0 || world->touching) return false;
  const Shape* shape = world->body[id].shape;
  return shape->kind == HT_CONVEX && (shape->traits & HT_THIN);
}

// Whether two bodies that do not turn may be in one place at one time. `between` leads from a to b at first,
// and `move` is a's less b's. Circles go by their nearest approach. Other shapes go by a separating axis test
// of the move against the Minkowski difference of their bounds.
HT_INLINE bool ht_may_meet(const World* world, uint32_t a, uint32_t b, Vec between, Vec move) {
  const double slack = HT_PROBE_ACROSS * HT_TOLERANCE * HT_MAX_COORDINATE;
  double radius = world->proxy[a].radius + world->proxy[b].radius;
  if (radius < HT_MAX_COORDINATE) {
    Vec time = ht_dot(between, move) / (ht_dot(move, move) + HT_NO_DIRECTION);
    Vec nearest = between - move * ht_least(ht_most(time, 0), 1);
    return ht_dot(nearest, nearest) <= (radius + slack) * (radius + slack);
  }
  Box offsets = ht_box_difference(ht_bounds_box(world->extent[a]), ht_bounds_box(world->extent[b]));
  Vec centre = (offsets.min + offsets.max - move) * 0.5 + between;
  Vec half = (offsets.max - offsets.min) * 0.5 + slack;
  bool on_axes = ht_both(ht_abs(centre) <= half + ht_abs(move) * 0.5);
  bool across_move = fabs(ht_cross(move, centre)) <= ht_dot(ht_abs(move), half.yx);
  return on_axes && across_move;
}

// Makes room for `more` fast pairs and their impacts.
Status ht_reserve_fast_pairs(World* world, uint32_t more);

// Appends the pair and impact of a fast path's hit, between convex bodies with no trails. There must be room.
HT_INLINE void ht_add_plain_hit(World* world, uint32_t a, uint32_t b, const Hit* hit) {
  ((BodyPair*)world->fast_pairs.items)[world->fast_pairs.count++] =
      (BodyPair){.a = a, .b = b, .layer_a = world->proxy[a].layer, .layer_b = world->proxy[b].layer};
  Impact* impact = (Impact*)world->fast_impacts.items + world->fast_impacts.count++;
  if (hit->inside)
    *impact = (Impact){.inside = true,
                       .starts = {world->start[a], world->start[b]},
                       .turns = {ht_turn_between(world, a, 1, 0), ht_turn_between(world, b, 1, 0)}};
  else
    *impact = (Impact){.time = hit->time,
                       .point = hit->touch.point,
                       .normal = hit->touch.surface.normal,
                       .in_a = ht_nowhere(),
                       .in_b = ht_nowhere()};
}

// If two bodies meet on their ways, appends their fast pair and its impact. `a` is the lower id. For a body
// that is thin and fast this makes lookups, so the broad phase must not be running.
Status ht_sweep_bodies(World* world, uint32_t a, uint32_t b);

// Takes two bodies back to where they were at an impact that is `inside`. `swapped`: b has the lower id.
void ht_pose_at_impact(PosedPair* posed, const Impact* impact, bool swapped);
