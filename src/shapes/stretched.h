// Circles, capsules and rings under a pose with uneven scale or skew.
//
// The kernels have no ellipses, so under such a pose a round shape is replaced by a polygon of 256 corners
// drawn around it in its own coordinates. The polygon is the same under every pose, so all queries agree with
// each other and nothing jumps while a squash is animated. It takes no storage: its pieces are computed as
// the search asks for them. A circle or capsule is cut into slabs across its axis, and a ring into sectors.
//
// Each round Convex is allocated with a second header, of kind HT_STRETCHED, just before it. ht_shape_under
// picks one of the two wherever a shape is given a pose. So code that sees HT_CONVEX can rely on a true
// circle.
#pragma once

#include "shapes/shape.h"

enum {
  HT_STRETCHED_CORNERS = 256,
  HT_STRETCHED_LEVELS = 4, // of a four-way tree over that many pieces
};

// How many pieces there are.
uint32_t ht_stretched_count(const Shape* shape);

// Bounds of the pieces `first` to `end` - 1, which lie under one child of that tree's root.
Box ht_stretched_box(const Shape* shape, const Matrix* matrix, uint32_t first, uint32_t end);

// `storage` needs room for 8 points.
Piece ht_stretched_piece(const Shape* shape, const Matrix* matrix, uint32_t index, Vec* storage);

// All of a circle or capsule as one convex piece. `storage` needs room for twice HT_STRETCHED_CORNERS.
Piece ht_stretched_outline(const Shape* shape, const Matrix* matrix, Vec* storage);
