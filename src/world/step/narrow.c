// The narrow phase of a step.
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
  TileLayers met = {other, move, world->touching, own->filter->default_layer, 0};
  ht_each_cell(other, move, own, add_tile_layer, &met);
  // Something on a seam overlaps the grid but only touches the tiles.
  met.touching = true;
  if (!met.layers) ht_each_cell(other, move, own, add_tile_layer, &met);
  return met.layers ? met.layers : world->proxy[id].layer;
}

HT_NOINLINE BodyPair ht_body_pair(const World* world, uint32_t a, uint32_t b, const PosedPair* posed,
                                  Vec move) {
  return (BodyPair){a, b, layers_met(world, a, &posed->a, &posed->b, -move),
                    layers_met(world, b, &posed->b, &posed->a, move)};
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

static bool test_shapes(const World* world, BodyPair* pair, bool any_grid) {
  PosedPair posed;
  posed.a = (Posed){world->body[pair->a].shape, ht_body_matrix(world, pair->a), NULL};
  posed.b = (Posed){world->body[pair->b].shape, ht_body_matrix(world, pair->b), NULL};
  bool tiles = any_grid && (posed.a.shape->kind == HT_GRID || posed.b.shape->kind == HT_GRID);
  if (tiles) ht_pose_pair(&posed, world, pair->a, pair->b);
  if (!ht_overlaps(&posed.a, &posed.b, world->touching)) return false;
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
    bool first_meeting = (proposal->a & proposal->b) <= HT_ID_BITS;
    uint32_t swap = (a ^ b) & -(uint32_t)(b < a);
    const Proxy *of_a = proxies + (a ^= swap), *of_b = proxies + (b ^= swap);
    if (!ht_layers_meet(of_a, of_b)) continue;
    Vec between = positions[a] - positions[b];
    double radius = of_a->radius + of_b->radius, excess = ht_dot(between, between) - radius * radius;
    // Any other shape has a radius that is not a number.
    if (fabs(excess) > HT_CIRCLE_DOUBT * (radius + HT_CIRCLE_DOUBT)) {
      *next = (BodyPair){a, b, of_a->layer, of_b->layer};
      next += (excess < 0) & first_meeting;
    } else {
      *left = (Proposal){a, b};
      left += first_meeting;
    }
  }
  world->spare_pairs.count = (uint32_t)(next - (BodyPair*)world->spare_pairs.items);
  return (uint32_t)(left - batch);
}

void ht_test_candidates(Candidates* candidates) {
  World* world = candidates->world;
  uint32_t count = candidates->count;
  candidates->count = 0;
  if (count == 0 || candidates->status != HT_OK) return;
  candidates->status = ht_reserve_pairs(world, count);
  if (candidates->status != HT_OK) return;
  bool any_grid;
  count = test_boxes(world, candidates->batch, test_circles(world, candidates->batch, count), &any_grid);
  for (const Proposal* proposal = candidates->batch; proposal < candidates->batch + count; proposal++) {
    BodyPair* next = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count;
    *next = (BodyPair){proposal->a, proposal->b, world->proxy[proposal->a].layer,
                       world->proxy[proposal->b].layer};
    world->spare_pairs.count += test_shapes(world, next, any_grid);
  }
}
