// Puts pairs in an order that depends on the bodies' state alone, and never on how the pairs were found:
// those with a fast body first, by time and then by ids, and then the others by ids. "By ids" means by the
// lower id of each pair, and then by the higher.
#pragma once

#include "world/world.h"

// Merges the fast pairs into the spare pairs, which must have room, and replaces the world's impacts with
// theirs. The old pairs serve as a buffer, so nothing in a step may fail after this. False when memory is
// out, and then nothing has changed.
bool ht_order_pairs(World* world);
