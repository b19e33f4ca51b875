// Finds the bodies whose boxes a box meets, standing or moving.
#pragma once

#include "world/world.h"

// Each kind of walk has this as the first member of its own struct.
typedef struct Walk {
  void (*visit)(struct Walk* walk, uint32_t id);
  Bounds box;
  Vec move;
  // The share of the move that is of interest. A visit may lower it, or end the walk with HT_STOP.
  double limit;
} Walk;

// A walk visits each body at most once, in no fixed order. It may visit bodies that it narrowly misses, and
// bodies that lack the layers. A visit must not start another walk of the same world.

// Visits the bodies whose bounds are within the distance `limit` of the walk's box, nearer ones first as a
// rule.
void ht_walk_outward(World* world, uint32_t layers, Walk* walk);

// Visits the bodies of one set that have any of the layers. On a long move, earlier bodies tend to come
// first.
void ht_walk_layers(World* world, int which, uint32_t layers, Walk* walk);

// Likewise in all layers.
static inline void ht_walk_set(World* world, int which, Walk* walk) {
  ht_walk_layers(world, which, UINT32_MAX, walk);
}

// Likewise in both sets.
static inline void ht_walk(World* world, uint32_t layers, Walk* walk) {
  if (world->sets[HT_STATIC_SET].layers & layers) ht_walk_layers(world, HT_STATIC_SET, layers, walk);
  if (world->sets[HT_MOVING_SET].layers & layers) ht_walk_layers(world, HT_MOVING_SET, layers, walk);
}
