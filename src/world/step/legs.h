// The way that a body has come since the last step.
//
// A body goes from its start to its position at an even pace: in a straight line, or along its trail. A
// turning body makes its turn at an even pace too. Time runs from 0 to 1.
#pragma once

#include "world/bodies/trail.h"

// One straight part of a body's way.
typedef struct {
  const World* world;
  uint32_t id;
  const TrailEntry* entry; // the bend at which the leg ends, or NULL for the last leg
  Vec from, to;
  double begin, end;     // times
  double covered, total; // the length of the way up to `to`, and of the whole way
} Leg;

Leg ht_first_leg(const World* world, uint32_t id);
void ht_next_leg(Leg* leg);

// `time` is no earlier than the leg's beginning.
Vec ht_position_on_leg(const Leg* leg, double time);

// As ht_moves_straight. Only bodies with these flags bend or turn, so the Body of any other need not be read.
HT_INLINE bool ht_is_straight(const World* world, uint32_t id) {
  return !(world->flags[id] & (HT_FAST | HT_TURNING)) || ht_moves_straight(world, id);
}

// The turn that a step sweeps, which is at most HT_MAX_SWEPT_ANGLE either way.
double ht_swept_turn(const World* world, uint32_t id);

// How far a body turns between two times. The flag is tested first because the Body is seldom in the cache.
HT_INLINE double ht_turn_between(const World* world, uint32_t id, double begin, double end) {
  return world->flags[id] & HT_TURNING ? ht_swept_turn(world, id) * (end - begin) : 0;
}

// Around all that a body covers on its way, as seen by an observer who moves evenly by `drift` meanwhile.
Box ht_swept_box(const World* world, uint32_t id, Vec drift);
