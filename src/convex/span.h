// A line against a piece: when a moving point is inside it.
#pragma once

#include "convex/piece.h"

// A straight path. Time 0 is at `from` and time 1 a whole `move` further; the line goes on both ways.
typedef struct {
  Vec from, move;
  Vec direction;   // of unit length
  double slowness; // 1 / length: converts a distance along the path to a time
} Path;

// One passage of the line through a piece, in times.
typedef struct {
  double enter, exit; // where the line meets the outline
  double first, last; // where it counts as a hit: the same, for the outline moved by the tolerance
  bool instant;       // a crossing of something with no thickness
} Span;

static inline bool ht_is_still(Vec move) { return ht_magnitude(move) < HT_STILL; }

// The move must not be still.
static inline Path ht_path(Vec from, Vec move) {
  double length = ht_length(move);
  return (Path){.from = from, .move = move, .direction = move / length, .slowness = 1 / length};
}

static inline Vec ht_path_at(const Path* path, double time) { return ht_along(path->from, path->move, time); }

// Fills `spans` in order of time and counts them. Only a ring gives two.
int ht_spans(const Piece* piece, const Path* path, double tolerance, bool touching, Span spans[2]);
