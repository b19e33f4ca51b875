// The fast path for sweeping one small mask against another.
#pragma once

#include "queries/search/hit.h"
#include "queries/search/verdict.h"
#include "shapes/mask.h"

// As ht_first_hit, where touching is no hit. Fills in `hit` only for HT_HIT.
Verdict ht_mask_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit);
