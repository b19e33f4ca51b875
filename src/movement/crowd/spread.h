// Spreads a pile of bodies evenly over the room around it.
#pragma once

#include "movement/crowd/crowd.h"

// Sets the bodies' positions, from the middle outward in the list's order. Some may lie past a wall: the
// slide that ends the pass stops those.
void ht_spread(const Crowd* crowd, BodyList pile);
