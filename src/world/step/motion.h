// How a body has moved since the last step, and where two such motions meet.
//
// A body goes from its start to its position at an even pace: in a straight line, or along its trail. A
// turning body makes its turn at an even pace too. Time runs from 0 to 1.
#pragma once

#include "queries/sweep.h"
#include "world/step/narrow.h"

// Where a pair with a fast body met.
typedef struct {
  double time;
  // Bodies that overlap at that time keep their positions instead, as their contact is costly and seldom
  // wanted.
  bool inside;
  union {
    struct {
      Vec point, normal;
      Where in_a, in_b;
    };
    struct {
      Vec starts[2];
      double turns[2]; // from the rotations that they have at the step to those at that time
    };
  };
} Impact;

// Around all that a body covers on its way, as seen by an observer who moves evenly by `drift` meanwhile.
Box ht_swept_box(const World* world, uint32_t id, Vec drift);

// If two bodies meet on their ways, appends their pair and its impact to the spare lists. `a` is the lower
// id.
Status ht_sweep_bodies(World* world, uint32_t a, uint32_t b);

// Takes two bodies back to where they were at an impact that is `inside`. `swapped`: b has the lower id.
void ht_pose_at_impact(PosedPair* posed, const Impact* impact, bool swapped);
