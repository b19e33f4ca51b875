// Two convex polygons, by walking along the outline of their Minkowski difference without building it. From a
// good guess the answer is an edge or two away. Like the ray kernels, these answer only what is clear by a
// margin.
#pragma once

#include "convex/ray_kernels.h"

// The surface of the difference that is nearest to no offset, ignoring the radii. `guess` points roughly from
// `b` to `a`. False unless the polygons are more than `margin` apart.
bool ht_walk_to_nearest(const Piece* a, const Piece* b, Vec guess, double margin, Surface* surface);

// When `a` meets `b` on its `move`, for polygons without radius. The time is -INFINITY if the line of the
// move enters the difference before the start, whether or not it has left again.
RayHit ht_walk_to_impact(const Piece* a, const Piece* b, Vec move, double margin);
