// Vector operations that only the step needs. See base/simd.h.
#pragma once

#include "base/tree.h"

typedef uint32_t U32x4 __attribute__((vector_size(16), aligned(4), may_alias));

// One bit for each of sixteen lanes: its sign.
HT_INLINE uint32_t ht_lanes16(I16x8 low, I16x8 high) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8((v128_t)low, (v128_t)high));
#else
  return ht_lanes8(low >> 15) | ht_lanes8(high >> 15) << 8;
#endif
}

// As ht_bounds_box, for inner loops.
HT_INLINE Box ht_load_box(const Bounds* bounds) {
  return (Box){.min = ht_widen((const float*)bounds), .max = ht_widen((const float*)bounds + 2)};
}

// For counting sorts: replaces each count by the sum of itself and those before it. `size` is a multiple
// of 4.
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
