// The general search: branch and bound over two shapes' bounding-box trees. It goes to the most promising
// pairs of nodes first, and skips those that cannot beat the best answer so far.
#pragma once

#include "convex/clearance.h"
#include "convex/span.h"
#include "shapes/nodes.h"

// Two shapes made ready for queries. Their coordinates are the world's less `origin`, which is b's position,
// so that nothing is lost far from the world's origin. An offset is a move of `a` from its pose.
typedef struct {
  Frame a, b;
  Vec origin;
  double tolerance;
  bool touching;
} Pair;

void ht_pair(Pair* pair, const Posed* a, const Posed* b, bool touching);

// The distance, in pixels, within which these two shapes count as touching.
static inline double ht_tolerance(const Posed* a, const Posed* b) {
  return HT_TOLERANCE * (ht_largest_number(a->shape, &a->matrix) + ht_largest_number(b->shape, &b->matrix));
}

// The same for a point and a shape.
static inline double ht_point_tolerance(Vec point, const Posed* posed) {
  return HT_TOLERANCE * (ht_magnitude(point) + ht_largest_number(posed->shape, &posed->matrix));
}

// A piece of each shape, and their Minkowski difference.
typedef struct {
  const Node *node_a, *node_b;
  Piece a, b, difference;
} Leaves;

// Each kind of search has this as the first member of its own struct.
typedef struct Search {
  void (*visit)(struct Search* search, const Leaves* leaves);
  // With a path, the search visits the pieces that `a` may meet on it up to the time `limit`. Without, it
  // visits those that may be within the distance `limit` of `a` at `offset`; a negative distance is a depth.
  // A visit may lower the limit.
  const Path* path;
  Vec offset;
  double limit, tolerance;
  double start; // on a path, a time before which the caller knows that nothing is met
  // On a path, masks and grids are cropped as if the limit were no less than this. The crop decides how they
  // are cut into leaves, and so which of several tied points is found, and that must not depend on a limit
  // that other bodies of a world have lowered.
  double end;
} Search;

// As a limit, ends the search.
static const double HT_STOP = -INFINITY;

// A search for the pieces that overlap or touch when `a` is at `offset`.
static inline Search ht_touch_search(void (*visit)(Search*, const Leaves*), Vec offset, double tolerance) {
  return (Search){.visit = visit, .offset = offset, .limit = tolerance, .tolerance = tolerance};
}

void ht_search(Search* search, const Frame* a, const Frame* b);
