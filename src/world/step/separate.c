// Separates a crowd by Gauss-Seidel relaxation. A pass finds the overlapping pairs, and parts them one after
// another in the order of their ids, each from where the earlier ones left its bodies. Then each body that is
// near a static one makes its net push again as a sliding move, which walls stop.
#include "world/step/separate.h"

#include "queries/contact.h"
#include "world/bodies/bodies.h"
#include "world/characters/mover.h"
#include "world/step/broad.h"
#include "world/step/narrow.h"
#include "world/step/order.h"

// Bodies on one spot are first scattered by these shares of their size. Two need only a direction to part in.
// More need room as well, or boxes would all leave along one axis, in a line that takes long to settle.
static const double SCATTER_OF_TWO = 0x1p-16, SCATTER_OF_MANY = 0.75;

// What a call remembers of each body, by id.
typedef struct {
  Vec of_call, of_pass; // its position at the start of each
  bool near_static;     // its push must be tested against the static bodies
} Origin;

typedef struct {
  World* world;
  BodyList crowd;
  Origin* origins;
  uint32_t layers_a, layers_b;
  bool has_statics;
} Separation;

HT_INLINE bool is_one_way(const World* world, uint32_t id) {
  return world->body[id].one_way[0] | world->body[id].one_way[1];
}

// The tiles of a grid say for themselves whether they are sensors.
static bool is_solid(const World* world, uint32_t id) {
  TileFilter tiles;
  return !is_one_way(world, id) &&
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

// Moves two bodies on one spot apart, in a direction that is a hash of their ids.
HT_NOINLINE static void scatter(World* world, uint32_t a, uint32_t b, double share) {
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

// The shortest move that takes `a` out of `b`, or zero.
HT_NOINLINE static Vec push_of_shapes(const World* world, uint32_t a, uint32_t b) {
  PosedPair posed;
  ht_pose_solids(&posed, world, a, b);
  Touch touch;
  if (!ht_find_contact(&posed.a, &posed.b, false, &touch)) return (Vec){0, 0};
  return touch.surface.normal * -touch.surface.distance;
}

static void relax(World* world) {
  const BodyPair *pairs = world->spare_pairs.items, *end = pairs + world->spare_pairs.count;
  const Proxy* proxies = world->proxy;
  Vec* positions = world->position;
  for (const BodyPair* pair = pairs; pair < end; pair++) {
    Vec spot = positions[pair->a];
    if (!ht_both(spot == positions[pair->b])) continue;
    bool many = pair + 1 < end && ht_both(spot == positions[pair[1].b]);
    scatter(world, pair->a, pair->b, many ? SCATTER_OF_MANY : SCATTER_OF_TWO);
  }
  for (const BodyPair* pair = pairs; pair < end; pair++) {
    Vec *a = positions + pair->a, *b = positions + pair->b, between = *a - *b, half;
    double radius = proxies[pair->a].radius + proxies[pair->b].radius, distance = ht_length(between);
    // The radius of any shape but a circle is NaN.
    if (radius * distance > HT_NO_DIRECTION) {
      HT_FAST_PATH("separate circles");
      half = ht_most((Vec){0, 0}, (Vec){0, 0} + (radius - distance) / distance) * (between * 0.5);
    } else {
      half = push_of_shapes(world, pair->a, pair->b) * 0.5;
    }
    *a += half;
    *b -= half;
  }
}

// Marks a body if its widened bounds meet those of a static one. The test is exact, so that which bodies make
// a sliding move never depends on how they were proposed.
static Status mark_near_statics(Candidates* candidates, uint32_t count) {
  const World* world = candidates->world;
  const Bounds* reaches = world->broad.extents.items;
  for (const Proposal* pair = candidates->batch; pair < candidates->batch + count; pair++) {
    uint32_t wall = world->flags[pair->a] & HT_STATIC ? pair->a : pair->b, id = pair->a ^ pair->b ^ wall;
    Box offsets = ht_box_difference(ht_bounds_box(reaches[id]), ht_bounds_box(world->extent[wall]));
    if (ht_box_gap(offsets, world->position[id] - world->position[wall]) <= 0)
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
    Vec push = world->position[id] - separation->origins[id].of_pass;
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
  // Walks pass over a group that has no layers, so these moves see only the static bodies.
  uint32_t *moving_layers = &world->groups[HT_MOVING_GROUP].layers, layers = *moving_layers;
  *moving_layers = 0;
  MoveRules rules = ht_move_rules(&(HtMoveInput){.response = HT_SLIDE});
  for (uint32_t i = 0; i < separation->crowd.count; i++) {
    uint32_t id = separation->crowd.ids[i];
    const Origin* origin = separation->origins + id;
    if (!origin->near_static) continue;
    Vec push = world->position[id] - origin->of_pass;
    world->position[id] = origin->of_pass;
    Movement movement;
    ht_plan_move(ht_mover(world, id, world->proxy[id].collides_with), push, &rules, &movement);
    world->position[id] = movement.position;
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
    separation->origins[id].of_pass = world->position[id];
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

int ht_separate(World* world, uint32_t layers_a, uint32_t layers_b, uint32_t passes) {
  BroadPhase* broad = &world->broad;
  bool has_statics = world->groups[HT_STATIC_GROUP].count > 0;
  BodyList moving = ht_list_moving(world, 0);
  if (!moving.ids || !ht_array_reserve(&broad->origins, world->ids, sizeof(Origin)) ||
      (has_statics && !ht_array_reserve(&broad->extents, world->ids, sizeof(Bounds))))
    return HT_OUT_OF_MEMORY;
  Origin* origins = broad->origins.items;
  uint32_t size = 0;
  for (uint32_t i = 0; i < moving.count; i++) {
    uint32_t id = moving.ids[size] = moving.ids[i];
    origins[id].of_call = world->position[id];
    size += (world->proxy[id].layer & (layers_a | layers_b)) && !(world->flags[id] & HT_SENSOR) &&
            !is_one_way(world, id);
  }
  Separation separation = {.world = world,
                           .crowd = ht_take_front(&moving, size),
                           .origins = origins,
                           .layers_a = layers_a,
                           .layers_b = layers_b,
                           .has_statics = has_statics};

  // The passes write positions directly. The bodies' indexes learn of the moves only at the end.
  world->spare_impacts.count = 0;
  int first = run_pass(&separation), last = first;
  for (uint32_t pass = 1; pass < passes && last > 0; pass++) last = run_pass(&separation);
  const Vec limit = {HT_MAX_COORDINATE, HT_MAX_COORDINATE};
  for (uint32_t i = 0; first != 0 && i < size; i++) {
    uint32_t id = separation.crowd.ids[i];
    Vec position = ht_least(ht_most(world->position[id], -limit), limit);
    world->position[id] = last < 0 ? origins[id].of_call : position;
    if ((~world->flags[id] & HT_DIRTY) && !ht_both(world->position[id] == origins[id].of_call))
      ht_body_move(world, id, position);
  }
  if (last < 0) ht_array_free(&world->spare_pairs);
  return last < 0 ? last : first;
}
