// Changing a body only lists it as dirty, which costs next to nothing in a game that looks nothing up. Walks
// scan the dirty bodies until the scans have cost as much as a repair (the ski-rental rule). A refit repairs
// the tree for bodies that are still near their places in it, and a rebuild for all.
#include "world/bodies/walk_upkeep.h"

// In scans of one dirty body: building a tree, and refitting it, for each body.
enum { BUILD_COST = 48, BUILD_OVERHEAD = 64, REFIT_COST = 8 };

// A refit leaves the tree a little looser, and brings the next build this much nearer.
enum { REFIT_WEAR = 8 };

// A layer is rare while at most so many of a set's members have it.
enum { RARE_LAYER = HT_MOST_RARE / 2 };

// A census of the layers costs about as much as one walk for every so many bodies.
enum { BODIES_PER_WALK = 64 };

// Censuses take at most one part in so many of the time of the walks.
enum { WALKS_PER_CENSUS = 16 };

// Without memory for a tree, the scans simply go on.
static void rebuild(World* world, int which) {
  BodySet* set = world->sets + which;
  set->scan_cost = set->refit_credit = 0;
  if (!ht_array_reserve(&world->scratch, set->count * sizeof(TreeItem), 1)) return;
  TreeItem* items = world->scratch.items;
  for (uint32_t i = 0; i < set->count; i++)
    items[i] = (TreeItem){.box = ht_body_bounds(world, set->members[i]), .id = set->members[i]};
  ht_tree_order(items, set->count);
  if (!ht_tree_build(&set->tree, items, set->count)) return;
  for (uint32_t i = 0; i < set->dirty_count; i++) world->flags[set->dirty[i]] &= ~(HT_DIRTY << which);
  for (uint32_t slot = 0; slot < set->count; slot++) world->body[ht_tree_id(&set->tree, slot)].slot = slot;
  set->dirty_count = set->strayed_count = 0;
  set->clean_count = set->count;
}

// False if the body has no place in the tree, or has gone more than twice its size from it.
static bool refit_body(World* world, BodySet* set, uint32_t id) {
  uint32_t slot = world->body[id].slot;
  if (slot >= set->tree.ids.count || ht_tree_id(&set->tree, slot) != id) return false;
  Bounds box = ht_body_bounds(world, id), old = ht_quad_lane(ht_tree_quad(&set->tree, 0, slot / 4), slot % 4);
  F32x4 size = ht_abs4(old - __builtin_shufflevector(old, old, 2, 3, 0, 1));
  if (ht_lanes(ht_abs4(box - old) > 2 * size)) return false;
  ht_tree_refit(&set->tree, slot, box);
  set->clean_count++;
  return true;
}

static void refit(World* world, int which) {
  BodySet* set = world->sets + which;
  uint32_t kept = set->strayed_count;
  for (uint32_t i = kept; i < set->dirty_count; i++) {
    uint32_t id = set->dirty[i];
    if (!(world->flags[id] & HT_MEMBER << which) || refit_body(world, set, id))
      world->flags[id] &= ~(HT_DIRTY << which);
    else
      set->dirty[kept++] = id;
  }
  set->scan_cost += (uint64_t)REFIT_WEAR * (set->dirty_count - kept);
  set->dirty_count = set->strayed_count = kept;
  set->refit_credit = 0;
}

void ht_charge_dirty_scan(World* world, int which) {
  BodySet* set = world->sets + which;
  uint32_t fresh = set->dirty_count - set->strayed_count;
  // Only strayed bodies count towards a rebuild, since a refit ends the scans of the fresh ones. A tree that
  // is mostly stale counts too.
  set->scan_cost += set->strayed_count + (set->clean_count < set->tree.ids.count / 2 ? BUILD_COST : 0);
  set->refit_credit += fresh;
  if (set->scan_cost > (uint64_t)BUILD_COST * set->count + BUILD_OVERHEAD)
    rebuild(world, which);
  else if (set->refit_credit > REFIT_COST * fresh)
    refit(world, which);
}

// The layers that more than RARE_LAYER members have.
static uint32_t common_layers(const World* world, const BodySet* set) {
  uint8_t counts[32] = {0};
  uint32_t common = 0;
  for (uint32_t i = 0; i < set->count; i++) {
    for (uint32_t layers = world->proxy[set->members[i]].layer & ~common; layers; layers &= layers - 1) {
      int bit = __builtin_ctz(layers);
      if (++counts[bit] > RARE_LAYER) common |= 1U << bit;
    }
  }
  return common;
}

void ht_charge_common_walk(const World* world, BodySet* set) {
  if (set->census_credit++ < (set->count / BODIES_PER_WALK + 1) * WALKS_PER_CENSUS) return;
  set->census_credit = set->rare_count = 0;
  set->rare_layers = ~common_layers(world, set);
  for (uint32_t i = 0; i < set->count; i++) {
    uint32_t id = set->members[i], layers = world->proxy[id].layer;
    if (!(layers & set->rare_layers)) continue;
    if (set->rare_count < HT_MOST_RARE)
      set->rare[set->rare_count++] = id;
    else
      set->rare_layers &= ~layers;
  }
}
