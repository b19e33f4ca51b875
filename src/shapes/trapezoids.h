// Cuts the inside of closed outlines into trapezoids, and finds where outlines cross.
#pragma once

#include "base/memory.h"
#include "base/status.h"
#include "base/vec.h"

// The inside lies on the side that a piece's edges have it.
typedef struct {
  Vec from, to;
} Edge;

// A piece with a level top and bottom, either of which may be a point.
typedef struct {
  Vec points[4], normals[4];
  int count;
} Trapezoid;

// Appends to `trapezoids` unless it is NULL. Outlines may touch. Where they cross, or enclose something twice
// or inside out, gives HT_SELF_CROSSING and the indices of two edges at fault.
Status ht_trapezoids(const Edge* edges, uint32_t count, double tolerance, Array* trapezoids,
                     uint32_t crossing[2]);
