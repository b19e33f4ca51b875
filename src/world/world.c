// Keeps the bodies.
#include "world/world.h"

#include <string.h>

// A world that is never stepped reuses an id once this many others wait, so its memory stays flat.
enum { UNSTEPPED_IDS = 1024 };

World* ht_world(bool touching) {
  World* world = ht_allocate_zeroed(1, sizeof(World));
  if (world) world->touching = touching;
  return world;
}

void ht_world_free(World* world) {
  for (uint32_t id = 0; id < world->ids; id++) ht_shape_release(world->body[id].shape);
  Array* arrays[] = {&world->pairs,         &world->old_pairs,     &world->spare_pairs, &world->impacts,
                     &world->spare_impacts, &world->table,         &world->events,      &world->scratch,
                     &world->found,         &world->static_storage};
  for (size_t i = 0; i < sizeof arrays / sizeof(Array*); i++) ht_array_free(arrays[i]);
  for (int i = 0; i < 2; i++) ht_tree_free(&world->groups[i].tree);
  ht_tree_free(&world->paths);
  ht_release(world->position);
  ht_release(world);
}

static void* carve(char** block, const void* old, size_t size, const World* world) {
  void* array = *block;
  if (old) memcpy(array, old, size * world->ids);
  *block += size * world->capacity;
  return array;
}

// Every list of ids has room for all of them, so that only adding a body can fail.
static bool grow(World* world) {
  uint32_t capacity = world->capacity + world->capacity / 8 + 32;
  char* block = ht_allocate(capacity, 2 * sizeof(Vec) + sizeof(Bounds) + sizeof(Proxy) + sizeof(Body) +
                                          5 * sizeof(uint32_t) + sizeof(uint16_t));
  if (!block) return false;
  void* old = world->position;
  world->capacity = capacity;
  world->position = carve(&block, world->position, sizeof(Vec), world);
  world->start = carve(&block, world->start, sizeof(Vec), world);
  world->extent = carve(&block, world->extent, sizeof(Bounds), world);
  world->proxy = carve(&block, world->proxy, sizeof(Proxy), world);
  world->body = carve(&block, world->body, sizeof(Body), world);
  world->pending = carve(&block, world->pending, sizeof(uint32_t), world);
  for (Group* group = world->groups; group < world->groups + 2; group++) {
    group->members = carve(&block, group->members, sizeof(uint32_t), world);
    group->dirty = carve(&block, group->dirty, sizeof(uint32_t), world);
  }
  world->flags = carve(&block, world->flags, sizeof(uint16_t), world);
  ht_release(old);
  return true;
}

static void defer(World* world, uint32_t id, uint16_t work) {
  if (!(world->flags[id] & HT_PENDING)) world->pending[world->pending_count++] = id;
  world->flags[id] |= HT_PENDING | work;
}

static void free_id(World* world, uint32_t id) {
  if (world->free_count++ == 0)
    world->first_free = id;
  else
    world->body[world->last_free].place = id;
  world->last_free = id;
}

static void list_as_dirty(World* world, uint32_t id, int which) {
  if (world->flags[id] & HT_DIRTY << which) return;
  world->flags[id] |= HT_DIRTY << which;
  Group* group = world->groups + which;
  group->dirty[group->dirty_count++] = id;
}

void ht_body_mark_dirty(World* world, uint32_t id) {
  uint16_t flags = world->flags[id];
  int which = flags & HT_STATIC ? HT_STATIC_GROUP : HT_MOVING_GROUP;
  if (flags & HT_MEMBER << HT_STATIC_GROUP) world->static_searches = 0;
  // A step renews the lines of all moving members. Others it has to be told of.
  if (!(flags & HT_MEMBER << HT_MOVING_GROUP)) defer(world, id, 0);
  if (!(flags & HT_MEMBER << which) || (flags & HT_DIRTY << which)) return;
  world->groups[which].valid--;
  list_as_dirty(world, id, which);
}

static void leave_group(World* world, uint32_t id, int which) {
  Group* group = world->groups + which;
  if (!(world->flags[id] & HT_DIRTY << which)) group->valid--;
  if (which == HT_STATIC_GROUP) world->static_searches = 0;
  uint32_t place = world->body[id].place, last = group->members[--group->count];
  group->members[place] = last;
  world->body[last].place = place;
  world->flags[id] &= ~(HT_MEMBER << which);
  defer(world, id, 0);
}

static void join_group(World* world, uint32_t id, int which) {
  Group* group = world->groups + which;
  if (which == HT_STATIC_GROUP) world->static_searches = 0;
  world->body[id].place = group->count;
  group->members[group->count++] = id;
  world->flags[id] |= HT_MEMBER << which;
  list_as_dirty(world, id, which);
}

// Puts the body in the group that its options and extent call for.
static void regroup(World* world, uint32_t id) {
  uint16_t flags = world->flags[id];
  bool present = (flags & HT_ENABLED) && world->extent[id][0] <= world->extent[id][2];
  for (int which = 0; which < 2; which++) {
    bool wanted = present && (which == HT_STATIC_GROUP) == ((flags & HT_STATIC) != 0);
    if (!wanted && (flags & HT_MEMBER << which)) leave_group(world, id, which);
  }
  int which = flags & HT_STATIC ? HT_STATIC_GROUP : HT_MOVING_GROUP;
  if (present && !(flags & HT_MEMBER << which)) join_group(world, id, which);
}

