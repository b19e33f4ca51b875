// Adds, changes and removes the bodies of a world.
#pragma once

#include "world/bodies/ledges.h"

// The body starts disabled.
Status ht_body_add(World* world, Shape* shape, const Matrix* matrix, uint32_t* id);
void ht_body_remove(World* world, uint32_t id);

// For a restore: takes the body with this id, if there is one, out of its set, and releases its shape. The id
// is not queued as free.
void ht_body_vacate(World* world, uint32_t id);

// Sets a body's shape, axes and position. For a shape with one-way tiles, here and in ht_body_add,
// ht_world_keep_extras must have succeeded. rotation.h has the call that sets a whole pose.
void ht_body_place(World* world, uint32_t id, Shape* shape, const Matrix* matrix);

// Which of HT_ONE_WAY, HT_WEIGHTED and HT_GROUPED a body with these options has.
uint32_t ht_extra_flags(const HtBodyOptions* options);

// If the options have extra flags, ht_world_keep_extras must have succeeded.
void ht_body_set_options(World* world, uint32_t id, const HtBodyOptions* options);

// Call it before a body's bounds change.
void ht_body_mark_dirty(World* world, uint32_t id);

// Makes the next step clear the body's turn and trail. Without this, a step resets only the start of a moving
// body's sweep.
void ht_body_restart_at_step(World* world, uint32_t id);

// Ends a step: sets each body's sweep start to its position, and frees the ids of removed bodies.
void ht_bodies_end_step(World* world);

HT_INLINE void ht_body_move(World* world, uint32_t id, Vec position) {
  // A moving body that is dirty already, as in most frames, needs nothing but its position.
  if ((world->flags[id] & (HT_MEMBER | HT_DIRTY | HT_LEDGE)) != (HT_MEMBER | HT_DIRTY))
    ht_body_mark_dirty(world, id);
  world->position[id] = position;
}

// Makes a jump of a body's moves since the last step. No step sweeps them, and the body forgets its ground
// and the ledges' past moves.
void ht_body_teleport(World* world, uint32_t id);

// Forgets the way that a body has come since the last step, so that the next step does not sweep it.
static inline void ht_body_restart_sweep(World* world, uint32_t id) {
  world->start[id] = world->position[id];
  world->body[id].turn = 0;
  world->body[id].trail = HT_NO_TRAIL;
}
