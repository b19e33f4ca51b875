// The ways to search a table of strips. Of the proposals for a pair, just one is its first meeting.
#pragma once

#include "world/step/candidates.h"

// Proposes the pairs of the table's bodies whose entries meet. The table must be one for sweeping.
void ht_sweep_strips(Candidates* candidates, const Strips* strips);

// These take a table for lookups, and propose a body with each of the table's that it may meet: within
// `extent` of its position, or as its own bounds move from there along `path`. They return false, and do
// nothing, if that would take more than `budget` vector tests.
bool ht_look_up_box(Candidates* candidates, const Strips* strips, uint32_t id, const Bounds* extent,
                    double budget);
bool ht_look_up_path(Candidates* candidates, const Strips* strips, uint32_t id, Vec path, double budget);
