// Two convex polygons without radius, by walking along the outline of their Minkowski difference without
// building it. From a good guess the answer is an edge or two away. Like the ray kernels, these answer only
// what is clear by a margin.
#pragma once

#include "convex/ray_kernels.h"

// Finds the point on `b` that is nearest to `a`, and the way `across` from there to `a`. `guess` points
// roughly that way. False unless the polygons are clearly apart.
bool ht_walk_to_nearest(const Piece* a, const Piece* b, Vec guess, double tolerance, Vec* across, Vec* on_b);

// When `a` meets `b` on its `move`, and for a hit where. The time is -INFINITY if the line of the move enters
// the difference before the start, whether or not it has left again.
RayHit ht_walk_to_impact(const Piece* a, const Piece* b, Vec move, double tolerance, Vec* on_b);
