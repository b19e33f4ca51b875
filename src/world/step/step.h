// Finds all colliding pairs.
#pragma once

#include "world/world.h"

// The order of the pairs depends on the changes made to the world, and not on the queries run in between.
Status ht_step(World* world);
