// The options of a move, in the form that its stages read.
#pragma once

#include "base/vec.h"
#include "hittest.h"

// The cosine of 45 degrees, the default steepest slope.
static const double HT_DIAGONAL = 0.7071067811865476;

// What stays the same when a walk goes from the flat on to a slope.
typedef enum {
  HT_NATURAL_PACE, // the sideways speed, as far as the length of the whole move allows
  HT_EVEN_PACE,    // the speed along the ground: `keepSpeed`
  HT_LEVEL_PACE,   // the sideways speed, so that a crate keeps ahead of the walker behind it
} Pace;

typedef struct {
  Vec up;            // of unit length, or zero for a view from above
  Vec yield;         // the unit direction in which a pusher forces the body, or zero if none does
  double least_rise; // ground's normal has at least this much of `up`
  double step_height, snap, nudge;
  double restitution, friction, rest_speed;
  HtResponse response;
  Pace pace;
  uint32_t pushes; // the layers of crates
  bool drop_through;
  bool keeps_pixel_steps; // instead of taking them for the slope that they stand for
} MoveRules;

// A plain slide, in which every surface is a wall.
static const MoveRules HT_FROM_ABOVE = {.least_rise = HT_DIAGONAL, .response = HT_SLIDE};

HT_INLINE bool ht_is_forced(const MoveRules* rules) { return !ht_is_zero(rules->yield); }

HT_INLINE bool ht_is_ground(Vec normal, const MoveRules* rules) {
  return ht_dot(normal, rules->up) >= rules->least_rise;
}

// What a surface is, going by its normal alone.
HT_INLINE HtSide ht_side_by_normal(Vec normal, const MoveRules* rules) {
  if (ht_is_ground(normal, rules)) return HT_GROUND;
  return ht_is_ground(-normal, rules) ? HT_CEILING : HT_WALL;
}
