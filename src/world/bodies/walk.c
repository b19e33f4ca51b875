// Walks a group's tree and scans its dirty list, four boxes at a time.
//
// Changing a body only lists it as dirty, which costs a game that never looks anything up next to nothing.
// Lookups pay for their scans until these have cost as much as a cure, and then apply it: they refit the tree
// to bodies that are still near their places in it, and now and then build it anew.
#include "world/bodies/walk.h"

// In scans of one dirty body: building a tree, and refitting it, for each body.
enum { BUILD_COST = 48, BUILD_OVERHEAD = 64, REFIT_COST = 8 };

// A refit leaves the tree a little looser, and brings the next build this much nearer.
enum { REFIT_WEAR = 4 };

// What one walk needs at every node.
typedef struct {
  Walk* walk;
  const uint32_t* flags; // a body counts only if its flags under `mask` are `wanted`
  uint32_t mask, wanted;
  bool moving, outward;
  Quad box;
  F32x4 per_x, per_y; // time to a pixel
} Walker;

static float time_per_pixel(double move) { return fabs(move) > 1e-25 ? (float)(1 / move) : 1e25F; }

static Walker walker(Walk* walk) {
  return (Walker){.walk = walk,
                  .moving = !ht_is_zero(walk->move),
                  .box = ht_quad_splat(walk->box),
                  .per_x = ht_splat(time_per_pixel(walk->move.x)),
                  .per_y = ht_splat(time_per_pixel(walk->move.y))};
}

// The lanes whose boxes the walk meets. `enter` gets the distance to each for an outward walk, and for a
// moving one the time at which it gets there, by the slab test.
HT_INLINE uint32_t meet(const Walker* w, const Quad* quad, F32x4* enter) {
  if (w->outward) {
    F32x4 x = ht_max4(quad->min_x - w->box.max_x, w->box.min_x - quad->max_x);
    F32x4 y = ht_max4(quad->min_y - w->box.max_y, w->box.min_y - quad->max_y);
    *enter = ht_max4(ht_max4(x, y), ht_splat(0)) * (1 - 0x1p-20F);
    return ht_lanes((*enter <= ht_splat((float)w->walk->limit)) & (quad->min_x <= quad->max_x));
  }
  if (!w->moving) {
    *enter = ht_splat(0);
    return ht_lanes(ht_quads_meet(&w->box, quad));
  }
  F32x4 x0 = (quad->min_x - w->box.max_x) * w->per_x, x1 = (quad->max_x - w->box.min_x) * w->per_x;
  F32x4 y0 = (quad->min_y - w->box.max_y) * w->per_y, y1 = (quad->max_y - w->box.min_y) * w->per_y;
  // Entering a little early covers the rounding of the times.
  *enter = ht_max4(ht_max4(ht_min4(x0, x1), ht_min4(y0, y1)), ht_splat(0)) * (1 - 0x1p-20F);
  F32x4 exit = ht_min4(ht_min4(ht_max4(x0, x1), ht_max4(y0, y1)), ht_splat((float)w->walk->limit));
  return ht_lanes((*enter <= exit) & (quad->min_x <= quad->max_x));
}

static inline void offer(const Walker* w, uint32_t id) {
  if ((w->flags[id] & w->mask) == w->wanted) w->walk->visit(w->walk, id);
}

// Depth first, with each node's children stacked so that the nearest comes off first.
static void walk_tree(const Tree* tree, const Walker* w) {
  struct {
    float enter;
    int level;
    uint32_t index;
  } stack[4 * HT_TREE_LEVELS];
  if (tree->levels == 0) return;
  stack[0].enter = 0, stack[0].level = tree->levels - 1, stack[0].index = 0;
  for (int top = 1; top > 0;) {
    if (stack[--top].enter > w->walk->limit) continue;
    int level = stack[top].level, base = top;
    uint32_t index = stack[top].index;
    if (level < 0) {
      offer(w, ht_tree_id(tree, index));
      continue;
    }
    float enter[4];
    for (uint32_t lanes = meet(w, ht_tree_quad(tree, level, index), (F32x4*)enter); lanes;
         lanes &= lanes - 1) {
      int lane = __builtin_ctz(lanes), at = top++;
      for (; at > base && stack[at - 1].enter < enter[lane]; at--) stack[at] = stack[at - 1];
      stack[at].enter = enter[lane], stack[at].level = level - 1,
      stack[at].index = 4 * index + (uint32_t)lane;
    }
  }
}

