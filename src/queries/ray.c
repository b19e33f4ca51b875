// Answers a ray by the ray kernels, and by the general search from wherever they become unsure.
#include "queries/ray.h"

#include "queries/cast.h"
#include "queries/overlap.h"
#include "queries/ray_trace.h"

// The kernels' doubt is mostly settled within a few pixels, and a search of a mask or grid costs less the
// shorter its path. So the search takes a stretch of this many pixels, and then ever longer ones.
static const double FIRST_STRETCH = 4, STRETCH_GROWTH = 8;

// Nothing is hit before `start`.
HT_NOINLINE static bool search_ray(const Ray* ray, const Posed* posed, double start, double limit, Hit* hit) {
  Posed point = {.shape = HT_POINT, .matrix = ht_translation(ray->from)};
  Pair pair;
  ht_pair(&pair, &point, posed, false);
  if (start == 0 && ht_overlaps(&point, posed, false)) {
    *hit = (Hit){.inside = true};
    return true;
  }
  if (ht_is_still(ray->move)) return false;
  Path path = ht_path((Vec){0, 0}, ray->move);
  Hit best = ht_no_hit();
  best.time = limit;
  double stretch = posed->shape->kind >= HT_MASK ? FIRST_STRETCH * path.slowness : 1;
  while (!ht_cast_between(&pair, &path, start, start + stretch, &best)) {
    start += stretch;
    stretch *= STRETCH_GROWTH;
    if (start >= limit) return false;
  }
  *hit = best;
  return true;
}

bool ht_ray_first_hit(const Ray* ray, const Posed* posed, double limit, Hit* hit) {
  HT_ASSERT(limit <= 1);
  Where where = ht_nowhere();
  RayHit found = ht_is_still(ray->move) ? ht_ray_unsure(0) : ht_trace_ray(ray, posed, limit, &where);
  if (found.feature == HT_NOTHING && found.time <= limit)
    return search_ray(ray, posed, found.time, limit, hit);
  HT_FAST_PATH("ray kernels");
  if (found.time > limit) return false;
  hit->inside = found.time < 0;
  hit->time = hit->inside ? 0 : found.time;
  hit->touch = ht_touch_at(ht_along(ray->from, ray->move, hit->time),
                           (Surface){.normal = found.normal, .feature = found.feature});
  hit->touch.in_b = where;
  return true;
}
