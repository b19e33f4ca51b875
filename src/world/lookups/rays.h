// Rays against all the bodies of a world. The query's shape is the point at which the ray starts.
#pragma once

#include "queries/rays/ray.h"
#include "world/lookups/lookup.h"

// Writes the first hit, if there is one. Of bodies that hold the start, it takes that of the lowest id.
bool ht_first_ray_hit(const Query* query, Vec move, BodyHit* first);

// The same, when only the time and the body are wanted. `first` is NULL if not even they are.
bool ht_first_ray_time(const Query* query, Vec move, BodyHit* first);

// A batch of rays that can only hit one body, as a rule the map, goes straight to its kernels.
typedef struct {
  TileFilter tiles;
  Posed posed;
  uint32_t id; // HT_NO_BODY if they can hit others, or none
} LoneBody;

HT_INLINE void ht_find_lone_body(const Query* query, LoneBody* lone) {
  const BodySet* sets = query->world->sets;
  uint32_t count = 0;
  for (const BodySet* set = sets; set < sets + 2; set++) {
    if (!(set->layers & query->collides_with) || set->count == 0) continue;
    count += set->count;
    lone->id = set->members[0];
  }
  if (count != 1 || !ht_sees(query, lone->id, &lone->tiles, &lone->posed)) lone->id = HT_NO_BODY;
}

// False if the ray must go through the world after all. A time above 1 is a miss.
HT_INLINE bool ht_cast_at_lone_body(const LoneBody* lone, Vec from, Vec move, RayHit* hit, Where* where) {
  if (lone->id == HT_NO_BODY || ht_is_still(move)) return false;
  const Ray ray = ht_ray(from, move);
  *hit = ht_trace_ray(&ray, &lone->posed, 1, where);
  if (hit->feature == HT_NOTHING || hit->time < 0) return false;
  HT_FAST_PATH("lone body");
  return true;
}
