// Finds the bodies of a table of strips that meet each other.
#pragma once

#include "world/broad_phase/candidates.h"

// Proposes the pairs whose entries meet, and a few more. Of the proposals for a pair whose bounds meet, just
// one is its first meeting. The table must be one for sweeping.
void ht_sweep_strips(Candidates* candidates, const Strips* strips);
