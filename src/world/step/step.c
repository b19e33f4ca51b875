// Runs the phases of a step and swaps in their results.
#include "world/step/step.h"

#include "world/bodies/bodies.h"
#include "world/step/broad.h"
#include "world/step/events.h"
#include "world/step/fast.h"
#include "world/step/order.h"

#include "world/bodies/walk.h"

typedef struct {
  Walk walk;
  Candidates* candidates;
  uint32_t id;
} StaticWalk;

static void propose(Walk* walk, uint32_t other) {
  const StaticWalk* statics = (const StaticWalk*)walk;
  ht_propose(statics->candidates, statics->id, other);
}

static void find_static_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count) {
  World* world = candidates->world;
  if (world->groups[HT_STATIC_GROUP].count == 0 || count == 0) return;
  uint32_t* left = world->found.items;
  count = ht_propose_static_pairs(candidates, ids, count, left);
  ht_test_candidates(candidates);
  for (uint32_t i = 0; i < count && candidates->status == HT_OK; i++) {
    StaticWalk statics = {{propose, ht_body_bounds(world, left[i]), {0, 0}, 1}, candidates, left[i]};
    ht_walk_group(world, HT_STATIC_GROUP, &statics.walk);
  }
  ht_test_candidates(candidates);
}

static Status find_pairs(World* world) {
  const Group* moving = world->groups + HT_MOVING_GROUP;
  const uint32_t* ids = moving->members;
  uint32_t count = moving->count;
  world->found.count = 0;
  if (!ht_array_reserve(&world->found, count * sizeof(uint32_t), 1)) return HT_OUT_OF_MEMORY;
  if (world->fast_count > 0) {
    Status status = ht_find_fast_pairs(world);
    if (status != HT_OK) return status;

    uint32_t* slow = world->found.items;
    count = 0;
    for (uint32_t i = 0; i < moving->count; i++) {
      if (!ht_is_fast(world, ids[i])) slow[count++] = ids[i];
    }
    ids = slow;
  }
  Candidates candidates;
  candidates.world = world, candidates.status = HT_OK, candidates.count = 0;
  ht_propose_moving_pairs(&candidates, ids, count);
  ht_test_candidates(&candidates);
  find_static_pairs(&candidates, ids, count);
  if (candidates.status != HT_OK) return candidates.status;
  // Room for one more batch, as the same pairs may come in other batches once the strips are planned anew.
  return ht_reserve_pairs(world,
                          count < HT_BATCH / 2 ? 2 * count : sizeof candidates.batch / sizeof(Proposal));
}

static void swap(Array* a, Array* b) {
  Array kept = *a;
  *a = *b;
  *b = kept;
}

Status ht_step(World* world) {
  world->spare_pairs.count = world->spare_impacts.count = 0;
  Status status = find_pairs(world);
  if (status == HT_OK && !ht_sort_slow_pairs(world)) status = HT_OUT_OF_MEMORY;
  if (status != HT_OK) {
    ht_array_free(&world->spare_pairs);
    ht_array_free(&world->spare_impacts);
    return status;
  }
  ht_sever_disabled_pairs(world);
  swap(&world->old_pairs, &world->pairs);
  swap(&world->pairs, &world->spare_pairs);
  swap(&world->impacts, &world->spare_impacts);
  world->table_ready = world->events_ready = false;
  ht_bodies_end_step(world);
  return HT_OK;
}
