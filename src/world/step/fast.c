// Casts each fast body's box through the static tree and through a tree of what the other bodies swept.
#include "world/step/fast.h"

#include "world/bodies/walk.h"
#include "world/step/order.h"

// With fewer fast bodies than this, ordering that tree costs more than it saves.
enum { WORTH_ORDERING = 48 };

static Vec move_of(const World* world, uint32_t id) { return world->position[id] - world->start[id]; }
static Bounds bounds_at_start(const World* world, uint32_t id) {
  return ht_bounds_at(world->start[id], world->extent[id]);
}

static Bounds swept_bounds(const World* world, uint32_t id) {
  if (!ht_moves_straight(world, id)) return ht_bounds_around(ht_swept_box(world, id, (Vec){0, 0}));
  return ht_bounds_union(bounds_at_start(world, id), ht_body_bounds(world, id));
}

static bool is_moved_static(const World* world, uint32_t id) {
  return (world->flags[id] & HT_MEMBER << HT_STATIC_GROUP) && ht_has_moved(world, id);
}

static bool index_paths(World* world) {
  const Group* moving = world->groups + HT_MOVING_GROUP;
  Proxy fast = {0};
  uint32_t fast_count = 0, count = 0;
  for (uint32_t i = 0; i < moving->count; i++) {
    if (!ht_is_fast(world, moving->members[i])) continue;
    fast.layer |= world->proxy[moving->members[i]].layer;
    fast.collides_with |= world->proxy[moving->members[i]].collides_with;
    fast_count++;
  }
  uint32_t most = moving->count;
  for (uint32_t i = 0; i < world->pending_count; i++) most += is_moved_static(world, world->pending[i]);
  if (!ht_array_reserve(&world->scratch, most * sizeof(TreeItem), 1)) return false;
  TreeItem* items = world->scratch.items;
  for (uint32_t i = 0; i < moving->count + world->pending_count; i++) {
    uint32_t id = i < moving->count ? moving->members[i] : world->pending[i - moving->count];
    if ((i >= moving->count && !is_moved_static(world, id)) || !ht_layers_meet(&fast, world->proxy + id))
      continue;
    items[count++] = (TreeItem){swept_bounds(world, id), id};
  }
  if (fast_count >= WORTH_ORDERING) ht_tree_order(items, count);
  return ht_tree_build(&world->broad.paths, items, count);
}

typedef struct {
  Walk walk;
  World* world;
  uint32_t id;
  bool among_statics;
  Status status;
} Flight;

static void meet_body(Walk* walk, uint32_t other) {
  Flight* flight = (Flight*)walk;
  World* world = flight->world;
  uint32_t id = flight->id;
  if (!ht_layers_meet(world->proxy + id, world->proxy + other)) return;
  if (flight->among_statics ? is_moved_static(world, other) : ht_is_fast(world, other) && other <= id) return;
  flight->status = ht_sweep_bodies(world, id < other ? id : other, id < other ? other : id);
  if (flight->status != HT_OK) walk->limit = HT_STOP;
}

Status ht_find_fast_pairs(World* world) {
  if (!index_paths(world)) return HT_OUT_OF_MEMORY;
  const Group* moving = world->groups + HT_MOVING_GROUP;
  for (uint32_t i = 0; i < moving->count; i++) {
    uint32_t id = moving->members[i];
    if (!ht_is_fast(world, id)) continue;
    Flight flight = {{meet_body, bounds_at_start(world, id), move_of(world, id), 1}, world, id, false, HT_OK};
    if (!ht_moves_straight(world, id)) {
      flight.walk.box = swept_bounds(world, id);
      flight.walk.move = (Vec){0, 0};
    }
    ht_walk_tree(&world->broad.paths, &flight.walk);
    flight.among_statics = true;
    ht_walk_group(world, HT_STATIC_GROUP, &flight.walk);
    if (flight.status != HT_OK) return flight.status;
  }
  return ht_sort_pairs(world, 0) ? HT_OK : HT_OUT_OF_MEMORY;
}
