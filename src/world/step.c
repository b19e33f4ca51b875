// Runs the phases of a step and swaps in their results.
#include "world/step.h"

#include "base/sort.h"
#include "world/broad.h"
#include "world/events.h"
#include "world/fast.h"

#include "world/walk.h"

typedef struct {
  Walk walk;
  Candidates* candidates;
  uint32_t id;
} StaticWalk;

static void propose(Walk* walk, uint32_t other) {
  const StaticWalk* statics = (const StaticWalk*)walk;
  Candidates* candidates = statics->candidates;
  candidates->a[candidates->count] = statics->id;
  candidates->b[candidates->count++] = other;
  if (candidates->count >= HT_BATCH) ht_test_candidates(candidates);
}

// Sorts each moving body's run of pairs by the static body's id. Most runs are of one or two.
static bool order_static_pairs(World* world, uint32_t first) {
  BodyPair* pairs = world->spare_pairs.items;
  for (uint32_t end = first, count = world->spare_pairs.count; first < count; first = end) {
    uint32_t own = world->flags[pairs[first].a] & HT_STATIC ? pairs[first].b : pairs[first].a;
    while (end < count && (pairs[end].a == own || pairs[end].b == own)) end++;
    uint32_t run = end - first;
    if (run < 2) continue;
    if (!ht_array_reserve(&world->scratch, run * (sizeof(Ranked) + sizeof(BodyPair)), 1)) return false;
    Ranked* order = world->scratch.items;
    BodyPair* copy = (BodyPair*)(order + run);
    for (uint32_t i = 0; i < run; i++) {
      copy[i] = pairs[first + i];
      order[i] = (Ranked){copy[i].a ^ copy[i].b ^ own, i};
    }
    ht_sort(order, run);
    for (uint32_t i = 0; i < run; i++) pairs[first + i] = copy[order[i].index];
  }
  return true;
}

static void find_static_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count) {
  World* world = candidates->world;
  if (world->groups[HT_STATIC_GROUP].count == 0 || ht_propose_static_pairs(candidates, ids, count)) return;
  uint32_t first = world->spare_pairs.count;
  for (uint32_t i = 0; i < count && candidates->status == HT_OK; i++) {
    StaticWalk statics = {{propose, ht_body_rough(world, ids[i]), {0, 0}, 1}, candidates, ids[i]};
    ht_walk_group(world, HT_STATIC_GROUP, &statics.walk);
  }
  ht_test_candidates(candidates);
  if (candidates->status == HT_OK && !order_static_pairs(world, first)) candidates->status = HT_OUT_OF_MEMORY;
}

static Status find_pairs(World* world) {
  const Group* moving = world->groups + HT_MOVING_GROUP;
  const uint32_t* ids = moving->members;
  uint32_t count = moving->count;
  if (world->fast_count > 0) {
    Status status = ht_find_fast_pairs(world);
    if (status != HT_OK) return status;
    world->found.count = 0;
    if (!ht_array_reserve(&world->found, count * sizeof(uint32_t), 1)) return HT_OUT_OF_MEMORY;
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
  ht_test_candidates(&candidates);
  return world->spare_pairs.count > HT_MAX_PAIRS ? HT_TOO_MANY_PAIRS : candidates.status;
}

static void swap(Array* a, Array* b) {
  Array kept = *a;
  *a = *b;
  *b = kept;
}

Status ht_step(World* world) {
  // These decide the order of the pairs, so a step that fails puts them back.
  Layout layout = world->moving_strips.layout;
  uint32_t static_searches = world->static_searches;
  world->spare_pairs.count = world->spare_impacts.count = 0;
  Status status = find_pairs(world);
  if (status != HT_OK) {
    world->moving_strips.layout = layout;
    world->static_searches = static_searches;
    ht_array_free(&world->spare_pairs);
    ht_array_free(&world->spare_impacts);
    return status;
  }
  ht_sever_restarted_pairs(world);
  swap(&world->old_pairs, &world->pairs);
  swap(&world->pairs, &world->spare_pairs);
  swap(&world->impacts, &world->spare_impacts);
  world->table_ready = world->events_ready = false;
  ht_world_settle(world);
  return HT_OK;
}
