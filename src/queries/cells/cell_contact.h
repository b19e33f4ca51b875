// Fast paths that find the shortest push out of a mask or grid from its rows of bits. Each returns false if
// it declines, as it does for shapes that only touch.
#pragma once

#include "queries/search/nearest.h"

// For a point that is inside a mask, or inside a grid without tiles.
bool ht_point_contact(const Posed* point, const Posed* cells, Touch* touch);

// For two masks that overlap, and whose pixels line up.
bool ht_mask_contact(const Posed* a, const Posed* b, Touch* touch);

// For two masks that overlap, in any poses. The push is the shortest of some 160 directions.
bool ht_turned_mask_contact(const Posed* a, const Posed* b, Touch* touch);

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
