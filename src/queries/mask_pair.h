// Fast paths for two masks.
#pragma once

#include "queries/sweep.h"
#include "queries/verdict.h"
#include "shapes/summary.h"

Verdict ht_mask_overlap(const Posed* a, const Posed* b, bool touching);

// For unturned masks, with b `between` away. `largest` is the sum of their positions' magnitudes.
bool ht_upright_masks_overlap(const Mask* a, const Mask* b, Vec between, double largest, bool touching);

// For masks whose pixels do not line up.
Verdict ht_turned_mask_overlap(const Posed* a, const Posed* b);

// The first strict hit of masks that start apart.
Verdict ht_mask_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit);

// Whether two poses turn and scale alike, so that the pixels of masks under them line up but for a shift.
HT_INLINE bool ht_same_turn(const Matrix* a, const Matrix* b) {
  return ht_both((a->x_axis == b->x_axis) & (a->y_axis == b->y_axis));
}

// Where b's first bit lies among a's, and the tolerance in those terms. The poses must turn alike. False if
// the tolerance is not far below a pixel.
bool ht_lattice_offset(const Posed* a, const Posed* b, Vec* offset, Vec* slack);
