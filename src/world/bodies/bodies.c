// A body's life cycle: its id, its set and its options.
#include "world/bodies/bodies.h"

#include <string.h>

#include "world/bodies/move_filter.h"

// A world that is never stepped reuses the oldest free id once this many ids are waiting, so its memory stays
// flat.
enum { UNSTEPPED_IDS = 1024 };

enum { EXTRA_FLAGS = HT_ONE_WAY | HT_WEIGHTED | HT_GROUPED };

// Puts a body on the pending list, with flags that say what the next step has to do for it.
static void defer(World* world, uint32_t id, uint32_t work) {
  if (!(world->flags[id] & HT_PENDING)) world->pending[world->pending_count++] = id;
  world->flags[id] |= HT_PENDING | work;
  ht_wake(world, id);
}

void ht_body_restart_at_step(World* world, uint32_t id) { defer(world, id, 0); }

static void free_id(World* world, uint32_t id) {
  if (world->free_count++ == 0)
    world->first_free = id;
  else
    world->body[world->last_free].index = id;
  world->last_free = id;
}

static void list_as_dirty(World* world, uint32_t id, int which) {
  if (world->flags[id] & HT_DIRTY << which) return;
  world->flags[id] |= HT_DIRTY << which;
  BodySet* set = world->sets + which;
  set->dirty[set->dirty_count++] = id;
}

void ht_body_mark_dirty(World* world, uint32_t id) {
  uint32_t flags = world->flags[id];
  if (flags & HT_LEDGE) ht_note_ledge_pose(world, id);
  int which = ht_set_for(flags);
  if (flags & HT_MEMBER << HT_STATIC_SET) ht_broad_phase_invalidate(&world->broad);
  // A step restarts the sweep of every member of the moving set. Any other body has to go on the pending list
  // for that.
  if (!(flags & HT_MEMBER << HT_MOVING_SET)) defer(world, id, 0);
  if (!(flags & HT_MEMBER << which) || (flags & HT_DIRTY << which)) return;
  world->sets[which].clean_count--;
  list_as_dirty(world, id, which);
}

static void leave_set(World* world, uint32_t id, int which) {
  BodySet* set = world->sets + which;
  if (!(world->flags[id] & HT_DIRTY << which)) set->clean_count--;
  if (which == HT_STATIC_SET) ht_broad_phase_invalidate(&world->broad);
  uint32_t index = world->body[id].index, last = set->members[--set->count];
  set->members[index] = last;
  world->body[last].index = index;
  world->flags[id] &= ~(HT_MEMBER << which);
  defer(world, id, 0);
}

static void join_set(World* world, uint32_t id, int which) {
  BodySet* set = world->sets + which;
  if (which == HT_STATIC_SET) ht_broad_phase_invalidate(&world->broad);
  world->body[id].index = set->count;
  set->members[set->count++] = id;
  set->rare_layers &= ~world->proxy[id].layer;
  world->flags[id] |= HT_MEMBER << which;
  list_as_dirty(world, id, which);
}

// Puts the body in the set that its options and extent call for.
static void choose_set(World* world, uint32_t id) {
  uint32_t flags = world->flags[id];
  bool present = (flags & HT_ENABLED) && ht_has_extent(world, id);
  for (int which = 0; which < 2; which++) {
    bool wanted = present && (which == HT_STATIC_SET) == ((flags & HT_STATIC) != 0);
    if (!wanted && (flags & HT_MEMBER << which)) leave_set(world, id, which);
  }
  int which = ht_set_for(flags);
  if (present && !(flags & HT_MEMBER << which)) join_set(world, id, which);
}

static void set_layer(World* world, uint32_t id, uint32_t layer) {
  const Shape* shape = world->body[id].shape;
  world->body[id].layer = layer;
  world->proxy[id].layer = layer | (shape->kind == HT_GRID ? ((const Grid*)shape)->layers : 0);
  BodySet* set = world->sets + ht_set_for(world->flags[id]);
  set->layers |= world->proxy[id].layer;
  set->rare_layers &= ~world->proxy[id].layer;
}

static void choose_ledge(World* world, uint32_t id) {
  const Shape* shape = world->body[id].shape;
  bool ledge =
      (world->flags[id] & HT_ENABLED) && ((world->flags[id] & HT_ONE_WAY) || ht_has_one_way_tiles(shape));
  HT_ASSERT(world->extras || !ledge);
  world->flags[id] = (world->flags[id] & ~HT_LEDGE) | (ledge ? HT_LEDGE : 0);
  if (!ledge) ht_forget_ledge_pose(world, id);
}

Status ht_body_add(World* world, Shape* shape, const Matrix* matrix, uint32_t* id) {
  if (world->size == HT_MAX_BODIES) return HT_TOO_MANY_BODIES;
  if (world->reusable_count > 0 || world->free_count > UNSTEPPED_IDS) {
    *id = world->first_free;
    world->first_free = world->body[*id].index;
    world->free_count--;
    world->reusable_count -= world->reusable_count > 0;
  } else {
    if (world->issued == world->ids) {
      if (world->ids == world->capacity && !ht_world_reserve(world, world->ids + world->ids / 8 + 32))
        return HT_OUT_OF_MEMORY;
      ht_world_open_id(world);
    }
    *id = world->issued++;
  }
  world->size++;
  world->flags[*id] = (world->flags[*id] & ~HT_RESTLESS) | HT_LIVE;
  defer(world, *id, HT_ADDED);
  world->body[*id] = (Body){.trail = HT_NO_TRAIL, .ground = HT_NO_BODY};
  world->proxy[*id] = (Proxy){0};
  world->start[*id] = matrix->shift;
  ht_body_place(world, *id, shape, matrix);
  return HT_OK;
}

