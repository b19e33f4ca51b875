// Walks a set's tree and scans its dirty list, four boxes at a time. walk_upkeep.c keeps that list short.
#include "world/bodies/walk.h"

#include "world/bodies/walk_upkeep.h"

// A tree's level is stacked in so many bits, below the index of a node.
enum { LEVEL_BITS = 4 };

// A slower move along an axis is taken to be this fast, which keeps its times within the range of floats.
static const double SLOWEST_WALK = 1e-25;

// The most nodes of one level that a standing walk tests together.
enum { FRONT = 16 };

// A standing walk asks whether its box meets another, a moving walk when, and an outward walk how far apart
// they are.
typedef enum { STANDING, MOVING, OUTWARD } WalkKind;

// The walk's box in every lane, ready to be tested against quads.
typedef struct {
  Quad box;           // for a moving walk, the trailing sides are its minima and the leading ones its maxima
  F32x4 per_x, per_y; // time to a pixel
  int near_x, near_y; // which sides of a quad a moving walk comes to first, as indices of its vectors
} WideWalk;

HT_INLINE WideWalk widen(const Walk* walk, WalkKind kind) {
  if (kind != MOVING) return (WideWalk){.box = ht_quad_splat(walk->box)};
  F32x4 per =
      ht_narrow_twice(1 / ht_choose(ht_abs(walk->move) > SLOWEST_WALK, walk->move, (Vec)SLOWEST_WALK));
  Bounds box = ht_select(per < 0, __builtin_shufflevector(walk->box, walk->box, 2, 3, 0, 1), walk->box);
  uint32_t backward = ht_lanes(per < 0);
  return (WideWalk){.box = ht_quad_splat(box),
                    .per_x = ht_splat(per[0]),
                    .per_y = ht_splat(per[1]),
                    .near_x = (int)(backward & 1) * 2,
                    .near_y = 1 + (int)(backward & 2)};
}

