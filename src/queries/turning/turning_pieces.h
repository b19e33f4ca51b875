// The time of impact of two convex pieces that move and turn.
#pragma once

#include "convex/clearance.h"
#include "queries/turning/turning_motion.h"

// Two pieces, each in its side's coordinates, and the times in which to look for their first hit.
typedef struct Approach {
  Piece pieces[2];
  double from, until;
  double limit; // no hit after this matters; one between `until` and this may be found
  // If positive, the pieces count as hit once they are this near. Only `proof` is then set, as a lower bound.
  double near;
  // Called, unless NULL, whenever the pieces touch without a hit. Returning true makes it one.
  bool (*is_blocked)(const struct Approach* approach, double time);
} Approach;

typedef struct {
  double time;     // the last moment before the hit
  double proof;    // a moment later, when the pieces have sunk in by more than the tolerance
  double measured; // the one of those two times at which the rest holds
  Vec normal;      // in the world, out of b
  Feature feature; // HT_CORNER if another face may be as near
  bool in_hole;
  bool instant; // the pieces have no thickness, and cross
} Arrival;

// False if there is no hit. The pieces must not have hit each other before `from`.
bool ht_advance_pieces(const RelativeMotion* motion, const Approach* approach, Arrival* arrival);
