// Runs the phases of a step and swaps in their results.
#include "world/step/step.h"

#include "world/bodies/bodies.h"
#include "world/broad_phase/broad.h"
#include "world/step/events.h"
#include "world/step/fast.h"
#include "world/step/jumps.h"
#include "world/step/narrow.h"
#include "world/step/order.h"

// Appends the fast static bodies that have moved, such as flippers, to a list that has room for them. Counts
// them.
static uint32_t append_swept_statics(const World* world, BodyList* list) {
  uint32_t before = list->count;
  for (uint32_t i = 0; world->fast_count > 0 && i < world->pending_count; i++) {
    uint32_t id = world->pending[i];
    if (ht_is_fast(world, id) && ht_is_moved_static(world, id)) list->ids[list->count++] = id;
  }
  return list->count - before;
}

// The search among the static bodies finds those too, where they have ended. Their sweeps decide instead.
static void drop_swept_pairs(World* world) {
  BodyPair *pairs = world->spare_pairs.items, *kept = pairs;
  for (const BodyPair* pair = pairs; pair < pairs + world->spare_pairs.count; pair++) {
    if (!ht_is_swept(world, pair->a) && !ht_is_swept(world, pair->b)) *kept++ = *pair;
  }
  world->spare_pairs.count = (uint32_t)(kept - pairs);
}

// Takes the fast bodies out of a list.
static BodyList take_fast(const World* world, BodyList* moving) {
  const BodyList all = *moving;
  const uint32_t* flags = world->flags;
  uint32_t count = 0;
  // Few bodies are fast, so four ids share one branch.
  for (uint32_t i = 0; world->fast_count > 0 && i < all.count; i++) {
    const uint32_t* four = all.ids + i;
    if (i + 4 <= all.count &&
        !((flags[four[0]] | flags[four[1]] | flags[four[2]] | flags[four[3]]) & (HT_FAST | HT_TURNING)))
      i += 3;
    else if (ht_is_fast(world, *four))
      ht_move_to_front(all, i, &count);
  }
  return ht_take_front(moving, count);
}

// Fills the empty spare pairs, in order, and replaces the impacts.
static Status find_pairs(World* world) {
  BodyList slow = ht_list_moving(world, world->fast_count > 0 ? world->sets[HT_STATIC_SET].count : 0);
  if (!slow.ids) return HT_OUT_OF_MEMORY;
  const uint32_t swept_statics = append_swept_statics(world, &slow), moving_count = slow.count;
  BodyList fast = take_fast(world, &slow);
  Proposal batch[HT_BATCH_ROOM];
  Overlaps overlaps = {.candidates = {.test = ht_test_overlaps, .world = world, .batch = batch}};
  ht_propose_with_statics(&overlaps.candidates, (Probes){.list = slow});
  if (swept_statics > 0 && world->spare_pairs.count > 0) drop_swept_pairs(world);
  Sweeps sweeps;
  ht_begin_sweeps(&sweeps, world, fast);
  Status status = fast.count > 0 ? ht_propose_fast_pairs(&sweeps, fast, &slow) : HT_OK;
  if (status != HT_OK) return status;
  if (fast.count > 0 && slow.count == moving_count) overlaps.sweeps = &sweeps.candidates;
  ht_propose_among(&overlaps.candidates, slow);
  status = overlaps.candidates.status == HT_OK ? ht_end_sweeps(&sweeps) : overlaps.candidates.status;
  // Room for the fast pairs, and for one more batch: the same pairs may be split into other batches next
  // time, and a steady frame must not allocate.
  if (status == HT_OK)
    status = ht_reserve_pairs(world, world->fast_pairs.count +
                                         (uint32_t)ht_min_int(2 * (int)moving_count + 1, HT_BATCH_ROOM));
  if (status != HT_OK) return status;
  return ht_order_pairs(world) ? HT_OK : HT_OUT_OF_MEMORY;
}

static void swap(Array* a, Array* b) {
  Array kept = *a;
  *a = *b;
  *b = kept;
}

Status ht_step(World* world) {
  world->spare_pairs.count = world->fast_pairs.count = world->jumps.count = 0;
  Status status = find_pairs(world);
  if (status != HT_OK) {
    ht_undo_jumps(world);
    ht_array_free(&world->spare_pairs);
    ht_array_free(&world->fast_pairs);
    ht_array_free(&world->fast_impacts);
    return status;
  }
  ht_sever_disabled_pairs(world);
  swap(&world->old_pairs, &world->pairs);
  swap(&world->pairs, &world->spare_pairs);
  world->table_ready = world->events_ready = false;
  ht_bodies_end_step(world);
  return HT_OK;
}