// The lanes whose boxes the walk meets. `enter` gets the distance to each for an outward walk, and for a
// moving one the time at which it gets there, by the slab test. Both are a little low, to cover rounding.
HT_INLINE I32x4 meet(const WideWalk* wide, WalkKind kind, float limit, const Quad* quad, F32x4* enter) {
  const Quad* box = &wide->box;
  *enter = ht_splat(0);
  if (kind == STANDING) return ht_quads_meet(box, quad);
  if (kind == OUTWARD) {
    F32x4 x = ht_max4(quad->min_x - box->max_x, box->min_x - quad->max_x);
    F32x4 y = ht_max4(quad->min_y - box->max_y, box->min_y - quad->max_y);
    *enter = ht_max4(*enter, ht_max4(x, y) * (1 - 0x1p-20F));
    return (*enter <= ht_splat(limit)) & (quad->min_x <= quad->max_x);
  }
  const F32x4* sides = (const F32x4*)quad;
  F32x4 x = (sides[wide->near_x] - box->max_x) * wide->per_x;
  F32x4 y = (sides[wide->near_y] - box->max_y) * wide->per_y;
  F32x4 exit = ht_min4((sides[wide->near_x ^ 2] - box->min_x) * wide->per_x,
                       (sides[wide->near_y ^ 2] - box->min_y) * wide->per_y);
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

HT_INLINE bool is_clean_member(const World* world, int which, uint32_t id) {
  return (world->flags[id] >> which & (HT_MEMBER | HT_DIRTY)) == HT_MEMBER;
}

// Depth first, with each node's children stacked so that the nearest comes off first. A child's key is the
// float at which it is entered, which sorts as an integer, with its lane in the lowest two bits.
HT_INLINE void walk_nearest_first(const World* world, int which, Walk* walk, WalkKind kind) {
  const WideWalk wide = widen(walk, kind);
  const Tree* tree = &world->sets[which].tree;
  int32_t keys[4 * HT_TREE_LEVELS + 4], parents[4 * HT_TREE_LEVELS + 4];
  float limit = (float)walk->limit;
  int top = 0, level = tree->levels - 1;
  for (uint32_t index = 0;;) {
    if (level >= 0) {
      F32x4 enter;
      I32x4 met = meet(&wide, kind, limit, ht_tree_quad(tree, level, index), &enter);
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
      if (is_clean_member(world, which, id)) walk->visit(walk, id);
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

// WebAssembly has no prefetch, so this reads a word and drops it.
HT_INLINE void prefetch(const void* address) { (void)*(const volatile uint32_t*)address; }

// Visits the bodies in some slots of the tree. In a large world, most of the time goes to waiting for their
// data, so it first asks for all of that at once.
HT_INLINE void visit_slots(const World* world, int which, Walk* walk, uint32_t* slots, uint32_t count) {
  uint32_t *ids = slots, kept = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = ids[kept] = ht_tree_id(&world->sets[which].tree, slots[i]);
    prefetch(world->position + id);
    prefetch(world->proxy + id);
    kept += is_clean_member(world, which, id);
  }
  // A circle's proxy tells all that most visits need.
  for (uint32_t i = 0; i < kept; i++) {
    if (!isnan(world->proxy[ids[i]].radius)) continue;
    prefetch(&world->body[ids[i]].x_axis);
    prefetch(world->body[ids[i]].shape);
  }
  for (uint32_t i = 0; i < kept && walk->limit >= 0; i++) walk->visit(walk, ids[i]);
}

// For each set of four lanes, their numbers in a row.
static const U32x4 LANES_IN[16] = {{0},    {0},       {1},       {0, 1},      {2},    {0, 2},
                                   {1, 2}, {0, 1, 2}, {3},       {0, 3},      {1, 3}, {0, 1, 3},
                                   {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

// A standing walk has no use for an order, so it goes down from some nodes a level at a time. No branch then
// depends on which children it meets, and the reads of a level overlap.
static void walk_by_levels(const World* world, int which, Walk* walk, Bounds box, int level,
                           const uint32_t* nodes, uint32_t count) {
  const Tree* tree = &world->sets[which].tree;
  const Quad wide = ht_quad_splat(box);
  uint32_t fronts[2][4 * FRONT], *met;
  do {
    const Quad* quads = ht_tree_quad(tree, level, 0);
    uint32_t* next = met = fronts[level & 1];
    for (const uint32_t* node = nodes; node < nodes + count; node++) {
      if (level == 0) prefetch((const uint32_t*)tree->ids.items + 4 * *node);
      uint32_t lanes = ht_lanes(ht_quads_meet(&wide, quads + *node));
      *(U32x4*)next = LANES_IN[lanes] + 4 * *node;
      next += __builtin_popcount(lanes);
    }
    nodes = met;
    count = (uint32_t)(next - met);
  } while (--level >= 0 && count > 0 && count <= FRONT);
  if (level < 0) {
    visit_slots(world, which, walk, met, count);
    return;
  }
  for (uint32_t first = 0; first < count && walk->limit >= 0; first += FRONT)
    walk_by_levels(world, which, walk, box, level, met + first,
                   (uint32_t)ht_min_int(FRONT, (int)(count - first)));
}

// Testing a few nodes side by side takes no longer than going down one level, so the walk starts at the
// lowest level that has only a few.
HT_INLINE void walk_standing(const World* world, int which, Walk* walk, Bounds box) {
  static const uint32_t FIRST_NODES[] = {0, 1, 2, 3, 4, 5, 6, 7};
  const uint32_t last_leaf = (world->sets[which].tree.ids.count - 1) / 4;
  const int level = (30 - __builtin_clz(last_leaf | 4)) / 2;
  walk_by_levels(world, which, walk, box, level, FIRST_NODES, (last_leaf >> 2 * level) + 1);
}

// Visits those of the listed bodies that are members, and that the walk meets.
HT_INLINE void scan(const World* world, int which, Walk* walk, const WideWalk* wide, WalkKind kind,
                    const uint32_t* ids, uint32_t count) {
  for (uint32_t first = 0; first < count && walk->limit >= 0; first += 4) {
    Bounds box[4];
#pragma unroll
    for (uint32_t i = 0; i < 4; i++)
      box[i] = first + i < count ? ht_body_bounds(world, ids[first + i]) : ht_empty_bounds();
    Quad quad = ht_quad(box[0], box[1], box[2], box[3]);
    F32x4 enter;
    for (uint32_t lanes = ht_lanes(meet(wide, kind, (float)walk->limit, &quad, &enter));
         lanes && walk->limit >= 0; lanes &= lanes - 1) {
      uint32_t id = ids[first + (uint32_t)__builtin_ctz(lanes)];
      if (world->flags[id] >> which & HT_MEMBER) walk->visit(walk, id);
    }
  }
}

// `box` stands in for the walk's own if the kind is STANDING.
HT_INLINE void walk_set(World* world, int which, uint32_t layers, Walk* walk, Bounds box, WalkKind kind) {
  BodySet* set = world->sets + which;
  const WideWalk wide = kind == STANDING ? (WideWalk){.box = ht_quad_splat(box)} : widen(walk, kind);
  if (set->count > HT_MOST_RARE) {
    // A few lifts among a thousand moths are found without the tree, which the moths would keep wearing out.
    if (!(layers & set->layers & ~set->rare_layers)) {
      HT_FAST_PATH("rare layers");
      scan(world, which, walk, &wide, kind, set->rare, set->rare_count);
      return;
    }
    if (set->layers & ~layers) ht_charge_common_walk(world, set);
  }
  if (set->dirty_count > 0 || set->clean_count < set->tree.ids.count) ht_charge_dirty_scan(world, which);
  if (set->clean_count > 0 && kind == STANDING)
    walk_standing(world, which, walk, box);
  else if (set->clean_count > 0)
    walk_nearest_first(world, which, walk, kind);
  scan(world, which, walk, &wide, kind, set->dirty, set->dirty_count);
}

void ht_walk_layers(World* world, int which, uint32_t layers, Walk* walk) {
  if (world->sets[which].count == 0 || walk->limit < 0) return;
  const Bounds own = walk->box;
  const F32x4 move = ht_narrow_twice(walk->move);
  // A move that is no longer than the box covers little less than its swept box, which is quicker to look up.
  if (ht_lanes(ht_abs4(move) <= ht_abs4(own - __builtin_shufflevector(own, own, 2, 3, 0, 1))) == 15) {
    Bounds end = ht_round_out(own + move, (F32x4)((I32x4)(ht_abs4(own) + ht_abs4(move)) & (move != 0)));
    walk_set(world, which, layers, walk, ht_bounds_union(own, end), STANDING);
  } else {
    walk_set(world, which, layers, walk, own, MOVING);
  }
}

void ht_walk_outward(World* world, uint32_t layers, Walk* walk) {
  for (int which = HT_STATIC_SET; which >= HT_MOVING_SET; which--) {
    const BodySet* set = world->sets + which;
    if ((set->layers & layers) && set->count > 0 && walk->limit >= 0)
      walk_set(world, which, layers, walk, walk->box, OUTWARD);
  }
}
