// A world's data, and the calls that add, change and remove its bodies.
#pragma once

#include "base/tree.h"
#include "shapes/nodes.h"
#include "world/step/strips.h"

static const uint32_t HT_NO_BODY = UINT32_MAX;

enum {
  // The user's options. js/core/body.js has the same bits.
  HT_ENABLED = 1,
  HT_STATIC = 2,
  HT_FAST = 4,
  HT_SENSOR = 8,
  HT_OPTIONS = 15,

  HT_LIVE = 1 << 4,
  HT_MEMBER = 1 << 5, // this bit and the next: which group the body is in, if it can hit anything
  HT_DIRTY = 1 << 7,  // this bit and the next: which groups list it as dirty

  // The next step has work to do for the body; it is then on the list `pending`.
  HT_PENDING = 1 << 9,
  HT_NEWBORN = 1 << 10,
  HT_RESTARTED = 1 << 11,
  HT_DEPARTED = 1 << 12,

  // Set only during a call.
  HT_IGNORED = 1 << 13,
  HT_MARKED = 1 << 14,
};

enum { HT_MOVING_GROUP, HT_STATIC_GROUP };

// All that the pair test needs of a circle, beside its position.
typedef struct {
  double radius;  // NaN for any other shape
  uint32_t layer; // with those of a grid's tiles
  uint32_t collides_with;
} Proxy;

typedef struct {
  Vec x_axis, y_axis;
  Shape* shape;
  uint32_t layer;
  uint32_t place;     // in its group's members; for an id that is not in use, the next such id
  int16_t one_way[2]; // a direction, or zeros
} Body;

// The moving or the static bodies. Their tree is not updated. A body that changes goes on the dirty list,
// which every query scans, and the tree is built anew once the scans have cost as much as that does.
typedef struct {
  uint32_t *members, *dirty;
  uint32_t count, dirty_count;
  Tree tree;
  uint32_t layers; // all that its bodies have had
  uint32_t valid;  // items of the tree that are still right
  uint64_t scan_cost;
} Group;

// Two bodies, the lower id first, and the layers with which each met the other. js/core/pairs.js reads these.
typedef struct {
  uint32_t a, b;
  uint32_t layer_a, layer_b;
} BodyPair;

typedef struct World {
  // One entry for each id, in one block. What a step reads of every body has arrays of its own.
  Vec* position;
  Vec* start;     // where its line of motion begins
  Bounds* extent; // from its position
  Proxy* proxy;
  Body* body;
  uint16_t* flags;
  uint32_t* pending;
  uint32_t ids, capacity, size;
  uint32_t pending_count, fast_count;
  Group groups[2];
  bool touching;

  // Unused ids wait in a queue, of which the first `ready` have seen a step.
  uint32_t first_free, last_free, free_count, ready;

  // A step fills the spare lists and swaps them in, so one that fails changes nothing.
  Array pairs, old_pairs, spare_pairs; // of BodyPair: those of fast bodies first, by time
  Array impacts, spare_impacts;        // of Impact: one for each of those
  Array table, events;                 // see events.h
  bool table_ready, events_ready;
  Strips moving_strips, static_strips;
  Array static_storage;
  int static_width;         // of the widest entry
  uint32_t static_searches; // see broad.c; a change to any static body clears it
  Tree paths;               // the boxes that moving bodies swept, for fast ones to be tested against
  Array scratch, found;
} World;

World* ht_world(bool touching);
void ht_world_free(World* world);

// The shape must take the pose, here and below. The body starts disabled.
Status ht_body_add(World* world, Shape* shape, const Matrix* matrix, uint32_t* id);
void ht_body_remove(World* world, uint32_t id);
void ht_body_place(World* world, uint32_t id, Shape* shape, const Matrix* matrix);
void ht_body_set_options(World* world, uint32_t id, uint32_t options, uint32_t layer, uint32_t collides_with,
                         Vec one_way);

// Notes that a body's box has changed.
void ht_body_mark_dirty(World* world, uint32_t id);

// Starts every line of motion afresh and frees the ids of removed bodies.
void ht_world_settle(World* world);

HT_INLINE bool ht_is_body(const World* world, uint32_t id) {
  return id < world->ids && (world->flags[id] & HT_LIVE);
}

HT_INLINE void ht_body_move(World* world, uint32_t id, Vec position) {
  world->position[id] = position;
  if ((world->flags[id] & (HT_STATIC | HT_DIRTY)) != HT_DIRTY) ht_body_mark_dirty(world, id);
}

HT_INLINE Matrix ht_body_matrix(const World* world, uint32_t id) {
  const Body* body = world->body + id;
  return ht_matrix(body->x_axis, body->y_axis, world->position[id]);
}

// `filter` is filled in and used if the body is a grid with tiles.
static inline Posed ht_body_posed(const World* world, uint32_t id, TileFilter* filter) {
  const Body* body = world->body + id;
  bool tiled = filter && body->shape->kind == HT_GRID && ((const Grid*)body->shape)->tile_count > 0;
  if (tiled) {
    filter->default_layer = body->layer;
    filter->default_sensor = world->flags[id] & HT_SENSOR;
  }
  return (Posed){body->shape, ht_body_matrix(world, id), tiled ? filter : NULL};
}

HT_INLINE bool ht_layers_meet(const Proxy* a, const Proxy* b) {
  return (a->layer & b->collides_with) && (b->layer & a->collides_with);
}

// The box of a body with this extent and position.
HT_INLINE Bounds ht_bounds_at(Vec position, Bounds extent) {
  F32x4 rounded = ht_narrow_twice(position);
  return ht_round_out(rounded + extent, ht_abs4(rounded));
}

HT_INLINE Bounds ht_body_bounds(const World* world, uint32_t id) {
  return ht_bounds_at(world->position[id], world->extent[id]);
}
