// The broad phase of a step: proposes, once each, pairs of bodies among which are all whose boxes meet.
#pragma once

#include "world/step/narrow.h"

// Among these bodies. Uses the world's scratch.
void ht_propose_moving_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count);

// Between these and the static bodies, by a table that lasts until one of those changes. Uses the scratch
// too. It leaves some bodies to the static tree, all of them while a table would not pay: it copies those to
// the front of `left`, which may be `ids`, and counts them.
uint32_t ht_propose_static_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count, uint32_t* left);
