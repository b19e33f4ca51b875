// Puts a step's pairs in an order that depends on the bodies' state alone, and never on how the pairs were
// found: those with a fast body first, by time and then by ids, and then the others by ids. "By ids" means by
// the lower id of each pair, and then by the higher.
#pragma once

#include "world/world.h"

// Sorts the spare pairs from `first` on, which all have impacts. False when memory is out.
bool ht_sort_pairs(World* world, uint32_t first);

// Sorts the spare pairs that have no impacts. It overwrites the old pairs, so it must be the last part of a
// step that can fail. False when memory is out, and then the old pairs are as they were.
bool ht_sort_slow_pairs(World* world);
