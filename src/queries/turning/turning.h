// Sweeps of shapes that turn as they move.
#pragma once

#include "queries/sweep.h"
#include "queries/turning/turning_motion.h"

// A move, and a turn in radians about the pose's origin. Both are spread evenly over the times 0 to 1.
typedef struct {
  Vec move;
  double turn;
} RigidMove;

// The pose at `time`.
Matrix ht_pose_after(const Matrix* start, RigidMove move, double time);

// A box round all that the shape covers while it turns on the spot. Sweep it along the move, if there is one.
Box ht_turning_extent(const Posed* posed, double turn);

// The first hit. It is never missed or late, and at its time the shapes are within HT_TURNING_GAP. Its point
// and normal are where they are in the world at that time. If the shapes overlap at the start it only sets
// `inside`. Turns are at most HT_MAX_SWEPT_ANGLE either way; with no turn this is ht_first_hit.
Hit ht_first_turning_hit(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, bool touching);

// For each shape that is a grid whose tiles have layers, adds those of all the tiles that the other meets on
// the way, at any time. The first of `layers` is a's.
void ht_add_turning_layers(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, bool touching,
                           uint32_t layers[2]);
