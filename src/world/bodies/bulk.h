// Reads or changes many bodies in one call. Each function checks every entry before it changes anything, and
// returns `count`, or else the index of the first bad entry.
#pragma once

#include "world/world.h"

// `xy` holds two doubles, or else two floats, for each id.
uint32_t ht_set_positions(World* world, const uint32_t* ids, const void* xy, bool doubles, uint32_t count);
uint32_t ht_get_positions(const World* world, const uint32_t* ids, void* xy, bool doubles, uint32_t count);

// `poses` holds x, y and a rotation for each id.
uint32_t ht_set_poses(World* world, const uint32_t* ids, const void* poses, bool doubles, uint32_t count);
