// The broad phase of a step: proposes, once each, the pairs of bodies whose boxes meet.
#pragma once

#include "world/narrow.h"

// Among these bodies. Uses the world's scratch.
void ht_propose_moving_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count);

// Between these and the static bodies, by a table that lasts until one of those changes. False, and nothing
// is proposed, while such a table would not pay.
bool ht_propose_static_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count);
