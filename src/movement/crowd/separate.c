// Separates a crowd by Gauss-Seidel relaxation. A pass finds the overlapping pairs, and parts them one after
// another in an order that follows from their ids, each from where the earlier ones left its bodies. Then
// each body that is near a static one makes its net push again as a sliding move, which walls stop.
#include "movement/crowd/separate.h"

#include "base/limits.h"
#include "movement/walk/mover.h"
#include "queries/contact.h"
#include "world/bodies/bodies.h"
#include "world/broad_phase/broad.h"
#include "world/step/narrow.h"
#include "world/step/order.h"

// Bodies on one spot are first scattered, by these shares of their size. Two need only a direction to part
// in. More are spread over a disc that nearly holds them all, or boxes would leave along one axis, in a line
// that takes long to settle. That share is multiplied by the square root of their number.
static const double SCATTER_OF_TWO = 0x1p-16, SCATTER_OF_MANY = 0.45;

// Neighbours in the sorted list of pairs often share a body, and each would wait for the other's square root.
// So the list is taken in this many interleaved rounds.
enum { ROUNDS = 4 };

// What a pass remembers of each body, by id, in a world with static bodies.
typedef struct {
  Vec position;
  bool near_static; // its push must be tested against the static bodies
} Origin;

typedef struct {
  World* world;
  BodyList crowd;
  Origin* origins;
  uint32_t layers_a, layers_b;
  bool has_statics;
} Separation;

// The tiles of a grid say for themselves whether they are sensors.
static bool is_solid(const World* world, uint32_t id) {
  TileFilter tiles;
  return !(world->flags[id] & HT_ONE_WAY) &&
         (!(world->flags[id] & HT_SENSOR) || ht_body_posed(world, id, &tiles).filter);
}

HT_INLINE bool is_between(const Separation* separation, const BodyPair* pair) {
  return ((pair->layer_a & separation->layers_a) && (pair->layer_b & separation->layers_b)) ||
         ((pair->layer_b & separation->layers_a) && (pair->layer_a & separation->layers_b));
}

// Marks the bodies that overlap a static one, and counts those overlaps.
static int meet_statics(const Separation* separation, Candidates* candidates) {
  World* world = separation->world;
  world->spare_pairs.count = 0;
  ht_propose_with_statics(candidates, (Probes){.list = separation->crowd});
  int count = 0;
  for (uint32_t i = 0; i < world->spare_pairs.count; i++) {
    const BodyPair* pair = (const BodyPair*)world->spare_pairs.items + i;
    uint32_t wall = world->flags[pair->a] & HT_STATIC ? pair->a : pair->b;
    if (!is_between(separation, pair) || !is_solid(world, wall)) continue;
    separation->origins[pair->a ^ pair->b ^ wall].near_static = true;
    count++;
  }
  return count;
}

// Leaves the crowd's own overlaps in the spare pairs, in order.
static Status meet_each_other(const Separation* separation, Candidates* candidates) {
  World* world = separation->world;
  Array* found = &world->spare_pairs;
  found->count = 0;
  ht_propose_among(candidates, separation->crowd);
  if (candidates->status != HT_OK) return candidates->status;
  if (separation->layers_a != separation->layers_b || separation->layers_a != UINT32_MAX) {
    BodyPair* pairs = found->items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
      pairs[kept] = pairs[i];
      kept += is_between(separation, pairs + i);
    }
    found->count = kept;
  }
  return ht_sort_slow_pairs(world, &world->broad.pairs) ? HT_OK : HT_OUT_OF_MEMORY;
}

// Moves the bodies of a pair on one spot apart, in a direction that is a hash of their ids.
HT_NOINLINE static void scatter(World* world, const BodyPair* pair, const BodyPair* end) {
  uint32_t a = pair->a, b = pair->b, others = 0;
  for (; pair < end && pair->a == a; pair++)
    others += ht_both(world->position[a] == world->position[pair->b]);
  double share = others > 1 ? SCATTER_OF_MANY * sqrt(others + 1) : SCATTER_OF_TWO;
  uint32_t hash = (a * 0x9E3779B1U + b + 1) * 0x85EBCA77U;
  hash = (hash ^ hash >> 15) * 0xC2B2AE3DU;
  Box of_a = ht_bounds_box(world->extent[a]), of_b = ht_bounds_box(world->extent[b]);
  // The second term is for bodies so far from the origin that the first would be lost in rounding.
  Vec reach = ht_least(of_a.max - of_a.min, of_b.max - of_b.min) * share +
              ht_magnitude(world->position[a]) * HT_TOLERANCE;
  Vec move = ht_unit((Vec){(int16_t)hash, (int16_t)(hash >> 16)} + 0.5) * reach;
  world->position[a] += move;
  world->position[b] -= move;
}

