// All that is in one shape's way: another shape, or the bodies of a world.
#pragma once

#include "queries/nearest.h"

// Returns true to end the visits.
typedef bool (*PairVisitor)(const Pair* pair, void* context);

typedef struct Obstacle {
  // Visits the moving shape paired with each shape that it may touch at `offset`. True if a visit ended them.
  bool (*each_pair)(const struct Obstacle* obstacle, Vec offset, PairVisitor visit, void* context);
  const void* source;
  double tolerance;
} Obstacle;

Obstacle ht_pair_obstacle(const Pair* pair);

bool ht_blocks(const Obstacle* obstacle, Vec offset);

// As ht_nearest. It looks no farther than touching.
bool ht_deepest(const Obstacle* obstacle, Vec offset, Vec favoured, Touch* touch);

// The end of the unbroken overlap that the path is in at `time`, which is `time` itself if there is none.
// Gives up soon after `limit`.
double ht_escape(const Obstacle* obstacle, const Path* path, double time, double limit);

// At a corner, picks the face that is open rather than pressed against a neighbouring piece or body.
void ht_settle_corner(const Obstacle* obstacle, Vec offset, Surface* surface);
