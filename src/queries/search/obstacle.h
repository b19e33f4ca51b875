// An obstacle is whatever a moving shape must stay out of: one other shape, or many bodies of a world. This
// interface lets pushing out and choosing normals be written once for both.
#pragma once

#include "queries/search/nearest.h"

// Returns true to end the visits.
typedef bool (*PairVisitor)(const Pair* pair, void* context);

typedef struct Obstacle {
  // Visits the moving shape paired with each shape that it may touch at `offset`. True if a visit ended them.
  bool (*each_pair)(const struct Obstacle* obstacle, Vec offset, PairVisitor visit, void* context);
  const void* source;
  double tolerance;
  Vec sweep; // each_pair also visits what the shape may touch as it moves on from `offset` by this
} Obstacle;

Obstacle ht_pair_obstacle(const Pair* pair);

// Whether the shape, moved by `offset`, overlaps the obstacle.
bool ht_blocks(const Obstacle* obstacle, Vec offset);

// The deepest pair of pieces at `offset`, with ties broken as in ht_nearest. False if none even touch.
bool ht_deepest(const Obstacle* obstacle, Vec offset, Vec favoured, Touch* touch);

// The first time, from `time` on, at which the shape moving along the path is clear of the obstacle. If that
// is after `limit`, returns some time after `limit`.
double ht_escape(const Obstacle* obstacle, const Path* path, double time, double limit);

// If the surface is a corner, puts first the normal of its open face: see corner.h.
void ht_settle_corner(const Obstacle* obstacle, Vec offset, Surface* surface);
