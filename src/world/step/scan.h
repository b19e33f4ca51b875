// The two ways to search a table of strips. Each proposes a pair of bodies at most once.
#pragma once

#include "world/step/candidates.h"

// Proposes the pairs of the table's bodies whose entries meet. The table must be one for sweeping.
void ht_sweep_strips(Candidates* candidates, const Strips* strips);

// Proposes a body with each of the table's that its bounds may meet on a straight path from its position.
// The table must be one for lookups. False, with nothing done, if that would take over `budget` vector tests.
bool ht_look_up(Candidates* candidates, const Strips* strips, uint32_t id, Bounds extent, Vec path,
                double budget);
