// The convex piece, which every shape is made of, and the Minkowski difference of two pieces.
#pragma once

#include "base/matrix.h"

// Every point within `radius` of a convex core: one point, a segment of two, or a polygon. The points turn
// from the x axis towards the y axis, and normals[i] points out of the edge from points[i] to the next; a
// single point has no edge.
//
// A ring is the exception to convexity: it leaves out what is nearer than `hole` to all of its points.
typedef struct {
  const Vec *points, *normals;
  int count;
  double radius, hole;
} Piece;

// Larger convex polygons are cut up, so that pieces fit on the stack and cost follows the part that is near.
enum { HT_PIECE_POINTS = 32 };

static const double HT_NO_HOLE = -INFINITY;

// The piece under a transform. `storage` holds its points and normals, so it needs twice the piece's count.
Piece ht_place_piece(const Piece* piece, const Matrix* matrix, Vec* storage);

// A box as a piece. `storage` needs room for its four corners.
Piece ht_box_piece(Box box, Vec* storage);

// The Minkowski difference: the offsets by which `a` can move and meet `b`. Every question about two pieces
// is a question about a point or a line and this piece. `storage` needs twice the sum of the counts.
Piece ht_difference(const Piece* a, const Piece* b, Vec* storage);

Box ht_piece_box(const Piece* piece);

// The outward normal of the edge between two points of a piece.
static inline Vec ht_edge_normal(Vec from, Vec to) { return ht_unit((Vec){to.y - from.y, from.x - to.x}); }

static inline int ht_edge_count(const Piece* piece) { return piece->count > 1 ? piece->count : 0; }
static inline int ht_next_point(const Piece* piece, int i) { return i + 1 == piece->count ? 0 : i + 1; }

// A point or a segment: it has no area.
static inline bool ht_is_thin(const Piece* piece) { return piece->count <= 2 && piece->radius == 0; }
