// The fast path for sweeping one small mask against another.
#pragma once

#include "queries/search/hit.h"
#include "queries/search/verdict.h"
#include "shapes/mask.h"

// As ht_first_hit, where touching is no hit. Fills in `hit` only for HT_HIT.
Verdict ht_mask_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit);

// The same for unturned masks, with b `between` away. `largest` is the sum of their positions' magnitudes.
// The hit's point is measured from a's position.
Verdict ht_upright_mask_sweep(const Mask* a, Vec move, const Mask* b, Vec between, double largest, Hit* hit);
