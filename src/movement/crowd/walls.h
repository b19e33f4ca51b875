// Keeps a crowd out of the static bodies. Every move here is one of the mover's slides, so walls hold against
// a crowd just as they do against a walker.
#pragma once

#include "movement/crowd/crowd.h"

typedef struct {
  BodyList close; // the bodies that start the pass within their margin of a static one
  int overlaps;   // of a body with a static one, among the layers of `between`
} AtWalls;

// This reorders the crowd's list, and `found` lasts until that happens again.
Status ht_find_bodies_at_walls(const Crowd* crowd, BodyList with_margins, AtWalls* found);

// Makes each listed body's push so far, from its start to its position, again as a slide. A body that is in a
// wall leaves it first, if it has been pushed or `between` takes in that overlap.
void ht_hold_at_walls(const Crowd* crowd, BodyList close);

// A cheap stand-in for that between two sweeps: a body at a flat wall is only kept in front of its plane.
void ht_hold_at_planes(const Crowd* crowd, BodyList close);

// As ht_hold_at_walls for all other bodies, whose pushes may have taken them to a wall.
Status ht_stop_at_walls(const Crowd* crowd, BodyList others);
