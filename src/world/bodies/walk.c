// Walks a set's tree and scans its dirty list, four boxes at a time.
//
// Changing a body only lists it as dirty, which costs a game that never looks anything up next to nothing.
// Lookups pay for their scans until these have cost as much as a cure, and then apply it: they refit the tree
// to bodies that are still near their places in it, and now and then build it anew.
#include "world/bodies/walk.h"

// In scans of one dirty body: building a tree, and refitting it, for each body.
enum { BUILD_COST = 48, BUILD_OVERHEAD = 64, REFIT_COST = 8 };

// A refit leaves the tree a little looser, and brings the next build this much nearer.
enum { REFIT_WEAR = 4 };

// A tree's level is stacked in so many bits, below the index of a node.
enum { LEVEL_BITS = 4 };

// A slower move along an axis is taken to be this fast, which keeps its times within the range of floats.
static const double SLOWEST_WALK = 1e-25;

// How a walk judges a box: by whether its own meets it, by when its own gets there, or by how far away it is.
typedef enum { STANDING, MOVING, OUTWARD } Manner;

// The walk's box in every lane, ready to be tested against quads.
typedef struct {
  Quad box;           // for a moving walk, the trailing sides are its minima and the leading ones its maxima
  F32x4 per_x, per_y; // time to a pixel
  int near_x, near_y; // which sides of a quad a moving walk comes to first, as indices of its vectors
} Probe;

HT_INLINE Probe probe_of(const Walk* walk, Manner manner) {
  if (manner != MOVING) return (Probe){.box = ht_quad_splat(walk->box)};
  F32x4 per =
      ht_narrow_twice(1 / ht_choose(ht_abs(walk->move) > SLOWEST_WALK, walk->move, (Vec)SLOWEST_WALK));
  Bounds box = ht_select(per < 0, __builtin_shufflevector(walk->box, walk->box, 2, 3, 0, 1), walk->box);
  uint32_t backward = ht_lanes(per < 0);
  return (Probe){.box = ht_quad_splat(box),
                 .per_x = ht_splat(per[0]),
                 .per_y = ht_splat(per[1]),
                 .near_x = (int)(backward & 1) * 2,
                 .near_y = 1 + (int)(backward & 2)};
}

// The lanes whose boxes the walk meets. `enter` gets the distance to each for an outward walk, and for a
// moving one the time at which it gets there, by the slab test. Both are a little low, to cover rounding.
HT_INLINE I32x4 meet(const Probe* probe, Manner manner, float limit, const Quad* quad, F32x4* enter) {
  const Quad* box = &probe->box;
  *enter = ht_splat(0);
  if (manner == STANDING) return ht_quads_meet(box, quad);
  if (manner == OUTWARD) {
    F32x4 x = ht_max4(quad->min_x - box->max_x, box->min_x - quad->max_x);
    F32x4 y = ht_max4(quad->min_y - box->max_y, box->min_y - quad->max_y);
    *enter = ht_max4(*enter, ht_max4(x, y) * (1 - 0x1p-20F));
    return (*enter <= ht_splat(limit)) & (quad->min_x <= quad->max_x);
  }
  const F32x4* sides = (const F32x4*)quad;
  F32x4 x = (sides[probe->near_x] - box->max_x) * probe->per_x;
  F32x4 y = (sides[probe->near_y] - box->max_y) * probe->per_y;
  F32x4 exit = ht_min4((sides[probe->near_x ^ 2] - box->min_x) * probe->per_x,
                       (sides[probe->near_y ^ 2] - box->min_y) * probe->per_y);
  *enter = ht_max4(*enter, ht_max4(x, y) * (1 - 0x1p-20F));
  return *enter <= ht_min4(exit, ht_splat(limit));
}

// One step of a sorting network: each lane that `high` marks takes the greater of itself and its partner.
#define EXCHANGE(v, a, b, c, d, high)                                                       \
  (I32x4) ht_select(high, (F32x4)ht_max_ints(v, __builtin_shufflevector(v, v, a, b, c, d)), \
                    (F32x4)ht_min_ints(v, __builtin_shufflevector(v, v, a, b, c, d)))

HT_INLINE I32x4 sorted_downward(I32x4 v) {
  v = EXCHANGE(v, 1, 0, 3, 2, ((I32x4){-1, 0, -1, 0}));
  v = EXCHANGE(v, 2, 3, 0, 1, ((I32x4){-1, -1, 0, 0}));
  return EXCHANGE(v, 0, 2, 1, 3, ((I32x4){0, -1, 0, 0}));
}

