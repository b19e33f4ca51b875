// Solids that touch are one wall. A point that moves between two of them only grazes each, yet it must not
// pass: it is pinched wherever solids touch it from both sides of its path. This is one rule for the pixels
// of a mask, the tiles of a grid, the parts of a compound, the joints of a polyline and the bodies of a
// world.
#pragma once

#include "queries/search/obstacle.h"

// What follows the path. It decides whether a pinch of no length counts at the path's very ends.
typedef enum {
  HT_MOVING_POINT,  // at the end, since the next move would pass it; like a point that arrives on a segment
  HT_MOVING_TIP,    // at the start: the leading end of a segment that moves along itself
  HT_LYING_SEGMENT, // at neither: the path is the segment
} Follower;

// A point on its way between solids.
typedef struct {
  Follower follower;
  Vec point;        // where it is before any offset
  const Path* path; // of offsets
  double tolerance;
  // The solids: the pieces of `shape`, or those of every shape in `obstacle` if that is not NULL.
  const Frame* shape;
  const Obstacle* obstacle;
} Passage;

// Whether a pinch begins at `piece`, which is one of the solids, and which the path does not enter.
bool ht_is_pinched(const Passage* passage, const Piece* piece, Span* pinch);

// The end of a point or segment that leads when it moves along `direction`.
static inline Vec ht_leading_end(const Piece* thin, Vec direction) {
  return thin->points[ht_dot(thin->points[thin->count - 1] - thin->points[0], direction) > 0];
}