HT_NOINLINE static void part_shapes(World* world, uint32_t a, uint32_t b) {
  PosedPair posed;
  ht_pose_solids(&posed, world, a, b);
  Touch touch;
  if (!ht_find_contact(&posed.a, &posed.b, false, &touch)) return;
  Vec half = touch.surface.normal * (touch.surface.distance * -0.5);
  world->position[a] += half;
  world->position[b] -= half;
}

// Moves each body of a round's pairs by half of the shortest way out of the other, if they still overlap. It
// makes no call, which keeps its variables in registers, so it stops at a pair that is not of two circles
// with a way out, and returns its index.
static uint32_t part_circles(const World* world, uint32_t i) {
  const BodyPair* pairs = world->spare_pairs.items;
  const Proxy* proxies = world->proxy;
  Vec* positions = world->position;
  for (const uint32_t count = world->spare_pairs.count; i < count; i += ROUNDS) {
    uint32_t a = pairs[i].a, b = pairs[i].b;
    Vec from_a = positions[a], from_b = positions[b], between = from_a - from_b;
    double radius = proxies[a].radius + proxies[b].radius, squared = ht_dot(between, between);
    // The radius of any shape but a circle is NaN.
    if (__builtin_expect(!(radius * squared > HT_NO_DIRECTION), 0)) break;
    HT_FAST_PATH("separate circles");
    Vec half = between * ht_most((Vec)0, (Vec)(radius * 0.5 / sqrt(squared)) - 0.5);
    positions[a] = from_a + half;
    positions[b] = from_b - half;
  }
  return i;
}

static void relax(World* world) {
  const uint32_t count = world->spare_pairs.count;
  const BodyPair *pairs = world->spare_pairs.items, *end = pairs + count;
  const Vec* positions = world->position;
  for (const BodyPair* pair = pairs; pair < end; pair++) {
    if (__builtin_expect(ht_both(positions[pair->a] == positions[pair->b]), 0)) scatter(world, pair, end);
  }
  for (uint32_t round = 0; round < ROUNDS; round++) {
    for (uint32_t i = round; (i = part_circles(world, i)) < count; i += ROUNDS)
      part_shapes(world, pairs[i].a, pairs[i].b);
  }
}

// Marks a body if its swept bounds meet those of a static one that it collides with. The test is exact, so
// that which bodies make a sliding move never depends on how they were proposed.
static Status mark_near_statics(Candidates* candidates, uint32_t count) {
  const World* world = candidates->world;
  const Bounds* reaches = world->broad.extents.items;
  for (const Proposal* pair = candidates->batch; pair < candidates->batch + count; pair++) {
    uint32_t a = pair->a & HT_ID_BITS, b = pair->b & HT_ID_BITS;
    uint32_t wall = world->flags[a] & HT_STATIC ? a : b, id = a ^ b ^ wall;
    Box offsets = ht_box_difference(ht_bounds_box(reaches[id]), ht_bounds_box(world->extent[wall]));
    if (ht_box_gap(offsets, world->position[id] - world->position[wall]) <= 0 &&
        ht_layers_meet(world->proxy + id, world->proxy + wall))
      ((Origin*)world->broad.origins.items)[id].near_static = true;
  }
  return HT_OK;
}

// Marks the pushed bodies that a static one might block.
static Status find_near_statics(const Separation* separation, Proposal* batch) {
  World* world = separation->world;
  BodyList crowd = separation->crowd;
  Bounds* reaches = world->broad.extents.items;
  uint32_t pushed = 0;
  for (uint32_t i = 0; i < crowd.count; i++) {
    uint32_t id = crowd.ids[i];
    Vec push = world->position[id] - separation->origins[id].position;
    if (ht_is_zero(push)) continue;
    reaches[id] = ht_bounds_around(ht_box_sweep(ht_bounds_box(world->extent[id]), -push));
    ht_move_to_front(crowd, i, &pushed);
  }
  Candidates candidates = {.test = mark_near_statics, .world = world, .batch = batch};
  ht_propose_with_statics(&candidates,
                          (Probes){.list = {.ids = crowd.ids, .count = pushed, .extent = reaches}});
  return candidates.status;
}