// Depth first, with each node's children stacked so that the nearest comes off first. A child's key is the
// float at which it is entered, which sorts as an integer, with its lane in the lowest two bits.
HT_INLINE void walk_tree(const World* world, int which, Walk* walk, const Probe* probe, Manner manner) {
  const Tree* tree = &world->sets[which].tree;
  int32_t keys[4 * HT_TREE_LEVELS + 4], parents[4 * HT_TREE_LEVELS + 4];
  float limit = (float)walk->limit;
  int top = 0, level = tree->levels - 1;
  for (uint32_t index = 0;;) {
    if (level >= 0) {
      F32x4 enter;
      I32x4 met = meet(probe, manner, limit, ht_tree_quad(tree, level, index), &enter);
      uint32_t lanes = ht_lanes(met);
      if (__builtin_popcount(lanes) == 1) {
        level--;
        index = 4 * index + (uint32_t)__builtin_ctz(lanes);
        continue;
      }
      *(I32x4*)(keys + top) = sorted_downward(((I32x4)enter & ~3) | (I32x4){0, 1, 2, 3} | ~met);
      *(I32x4*)(parents + top) = ht_splat_int((int32_t)index << LEVEL_BITS | level);
      top += __builtin_popcount(lanes);
    } else {
      uint32_t id = ht_tree_id(tree, index);
      if ((world->flags[id] >> which & (HT_MEMBER | HT_DIRTY)) == HT_MEMBER) walk->visit(walk, id);
      limit = (float)walk->limit;
    }
    // A limit of HT_STOP is negative as an integer too.
    const int32_t last_key = ((I32x4)ht_splat(limit))[0] | 3;
    do {
      if (top-- == 0) return;
    } while (keys[top] > last_key);
    level = (parents[top] & ((1 << LEVEL_BITS) - 1)) - 1;
    index = 4 * (uint32_t)(parents[top] >> LEVEL_BITS) + (keys[top] & 3);
  }
}

HT_NOINLINE static void walk_dirty(const World* world, int which, Walk* walk, Manner manner) {
  const BodySet* set = world->sets + which;
  const Probe probe = probe_of(walk, manner);
  for (uint32_t first = 0; first < set->dirty_count && walk->limit >= 0; first += 4) {
    const uint32_t* ids = set->dirty + first;
    uint32_t left = set->dirty_count - first;
    Bounds box[4];
#pragma unroll
    for (uint32_t i = 0; i < 4; i++) box[i] = i < left ? ht_body_bounds(world, ids[i]) : ht_empty_bounds();
    Quad quad = ht_quad(box[0], box[1], box[2], box[3]);
    F32x4 enter;
    for (uint32_t lanes = ht_lanes(meet(&probe, manner, (float)walk->limit, &quad, &enter));
         lanes && walk->limit >= 0; lanes &= lanes - 1) {
      uint32_t id = ids[__builtin_ctz(lanes)];
      if (world->flags[id] >> which & HT_MEMBER) walk->visit(walk, id);
    }
  }
}

// Without memory for a tree, the scans simply go on.
HT_NOINLINE static void rebuild(World* world, int which) {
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

HT_NOINLINE static void refit(World* world, int which) {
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

// Charges one more lookup's scan to the set, and applies whichever cure that has paid for.
HT_NOINLINE static void maintain(World* world, int which) {
  BodySet* set = world->sets + which;
  uint32_t fresh = set->dirty_count - set->strayed_count;
  // Scans of the others end at the next refit, so a build would save little of them.
  set->scan_cost += set->strayed_count + (set->clean_count < set->tree.ids.count / 2 ? BUILD_COST : 0);
  set->refit_credit += fresh;
  if (set->scan_cost > (uint64_t)BUILD_COST * set->count + BUILD_OVERHEAD)
    rebuild(world, which);
  else if (set->refit_credit > REFIT_COST * fresh)
    refit(world, which);
}

HT_INLINE void walk_set(World* world, int which, Walk* walk, Manner manner) {
  const BodySet* set = world->sets + which;
  if (set->count == 0 || walk->limit < 0) return;
  if (set->dirty_count > 0 || set->clean_count < set->tree.ids.count) maintain(world, which);
  const Probe probe = probe_of(walk, manner);
  if (set->clean_count > 0) walk_tree(world, which, walk, &probe, manner);
  if (set->dirty_count > 0) walk_dirty(world, which, walk, manner);
}

void ht_walk_set(World* world, int which, Walk* walk) {
  if (ht_is_zero(walk->move))
    walk_set(world, which, walk, STANDING);
  else
    walk_set(world, which, walk, MOVING);
}

void ht_walk_outward(World* world, uint32_t layers, Walk* walk) {
  for (int set = HT_STATIC_SET; set >= HT_MOVING_SET; set--) {
    if (world->sets[set].layers & layers) walk_set(world, set, walk, OUTWARD);
  }
}
