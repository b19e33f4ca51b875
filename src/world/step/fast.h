// The pairs of fast bodies, found along their lines of motion.
#pragma once

#include "world/step/motion.h"
#include "world/step/narrow.h"

// Fills the empty spare pairs and impacts, earliest first.
Status ht_find_fast_pairs(World* world);
