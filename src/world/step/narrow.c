// The narrow phase: circles by their distance, and other shapes by their bounds and then exactly.
#include "world/step/narrow.h"

#include "queries/cells.h"
#include "queries/overlap.h"
#include "queries/sweep.h"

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

// Lists the pairs of circles that collide, without a branch on the outcome. It makes no call, which keeps its
// variables in registers, so it moves the other proposals to the front of the batch and counts them.
static uint32_t test_circles(World* world, Proposal* batch, uint32_t count) {
  const Proxy* proxies = world->proxy;
  const Vec* positions = world->position;
  BodyPair* next = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count;
  Proposal* left = batch;
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    uint32_t a = proposal->a & HT_ID_BITS, b = proposal->b & HT_ID_BITS;
    bool first_meeting = ht_is_first_meeting(*proposal);
    uint32_t swap = (a ^ b) & -(uint32_t)(b < a);
    const Proxy *of_a = proxies + (a ^= swap), *of_b = proxies + (b ^= swap);
    if (!ht_layers_meet(of_a, of_b)) continue;
    Vec between = positions[a] - positions[b];
    double radius = of_a->radius + of_b->radius, excess = ht_dot(between, between) - radius * radius;
    // Any other shape has a radius that is not a number.
    if (fabs(excess) > HT_CIRCLE_DOUBT * (radius + HT_CIRCLE_DOUBT)) {
      HT_FAST_PATH("step circles");
      *next = (BodyPair){.a = a, .b = b, .layer_a = of_a->layer, .layer_b = of_b->layer};
      next += (excess < 0) & first_meeting;
    } else {
      *left = (Proposal){.a = a, .b = b};
      left += first_meeting;
    }
  }
  world->spare_pairs.count = (uint32_t)(next - (BodyPair*)world->spare_pairs.items);
  return (uint32_t)(left - batch);
}

static Status test_batch(World* world, Proposal* batch, uint32_t count, bool solids) {
  Status status = ht_reserve_pairs(world, count);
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
