// A ray against one posed shape of any kind. Make the ray once, with ht_ray, for all the shapes that it
// meets.
#pragma once

#include "queries/rays/ray_trace.h"
#include "queries/search/hit.h"

// As ht_ray_first_hit, by the general search. Nothing is hit before `start`.
bool ht_search_ray(const Ray* ray, const Posed* posed, double start, double limit, Hit* hit);

// Whether the ray starts inside the shape, or hits it by the time `limit`, which is at most 1. Only then does
// it write `hit`. Touching is no hit. As with ht_first_hit, a start inside only sets `inside`. As with
// ht_cast, the caller chooses between a corner's normals with ht_settle_corner, which is needed only if
// `other` is not zero. `exit` and `instant` are not set. It adds 1 to `grazes` if the ray may graze the
// shape.
HT_INLINE bool ht_ray_first_hit(const Ray* ray, const Posed* posed, double limit, Hit* hit, int* grazes) {
  HT_ASSERT(limit <= 1);
  Where where = ht_nowhere();
  RayHit found = ht_is_still(ray->move) ? ht_ray_unsure(0) : ht_trace_ray(ray, posed, limit, &where);
  if (found.feature == HT_NOTHING && found.time <= limit) {
    ++*grazes;
    // Copies, so that the caller's own can stay in registers.
    const Posed searched = *posed;
    Hit result;
    if (!ht_search_ray(ray, &searched, found.time, limit, &result)) return false;
    *hit = result;
    return true;
  }
  HT_FAST_PATH("ray kernels");
  if (found.time > limit) return false;
  hit->inside = found.time < 0;
  hit->time = hit->inside ? 0 : found.time;
  hit->touch = ht_touch_at(ht_along(ray->from, ray->move, hit->time),
                           (Surface){.normal = found.normal, .feature = found.feature});
  hit->touch.in_b = where;
  return true;
}
