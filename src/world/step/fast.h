// The pairs of fast bodies, found along their ways.
#pragma once

#include "world/step/motion.h"
#include "world/step/narrow.h"

// Fills the empty spare pairs and impacts, in no order. `slow` is the rest of the moving set, and has room
// after it for every static body.
Status ht_find_fast_pairs(World* world, BodyList fast, BodyList slow);
