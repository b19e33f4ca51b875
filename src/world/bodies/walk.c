// Walks a group's tree and its dirty list, four boxes at a time.
#include "world/bodies/walk.h"

// What building a tree costs for each body, counted in scans of one dirty body.
enum { BUILD_COST = 48, BUILD_OVERHEAD = 64 };

typedef struct {
  Walk* walk;
  const uint32_t* flags; // unless NULL, a body counts only if its flags under `mask` are `wanted`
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

// The lanes that the walk meets, and when.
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
  if (!w->flags || (w->flags[id] & w->mask) == w->wanted) w->walk->visit(w->walk, id);
}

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

void ht_walk_tree(const Tree* tree, Walk* walk) {
  Walker w = walker(walk);
  walk_tree(tree, &w);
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
  group->scan_cost = 0;
  if (!ht_array_reserve(&world->scratch, group->count * sizeof(TreeItem), 1)) return;
  TreeItem* items = world->scratch.items;
  for (uint32_t i = 0; i < group->count; i++)
    items[i] = (TreeItem){ht_body_bounds(world, group->members[i]), group->members[i]};
  ht_tree_order(items, group->count);
  if (!ht_tree_build(&group->tree, items, group->count)) return;
  for (uint32_t i = 0; i < group->dirty_count; i++) world->flags[group->dirty[i]] &= ~(HT_DIRTY << which);
  group->dirty_count = 0;
  group->clean_count = group->count;
}

static void walk_group(World* world, int which, Walk* walk, bool outward) {
  Group* group = world->groups + which;
  if (group->count == 0) return;
  group->scan_cost += group->dirty_count + (group->clean_count < group->tree.ids.count / 2 ? BUILD_COST : 0);
  if (group->scan_cost > (uint64_t)BUILD_COST * group->count + BUILD_OVERHEAD) rebuild(world, which);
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
