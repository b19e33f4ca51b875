// The options of a move, in the form that its stages read.
#pragma once

#include "base/vec.h"
#include "hittest.h"

// Pi over 4, the default steepest slope, and its cosine.
static const double HT_EIGHTH_TURN = 0.7853981633974483, HT_DIAGONAL = 0.7071067811865476;

typedef struct {
  Vec up;            // of unit length, or zero for a view from above
  double least_rise; // ground's normal has at least this much of `up`
  double step_height, snap, nudge;
  HtResponse response;
  uint32_t pushes; // the layers of crates
  bool drop_through, keep_speed;
} MoveRules;

// A plain slide, in which every surface is a wall.
static const MoveRules HT_FROM_ABOVE = {.least_rise = HT_DIAGONAL, .response = HT_SLIDE};

MoveRules ht_move_rules(const HtMoveInput* input);

HT_INLINE bool ht_is_ground(Vec normal, const MoveRules* rules) {
  return ht_dot(normal, rules->up) >= rules->least_rise;
}

// What a surface is, going by its normal alone.
HT_INLINE HtSide ht_side_by_normal(Vec normal, const MoveRules* rules) {
  if (ht_is_ground(normal, rules)) return HT_GROUND;
  return ht_is_ground(-normal, rules) ? HT_CEILING : HT_WALL;
}
