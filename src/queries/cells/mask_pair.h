// Fast paths for the overlap of two masks.
#pragma once

#include "queries/search/search.h"
#include "queries/search/verdict.h"
#include "shapes/summary.h"

Verdict ht_mask_overlap(const Posed* a, const Posed* b, bool touching);

// For unturned masks, with b `between` away. `largest` is the sum of their positions' magnitudes.
bool ht_upright_masks_overlap(const Mask* a, const Mask* b, Vec between, double largest, bool touching);

// Whether two poses turn and scale alike, so that the pixels of masks under them line up but for a shift.
static inline bool ht_same_turn(const Matrix* a, const Matrix* b) {
  return ht_both((a->x_axis == b->x_axis) & (a->y_axis == b->y_axis));
}

// For poses that turn alike: the position of b's pixel (0, 0) in a's columns and rows, and the tolerance in
// those units. False if the tolerance is not far below a pixel.
bool ht_lattice_offset(const Posed* a, const Posed* b, Vec* offset, Vec* slack);

// Finds a pixel of `a` that is solid in `b` too, with b's pixel (0, 0) on a's pixel (x, y).
bool ht_shared_pixel(const Bitmap* a, const Bitmap* b, int x, int y, Cell* pixel);

// Whether two masks overlap, given the results of ht_lattice_offset.
bool ht_lattices_overlap(const Mask* a, const Mask* b, Vec offset, Vec slack, bool touching);

// 1 if the pixel, which must lie inside the bitmap, is solid.
static inline int ht_is_set(const Bitmap* bitmap, int x, int y) {
  return (int)(ht_strip(bitmap, x >> 6)[y] >> (x & 63)) & 1;
}
