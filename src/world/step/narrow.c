// The narrow phase: circles by their distance, and other shapes by their bounds and then exactly.
#include "world/step/narrow.h"

#include "queries/cells/cells.h"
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
  // A shape on a seam overlaps the grid but only touches the tiles.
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
  if (pairs->count + world->fast_pairs.count > HT_MAX_PAIRS) return HT_TOO_MANY_PAIRS;
  return ht_array_reserve(pairs, (size_t)pairs->count + more, sizeof(BodyPair)) ? HT_OK : HT_OUT_OF_MEMORY;
}

// Keeps the proposals whose boxes really meet, and counts them. The same loop looks for grids, because it has
// no branches, and so its reads of the shapes wait for memory together.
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
  posed.a = ht_body_posed(world, pair->a, NULL);
  posed.b = ht_body_posed(world, pair->b, NULL);
  bool tiles = any_grid && (posed.a.shape->kind == HT_GRID || posed.b.shape->kind == HT_GRID);
  if (tiles) ht_pose_pair(&posed, world, pair->a, pair->b);
  if (!ht_overlaps(&posed.a, &posed.b, world->touching)) return false;
  if (tiles) *pair = ht_body_pair(world, pair->a, pair->b, &posed, (Vec){0, 0});
  return true;
}

// What the test of circles needs of two proposals, side by side.
typedef struct {
  Vec squared;      // distances between the positions
  Vec radii;        // sums, which are NaN unless both bodies are circles
  I32x4 of_a, of_b; // the two proposals' layers, and then their `collides_with`
} Fetched;

// Gathers the numbers for the test of circles. A short loop of its own lets the reads of many bodies wait for
// memory together.
static void fetch(const World* world, const Proposal* batch, uint32_t count, Fetched* to) {
  const char *proxies = (const char*)world->proxy, *positions = (const char*)world->position;
  _Static_assert(sizeof(Proxy) == 16 && sizeof(Vec) == 16 && sizeof(BodyPair) == 16, "one vector each");
  for (const Proposal* two = batch; two < batch + count; two += 2, to++) {
    Vec squares[2], of_a[2], of_b[2];
#pragma unroll
    for (int i = 0; i < 2; i++) {
      // Multiplies by 16, and drops the broad phase's marks from the top bits.
      uint32_t a = two[i].a << 4, b = two[i].b << 4;
      Vec between = *(const Vec*)(positions + a) - *(const Vec*)(positions + b);
      squares[i] = between * between;
      of_a[i] = *(const Vec*)(proxies + a);
      of_b[i] = *(const Vec*)(proxies + b);
    }
    to->squared = (Vec){squares[0].x, squares[1].x} + (Vec){squares[0].y, squares[1].y};
    to->radii = (Vec){of_a[0].x, of_a[1].x} + (Vec){of_b[0].x, of_b[1].x};
    to->of_a = ht_zip_high((I32x4)of_a[0], (I32x4)of_a[1]);
    to->of_b = ht_zip_high((I32x4)of_b[0], (I32x4)of_b[1]);
  }
}

// A lane of `overlap` is negative if two circles surely overlap, and a lane of `apart` if they surely do not.
// Other shapes get neither.
typedef struct {
  I32x4 overlap, apart;
} CircleVerdicts;

HT_INLINE CircleVerdicts compare_circles(const Fetched* two) {
  Vec excess = two->squared - two->radii * two->radii,
      doubt = (two->radii + HT_CIRCLE_DOUBT) * HT_CIRCLE_DOUBT;
  return (CircleVerdicts){.overlap = (I32x4)(excess < -doubt), .apart = (I32x4)(excess > doubt)};
}

HT_INLINE I32x4 even_lanes(I32x4 a, I32x4 b) { return __builtin_shufflevector(a, b, 0, 2, 4, 6); }
HT_INLINE I32x4 first_halves(I32x4 a, I32x4 b) { return __builtin_shufflevector(a, b, 0, 1, 4, 5); }
HT_INLINE I32x4 second_halves(I32x4 a, I32x4 b) { return __builtin_shufflevector(a, b, 2, 3, 6, 7); }

// Compacts a list of pairs, four at a time, and counts the pairs that are kept. `steps` holds the size of a
// pair for each one to keep, and 0 for each one to drop.
static uint32_t keep_hits(BodyPair* pairs, const int32_t* steps, const int32_t* end) {
  char* next = (char*)pairs;
  for (const I32x4* four = (const I32x4*)pairs; steps < end; four += 4, steps += 4) {
#pragma unroll
    for (int i = 0; i < 4; i++) {
      *(I32x4*)next = four[i];
      next += steps[i];
    }
  }
  return (uint32_t)((BodyPair*)next - pairs);
}