// Takes each marked body back to where the pass found it, out of any static body, and along its push.
static void slide(const Separation* separation) {
  World* world = separation->world;
  // Walks pass over a set that has no layers, so these moves see only the static bodies.
  uint32_t *moving_layers = &world->sets[HT_MOVING_SET].layers, layers = *moving_layers;
  *moving_layers = 0;
  for (uint32_t i = 0; i < separation->crowd.count; i++) {
    uint32_t id = separation->crowd.ids[i];
    const Origin* origin = separation->origins + id;
    if (!origin->near_static) continue;
    Vec push = world->position[id] - origin->position;
    world->position[id] = origin->position;
    // A move may restart a fast body's sweep, which a failure in a later pass could not undo.
    Vec start = world->start[id];
    ht_slide_body(world, id, world->proxy[id].collides_with, push);
    world->start[id] = start;
  }
  *moving_layers = layers;
}

// Returns how many overlaps it met, or a failure.
static int run_pass(const Separation* separation) {
  World* world = separation->world;
  Proposal batch[HT_BATCH_ROOM];
  Candidates candidates = {.test = ht_test_solids, .world = world, .batch = batch};
  for (uint32_t i = 0; separation->has_statics && i < separation->crowd.count; i++) {
    uint32_t id = separation->crowd.ids[i];
    separation->origins[id].position = world->position[id];
    separation->origins[id].near_static = false;
  }
  int count = meet_statics(separation, &candidates);
  Status status = meet_each_other(separation, &candidates);
  if (status != HT_OK) return status;
  count += (int)world->spare_pairs.count;
  if (count == 0) return 0;
  relax(world);
  if (!separation->has_statics) return count;
  status = find_near_statics(separation, batch);
  if (status != HT_OK) return status;
  slide(separation);
  return count;
}

// The moving bodies that take part. It saves their positions.
static BodyList choose_crowd(const World* world, BodyList moving, uint32_t layers, Vec* saved) {
  const Proxy* proxies = world->proxy;
  const uint32_t* flags = world->flags;
  const Vec* positions = world->position;
  uint32_t* next = moving.ids;
  for (const uint32_t* at = moving.ids; at < moving.ids + moving.count; at++) {
    uint32_t id = *at;
    if (__builtin_expect(!(proxies[id].layer & layers), 0)) continue;
    if (__builtin_expect(flags[id] & (HT_SENSOR | HT_ONE_WAY), 0)) continue;
    *next++ = id;
    saved[id] = positions[id];
  }
  return ht_take_front(&moving, (uint32_t)(next - moving.ids));
}

// The passes write positions directly. This keeps them within the limit and tells the bodies' indexes.
static void commit(World* world, BodyList crowd, const Vec* saved) {
  const Vec limit = HT_MAX_COORDINATE;
  Vec *positions = world->position, farthest = 0;
  for (uint32_t i = 0; i < crowd.count; i++) farthest = ht_most(farthest, ht_abs(positions[crowd.ids[i]]));
  // In a steady frame all are dirty already.
  if (world->sets[HT_MOVING_SET].clean_count == 0 && ht_is_position(farthest)) return;
  for (uint32_t i = 0; i < crowd.count; i++) {
    uint32_t id = crowd.ids[i];
    if (!ht_both(positions[id] == saved[id]))
      ht_body_move(world, id, ht_least(ht_most(positions[id], -limit), limit));
  }
}

int ht_separate(World* world, uint32_t layers_a, uint32_t layers_b, uint32_t passes) {
  BroadPhase* broad = &world->broad;
  bool has_statics = world->sets[HT_STATIC_SET].count > 0;
  uint32_t walled_ids = has_statics ? world->ids : 0;
  BodyList moving = ht_list_moving(world, 0);
  if (!moving.ids || !ht_array_reserve(&broad->saved, world->ids, sizeof(Vec)) ||
      !ht_array_reserve(&broad->origins, walled_ids, sizeof(Origin)) ||
      !ht_array_reserve(&broad->extents, walled_ids, sizeof(Bounds)))
    return HT_OUT_OF_MEMORY;
  Separation separation = {.world = world,
                           .crowd = choose_crowd(world, moving, layers_a | layers_b, broad->saved.items),
                           .origins = broad->origins.items,
                           .layers_a = layers_a,
                           .layers_b = layers_b,
                           .has_statics = has_statics};
  world->spare_impacts.count = 0;
  int first = run_pass(&separation), last = first;
  for (uint32_t pass = 1; pass < passes && last > 0; pass++) last = run_pass(&separation);
  if (last < 0) {
    for (uint32_t i = 0; i < separation.crowd.count; i++)
      world->position[separation.crowd.ids[i]] = ((const Vec*)broad->saved.items)[separation.crowd.ids[i]];
    ht_array_free(&world->spare_pairs);
    return last;
  }
  commit(world, separation.crowd, broad->saved.items);
  return first;
}
