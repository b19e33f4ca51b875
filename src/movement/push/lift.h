// Moves and turns a body that nothing stops, shoving and carrying others.
#pragma once

#include "movement/walk/mover.h"

// Makes room for a push, so that it cannot fail. False when memory is out.
bool ht_reserve_push(World* world);

// `turn` is in radians about the body's position. Leaves the crushed bodies in the world's `found` as Ranked
// items, by id, and returns their number.
uint32_t ht_push(MoveCall* call, const MoveRequest* request, double turn);
