// The broad phase of pairs with a fast body.
#pragma once

#include "world/step/sweeps.h"

// `slow` is the rest of the moving set. It follows `fast` in memory, and has room after it for every slow
// static body. If the pairs of fast bodies with moving ones are found more cheaply along with the slow pairs,
// this leaves them out, and widens `slow` to a list of all the moving bodies.
Status ht_propose_fast_pairs(Sweeps* sweeps, BodyList fast, BodyList* slow);
