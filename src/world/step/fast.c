// Finds the pairs of fast bodies, starting from the bounds that bodies swept.
//
// Only relative motion matters. So each search is made as seen by an observer who moves with its typical
// target, and a world that scrolls costs no more than one that stands still.
#include "world/step/fast.h"

#include "base/sort.h"
#include "queries/convex/rounded_pair.h"
#include "world/broad_phase/broad.h"
#include "world/broad_phase/layers.h"
#include "world/step/blades.h"
#include "world/step/jumps.h"
#include "world/step/legs.h"

enum { DRIFT_SAMPLES = 9 };

// Only bodies with these flags bend or turn, so the Body of any other need not be read.
HT_INLINE bool is_straight(const World* world, uint32_t id) {
  return !(world->flags[id] & (HT_FAST | HT_TURNING)) || ht_moves_straight(world, id);
}

HT_INLINE bool is_moved_static(const World* world, uint32_t id) {
  const uint32_t wanted = HT_PENDING | HT_MEMBER << HT_STATIC_SET;
  return (world->flags[id] & wanted) == wanted && ht_has_moved(world, id);
}

// The median move of a sample of the bodies, on each axis.
static Vec typical_move(const World* world, BodyList list) {
  Ranked x[DRIFT_SAMPLES], y[DRIFT_SAMPLES];
  for (uint32_t i = 0; i < DRIFT_SAMPLES; i++) {
    Vec move = ht_sweep_move(world, ht_sample(list, i));
    x[i] = (Ranked){.key = move.x, .index = i};
    y[i] = (Ranked){.key = move.y, .index = i};
  }
  ht_sort(x, DRIFT_SAMPLES);
  ht_sort(y, DRIFT_SAMPLES);
  return (Vec){x[DRIFT_SAMPLES / 2].key, y[DRIFT_SAMPLES / 2].key};
}

// The same bodies with their swept bounds, as seen by an observer who moves by `drift` and ends at the
// origin.
static BodyList swept(World* world, BodyList list, Vec drift) {
  Bounds* extents = world->broad.extents.items;
  for (uint32_t i = 0; i < list.count; i++) {
    uint32_t id = list.ids[i];
    if (is_straight(world, id)) {
      Bounds own = world->extent[id];
      F32x4 back = ht_narrow_twice(drift - ht_sweep_move(world, id));
      extents[id] = ht_round_out(ht_bounds_union(own, own + back), ht_abs4(own) + ht_abs4(back));
    } else {
      extents[id] =
          ht_bounds_around(ht_box_shift(ht_swept_box(world, id, drift), drift - world->position[id]));
    }
  }
  list.extent = extents;
  return list;
}

static Probes probes_of(World* world, BodyList fast, Vec drift) {
  return (Probes){.list = swept(world, fast, drift), .swept = true, .drift = drift};
}

typedef struct {
  Candidates candidates;
  bool skips_moved_statics; // they are proposed with the moving bodies instead
  Blade blade;
} Sweeps;

HT_INLINE RoundedBox circle_at_start(const World* world, uint32_t id) {
  double radius = world->proxy[id].radius;
  return (RoundedBox){.position = world->start[id],
                      .radius = radius,
                      .tolerance = HT_TOLERANCE * (ht_magnitude(world->start[id]) + radius)};
}

// Sweeps two circles that move straight. It reads neither their Body nor their shape, which are seldom in the
// cache.
HT_INLINE Verdict sweep_circles(const World* world, uint32_t a, uint32_t b, Hit* hit) {
  RoundedPair pair = {.a = circle_at_start(world, a), .b = circle_at_start(world, b)};
  ht_join_rounded_pair(&pair);
  Verdict verdict = ht_rounded_sweep(&pair, ht_sweep_move(world, a) - ht_sweep_move(world, b), hit);
  if (verdict != HT_HIT) return verdict;
  HT_FAST_PATH("swept circles");
  if (!hit->inside) hit->touch.point = ht_along(hit->touch.point, ht_sweep_move(world, b), hit->time);
  return verdict;
}

// The fast paths of ht_sweep_bodies, for a pair with a circle. The normal points out of b.
HT_INLINE Verdict sweep_with_circle(Sweeps* sweeps, const World* world, uint32_t a, uint32_t b, Hit* hit) {
  bool a_is_circle = !isnan(world->proxy[a].radius), b_is_circle = !isnan(world->proxy[b].radius);
  if (a_is_circle && b_is_circle)
    return is_straight(world, a) && is_straight(world, b) ? sweep_circles(world, a, b, hit) : HT_UNDECIDED;
  uint32_t blade = a_is_circle ? b : a, circle = a_is_circle ? a : b;
  if (!(world->flags[blade] & HT_TURNING) || ht_has_trail(world, blade) || !is_straight(world, circle))
    return HT_UNDECIDED;
  Verdict verdict = ht_sweep_blade(&sweeps->blade, world, blade, circle, hit);
  if (verdict != HT_UNDECIDED) HT_FAST_PATH("turning past a circle");
  if (verdict == HT_HIT && !hit->inside && blade == a) hit->touch.surface.normal = -hit->touch.surface.normal;
  return verdict;
}

