// The fast path for sweeping one small mask against another.
#pragma once

#include "queries/hit.h"
#include "queries/verdict.h"

// The first hit of two masks that start apart, where touching is no hit. Fills in `hit` only for HT_HIT.
Verdict ht_mask_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit);
