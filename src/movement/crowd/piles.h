// Finds piles: many bodies that all overlap each other, as when a game spawns a wave on one spot. Their pairs
// are too many to part one by one, so a pile is spread as a whole.
#pragma once

#include "movement/crowd/crowd.h"

// Spreads each pile, and removes its bodies from `loose`, a list of the whole crowd. Returns how many
// overlaps those bodies had at the start of the pass, or a failure.
int ht_spread_piles(const Crowd* crowd, BodyList* loose);
