// A point or segment on a seam between the pieces of a shape only touches each piece, yet it is inside the
// shape.
#pragma once

#include "queries/search/obstacle.h"

// For two pieces that touch at `offset`: whether one of them lies in a seam of the other's shape.
bool ht_in_seam(const Leaves* leaves, Vec offset, double tolerance);

// For two pieces that at most touch along a path: whether one runs into a seam there, and when.
bool ht_enters_seam(const Leaves* leaves, const Path* path, double tolerance, Span* span);

// The same, with the seams between all the shapes of `others`, which include b's. `others` may be NULL.
bool ht_enters_seam_among(const Leaves* leaves, const Obstacle* others, const Path* path, double tolerance,
                          Span* span);

// Only points and segments fit in a seam, and a shape of one piece has none.
static inline bool ht_may_meet_seam(const Piece* piece, const Node* other) {
  return ht_is_thin(piece) && other->frame->solid->posed.shape->kind != HT_CONVEX;
}
