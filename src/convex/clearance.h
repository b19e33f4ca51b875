// A point against a piece: how far apart they are, and which way the surface faces.
#pragma once

#include "convex/piece.h"

// The kind of place that a normal comes from. Among hits at the same time the first in this list wins: a box
// that lands where two tiles join meets one's face and the other's corner, and should report the face.
typedef enum { HT_FACE, HT_CURVE, HT_CORNER, HT_SEAM, HT_NOTHING } Feature;

typedef struct {
  double distance; // negative inside
  Vec normal;      // out of the piece
  Vec other;       // at a corner, the normal of its other face; else zero
  Feature feature;
  bool in_hole; // the surface is the inner edge of a ring
} Surface;

// The nearest surface. Inside a convex piece, moving by -distance along the normal is the shortest way out.
Surface ht_clearance(const Piece* piece, Vec point, double tolerance);

// The surface that stops `move` at `point`, which lies on the piece's outline. At a corner, `normal` belongs
// to the face that opposes the move more.
Surface ht_blocking_surface(const Piece* piece, Vec point, Vec move, double tolerance);

// Whether a signed distance is a hit. Within the tolerance of zero, shapes touch.
static inline bool ht_hits(double distance, double tolerance, bool touching) {
  return touching ? distance <= tolerance : distance < -tolerance;
}
