// Keeps what a walk reads, a set's tree and its list of rare bodies, worth reading. Neither affects an
// answer.
#pragma once

#include "world/world.h"

// Charges one walk's scan of the dirty bodies to the set. Refits or rebuilds the tree once such scans have
// cost as much. It may overwrite the world's scratch.
void ht_charge_dirty_scan(World* world, int which);

// Notes a walk that the list of rare bodies could not serve, and now and then makes that list anew.
void ht_charge_common_walk(const World* world, BodySet* set);
