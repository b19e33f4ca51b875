// Moves a body that nothing stops, shoving and carrying others.
#pragma once

#include "world/characters/mover.h"

// Leaves the crushed bodies in the world's `found` as Ranked items, by id, and returns their number. Returns
// -1, and moves nothing, when memory is out.
int ht_push(World* world, uint32_t id, uint32_t collides_with, Vec move, const MoveRules* rules);
