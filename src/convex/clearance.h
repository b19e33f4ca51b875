// A point against a piece: how far apart they are, and which way the surface faces.
#pragma once

#include "convex/piece.h"

// What kind of place a normal comes from. Of hits at one time the lowest is the most telling: a box that
// lands on a seam meets one tile's face and the next one's corner.
typedef enum { HT_FACE, HT_CURVE, HT_CORNER, HT_SEAM, HT_NOTHING } Feature;

typedef struct {
  double distance; // negative inside
  Vec normal;      // out of the piece
  Vec other;       // at a corner, the normal of its other face; else zero
  Feature feature;
  bool in_hole;
} Surface;

// The nearest surface. Inside a convex piece, moving by -distance along the normal is the shortest way out.
Surface ht_clearance(const Piece* piece, Vec point, double tolerance);

// The surface that stops `move` at a point on it. A corner gives the more opposed of its faces first.
Surface ht_blocking_surface(const Piece* piece, Vec point, Vec move, double tolerance);

// The one rule for what counts as a hit.
static inline bool ht_hits(double distance, double tolerance, bool touching) {
  return touching ? distance <= tolerance : distance < -tolerance;
}
