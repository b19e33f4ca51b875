// The public calls that ask what can be seen from a point: rays, the nearest body, and the light of a lamp.
#include "api/lookups.h"
#include "api/turning.h"
#include "base/limits.h"
#include "world/lookups/nearest.h"
#include "world/lookups/rays.h"
#include "world/lookups/visibility.h"

HT_INLINE Vec move_of(const HtRay* ray) { return ht_read_vec(&ray->to) - ht_read_vec(&ray->from); }

int hittest_world_raycast(HtWorld* world, const HtRay* ray, const HtFilter* filter, HtHit* hit) {
  Query query = ht_point_query(world, &ray->from, filter);
  BodyHit first;
  ht_set_ignored(world, filter, true);
  bool found = ht_first_ray_hit(&query, move_of(ray), &first);
  ht_set_ignored(world, filter, false);
  if (found) ht_write_hit(hit, &first.hit.touch, first.hit.time, first.body);
  return found;
}

int hittest_world_line_of_sight(HtWorld* world, const HtRay* ray, const HtFilter* filter) {
  Query query = ht_point_query(world, &ray->from, filter);
  ht_set_ignored(world, filter, true);
  bool blocked = ht_first_ray_time(&query, move_of(ray), NULL);
  ht_set_ignored(world, filter, false);
  return !blocked;
}

int hittest_world_raycast_all(HtWorld* world, const HtRay* ray, const HtFilter* filter, const HtHit** hits) {
  Query query = ht_point_query(world, &ray->from, filter);
  return ht_write_swept_bodies(hits, &query, (RigidMove){move_of(ray), 0}, filter);
}

// Point 2i is where ray i starts, and the next is where it ends.
HT_INLINE Vec point_at(const HtRayBatch* batch, size_t i) {
  return batch->double_rays ? ((const Vec*)batch->rays)[i] : ht_widen((const float*)batch->rays + 2 * i);
}

HT_INLINE void store(void* numbers, size_t i, bool doubles, double value) {
  if (doubles)
    ((double*)numbers)[i] = value + 0.0;
  else
    ((float*)numbers)[i] = (float)(value + 0.0);
}

int hittest_world_raycast_many(HtWorld* world, const HtRayBatch* batch, const HtFilter* filter) {
  for (size_t i = 0; i < 2 * (size_t)batch->count; i++) {
    if (!ht_is_position(point_at(batch, i))) return HT_BAD_ARGUMENT;
  }
  Query query = ht_point_query(world, &(HtVec){0}, filter);
  int hits = 0;
  ht_set_ignored(world, filter, true);
  LoneBody lone;
  ht_find_lone_body(&query, &lone);
  for (size_t i = 0; i < batch->count; i++) {
    const Vec from = point_at(batch, 2 * i), move = point_at(batch, 2 * i + 1) - from;
    Where where;
    RayHit hit = ht_ray_miss();
    uint32_t body;
    if (ht_cast_at_lone_body(&lone, from, move, &hit, &where)) {
      body = hit.time <= 1 ? lone.id : HT_NO_BODY;
    } else {
      BodyHit first;
      query.posed.matrix.shift = from;
      if (batch->normals ? ht_first_ray_hit(&query, move, &first) : ht_first_ray_time(&query, move, &first))
        hit = (RayHit){.normal = first.hit.touch.surface.normal, .time = first.hit.time};
      body = first.body;
    }
    const bool found = body != HT_NO_BODY;
    hits += found;
    store(batch->times, i, batch->double_times, found ? hit.time : INFINITY);
    if (batch->ids) batch->ids[i] = body;
    if (!batch->normals) continue;
    Vec normal = found ? hit.normal : (Vec){0, 0};
    store(batch->normals, 2 * i, batch->double_normals, normal.x);
    store(batch->normals, 2 * i + 1, batch->double_normals, normal.y);
  }
  ht_set_ignored(world, filter, false);
  return hits;
}

int hittest_world_nearest(HtWorld* world, const HtRange* range, const HtFilter* filter, HtNearest* nearest) {
  Query query = ht_point_query(world, &range->centre, filter);
  ht_set_ignored(world, filter, true);
  BodyGap found = ht_nearest_body(&query, range->radius);
  ht_set_ignored(world, filter, false);
  if (found.body == HT_NO_BODY) return 0;
  nearest->distance = found.gap.distance;
  nearest->body = found.body;
  ht_write_vec(&nearest->point, found.gap.distance > 0 ? found.gap.on_b : query.posed.matrix.shift);
  return 1;
}

int hittest_world_visibility(HtWorld* world, const HtRange* range, const HtFilter* filter,
                             const HtVec** corners) {
  Query query = ht_point_query(world, &range->centre, filter);
  ht_set_ignored(world, filter, true);
  int count = ht_visibility(&query, range);
  ht_set_ignored(world, filter, false);
  *corners = world->found.items;
  return count;
}