// Appends the pair and impact of a fast path's hit. There must be room.
HT_INLINE void add_hit(World* world, uint32_t a, uint32_t b, const Hit* hit) {
  ((BodyPair*)world->spare_pairs.items)[world->spare_pairs.count++] =
      (BodyPair){.a = a, .b = b, .layer_a = world->proxy[a].layer, .layer_b = world->proxy[b].layer};
  Impact* impact = (Impact*)world->spare_impacts.items + world->spare_impacts.count++;
  if (hit->inside)
    *impact = (Impact){.inside = true,
                       .starts = {world->start[a], world->start[b]},
                       .turns = {ht_turn_between(world, a, 1, 0), ht_turn_between(world, b, 1, 0)}};
  else
    *impact = (Impact){.time = hit->time,
                       .point = hit->touch.point,
                       .normal = hit->touch.surface.normal,
                       .in_a = ht_nowhere(),
                       .in_b = ht_nowhere()};
}

// Keeps the proposals that need a sweep, with the lower id first, and counts them.
static uint32_t keep_near(const World* world, Proposal* batch, uint32_t count) {
  Proposal* kept = batch;
  // Without a branch on the outcome, the reads of many bodies wait for memory together.
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    int first = (int)(proposal->a & HT_ID_BITS), second = (int)(proposal->b & HT_ID_BITS);
    uint32_t a = (uint32_t)ht_min_int(first, second), b = (uint32_t)ht_max_int(first, second);
    if (!ht_layers_meet(world->proxy + a, world->proxy + b) || ht_same_group(world, a, b)) continue;
    bool first_meeting = ht_is_first_meeting(*proposal);
    *kept = (Proposal){.a = a, .b = b};
    kept += first_meeting & (!is_straight(world, a) || !is_straight(world, b) ||
                             ht_may_meet(world, a, b, world->start[b] - world->start[a],
                                         ht_sweep_move(world, a) - ht_sweep_move(world, b)));
  }
  return (uint32_t)(kept - batch);
}

static Status defer_thin_pair(World* world, Proposal pair) {
  Proposal* place = ht_array_push(&world->thin_pairs, sizeof(Proposal));
  if (place) *place = pair;
  return place ? HT_OK : HT_OUT_OF_MEMORY;
}

static Status sweep_batch(Candidates* candidates, uint32_t count) {
  Sweeps* sweeps = (Sweeps*)candidates;
  World* world = candidates->world;
  const Proposal* batch = candidates->batch;
  count = keep_near(world, candidates->batch, count);
  Status status = ht_reserve_pairs(world, count);
  if (status == HT_OK &&
      !ht_array_reserve(&world->spare_impacts, world->spare_impacts.count + count, sizeof(Impact)))
    status = HT_OUT_OF_MEMORY;
  for (const Proposal* proposal = batch; proposal < batch + count && status == HT_OK; proposal++) {
    uint32_t a = proposal->a, b = proposal->b;
    if (sweeps->skips_moved_statics && (is_moved_static(world, a) || is_moved_static(world, b))) continue;
    Hit hit;
    Verdict verdict = sweep_with_circle(sweeps, world, a, b, &hit);
    if (verdict == HT_HIT) add_hit(world, a, b, &hit);
    if (verdict != HT_UNDECIDED) continue;
    bool thin = ht_is_thin_and_fast(world, a) || ht_is_thin_and_fast(world, b);
    status = thin ? defer_thin_pair(world, *proposal) : ht_sweep_bodies(world, a, b);
  }
  return status;
}

// Appends the static bodies that have moved to a list that has room for them, and counts them.
static uint32_t append_moved_statics(const World* world, BodyList* list) {
  uint32_t before = list->count;
  for (uint32_t i = 0; i < world->pending_count; i++) {
    if (is_moved_static(world, world->pending[i])) list->ids[list->count++] = world->pending[i];
  }
  return list->count - before;
}

Status ht_find_fast_pairs(World* world, BodyList fast, BodyList slow) {
  if (!ht_array_reserve(&world->broad.extents, world->ids, sizeof(Bounds))) return HT_OUT_OF_MEMORY;
  BodyList movers = slow;
  append_moved_statics(world, &movers);
  if (!ht_skip_jumps(world, fast, movers)) return HT_OUT_OF_MEMORY;
  // A static body that has jumped now stands still.
  movers = slow;
  uint32_t moved_statics = append_moved_statics(world, &movers);

  Proposal batch[HT_BATCH_ROOM];
  Sweeps sweeps = {.candidates = {.test = sweep_batch, .world = world, .batch = batch},
                   .blade = {.id = HT_NO_BODY}};
  world->thin_pairs.count = 0;
  Candidates* candidates = &sweeps.candidates;
  Proxy filter = ht_joint_filter(world, fast);
  if (ht_layers_meet(&filter, &filter))
    ht_propose_among(candidates, swept(world, fast, typical_move(world, fast)));

  BodyList targets = ht_meeting(world, movers, filter);
  if (targets.count > 0) {
    Vec drift = typical_move(world, targets);
    ht_propose_between(candidates, probes_of(world, fast, drift), swept(world, targets, drift));
  }
  // The searches have shuffled the list. The caller expects the slow bodies at its front.
  for (uint32_t i = 0, front = 0; moved_statics > 0 && i < movers.count; i++) {
    if (!(world->flags[movers.ids[i]] & HT_STATIC)) ht_move_to_front(movers, i, &front);
  }

  if (moved_statics < world->sets[HT_STATIC_SET].count) {
    sweeps.skips_moved_statics = moved_statics > 0;
    ht_propose_with_statics(candidates, probes_of(world, fast, (Vec){0, 0}));
  }
  Status status = candidates->status;
  const Proposal* thin = world->thin_pairs.items;
  for (uint32_t i = 0; i < world->thin_pairs.count && status == HT_OK; i++)
    status = ht_sweep_bodies(world, thin[i].a, thin[i].b);
  return status;
}
