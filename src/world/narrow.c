// The narrow phase of a step.
#include "world/narrow.h"

#include "queries/cells.h"
#include "queries/overlap.h"
#include "queries/sweep.h"

// Circles whose distance is this close to their radii go to the general test, which knows the tolerance. It
// is more than the tolerance at the largest coordinates.
static const double DOUBTFUL = 0x1p-10;

HT_COLD void ht_face(Facing* facing, const World* world, uint32_t a, uint32_t b) {
  facing->tiles_a = (TileFilter){.layers = world->tag[b].collides_with, .sensors = true, .one_ways = true};
  facing->tiles_b = (TileFilter){.layers = world->tag[a].collides_with, .sensors = true, .one_ways = true};
  facing->a = ht_body_posed(world, a, &facing->tiles_a);
  facing->b = ht_body_posed(world, b, &facing->tiles_b);
}

typedef struct {
  const Posed* other;
  Vec move;
  bool touching;
  uint32_t body_layer, layers;
} TileLayers;

HT_COLD static bool add_tile_layer(Cell cell, const Tile* tile, const Posed* posed, void* context) {
  (void)cell;
  TileLayers* met = context;
  uint32_t layer = ht_tile_layer(tile, met->body_layer);
  if (!(layer & ~met->layers)) return false;
  Hit hit = ht_first_hit(met->other, met->move, posed, met->touching);
  if (ht_is_hit(&hit)) met->layers |= layer;
  return false;
}

HT_COLD static uint32_t layers_met(const World* world, uint32_t id, const Posed* own, const Posed* other,
                                   Vec move) {
  if (!own->filter || !(((const Grid*)own->shape)->options & HT_TILE_LAYER)) return world->tag[id].layer;
  TileLayers met = {other, move, world->touching, own->filter->body_layer, 0};
  ht_each_cell(other, move, own, add_tile_layer, &met);
  // Something on a seam overlaps the grid but only touches the tiles.
  met.touching = true;
  if (!met.layers) ht_each_cell(other, move, own, add_tile_layer, &met);
  return met.layers ? met.layers : world->tag[id].layer;
}

HT_COLD BodyPair ht_body_pair(const World* world, uint32_t a, uint32_t b, const Facing* facing, Vec move) {
  return (BodyPair){a, b, layers_met(world, a, &facing->a, &facing->b, -move),
                    layers_met(world, b, &facing->b, &facing->a, move)};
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
    left += ht_roughs_meet(ht_body_rough(world, pair.a), ht_body_rough(world, pair.b));
    kinds |= 1U << world->form[pair.a].shape->kind | 1U << world->form[pair.b].shape->kind;
  }
  *any_grid = kinds >> HT_GRID & 1;
  return (uint32_t)(left - batch);
}

static bool test_shapes(const World* world, BodyPair* pair, bool any_grid) {
  Facing facing;
  facing.a = (Posed){world->form[pair->a].shape, ht_body_matrix(world, pair->a), NULL};
  facing.b = (Posed){world->form[pair->b].shape, ht_body_matrix(world, pair->b), NULL};
  bool tiles = any_grid && (facing.a.shape->kind == HT_GRID || facing.b.shape->kind == HT_GRID);
  if (tiles) ht_face(&facing, world, pair->a, pair->b);
  if (!ht_overlaps(&facing.a, &facing.b, world->touching)) return false;
  if (tiles) *pair = ht_body_pair(world, pair->a, pair->b, &facing, (Vec){0, 0});
  return true;
}

// Lists the pairs of circles that collide, without a branch on the outcome. It makes no call, which keeps its
// variables in registers, so it moves the other proposals to the front of the batch and counts them.
static uint32_t test_circles(World* world, Proposal* batch, uint32_t count) {
  const Tag* tags = world->tag;
  const Vec* positions = world->position;
  BodyPair* next = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count;
  Proposal* left = batch;
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    uint32_t a = proposal->a & HT_ID_BITS, b = proposal->b & HT_ID_BITS;
    bool first_meeting = (proposal->a & proposal->b) <= HT_ID_BITS;
    uint32_t swap = (a ^ b) & -(uint32_t)(b < a);
    const Tag *of_a = tags + (a ^= swap), *of_b = tags + (b ^= swap);
    if (!ht_layers_meet(of_a, of_b)) continue;
    Vec between = positions[a] - positions[b];
    double radius = of_a->radius + of_b->radius, excess = ht_dot(between, between) - radius * radius;
    // Any other shape has a radius that is not a number.
    if (fabs(excess) > DOUBTFUL * (radius + DOUBTFUL)) {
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
    *next =
        (BodyPair){proposal->a, proposal->b, world->tag[proposal->a].layer, world->tag[proposal->b].layer};
    world->spare_pairs.count += test_shapes(world, next, any_grid);
  }
}
