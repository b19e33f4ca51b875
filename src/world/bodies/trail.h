// The way that a fast body has come since the last step, when that is not one straight line. Moves that
// collide record it, and step/motion.c sweeps along it. For other bodies these calls do nothing.
#pragma once

#include "world/world.h"

// A body's entries form a circular list in the world's `trails`, and its `trail` names the last of them.
typedef struct {
  Vec point;        // a position that it passed through, unless this is a contact
  uint32_t contact; // a moving body that blocked or carried it, or that it carried; else HT_NO_BODY
  uint32_t next;
} TrailEntry;

// Makes room for `count` of the calls below. False when memory is out.
bool ht_trail_reserve(World* world, uint32_t count);

// Call it, in order, with the position before a move, each bend, and the position after.
void ht_trail_add_point(World* world, uint32_t id, Vec point);

// Notes that `other`, which has made its own move, blocked or carried a body. The two moved one after the
// other, so a sweep that moved them at once could see a hit that never was: the step tests only where they
// end.
void ht_trail_add_contact(World* world, uint32_t id, uint32_t other);

bool ht_trail_has_contact(const World* world, uint32_t id, uint32_t other);

// To go through a body's entries in order: NULL gives the first, and the last gives NULL.
static inline const TrailEntry* ht_trail_next(const World* world, uint32_t id, const TrailEntry* entry) {
  if (world->body[id].trail == HT_NO_TRAIL) return NULL;
  const TrailEntry *entries = world->trails.items, *last = entries + world->body[id].trail;
  return entry == last ? NULL : entries + (entry ? entry : last)->next;
}
