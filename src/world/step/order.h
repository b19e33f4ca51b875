// Puts pairs in an order that depends on the bodies' state alone, and never on how the pairs were found:
// those with a fast body first, by time and then by ids, and then the others by ids. "By ids" means by the
// lower id of each pair, and then by the higher.
#pragma once

#include "world/world.h"

// These use the world's scratch, and return false when memory is out.

// Sorts the fast pairs and their impacts, and puts the pairs before the spare pairs, which must have room.
bool ht_insert_fast_pairs(World* world);

// Sorts the other spare pairs. It overwrites the items of `buffer`, an array of pairs, unless it fails.
bool ht_sort_slow_pairs(World* world, Array* buffer);
