// The narrow phase: circles by their distance, and other shapes by their bounds and then exactly.
#include "world/step/narrow.h"

#include "queries/cells.h"
#include "queries/overlap.h"
#include "queries/sweep.h"
#include "world/step/lanes.h"

HT_NOINLINE void ht_pose_pair(PosedPair* posed, const World* world, uint32_t a, uint32_t b) {
  posed->tiles_a = (TileFilter){.layers = world->proxy[b].collides_with, .sensors = true, .one_ways = true};
  posed->tiles_b = (TileFilter){.layers = world->proxy[a].collides_with, .sensors = true, .one_ways = true};
  posed->a = ht_body_posed(world, a, &posed->tiles_a);
  posed->b = ht_body_posed(world, b, &posed->tiles_b);
}

void ht_pose_solids(PosedPair* posed, const World* world, uint32_t a, uint32_t b) {
  ht_pose_pair(posed, world, a, b);
  posed->tiles_a.sensors = posed->tiles_a.one_ways = posed->tiles_b.sensors = posed->tiles_b.one_ways = false;
}

typedef struct {
  const Posed* other;
  Vec move;
  bool touching;
  uint32_t default_layer, layers;
} TileLayers;

static bool add_tile_layer(Cell cell, const Tile* tile, const Posed* posed, void* context) {
  (void)cell;
  TileLayers* met = context;
  uint32_t layer = ht_tile_layer(tile, met->default_layer);
  if (!(layer & ~met->layers)) return false;
  Hit hit = ht_first_hit(met->other, met->move, posed, met->touching);
  if (ht_is_hit(&hit)) met->layers |= layer;
  return false;
}

static uint32_t layers_met(const World* world, uint32_t id, const Posed* own, const Posed* other, Vec move) {
  if (!own->filter || !(((const Grid*)own->shape)->options & HT_TILE_LAYER)) return world->proxy[id].layer;
  TileLayers met = {
      .other = other, .move = move, .touching = world->touching, .default_layer = own->filter->default_layer};
  ht_each_cell(other, move, own, add_tile_layer, &met);
  // Something on a seam overlaps the grid but only touches the tiles.
  met.touching = true;
  if (!met.layers) ht_each_cell(other, move, own, add_tile_layer, &met);
  return met.layers ? met.layers : world->proxy[id].layer;
}

HT_NOINLINE BodyPair ht_body_pair(const World* world, uint32_t a, uint32_t b, const PosedPair* posed,
                                  Vec move) {
  return (BodyPair){.a = a,
                    .b = b,
                    .layer_a = layers_met(world, a, &posed->a, &posed->b, -move),
                    .layer_b = layers_met(world, b, &posed->b, &posed->a, move)};
}

Status ht_reserve_pairs(World* world, uint32_t more) {
  Array* pairs = &world->spare_pairs;
  if (pairs->count > HT_MAX_PAIRS) return HT_TOO_MANY_PAIRS;
  return ht_array_reserve(pairs, (size_t)pairs->count + more, sizeof(BodyPair)) ? HT_OK : HT_OUT_OF_MEMORY;
}

// Keeps the proposals whose boxes really meet, and counts them. It also looks whether any has a grid: without
// a branch between them, the reads of all those shapes wait for memory together.
static uint32_t test_boxes(const World* world, Proposal* batch, uint32_t count, bool* any_grid) {
  Proposal* left = batch;
  uint32_t kinds = 0;
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    Proposal pair = *left = *proposal;
    left += ht_bounds_meet(ht_body_bounds(world, pair.a), ht_body_bounds(world, pair.b));
    kinds |= 1U << world->body[pair.a].shape->kind | 1U << world->body[pair.b].shape->kind;
  }
  *any_grid = kinds >> HT_GRID & 1;
  return (uint32_t)(left - batch);
}

static bool test_shapes(const World* world, BodyPair* pair, bool any_grid, bool solids) {
  PosedPair posed;
  posed.a = ht_body_posed(world, pair->a, NULL);
  posed.b = ht_body_posed(world, pair->b, NULL);
  bool tiles = any_grid && (posed.a.shape->kind == HT_GRID || posed.b.shape->kind == HT_GRID);
  if (tiles) (solids ? ht_pose_solids : ht_pose_pair)(&posed, world, pair->a, pair->b);
  if (!ht_overlaps(&posed.a, &posed.b, world->touching && !solids)) return false;
  if (tiles) *pair = ht_body_pair(world, pair->a, pair->b, &posed, (Vec){0, 0});
  return true;
}

// For two pairs of bodies, negative lanes where they are circles that surely overlap, and where they are
// surely apart. Any other shape has a radius that is NaN, and is neither.
typedef struct {
  I32x4 overlap, apart;
} CircleVerdicts;

