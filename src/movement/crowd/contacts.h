// Turns pairs of neighbours into linear constraints on their positions.
#pragma once

#include "movement/crowd/neighbours.h"

// Asks that dot(*a - *b, normal) be at least `least`. A normal that is shorter than 1 weakens the constraint.
typedef struct {
  Vec normal;
  double least;
  Vec *a, *b; // among the crowd's positions
} Contact;

HT_INLINE Neighbours ht_bodies_of(const Crowd* crowd, const Contact* contact) {
  return (Neighbours){.a = (uint32_t)(contact->a - crowd->position),
                      .b = (uint32_t)(contact->b - crowd->position)};
}

typedef struct {
  Contact* items;
  double* shares; // of each contact's push that falls to its first body; NULL if no body has a weight
  uint32_t count;
  uint32_t overlaps; // how many are of bodies that overlap
  bool any_concave;  // whether some pair has a shape that is not convex
} ContactList;

static inline bool ht_are_convex(const World* world, uint32_t a, uint32_t b) {
  return ht_whole_count(world->body[a].shape) > 0 && ht_whole_count(world->body[b].shape) > 0;
}

// Measures each pair at the start of the pass. The contacts keep the pairs' order, and lie in the list's
// spare room.
ContactList ht_measure_contacts(const Crowd* crowd, const NeighbourList* neighbours);

// How many of the pairs overlap at the start of the pass.
uint32_t ht_count_overlaps(const Crowd* crowd, const NeighbourList* neighbours);
