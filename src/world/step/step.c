// Runs the phases of a step and swaps in their results.
#include "world/step/step.h"

#include "world/bodies/bodies.h"
#include "world/broad_phase/broad.h"
#include "world/step/events.h"
#include "world/step/fast.h"
#include "world/step/jumps.h"
#include "world/step/narrow.h"
#include "world/step/order.h"

// Fills the empty spare pairs and impacts.
static Status find_pairs(World* world) {
  BodyList slow = ht_list_moving(world, world->fast_count > 0 ? world->sets[HT_STATIC_SET].count : 0);
  if (!slow.ids) return HT_OUT_OF_MEMORY;
  uint32_t fast_count = 0, moving_count = slow.count;
  for (uint32_t i = 0; world->fast_count > 0 && i < slow.count; i++) {
    if (ht_is_fast(world, slow.ids[i])) ht_move_to_front(slow, i, &fast_count);
  }
  if (fast_count > 0) {
    BodyList fast = ht_take_front(&slow, fast_count);
    Status status = ht_find_fast_pairs(world, fast, slow);
    if (status != HT_OK) return status;
  }
  Proposal batch[HT_BATCH_ROOM];
  Candidates candidates = {.test = ht_test_overlaps, .world = world, .batch = batch};
  ht_propose_among(&candidates, slow);
  ht_propose_with_statics(&candidates, (Probes){.list = slow});
  if (candidates.status != HT_OK) return candidates.status;
  // Room for one more batch, as the same pairs may come in other batches next time.
  Status status = ht_reserve_pairs(world, (uint32_t)ht_min_int(2 * (int)moving_count + 1, HT_BATCH_ROOM));
  if (status != HT_OK) return status;
  // The old pairs are about to be dropped, and nothing can fail after they have served as the buffer.
  return ht_sort_fast_pairs(world) && ht_sort_slow_pairs(world, &world->old_pairs) ? HT_OK : HT_OUT_OF_MEMORY;
}

static void swap(Array* a, Array* b) {
  Array kept = *a;
  *a = *b;
  *b = kept;
}

Status ht_step(World* world) {
  world->spare_pairs.count = world->spare_impacts.count = world->jumps.count = 0;
  Status status = find_pairs(world);
  if (status != HT_OK) {
    ht_undo_jumps(world);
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
