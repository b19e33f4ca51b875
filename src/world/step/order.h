// Puts pairs in an order that does not depend on how they were found.
#pragma once

#include "world/world.h"

// Sorts the spare pairs from `first` on: by time if they have impacts, and then by ids. Either all of them
// have one or none has. False when memory is out.
bool ht_sort_pairs(World* world, uint32_t first);
