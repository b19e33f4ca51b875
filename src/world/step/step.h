// Finds all colliding pairs.
#pragma once

#include "world/world.h"

// order.h gives the order of the pairs.
Status ht_step(World* world);
