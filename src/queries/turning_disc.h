// A fast path for a turning sweep of two convex shapes, one of which is a disc or is taken for its bounding
// one.
#pragma once

#include "queries/turning.h"
#include "queries/verdict.h"

// On HT_HIT it fills in `hit`, as if b's pivot stood still. On HT_UNDECIDED it may raise `clear`, the time
// until which the shapes are known to be apart.
Verdict ht_sweep_turning_disc(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, Hit* hit,
                              double* clear);