static void walk_dirty(const World* world, const Group* group, const Walker* w) {
  for (uint32_t first = 0; first < group->dirty_count && w->walk->limit >= 0; first += 4) {
    const uint32_t* ids = group->dirty + first;
    uint32_t left = group->dirty_count - first;
    Bounds box[4];
#pragma unroll
    for (uint32_t i = 0; i < 4; i++) box[i] = i < left ? ht_body_bounds(world, ids[i]) : ht_empty_bounds();
    Quad quad = ht_quad(box[0], box[1], box[2], box[3]);
    F32x4 enter;
    for (uint32_t lanes = meet(w, &quad, &enter); lanes && w->walk->limit >= 0; lanes &= lanes - 1)
      offer(w, ids[__builtin_ctz(lanes)]);
  }
}

// Without memory for a tree, the scans simply go on.
HT_NOINLINE static void rebuild(World* world, int which) {
  Group* group = world->groups + which;
  group->scan_cost = group->refit_credit = 0;
  if (!ht_array_reserve(&world->scratch, group->count * sizeof(TreeItem), 1)) return;
  TreeItem* items = world->scratch.items;
  for (uint32_t i = 0; i < group->count; i++)
    items[i] = (TreeItem){.box = ht_body_bounds(world, group->members[i]), .id = group->members[i]};
  ht_tree_order(items, group->count);
  if (!ht_tree_build(&group->tree, items, group->count)) return;
  for (uint32_t i = 0; i < group->dirty_count; i++) world->flags[group->dirty[i]] &= ~(HT_DIRTY << which);
  for (uint32_t slot = 0; slot < group->count; slot++)
    world->body[ht_tree_id(&group->tree, slot)].slot = slot;
  group->dirty_count = group->strayed_count = 0;
  group->clean_count = group->count;
}

// False if the body has no place in the tree, or has gone more than twice its size from it.
static bool refit_body(World* world, Group* group, uint32_t id) {
  uint32_t slot = world->body[id].slot;
  if (slot >= group->tree.ids.count || ht_tree_id(&group->tree, slot) != id) return false;
  Bounds box = ht_body_bounds(world, id),
         old = ht_quad_lane(ht_tree_quad(&group->tree, 0, slot / 4), slot % 4);
  F32x4 size = ht_abs4(old - __builtin_shufflevector(old, old, 2, 3, 0, 1));
  if (ht_lanes(ht_abs4(box - old) > 2 * size)) return false;
  ht_tree_refit(&group->tree, slot, box);
  group->clean_count++;
  return true;
}

HT_NOINLINE static void refit(World* world, int which) {
  Group* group = world->groups + which;
  uint32_t kept = group->strayed_count;
  for (uint32_t i = kept; i < group->dirty_count; i++) {
    uint32_t id = group->dirty[i];
    if (!(world->flags[id] & HT_MEMBER << which) || refit_body(world, group, id))
      world->flags[id] &= ~(HT_DIRTY << which);
    else
      group->dirty[kept++] = id;
  }
  group->scan_cost += (uint64_t)REFIT_WEAR * (group->dirty_count - kept);
  group->dirty_count = group->strayed_count = kept;
  group->refit_credit = 0;
}

// Charges one more lookup's scan to the group, and applies whichever cure that has paid for.
static void maintain(World* world, int which) {
  Group* group = world->groups + which;
  uint32_t fresh = group->dirty_count - group->strayed_count;
  // Scans of the others end at the next refit, so a build would save little of them.
  group->scan_cost +=
      group->strayed_count + (group->clean_count < group->tree.ids.count / 2 ? BUILD_COST : 0);
  group->refit_credit += fresh;
  if (group->scan_cost > (uint64_t)BUILD_COST * group->count + BUILD_OVERHEAD)
    rebuild(world, which);
  else if (group->refit_credit > REFIT_COST * fresh)
    refit(world, which);
}

static void walk_group(World* world, int which, Walk* walk, bool outward) {
  Group* group = world->groups + which;
  if (group->count == 0) return;
  if (group->dirty_count > 0 || group->clean_count < group->tree.ids.count) maintain(world, which);
  Walker w = walker(walk);
  w.outward = outward;
  w.flags = world->flags;
  w.mask = ((HT_MEMBER | HT_DIRTY) << which);
  w.wanted = (HT_MEMBER << which);
  if (group->clean_count > 0) walk_tree(&group->tree, &w);
  w.wanted = w.mask;
  walk_dirty(world, group, &w);
}

void ht_walk_group(World* world, int which, Walk* walk) { walk_group(world, which, walk, false); }

void ht_walk_outward(World* world, uint32_t layers, Walk* walk) {
  for (int group = HT_STATIC_GROUP; group >= HT_MOVING_GROUP; group--) {
    if (world->groups[group].layers & layers) walk_group(world, group, walk, true);
  }
}

void ht_walk(World* world, uint32_t layers, Walk* walk) {
  for (int group = HT_STATIC_GROUP; group >= HT_MOVING_GROUP; group--) {
    if (world->groups[group].layers & layers) ht_walk_group(world, group, walk);
  }
}