// Lists the pairs of circles that collide, four proposals at a time and without a branch on the outcome. The
// undecided proposals move to the front of the batch, and are counted: a call to test them here would push
// the loop's variables out of registers.
static uint32_t test_circles(World* world, Proposal* batch, uint32_t count) {
  // Pads the batch to a multiple of four, with proposals that their marks rule out.
  for (; count % 4 != 0; count++) batch[count] = (Proposal){.a = HT_NOT_TOP, .b = HT_NOT_TOP};
  Fetched fetched[HT_BATCH_ROOM / 2];
  fetch(world, batch, count, fetched);
  BodyPair *const pairs = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count, *next = pairs;
  int32_t steps[HT_BATCH_ROOM], *step = steps;
  Proposal* left = batch;
  const I32x4* at = (const I32x4*)batch;
  for (const Fetched* two = fetched; two < fetched + count / 2; two += 2, at += 2, next += 4, step += 4) {
    I32x4 first = even_lanes(at[0], at[1]), second = __builtin_shufflevector(at[0], at[1], 1, 3, 5, 7);
    I32x4 first_layer = first_halves(two[0].of_a, two[1].of_a),
          second_layer = first_halves(two[0].of_b, two[1].of_b);
    I32x4 kept = (((first & second) >> 30) == 0) &
                 ((first_layer & second_halves(two[0].of_b, two[1].of_b)) != 0) &
                 ((second_layer & second_halves(two[0].of_a, two[1].of_a)) != 0);
    CircleVerdicts low = compare_circles(two), high = compare_circles(two + 1);
    I32x4 overlap = even_lanes(low.overlap, high.overlap);
    uint32_t undecided = ht_lanes(kept & ~(overlap | even_lanes(low.apart, high.apart)));
    if (ht_lanes(kept & overlap)) HT_FAST_PATH("step circles");

    // All four are written, since a store whose address waits for the outcome would hold up later reads.
    first &= (int32_t)HT_ID_BITS, second &= (int32_t)HT_ID_BITS;
    I32x4 a = ht_min_ints(first, second), b = ht_max_ints(first, second);
    I32x4 swap = (first_layer ^ second_layer) & ((second - first) >> 31);
    F32x4 rows[4] = {(F32x4)a, (F32x4)b, (F32x4)(first_layer ^ swap), (F32x4)(second_layer ^ swap)};
    ht_transpose(rows);
#pragma unroll
    for (int i = 0; i < 4; i++) *(F32x4*)(next + i) = rows[i];
    *(I32x4*)step = kept & overlap & (int32_t)sizeof(BodyPair);
    if (undecided == 0) continue;
#pragma unroll
    for (int i = 0; i < 4; i++) {
      *left = (Proposal){.a = (uint32_t)a[i], .b = (uint32_t)b[i]};
      left += undecided >> i & 1;
    }
  }
  world->spare_pairs.count += keep_hits(pairs, steps, step);
  return (uint32_t)(left - batch);
}

// Drops the proposals of two bodies of one group, and counts the rest.
static uint32_t test_groups(const World* world, Proposal* batch, uint32_t count) {
  Proposal* left = batch;
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    Proposal pair = *left = *proposal;
    left += !ht_same_group(world, pair.a & HT_ID_BITS, pair.b & HT_ID_BITS);
  }
  return (uint32_t)(left - batch);
}

// Passes on the proposals that have a fast body, and counts the rest.
static uint32_t pass_on_fast(Candidates* sweeps, Proposal* batch, uint32_t count) {
  const uint32_t* flags = sweeps->world->flags;
  Proposal* left = batch;
  if (sweeps->count + count > HT_BATCH_ROOM) ht_flush(sweeps);
  Proposal* passed = sweeps->batch + sweeps->count;
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    Proposal pair = *left = *passed = *proposal;
    bool fast = (flags[pair.a] | flags[pair.b]) & (HT_FAST | HT_TURNING);
    passed += fast;
    left += !fast;
  }
  sweeps->count = (uint32_t)(passed - sweeps->batch);
  return (uint32_t)(left - batch);
}

Status ht_test_overlaps(Candidates* candidates, uint32_t count) {
  World* world = candidates->world;
  Proposal* batch = candidates->batch;
  Status status = ht_reserve_pairs(world, count + 4);
  if (status != HT_OK) return status;
  if (world->grouped_count > 0) count = test_groups(world, batch, count);
  count = test_circles(world, batch, count);
  Candidates* sweeps = ((Overlaps*)candidates)->sweeps;
  if (sweeps) count = pass_on_fast(sweeps, batch, count);
  bool any_grid;
  count = test_boxes(world, batch, count, &any_grid);
  for (const Proposal* proposal = batch; proposal < batch + count; proposal++) {
    BodyPair* next = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count;
    *next = (BodyPair){.a = proposal->a,
                       .b = proposal->b,
                       .layer_a = world->proxy[proposal->a].layer,
                       .layer_b = world->proxy[proposal->b].layer};
    world->spare_pairs.count += test_shapes(world, next, any_grid);
  }
  return HT_OK;
}
