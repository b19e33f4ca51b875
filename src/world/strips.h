// The broad phase among moving bodies.
#pragma once

#include "world/narrow.h"

// Proposes, once each, the pairs of these bodies whose boxes meet. Uses the world's scratch.
void ht_find_moving_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count);
