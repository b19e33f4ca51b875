// A ray against one posed shape of any kind. Make the ray once, with ht_ray, for all the shapes that it
// meets.
#pragma once

#include "convex/ray_kernels.h"
#include "queries/hit.h"

// Whether the ray starts inside the shape, or hits it by the time `limit`, which is at most 1. Only then does
// it write `hit`. Touching is no hit. As with ht_first_hit, a start inside only sets `inside`. As with
// ht_cast, the caller chooses between a corner's normals with ht_settle_corner, which is needed only if
// `other` is not zero. `exit` and `instant` are not set.
bool ht_ray_first_hit(const Ray* ray, const Posed* posed, double limit, Hit* hit);

// Whether the ray hits the shape at all.
static inline bool ht_ray_hits(const Ray* ray, const Posed* posed) {
  Hit hit;
  return ht_ray_first_hit(ray, posed, 1, &hit);
}
