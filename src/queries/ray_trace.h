// The fast path for a ray against a shape of any kind.
#pragma once

#include "convex/ray_kernels.h"
#include "queries/nearest.h"

// The ray's first hit, or unsure: see RayHit. A result later than `limit` means only that nothing is hit up
// to `limit`. A hit sets the cell and the part in `where`, if it has them. The ray's margin is not read. The
// move must not be still, nor the pose collapsed.
RayHit ht_trace_ray(const Ray* ray, const Posed* posed, double limit, Where* where);
