// The nearest, or deepest, pair of pieces: distances and closest points.
#pragma once

#include "queries/search.h"

// A place where two shapes meet or would meet.
typedef struct {
  Surface surface; // its normal points out of b
  Vec point;       // on b, in world coordinates
  Where in_a, in_b;
} Touch;

// Fills in the point and the place for two pieces that touch at `offset`, given the surface.
void ht_locate(Touch* touch, const Pair* pair, const Leaves* leaves, Vec offset);

// Replaces `best` if two pieces are nearer at `offset` than its distance, which the caller first sets to the
// most that is of interest. Of equally near ones it takes a face, and the one that looks most along
// `favoured`.
bool ht_nearest(const Pair* pair, Vec offset, Vec favoured, Touch* best);

// What ht_nearest starts from.
static inline Touch ht_within(double distance) {
  return (Touch){.surface = {.distance = distance, .feature = HT_NOTHING}};
}

typedef struct {
  double distance;
  Vec on_a, on_b;
} Gap;

// Shapes that overlap give one point that lies in both. An empty shape is infinitely far away.
Gap ht_distance(const Posed* a, const Posed* b);
