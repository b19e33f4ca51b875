// Walks the bodies along a ray, nearest first, and shortens the ray at each hit.
#include "world/lookups/rays.h"

#include "world/lookups/pinches.h"
#include "world/lookups/ranking.h"

typedef struct {
  Walk walk;
  const Query* query;
  Ray ray;
  double slowness; // time to a pixel; 0 until the first hit
  Ranking ranking;
  int grazes;     // at least as many as the bodies that the ray grazes
  BodyHit* first; // NULL if any hit will do
} RayWalk;

HT_NOINLINE static void visit_body(Walk* walk, uint32_t id) {
  RayWalk* rays = (RayWalk*)walk;
  BodyHit* first = rays->first;
  TileFilter filter;
  Posed posed;
  Hit hit;
  if (!ht_sees_inline(rays->query, id, &filter, &posed)) return;
  double limit = walk->limit;
  if (limit < 1)
    limit = ht_ranking_limit(&rays->ranking, 2 * HT_KERNEL_MARGIN *
                                                 ht_point_tolerance(rays->ray.from, &posed) * rays->slowness);
  // Where pieces tie, a ray that is cut short may choose another than the whole ray. So for a shape of
  // several pieces the short ray only tells whether there is a hit.
  for (;; limit = 1) {
    if (!ht_ray_first_hit(&rays->ray, &posed, limit, &hit, &rays->grazes)) return;
    if (limit == 1 || hit.inside || posed.shape->kind == HT_CONVEX) break;
  }
  if (!first) {
    walk->limit = HT_STOP;
    return;
  }
  if (rays->slowness == 0) rays->slowness = 1 / ht_max(ht_length(walk->move), HT_STILL);
  double tolerance = ht_point_tolerance(rays->ray.from, &posed), rounding = tolerance * rays->slowness;
  if (ht_takes_lead(&rays->ranking, &hit, id, HT_PROBE_ACROSS * rounding)) {
    first->hit = hit;
    first->body = id;
    first->tolerance = tolerance;
  }
  walk->limit = ht_ranking_limit(&rays->ranking, 2 * HT_KERNEL_MARGIN * rounding);
}

// `first` is NULL if any hit will do.
HT_NOINLINE static bool find_pinch(const Query* query, Vec move, BodyHit* first) {
  BodyHit none = ht_no_body_hit();
  if (!first)
    first = &none;
  else if (first->body == HT_NO_BODY)
    *first = none;
  ht_keep_first_pinch(query, move, first);
  return first->body != HT_NO_BODY;
}

bool ht_first_ray_time(const Query* query, Vec move, BodyHit* first) {
  if (first) first->body = HT_NO_BODY;
  Vec from = query->posed.matrix.shift;
  RayWalk rays = {
      .walk = {.visit = visit_body, .box = ht_bounds_at(from, ht_splat(0)), .move = move, .limit = 1},
      .query = query,
      .ray = ht_ray(from, move),
      .ranking = ht_ranking(1),
      .first = first};
  do {
    rays.ranking = ht_ranking(rays.ranking.earliest);
    for (int which = HT_STATIC_SET; which >= HT_MOVING_SET; which--) {
      const BodySet* set = query->world->sets + which;
      if (!(set->layers & query->collides_with) || rays.walk.limit == HT_STOP) continue;
      // A map is often alone in its set, and its cell walk has no use for a test of its bounds.
      if (set->count == 1)
        visit_body(&rays.walk, set->members[0]);
      else
        ht_walk_set(query->world, which, &rays.walk);
    }
  } while (rays.ranking.unsettled);
  if (rays.walk.limit == HT_STOP) return true;
  if (rays.grazes > 1) return find_pinch(query, move, first);
  return first && first->body != HT_NO_BODY;
}

bool ht_first_ray_hit(const Query* query, Vec move, BodyHit* first) {
  if (!ht_first_ray_time(query, move, first)) return false;
  Surface* surface = &first->hit.touch.surface;
  if (first->hit.inside) {
    *first = ht_hit_body(query, move, first->body);
  } else if (!ht_is_zero(surface->other)) {
    Obstacle obstacle = ht_world_obstacle(query, first->tolerance);
    ht_settle_corner(&obstacle, move * first->hit.time, surface);
  }
  return true;
}
