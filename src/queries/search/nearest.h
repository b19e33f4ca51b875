// The nearest, or deepest, pair of pieces: distances and closest points.
#pragma once

#include "queries/search/search.h"

// A place where two shapes meet or would meet.
typedef struct {
  Surface surface; // its normal points out of b
  Vec point;       // on b, in world coordinates
  Where in_a, in_b;
} Touch;

static inline Where ht_nowhere(void) { return (Where){.cell = {-1, -1}, .part = -1}; }

// A touch that is in no cell and no part.
static inline Touch ht_touch_at(Vec point, Surface surface) {

  return (Touch){.surface = surface, .point = point, .in_a = ht_nowhere(), .in_b = ht_nowhere()};
}

// Given `touch->surface`, fills in the point, cell and part for two pieces that touch at `offset`.
void ht_locate(Touch* touch, const Pair* pair, const Leaves* leaves, Vec offset);

// Replaces `best` if two pieces are nearer at `offset` than its distance, which the caller first sets to the
// most that is of interest. Of equally near ones it takes a face, and then the one whose normal is nearest to
// `favoured`.
bool ht_nearest(const Pair* pair, Vec offset, Vec favoured, Touch* best);

// The initial `best` for ht_nearest: nothing found yet, and nothing beyond `distance` wanted.
static inline Touch ht_within(double distance) {
  return (Touch){.surface = {.distance = distance, .feature = HT_NOTHING}};
}

typedef struct {
  double distance;
  Vec on_a, on_b;
} Gap;

// Shapes that overlap give one point that lies in both. An empty shape is infinitely far away.
Gap ht_distance(const Posed* a, const Posed* b);
