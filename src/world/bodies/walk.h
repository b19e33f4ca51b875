// Finds the bodies whose boxes a box meets, standing or moving.
#pragma once

#include "world/world.h"

// Each kind of walk has this as the first member of its own struct.
typedef struct Walk {
  void (*visit)(struct Walk* walk, uint32_t id);
  Bounds box;
  Vec move;
  double
      limit; // the share of the move that is of interest; a visit may lower it, or end the walk with HT_STOP
} Walk;

// Visits the bodies whose bounds are within the distance `limit` of the walk's box, nearer ones first as a
// rule.
void ht_walk_outward(World* world, uint32_t layers, Walk* walk);

// Earlier bodies tend to come first. A visit must not start another walk of the same world.
void ht_walk_set(World* world, int which, Walk* walk);

// Both sets, but for one that has none of the layers.
static inline void ht_walk(World* world, uint32_t layers, Walk* walk) {
  if (world->sets[HT_STATIC_SET].layers & layers) ht_walk_set(world, HT_STATIC_SET, walk);
  if (world->sets[HT_MOVING_SET].layers & layers) ht_walk_set(world, HT_MOVING_SET, walk);
}
