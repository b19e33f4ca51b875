// Rays against all the bodies of a world. The query's shape is the point at which the ray starts.
#pragma once

#include "queries/ray.h"
#include "world/lookups/lookup.h"

// Writes the first hit, if there is one. Of bodies that hold the start, it takes that of the lowest id.
bool ht_first_ray_hit(const Query* query, Vec move, BodyHit* first);

// The same, when only the time and the body are wanted. `first` is NULL if not even they are.
bool ht_first_ray_time(const Query* query, Vec move, BodyHit* first);

// The one body in the groups that have any of these layers, or HT_NO_BODY if they hold more or fewer.
static inline uint32_t ht_lone_body(const World* world, uint32_t layers) {
  uint32_t count = 0, id = HT_NO_BODY;
  for (const Group* group = world->groups; group < world->groups + 2; group++) {
    if (!(group->layers & layers) || group->count == 0) continue;
    count += group->count;
    id = group->members[0];
  }
  return count == 1 ? id : HT_NO_BODY;
}
