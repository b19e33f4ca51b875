// Takes each batch through the quick tests first, and gives the pairs that are left to motion.c.
#include "world/step/sweeps.h"

#include "queries/convex/rounded_pair.h"
#include "world/step/blades.h"
#include "world/step/motion.h"

// Keeps the proposals that need a sweep, with the lower id first, and counts them.
static uint32_t keep_near(const Sweeps* sweeps, Proposal* batch, uint32_t count) {
  const World* world = sweeps->candidates.world;
  Proposal* kept = batch;
  // Without a branch on the outcome, the reads of many bodies wait for memory together.
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    int first = (int)(proposal->a & HT_ID_BITS), second = (int)(proposal->b & HT_ID_BITS);
    uint32_t a = (uint32_t)ht_min_int(first, second), b = (uint32_t)ht_max_int(first, second);
    if (!ht_may_pair(sweeps, a, b)) continue;
    bool first_meeting = ht_is_first_meeting(*proposal);
    *kept = (Proposal){.a = a, .b = b};
    kept += first_meeting & (!ht_is_straight(world, a) || !ht_is_straight(world, b) ||
                             ht_may_meet(world, a, b, world->start[b] - world->start[a],
                                         ht_sweep_move(world, a) - ht_sweep_move(world, b)));
  }
  return (uint32_t)(kept - batch);
}

HT_INLINE RoundedBox circle_at_start(const World* world, uint32_t id) {
  double radius = world->proxy[id].radius;
  return (RoundedBox){.position = world->start[id],
                      .radius = radius,
                      .tolerance = HT_TOLERANCE * (ht_magnitude(world->start[id]) + radius)};
}

// A fast path for two circles that move straight. It reads neither their Body nor their shape, which are
// seldom in the cache. False if it declines.
HT_INLINE bool sweep_circles(World* world, uint32_t a, uint32_t b) {
  if (isnan(world->proxy[a].radius + world->proxy[b].radius) || !ht_is_straight(world, a) ||
      !ht_is_straight(world, b))
    return false;
  RoundedPair pair = {.a = circle_at_start(world, a), .b = circle_at_start(world, b)};
  ht_join_rounded_pair(&pair);
  Hit hit;
  Verdict verdict = ht_rounded_sweep(&pair, ht_sweep_move(world, a) - ht_sweep_move(world, b), &hit);
  if (verdict != HT_HIT) return verdict == HT_MISS;
  HT_FAST_PATH("swept circles");
  if (!hit.inside) hit.touch.point = ht_along(hit.touch.point, ht_sweep_move(world, b), hit.time);
  ht_add_plain_hit(world, a, b, &hit);
  return true;
}

static Status defer_thin_pair(World* world, Proposal pair) {
  Proposal* place = ht_array_push(&world->thin_pairs, sizeof(Proposal));
  if (place) *place = pair;
  return place ? HT_OK : HT_OUT_OF_MEMORY;
}

static Status sweep_batch(Candidates* candidates, uint32_t count) {
  World* world = candidates->world;
  Proposal* batch = candidates->batch;
  const Sweeps* sweeps = (const Sweeps*)candidates;
  Status status = ht_reserve_fast_pairs(world, count);
  if (status == HT_OK && sweeps->any_turning) {
    if (!ht_reserve_blades(world)) return HT_OUT_OF_MEMORY;
    count = ht_sweep_blades(sweeps, batch, count);
  }
  count = keep_near(sweeps, batch, count);
  for (const Proposal* pair = batch; pair < batch + count && status == HT_OK; pair++) {
    if (sweep_circles(world, pair->a, pair->b)) continue;
    bool thin = ht_is_thin_and_fast(world, pair->a) || ht_is_thin_and_fast(world, pair->b);
    status = thin ? defer_thin_pair(world, *pair) : ht_sweep_bodies(world, pair->a, pair->b);
  }
  return status;
}

void ht_begin_sweeps(Sweeps* sweeps, World* world, BodyList fast) {
  uint32_t flags = 0;
  for (uint32_t i = 0; i < fast.count; i++) flags |= world->flags[fast.ids[i]];
  sweeps->any_turning = flags & HT_TURNING;
  sweeps->candidates = (Candidates){.test = sweep_batch, .world = world, .batch = sweeps->batch};
  sweeps->skips_moved_statics = false;
  world->fast_pairs.count = world->fast_impacts.count = world->thin_pairs.count = world->blades.count = 0;
}

Status ht_end_sweeps(Sweeps* sweeps) {
  ht_flush(&sweeps->candidates);
  World* world = sweeps->candidates.world;
  Status status = sweeps->candidates.status;
  const Proposal* thin = world->thin_pairs.items;
  for (uint32_t i = 0; i < world->thin_pairs.count && status == HT_OK; i++)
    status = ht_sweep_bodies(world, thin[i].a, thin[i].b);
  return status;
}
