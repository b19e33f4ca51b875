// Trapezoidal decomposition of outlines that do not cross, in O(n log n) comparisons, and detection of those
// that do. base/scanline.h fills outlines that cross, but takes quadratic time at worst.
#pragma once

#include "base/memory.h"
#include "base/scanline.h"
#include "base/status.h"

// A piece with a horizontal top and bottom, either of which may be a point.
typedef struct {
  Vec points[4], normals[4];
  int count;
} Trapezoid;

// Appends the trapezoid with these corners, which start at the top left and go to the top right, unless it
// has no width. False when memory is out.
bool ht_add_trapezoid(Array* trapezoids, const Vec corners[4], Vec right_normal, Vec left_normal);

// Appends to `trapezoids` unless it is NULL. Outer loops must turn from the x axis towards the y axis, as a
// Piece does, and holes the other way. Outlines may touch. Where they cross, or enclose something twice
// or inside out, gives HT_SELF_CROSSING and the indices of two edges at fault.
Status ht_trapezoids(const Edge* edges, uint32_t count, double tolerance, Array* trapezoids,
                     uint32_t crossing[2]);
