// Chooses how to find each kind of pair: by sweeping one table of strips, by looking bodies up in one, by the
// static tree, or by testing all against all.
//
// Bodies that are oversized for a table get a table of their own, and so on: a hierarchical grid, with levels
// over a hundred times apart.
#include "world/broad_phase/broad.h"

#include <string.h>

#include "world/bodies/walk.h"
#include "world/broad_phase/layers.h"
#include "world/broad_phase/sweep_and_prune.h"

enum {
  // Up to these numbers of bodies, in all or on one side, testing all against all is faster than a table.
  FEW_BODIES = 24,
  FEW_ON_A_SIDE = 6,
  // Each swarm that is taken out costs a look at the other bodies. The looks stop at this many for each body.
  SWARM_BUDGET = 2,
  // One search of the static tree costs as much as entering this many bodies in a table, and as this many
  // vector tests of a lookup.
  ENTRIES_PER_SEARCH = 8,
  TESTS_PER_SEARCH = 64,
};

// Bodies with the positions and extents that they have in the world.
static BodyList list_of(const World* world, uint32_t* ids, uint32_t count) {
  return (BodyList){.ids = ids, .count = count, .position = world->position, .extent = world->extent};
}

BodyList ht_list_moving(World* world, uint32_t more) {
  const BodySet* moving = world->sets + HT_MOVING_SET;
  Array* ids = &world->broad.ids;
  if (!ht_array_reserve(ids, (size_t)moving->count + more + 1, sizeof(uint32_t))) return (BodyList){0};
  if (moving->count > 0) memcpy(ids->items, moving->members, moving->count * sizeof(uint32_t));
  return list_of(world, ids->items, moving->count);
}

static void test_against(Candidates* candidates, uint32_t id, Bounds own, BodyList others) {
  for (uint32_t i = 0; i < others.count; i++) {
    if (ht_bounds_meet(own, ht_bounds_in(others, others.ids[i]))) ht_propose(candidates, id, others.ids[i]);
  }
}

static void test_all(Candidates* candidates, BodyList few, BodyList many) {
  for (uint32_t i = 0; i < few.count && candidates->status == HT_OK; i++)
    test_against(candidates, few.ids[i], ht_bounds_in(few, few.ids[i]), many);
}

static bool build(Candidates* candidates, Strips* strips, Array* storage, BodyList list,
                  const Vec* probe_size) {
  if (candidates->status == HT_OK && !ht_strips_build(strips, storage, list, probe_size))
    candidates->status = HT_OUT_OF_MEMORY;
  return candidates->status == HT_OK;
}

// Proposes the pairs of a probe and a target (a spatial hash join). Returns how many bodies took part.
static uint32_t join(Candidates* candidates, Probes probes, BodyList targets) {
  World* world = candidates->world;
  if (probes.list.count == 0 || targets.count == 0) return 0;
  targets = ht_meeting(world, targets, ht_joint_filter(world, probes.list));
  probes.list = ht_meeting(world, probes.list, ht_joint_filter(world, targets));
  uint32_t work = probes.list.count + targets.count;
  // Entering a body costs less than looking one up.
  if (!probes.swept && probes.list.count > targets.count) {
    BodyList fewer = targets;
    targets = probes.list;
    probes.list = fewer;
  }
  while (probes.list.count > FEW_ON_A_SIDE && targets.count > FEW_ON_A_SIDE) {
    Strips strips;
    Vec probe_size = ht_typical_size(probes.list);
    if (!build(candidates, &strips, &world->scratch, targets, &probe_size)) return work;
    BodyList oversized = ht_take_front(&targets, strips.oversized);
    test_all(candidates, ht_look_up_all(candidates, &strips, &probes, TESTS_PER_SEARCH + targets.count / 4.0),
             targets);
    targets = oversized;
  }
  if (probes.list.count < targets.count)
    test_all(candidates, probes.list, targets);
  else
    test_all(candidates, targets, probes.list);
  return work;
}

void ht_propose_between(Candidates* candidates, Probes probes, BodyList targets) {
  join(candidates, probes, targets);
  ht_flush(candidates);
}

