// Makes and frees a world, and grows its arrays.
#include "world/world.h"

#include <string.h>

World* ht_world(bool touching, Vec up) {
  World* world = ht_allocate_zeroed(1, sizeof(World));
  if (!world) return NULL;
  world->touching = touching;
  world->up = up;
  return world;
}

void ht_world_free(World* world) {
  HT_ASSERT(!world->backdrop);
  for (uint32_t id = 0; id < world->ids; id++) ht_shape_release(world->body[id].shape);
  Array* arrays[] = {&world->pairs,        &world->old_pairs,  &world->spare_pairs, &world->impacts,
                     &world->fast_impacts, &world->table,      &world->events,      &world->scratch,
                     &world->found,        &world->trails,     &world->jumps,       &world->fast_pairs,
                     &world->blades,       &world->thin_pairs, &world->resting,     &world->ignore_lists,
                     &world->crowd_bodies, &world->crowd_pairs};
  for (size_t i = 0; i < sizeof arrays / sizeof(Array*); i++) ht_array_free(arrays[i]);
  for (int i = 0; i < 2; i++) ht_tree_free(&world->sets[i].tree);
  ht_broad_phase_free(&world->broad);
  ht_release(world->extras);
  ht_release(world->position);
  ht_release(world);
}

// Takes the next array from a new block, and copies the old one's items to it.
static void* carve(char** block, const void* old, size_t size, const World* world) {
  void* array = *block;
  if (old) memcpy(array, old, size * world->ids);
  *block += size * world->capacity;
  return array;
}

static bool allocate_extras(World* world, uint32_t capacity) {
  Extras* extras = ht_allocate(capacity, sizeof(Extras));
  if (!extras) return false;
  for (uint32_t id = 0; id < capacity; id++)
    extras[id] = id < world->ids ? *ht_extras(world, id) : HT_DEFAULT_EXTRAS;
  ht_release(world->extras);
  world->extras = extras;
  return true;
}

bool ht_world_keep_extras(World* world) { return world->extras || allocate_extras(world, world->capacity); }

// Every list of ids has room for all of them, so that moving, disabling and removing a body cannot fail.
bool ht_world_reserve(World* world, uint32_t capacity) {
  if (capacity <= world->capacity) return true;
  if (world->extras && !allocate_extras(world, capacity)) return false;
  char* block = ht_allocate(capacity, 2 * sizeof(Vec) + sizeof(Bounds) + sizeof(Proxy) + sizeof(Body) +
                                          7 * sizeof(uint32_t));
  if (!block) return false;
  void* old = world->position;
  world->capacity = capacity;
  world->position = carve(&block, world->position, sizeof(Vec), world);
  world->start = carve(&block, world->start, sizeof(Vec), world);
  world->extent = carve(&block, world->extent, sizeof(Bounds), world);
  world->proxy = carve(&block, world->proxy, sizeof(Proxy), world);
  world->body = carve(&block, world->body, sizeof(Body), world);
  world->nearby = carve(&block, NULL, sizeof(uint32_t), world);
  world->pending = carve(&block, world->pending, sizeof(uint32_t), world);
  for (BodySet* set = world->sets; set < world->sets + 2; set++) {
    set->members = carve(&block, set->members, sizeof(uint32_t), world);
    set->dirty = carve(&block, set->dirty, sizeof(uint32_t), world);
  }
  world->flags = carve(&block, world->flags, sizeof(uint32_t), world);
  ht_release(old);
  return true;
}

void ht_world_open_id(World* world) {
  HT_ASSERT(world->ids < world->capacity);
  uint32_t id = world->ids++;
  world->position[id] = world->start[id] = (Vec){0, 0};
  world->extent[id] = ht_empty_bounds();
  world->proxy[id] = (Proxy){0};
  world->body[id] = (Body){.trail = HT_NO_TRAIL, .ground = HT_NO_BODY};
  world->flags[id] = 0;
}
