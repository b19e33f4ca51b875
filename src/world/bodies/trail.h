// The way that a fast body has come since the last step, when that is not one straight line. Moves that
// collide record it, and step/motion.c sweeps along it. For other bodies these calls do nothing.
#pragma once

#include "world/world.h"

// A body's entries form a circular list in the world's `trails`, and its `trail` names the last of them.
typedef struct {
  Vec point;        // a position that the body passed through, unless this entry is a contact
  uint32_t contact; // a body that blocked, carried or rode on this one; else HT_NO_BODY
  uint32_t next;
} TrailEntry;

// Makes room for `count` of the calls below. False when memory is out.
bool ht_trail_reserve(World* world, uint32_t count);

// A move adds its first position, each bend and its last position, in order.
void ht_trail_add_point(World* world, uint32_t id, Vec point);

// Notes that `other`, which has made its own move, blocked or carried the body `id`. The two moved one after
// the other, so sweeping both at once could find a hit that never happened. The step therefore tests this
// pair only at its final positions.
void ht_trail_add_contact(World* world, uint32_t id, uint32_t other);

bool ht_trail_has_contact(const World* world, uint32_t id, uint32_t other);

// The entry after `entry` in a body's trail, or NULL after the last. An `entry` of NULL gives the first.
static inline const TrailEntry* ht_trail_next(const World* world, uint32_t id, const TrailEntry* entry) {
  if (world->body[id].trail == HT_NO_TRAIL) return NULL;
  const TrailEntry *entries = world->trails.items, *last = entries + world->body[id].trail;
  return entry == last ? NULL : entries + (entry ? entry : last)->next;
}
