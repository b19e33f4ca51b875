// The part that all counting sorts share.
#pragma once

#include "base/simd.h"

// Replaces each count by the sum of itself and those before it. `size` is a multiple of 4.
static inline void ht_running_totals(uint32_t* counts, uint32_t size) {
  I32x4 zero = {0}, before = zero;
#pragma unroll 2
  for (I32x4* at = (I32x4*)counts; at < (I32x4*)(counts + size); at++) {
    I32x4 sums = *at + (I32x4)((U64x2)*at << 32);
    sums += __builtin_shufflevector(sums, sums, 1, 1, 1, 1) & (I32x4){0, 0, -1, -1};
    *at = sums + before;
    before += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
}