static void set_layer(World* world, uint32_t id, uint32_t layer) {
  const Shape* shape = world->body[id].shape;
  world->body[id].layer = layer;
  world->proxy[id].layer = layer | (shape->kind == HT_GRID ? ((const Grid*)shape)->layers : 0);
  world->groups[world->flags[id] & HT_STATIC ? HT_STATIC_GROUP : HT_MOVING_GROUP].layers |=
      world->proxy[id].layer;
}

Status ht_body_add(World* world, Shape* shape, const Matrix* matrix, uint32_t* id) {
  if (world->size == HT_MAX_BODIES) return HT_TOO_MANY_BODIES;
  if (world->ready > 0 || world->free_count > UNSTEPPED_IDS) {
    *id = world->first_free;
    world->first_free = world->body[*id].place;
    world->free_count--;
    world->ready -= world->ready > 0;
  } else {
    if (world->ids == world->capacity && !grow(world)) return HT_OUT_OF_MEMORY;
    *id = world->ids++;
    world->flags[*id] = 0;
  }
  world->size++;
  world->flags[*id] |= HT_LIVE;
  defer(world, *id, HT_NEWBORN);
  world->body[*id] = (Body){0};
  world->proxy[*id] = (Proxy){0};
  world->start[*id] = matrix->shift;
  ht_body_place(world, *id, shape, matrix);
  return HT_OK;
}

static void drop_shape(Body* body) {
  ht_shape_release(body->shape);
  body->shape = NULL;
}

void ht_body_remove(World* world, uint32_t id) {
  ht_body_set_options(world, id, 0, world->body[id].layer, world->proxy[id].collides_with, (Vec){0, 0});
  world->flags[id] &= ~HT_LIVE;
  world->size--;
  bool newborn = world->flags[id] & HT_NEWBORN;
  // Until the next step the body may be asked where it met another.
  if (newborn || world->pairs.count == 0) drop_shape(world->body + id);
  if (newborn)
    free_id(world, id);
  else
    defer(world, id, HT_DEPARTED);
}

void ht_body_place(World* world, uint32_t id, Shape* shape, const Matrix* matrix) {
  Body* body = world->body + id;
  if (!body->shape || shape != body->shape) {
    ht_retain(shape);
    ht_shape_release(body->shape);
    body->shape = shape;
    set_layer(world, id, body->layer);
  }
  Matrix turn = ht_matrix(matrix->x_axis, matrix->y_axis, (Vec){0, 0});
  body->x_axis = turn.x_axis;
  body->y_axis = turn.y_axis;
  Box extent = ht_extent(shape, &turn);
  bool empty = ht_box_is_empty(extent), was_member = world->flags[id] & 3 * HT_MEMBER;
  world->extent[id] = empty ? ht_empty_bounds() : ht_bounds_around(extent);
  const Convex* convex = (const Convex*)shape;
  bool circle =
      shape->kind == HT_CONVEX && convex->count == 1 && convex->hole < 0 && ht_is_zero(convex->points[0]);
  world->proxy[id].radius = circle ? extent.max.x : NAN;
  ht_body_move(world, id, matrix->shift);
  if (empty || !was_member) regroup(world, id);
}

void ht_body_set_options(World* world, uint32_t id, uint32_t options, uint32_t layer, uint32_t collides_with,
                         Vec one_way) {
  uint16_t before = world->flags[id];
  options &= HT_OPTIONS;
  world->flags[id] = (uint16_t)((before & ~HT_OPTIONS) | options);
  world->fast_count += (uint32_t)(((options & HT_FAST) != 0) - ((before & HT_FAST) != 0));
  if (options & ~before & HT_ENABLED) world->start[id] = world->position[id];
  if (before & ~options & HT_ENABLED) defer(world, id, HT_RESTARTED);
  set_layer(world, id, layer);
  regroup(world, id);
  world->proxy[id].collides_with = collides_with;
  Vec direction = ht_is_zero(one_way) ? one_way : ht_unit(one_way) * INT16_MAX;
  world->body[id].one_way[0] = (int16_t)rint(direction.x);
  world->body[id].one_way[1] = (int16_t)rint(direction.y);
}

void ht_world_settle(World* world) {
  const Group* moving = world->groups + HT_MOVING_GROUP;
  // Copying every id's position at once is cheaper unless most are static.
  if (moving->count > world->ids / 4)
    memcpy(world->start, world->position, world->ids * sizeof(Vec));
  else
    for (uint32_t i = 0; i < moving->count; i++)
      world->start[moving->members[i]] = world->position[moving->members[i]];
  for (uint32_t i = 0; i < world->pending_count; i++) {
    uint32_t id = world->pending[i];
    world->start[id] = world->position[id];
    if (world->flags[id] & HT_DEPARTED) {
      drop_shape(world->body + id);
      free_id(world, id);
    }
    world->flags[id] &= ~(HT_PENDING | HT_NEWBORN | HT_RESTARTED | HT_DEPARTED);
  }
  world->pending_count = 0;
  world->ready = world->free_count;
}
