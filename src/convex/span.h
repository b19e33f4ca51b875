// A line against a piece: when a moving point is inside it.
#pragma once

#include "convex/piece.h"

// A straight path. Time 0 is at `from` and time 1 a whole `move` further; the line goes on both ways.
typedef struct {
  Vec from, move;
  Vec direction;   // of unit length
  double slowness; // the time one pixel takes
} Path;

typedef struct {
  double enter, exit; // where the line meets the outline
  double first, last; // where the rule counts it as a hit: these differ from the above by the tolerance
  bool instant;       // a crossing of something with no thickness
} Span;

static inline bool ht_is_still(Vec move) { return ht_magnitude(move) < HT_STILL; }

// The move must not be still.
static inline Path ht_path(Vec from, Vec move) {
  double length = ht_length(move);
  return (Path){from, move, {move.x / length, move.y / length}, 1 / length};
}

static inline Vec ht_path_at(const Path* path, double time) { return ht_along(path->from, path->move, time); }

// Fills `spans` in order of time and counts them. Only a ring gives two.
int ht_spans(const Piece* piece, const Path* path, double tolerance, bool touching, Span spans[2]);