static void drop_shape(Body* body) {
  ht_shape_release(body->shape);
  body->shape = NULL;
}

static void disable(World* world, uint32_t id) {
  ht_body_set_options(
      world, id,
      &(HtBodyOptions){.layer = world->body[id].layer, .collides_with = world->proxy[id].collides_with});
}

static void forget_moves(Body* body) {
  body->has_move_layers = false;
  body->ignore_list = 0;
  body->saw_ledges_at = 0;
}

void ht_body_vacate(World* world, uint32_t id) {
  if (world->flags[id] & (HT_OPTIONS | EXTRA_FLAGS)) disable(world, id);
  drop_shape(world->body + id);
  forget_moves(world->body + id);
  ht_body_restart_sweep(world, id);
}

void ht_body_remove(World* world, uint32_t id) {
  disable(world, id);
  forget_moves(world->body + id);
  ht_unlist_body(world, id);
  world->flags[id] &= ~HT_LIVE;
  world->size--;
  bool is_new = world->flags[id] & HT_ADDED;
  // The body keeps its shape until the next step, since `impact` may yet be asked about one of its pairs.
  if (is_new || world->pairs.count == 0) drop_shape(world->body + id);
  if (is_new)
    free_id(world, id);
  else
    defer(world, id, HT_REMOVED);
}

void ht_body_place(World* world, uint32_t id, Shape* shape, const Matrix* matrix) {
  Body* body = world->body + id;
  ht_body_move(world, id, matrix->shift);
  shape = ht_shape_under(shape, matrix);
  if (!body->shape || shape != body->shape) {
    ht_retain(shape);
    ht_shape_release(body->shape);
    body->shape = shape;
    set_layer(world, id, body->layer);
    choose_ledge(world, id);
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
  if (empty || !was_member) choose_set(world, id);
}

uint32_t ht_extra_flags(const HtBodyOptions* options) {
  return (options->one_way.x != 0 || options->one_way.y != 0 ? HT_ONE_WAY : 0) |
         (options->weight != 0 && options->weight != 1 ? HT_WEIGHTED : 0) |
         (options->group != 0 ? HT_GROUPED : 0);
}

static void set_extras(World* world, uint32_t id, const HtBodyOptions* options) {
  uint32_t flags = world->flags[id];
  Vec one_way = flags & HT_ONE_WAY ? (Vec){options->one_way.x, options->one_way.y} : (Vec){0, 0};
  Vec direction = flags & HT_ONE_WAY ? ht_unit(one_way) * INT16_MAX : one_way;
  world->body[id].one_way[0] = (int16_t)rint(direction.x);
  world->body[id].one_way[1] = (int16_t)rint(direction.y);
  HT_ASSERT(world->extras || !(flags & EXTRA_FLAGS));
  if (!world->extras) return;
  Extras* extras = world->extras + id;
  extras->one_way = one_way;
  extras->weight = flags & HT_WEIGHTED ? options->weight : 1;
  extras->group = flags & HT_GROUPED ? options->group : 0;
}

// What a change of one body's flags adds to the count of bodies that have any of `wanted`: 1, 0 or -1.
static uint32_t count_change(uint32_t before, uint32_t after, uint32_t wanted) {
  return (uint32_t)(((after & wanted) != 0) - ((before & wanted) != 0));
}

void ht_body_set_options(World* world, uint32_t id, const HtBodyOptions* options) {
  uint32_t before = world->flags[id];
  uint32_t after =
      (before & ~(HT_OPTIONS | EXTRA_FLAGS)) | (options->flags & HT_OPTIONS) | ht_extra_flags(options);
  world->flags[id] = after;
  world->fast_count += count_change(before, after, HT_FAST | HT_TURNING);
  world->weighted_count += count_change(before, after, HT_WEIGHTED);
  world->grouped_count += count_change(before, after, HT_GROUPED);
  if (!(after & HT_TURNING)) world->body[id].turn = 0;
  if (!(after & (HT_FAST | HT_TURNING))) world->body[id].trail = HT_NO_TRAIL;
  if (after & ~before & HT_ENABLED) {
    ht_body_restart_sweep(world, id);
    ht_see_ledges(world, id);
  }
  if (before & ~after & HT_ENABLED) defer(world, id, HT_DISABLED);
  set_layer(world, id, options->layer);
  choose_set(world, id);
  world->proxy[id].collides_with = options->collides_with;
  set_extras(world, id, options);
  choose_ledge(world, id);
  ht_wake(world, id);
}

void ht_body_teleport(World* world, uint32_t id) {
  ht_wake(world, id);
  ht_body_restart_sweep(world, id);
  world->body[id].ground = HT_NO_BODY;
  ht_forget_ledge_pose(world, id);
  ht_see_ledges(world, id);
}

void ht_bodies_end_step(World* world) {
  const BodySet* moving = world->sets + HT_MOVING_SET;
  // Copying every id's position at once is cheaper unless most are static.
  if (moving->count > world->ids / 4)
    memcpy(world->start, world->position, world->ids * sizeof(Vec));
  else
    for (uint32_t i = 0; i < moving->count; i++)
      world->start[moving->members[i]] = world->position[moving->members[i]];
  for (uint32_t i = 0; i < world->pending_count; i++) {
    uint32_t id = world->pending[i];
    ht_body_restart_sweep(world, id);
    if (world->flags[id] & HT_REMOVED) {
      drop_shape(world->body + id);
      free_id(world, id);
    }
    world->flags[id] &= ~(HT_PENDING | HT_ADDED | HT_DISABLED | HT_REMOVED);
  }
  world->pending_count = world->trails.count = world->trail_uses = 0;
  world->reusable_count = world->free_count;
}
