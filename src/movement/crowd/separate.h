// Pushes overlapping bodies apart.
#pragma once

#include "world/world.h"

// Parts each pair of a body in `layers_a` and one in `layers_b`. Returns how many the first pass met, or a
// failure, after which nothing has moved.
int ht_separate(World* world, uint32_t layers_a, uint32_t layers_b, uint32_t passes);