HT_INLINE CircleVerdicts compare_circles(const Vec between[2], Vec radii) {
  Vec first = between[0] * between[0], second = between[1] * between[1];
  Vec excess = (Vec){first.x, second.x} + (Vec){first.y, second.y} - radii * radii;
  Vec doubt = (radii + HT_CIRCLE_DOUBT) * HT_CIRCLE_DOUBT;
  return (CircleVerdicts){.overlap = (I32x4)(excess < -doubt), .apart = (I32x4)(excess > doubt)};
}

// Lists the pairs of circles that collide, four proposals at a time and without a branch on the outcome. It
// makes no call, which keeps its variables in registers, so it moves the other proposals to the front of the
// batch and counts them.
static uint32_t test_circles(World* world, Proposal* batch, uint32_t count) {
  const char *proxies = (const char*)world->proxy, *positions = (const char*)world->position;
  _Static_assert(sizeof(Proxy) == 16 && sizeof(Vec) == 16 && sizeof(BodyPair) == 16, "one vector each");
  // The last four are made up with proposals that do not count.
  for (uint32_t i = count; i < count + 3; i++) batch[i] = (Proposal){.a = HT_NOT_TOP, .b = HT_NOT_TOP};
  BodyPair* next = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count;
  Proposal* left = batch;
  for (const I32x4* at = (const I32x4*)batch; at < (const I32x4*)(batch + count); at += 2) {
    I32x4 first = __builtin_shufflevector(at[0], at[1], 0, 2, 4, 6),
          second = __builtin_shufflevector(at[0], at[1], 1, 3, 5, 7);
    I32x4 repeated = (I32x4)((U32x4)(first & second) >> 30) > 0;
    first = (I32x4)((U32x4)first << 2 >> 2), second = (I32x4)((U32x4)second << 2 >> 2);
    I32x4 a = ht_min_ints(first, second), b = ht_max_ints(first, second);
    F32x4 of_a[4], of_b[4];
    Vec between[4];
#pragma unroll
    for (int i = 0; i < 4; i++) {
      int offset_a = (a << 4)[i], offset_b = (b << 4)[i];
      of_a[i] = *(const F32x4*)(proxies + offset_a);
      of_b[i] = *(const F32x4*)(proxies + offset_b);
      between[i] = *(const Vec*)(positions + offset_a) - *(const Vec*)(positions + offset_b);
    }
    CircleVerdicts low = compare_circles(between, (Vec){((Vec)of_a[0]).x, ((Vec)of_a[1]).x} +
                                                      (Vec){((Vec)of_b[0]).x, ((Vec)of_b[1]).x}),
                   high = compare_circles(between + 2, (Vec){((Vec)of_a[2]).x, ((Vec)of_a[3]).x} +
                                                           (Vec){((Vec)of_b[2]).x, ((Vec)of_b[3]).x});
    // The third and fourth rows are now the layers, and those that they collide with.
    ht_transpose(of_a);
    ht_transpose(of_b);
    I32x4 dropped =
        repeated | (((I32x4)of_a[2] & (I32x4)of_b[3]) == 0) | (((I32x4)of_b[2] & (I32x4)of_a[3]) == 0);
    I32x4 overlap = __builtin_shufflevector(low.overlap, high.overlap, 0, 2, 4, 6);
    uint32_t decided =
        ht_lanes(dropped | overlap | __builtin_shufflevector(low.apart, high.apart, 0, 2, 4, 6));
    uint32_t hits = ht_lanes(overlap & ~dropped);
    if (hits) HT_FAST_PATH("step circles");
    F32x4 pairs[4] = {(F32x4)a, (F32x4)b, of_a[2], of_b[2]};
    ht_transpose(pairs);
#pragma unroll
    for (int i = 0; i < 4; i++) {
      *(F32x4*)next = pairs[i];
      next += hits >> i & 1;
    }
    if (decided == 15) continue;
#pragma unroll
    for (int i = 0; i < 4; i++) {
      *left = (Proposal){.a = (uint32_t)a[i], .b = (uint32_t)b[i]};
      left += ~decided >> i & 1;
    }
  }
  world->spare_pairs.count = (uint32_t)(next - (BodyPair*)world->spare_pairs.items);
  return (uint32_t)(left - batch);
}

static Status test_batch(World* world, Proposal* batch, uint32_t count, bool solids) {
  Status status = ht_reserve_pairs(world, count + 1);
  if (status != HT_OK) return status;
  bool any_grid;
  count = test_boxes(world, batch, test_circles(world, batch, count), &any_grid);
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    BodyPair* next = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count;
    *next = (BodyPair){.a = proposal->a,
                       .b = proposal->b,
                       .layer_a = world->proxy[proposal->a].layer,
                       .layer_b = world->proxy[proposal->b].layer};
    world->spare_pairs.count += test_shapes(world, next, any_grid, solids);
  }
  return HT_OK;
}

Status ht_test_overlaps(Candidates* candidates, uint32_t count) {
  return test_batch(candidates->world, candidates->batch, count, false);
}

Status ht_test_solids(Candidates* candidates, uint32_t count) {
  return test_batch(candidates->world, candidates->batch, count, true);
}
