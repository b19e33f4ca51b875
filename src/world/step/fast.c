// Proposes the pairs of fast bodies, starting from the bounds that bodies swept.
//
// Only relative motion matters. So each search is made as seen by an observer who moves with the typical
// target, by `drift`, and a world that scrolls costs no more than one that stands still.
#include "world/step/fast.h"

#include "base/sort.h"
#include "world/broad_phase/broad.h"
#include "world/broad_phase/layers.h"
#include "world/step/jumps.h"
#include "world/step/legs.h"

enum { DRIFT_SAMPLES = 9 };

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
    if (ht_is_straight(world, id)) {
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

// Appends the slow static bodies that have moved to a list that has room for them, and counts them.
static uint32_t append_moved_statics(const World* world, BodyList* list) {
  uint32_t before = list->count;
  for (uint32_t i = 0; i < world->pending_count; i++) {
    uint32_t id = world->pending[i];
    if (ht_is_moved_static(world, id) && !ht_is_fast(world, id)) list->ids[list->count++] = id;
  }
  return list->count - before;
}

// Whether the fast bodies can share the slow bodies' broad phase. Each must turn, be no circle, and be large
// beside its own move and the slow bodies' moves, so that its swept bounds stay compact.
static bool are_blades(const World* world, BodyList fast, double longest_move) {
  for (uint32_t i = 0; i < fast.count; i++) {
    uint32_t id = fast.ids[i];
    Box extent = ht_bounds_box(world->extent[id]);
    double size = ht_larger(extent.max - extent.min);
    if (!(world->flags[id] & HT_TURNING) || !isnan(world->proxy[id].radius) || longest_move > size / 2 ||
        ht_magnitude(ht_sweep_move(world, id)) > 2 * size)
      return false;
  }
  return true;
}

// One list of the fast bodies and the slow bodies that follow them. A slow body has the bounds that it ends
// with, so each fast body's swept bounds are grown by `longest_move` to make up for that.
static BodyList joined(World* world, BodyList fast, BodyList slow, double longest_move) {
  Bounds* extents = world->broad.extents.items;
  for (uint32_t i = 0; i < fast.count; i++)
    extents[fast.ids[i]] = ht_bounds_around(ht_box_grow(ht_bounds_box(extents[fast.ids[i]]), longest_move));
  for (uint32_t i = 0; i < slow.count; i++) extents[slow.ids[i]] = world->extent[slow.ids[i]];
  fast.count += slow.count;
  return fast;
}

Status ht_propose_fast_pairs(Sweeps* sweeps, BodyList fast, BodyList* slow) {
  Candidates* candidates = &sweeps->candidates;
  World* world = candidates->world;
  if (!ht_array_reserve(&world->broad.extents, world->ids, sizeof(Bounds))) return HT_OUT_OF_MEMORY;
  BodyList movers = *slow;
  append_moved_statics(world, &movers);
  double longest_move;
  if (!ht_skip_jumps(world, fast, movers, &longest_move)) return HT_OUT_OF_MEMORY;
  // A static body that has jumped now stands still.
  movers = *slow;
  uint32_t moved_statics = append_moved_statics(world, &movers);

  bool blades = are_blades(world, fast, longest_move);
  Proxy filter = ht_joint_filter(world, fast);
  if (blades)
    ht_take_front(&movers, slow->count);
  else if (ht_layers_meet(&filter, &filter))
    ht_propose_among(candidates, swept(world, fast, typical_move(world, fast)));

  BodyList targets = ht_meeting(world, movers, filter);
  if (targets.count > 0) {
    Vec drift = typical_move(world, targets);
    ht_propose_between(candidates, probes_of(world, fast, drift), swept(world, targets, drift));
  }
  // The searches have shuffled the list. The slow bodies go back to its front.
  for (uint32_t i = 0, front = 0; moved_statics > 0 && i < movers.count; i++) {
    if (!(world->flags[movers.ids[i]] & HT_STATIC)) ht_move_to_front(movers, i, &front);
  }

  for (uint32_t i = 0; i < fast.count; i++) moved_statics += (world->flags[fast.ids[i]] & HT_STATIC) != 0;
  bool any_still = moved_statics < world->sets[HT_STATIC_SET].count;
  if (!any_still && !blades) return candidates->status;
  Probes probes = probes_of(world, fast, (Vec){0, 0});
  sweeps->skips_moved_statics = moved_statics > 0;
  if (any_still) ht_propose_with_statics(candidates, probes);
  sweeps->skips_moved_statics = false;
  if (blades) {
    HT_FAST_PATH("blades with the slow bodies");
    *slow = joined(world, probes.list, *slow, longest_move);
  }
  return candidates->status;
}
