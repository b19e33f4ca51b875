// Finds the bodies of a table of strips that meet each other.
#pragma once

#include "world/broad_phase/candidates.h"

// Proposes the pairs whose entries meet, and a few more. A pair may be proposed several times: see
// ht_is_first_meeting. The table must be one for sweeping.
void ht_sweep_strips(Candidates* candidates, const Strips* strips);
