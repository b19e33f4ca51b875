// Puts pairs in an order that depends on the bodies' state alone, and never on how the pairs were found:
// those with a fast body first, by time and then by ids, and then the others by ids. "By ids" means by the
// lower id of each pair, and then by the higher.
#pragma once

#include "world/world.h"

// These use the world's scratch, and return false when memory is out.

// Sorts the spare pairs that have impacts, and those with them.
bool ht_sort_fast_pairs(World* world);

// Sorts the other spare pairs. It overwrites the items of `buffer`, an array of pairs, unless it fails.
bool ht_sort_slow_pairs(World* world, Array* buffer);
