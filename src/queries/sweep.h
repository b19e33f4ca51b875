// Shapes that move in straight lines. `a` makes the move and `b` is still; subtract b's own move first.
#pragma once

#include "queries/search/cast.h"
#include "queries/search/obstacle.h"

// The first hit. If the shapes overlap at the start it only sets `inside`, as their contact is costly.
Hit ht_first_hit(const Posed* a, Vec move, const Posed* b, bool touching);

// Fills in the contact of a hit that is `inside`. Leaves other hits alone.
void ht_complete_hit(Hit* hit, const Posed* a, const Posed* b);

// When the first overlap during the move begins and ends. The times may lie outside 0 to 1.
bool ht_overlap_times(const Posed* a, Vec move, const Posed* b, bool touching, double* enter, double* exit);
