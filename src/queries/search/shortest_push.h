// Chooses among the pushes that end an overlap.
#pragma once

#include "convex/clearance.h"

// The best push found so far. Of two that are equally short a game expects the more upward, so that wins, and
// then the more leftward.
typedef struct {
  Vec push;
  double squared;
} ShortestPush;

// Keeps `push`, which is in the world's directions, if it is better, and says whether it was.
static inline bool ht_keep_shorter(ShortestPush* best, Vec push, double tolerance) {
  double squared = ht_dot(push, push), slack = 4 * tolerance * (fabs(push.x) + fabs(push.y));
  bool preferred = fabs(push.y - best->push.y) > tolerance ? push.y < best->push.y : push.x < best->push.x;
  if (squared > best->squared + (preferred ? slack : -slack)) return false;
  *best = (ShortestPush){.push = push, .squared = squared};
  return true;
}

static inline Surface ht_push_surface(const ShortestPush* best) {
  return (Surface){.distance = -sqrt(best->squared), .normal = ht_unit(best->push)};
}