void ht_propose_among(Candidates* candidates, BodyList list) {
  World* world = candidates->world;
  for (uint32_t work = 0, budget = SWARM_BUDGET * list.count; list.count > FEW_BODIES && work < budget;) {
    BodyList swarm = ht_take_swarm(world, &list);
    if (swarm.count == 0) break;
    work += join(candidates, (Probes){.list = swarm}, list);
  }
  while (list.count > FEW_BODIES) {
    Strips strips;
    if (!build(candidates, &strips, &world->scratch, list, NULL)) return;
    HT_FAST_PATH("strip sweep");
    ht_sweep_strips(candidates, &strips);
    BodyList oversized = ht_take_front(&list, strips.oversized);
    join(candidates, (Probes){.list = oversized}, list);
    list = oversized;
  }
  while (list.count > 1) {
    BodyList first = ht_take_front(&list, 1);
    test_all(candidates, first, list);
  }
  ht_flush(candidates);
}

// Builds the table of static bodies once the searches of their tree have cost as much as building it.
static bool has_static_table(Candidates* candidates, BodyList probes) {
  World* world = candidates->world;
  BroadPhase* broad = &world->broad;
  const BodySet* set = world->sets + HT_STATIC_SET;
  if (broad->static_searches >= set->count) return true;
  uint32_t searches = broad->static_searches + probes.count * ENTRIES_PER_SEARCH;
  if (searches >= set->count) {
    if (!ht_array_reserve(&broad->static_ids, set->count, sizeof(uint32_t))) {
      candidates->status = HT_OUT_OF_MEMORY;
      return false;
    }
    BodyList statics = list_of(world, broad->static_ids.items, set->count);
    memcpy(statics.ids, set->members, set->count * sizeof(uint32_t));
    Vec probe_size = ht_typical_size(probes);
    if (!build(candidates, &broad->static_strips, &broad->static_storage, statics, &probe_size)) return false;
  }
  broad->static_searches = searches;
  return searches >= set->count;
}

typedef struct {
  Walk walk;
  Candidates* candidates;
  uint32_t id;
} StaticWalk;

static void propose_static(Walk* walk, uint32_t other) {
  const StaticWalk* statics = (const StaticWalk*)walk;
  ht_propose(statics->candidates, statics->id, other);
}

static void walk_static_tree(Candidates* candidates, const Probes* probes, uint32_t id) {
  World* world = candidates->world;
  Vec path = {0, 0};
  Bounds extent = ht_probe_extent(world, probes, id, &path);
  StaticWalk statics = {.walk = {.visit = propose_static,
                                 .box = ht_bounds_at(probes->list.position[id], extent),
                                 .move = path,
                                 .limit = 1},
                        .candidates = candidates,
                        .id = id};
  ht_walk_set(world, HT_STATIC_SET, &statics.walk);
}

void ht_propose_with_statics(Candidates* candidates, Probes probes) {
  World* world = candidates->world;
  const BodySet* set = world->sets + HT_STATIC_SET;
  if (set->count == 0) return;
  probes.list = ht_meeting(world, probes.list, (Proxy){.layer = set->layers, .collides_with = UINT32_MAX});
  if (probes.list.count == 0) return;
  BodyList for_tree = probes.list;
  if (set->count <= FEW_ON_A_SIDE) {
    test_all(candidates, list_of(world, set->members, set->count), probes.list);
    for_tree.count = 0;
  } else if (has_static_table(candidates, probes.list)) {
    const Strips* strips = &world->broad.static_strips;
    for_tree = ht_look_up_all(candidates, strips, &probes, TESTS_PER_SEARCH);
    ht_take_front(&probes.list, for_tree.count);
    join(candidates, probes, list_of(world, world->broad.static_ids.items, strips->oversized));
  }
  for (uint32_t i = 0; i < for_tree.count && candidates->status == HT_OK; i++)
    walk_static_tree(candidates, &probes, for_tree.ids[i]);
  ht_flush(candidates);
}
