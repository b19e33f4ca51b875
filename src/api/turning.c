// The public sweeps, where a shape may turn.
#include "api/turning.h"

#include "api/lookups.h"
#include "base/sort.h"

HT_NOINLINE int ht_write_turning_sweep(HtHit* out, const Posed* a, RigidMove move_a, const Posed* b,
                                       RigidMove move_b, bool touching) {
  Hit hit = ht_first_turning_hit(a, move_a, b, move_b, touching);
  if (!ht_is_hit(&hit)) return 0;
  ht_complete_hit(&hit, a, b);
  ht_write_hit(out, &hit.touch, hit.time, 0);
  return 1;
}

HT_NOINLINE int ht_write_turning_body(HtHit* out, const Query* query, RigidMove move,
                                      const HtFilter* filter) {
  ht_set_ignored(query->world, filter, true);
  BodyHit found = ht_first_turning_body(query, move);
  ht_set_ignored(query->world, filter, false);
  if (found.body == HT_NO_BODY) return 0;
  ht_write_hit(out, &found.hit.touch, found.hit.time, found.body);
  return 1;
}

int ht_write_swept_bodies(const HtHit** hits, const Query* query, RigidMove move, const HtFilter* filter) {
  World* world = query->world;
  ht_set_ignored(world, filter, true);
  int count = ht_find_turning_hits(query, move);
  ht_set_ignored(world, filter, false);
  if (count < 0 || !ht_array_reserve(&world->scratch, count * (sizeof(HtHit) + 2 * sizeof(Ranked)), 1))
    return HT_OUT_OF_MEMORY;
  HtHit* list = world->scratch.items;
  *hits = list;
  if (count == 0) return 0;
  // Sorts by id and then by time, so that ids break ties.
  const BodyHit* found = world->found.items;
  Ranked *by_id = (Ranked*)(list + count), *by_time = by_id + count;
  for (int i = 0; i < count; i++) by_id[i] = (Ranked){found[i].body, i};
  ht_sort(by_id, count);
  for (int i = 0; i < count; i++) by_time[i] = (Ranked){found[by_id[i].index].hit.time, i};
  ht_sort(by_time, count);
  for (int i = 0; i < count; i++) {
    const BodyHit* next = found + by_id[by_time[i].index].index;
    ht_write_hit(list + i, &next->hit.touch, next->hit.time, next->body);
  }
  return count;
}
