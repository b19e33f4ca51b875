// 128-bit vectors. Arithmetic, shifts and comparisons are C operators on these types; the operations that C
// lacks are named here, each with a plain form for builds without WebAssembly SIMD.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"

// Declared with the alignment of a lane, so that a pointer into any array of lanes can be read as a vector.
typedef float F32x4 __attribute__((vector_size(16), aligned(4), may_alias));

typedef int16_t I16x8 __attribute__((vector_size(16), aligned(2), may_alias));
typedef uint16_t U16x8 __attribute__((vector_size(16), aligned(2), may_alias));
typedef int32_t I32x4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint32_t U32x4 __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint64_t U64x2 __attribute__((vector_size(16), aligned(8), may_alias));

static inline F32x4 ht_splat(float v) { return (F32x4){v, v, v, v}; }
static inline I32x4 ht_splat_int(int32_t v) { return (I32x4){v, v, v, v}; }

// Lanes of `yes` where a comparison held, of `no` elsewhere.
static inline F32x4 ht_select(I32x4 comparison, F32x4 yes, F32x4 no) {
  return (F32x4)((comparison & (I32x4)yes) | (~comparison & (I32x4)no));
}

#ifdef __wasm_simd128__

// One bit for each lane: its sign, which a comparison sets where it held.
static inline uint32_t ht_lanes(I32x4 comparison) { return wasm_i32x4_bitmask((v128_t)comparison); }
static inline uint32_t ht_lanes8(I16x8 comparison) { return wasm_i16x8_bitmask((v128_t)comparison); }
static inline bool ht_any_bit(U64x2 v) { return wasm_v128_any_true((v128_t)v); }
static inline F32x4 ht_min4(F32x4 a, F32x4 b) { return (F32x4)wasm_f32x4_pmin((v128_t)a, (v128_t)b); }
static inline F32x4 ht_max4(F32x4 a, F32x4 b) { return (F32x4)wasm_f32x4_pmax((v128_t)a, (v128_t)b); }
static inline I32x4 ht_min_ints(I32x4 a, I32x4 b) { return (I32x4)wasm_i32x4_min((v128_t)a, (v128_t)b); }
static inline I32x4 ht_max_ints(I32x4 a, I32x4 b) { return (I32x4)wasm_i32x4_max((v128_t)a, (v128_t)b); }
static inline I16x8 ht_min8(I16x8 a, I16x8 b) { return (I16x8)wasm_i16x8_min((v128_t)a, (v128_t)b); }
static inline I16x8 ht_max8(I16x8 a, I16x8 b) { return (I16x8)wasm_i16x8_max((v128_t)a, (v128_t)b); }

// One bit for each of sixteen lanes: its sign.
static inline uint32_t ht_signs16(I16x8 low, I16x8 high) {
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8((v128_t)low, (v128_t)high));
}

// The last two lanes of `a` and `b`, in turns. The compiler would merge a plain shuffle with the next into
// one that engines have no instruction for.
static inline I32x4 ht_zip_high(I32x4 a, I32x4 b) {
  return (I32x4)wasm_i32x4_shuffle((v128_t)a, (v128_t)b, 2, 6, 3, 7);
}

// The first, or the last, two lanes as a Vec.
static inline Vec ht_widen_low(F32x4 v) { return (Vec)wasm_f64x2_promote_low_f32x4((v128_t)v); }
static inline Vec ht_widen_high(F32x4 v) {
  return ht_widen_low((F32x4)wasm_i64x2_shuffle((v128_t)v, (v128_t)v, 1, 1));
}

// Loads two floats as a Vec.
static inline Vec ht_widen(const float* xy) {
  return (Vec)wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(xy));
}

// The floats (x, y, x, y), rounded to nearest.
static inline F32x4 ht_narrow_twice(Vec v) {
  v128_t low = wasm_f32x4_demote_f64x2_zero((v128_t)v);
  return (F32x4)wasm_i64x2_shuffle(low, low, 0, 0);
}

// One bit for each of 16 alpha bytes, set where alpha >= threshold.
static inline uint32_t ht_solid_alpha(const uint8_t* alpha, uint8_t threshold) {
  return wasm_i8x16_bitmask(wasm_u8x16_ge(wasm_v128_load(alpha), wasm_i8x16_splat((int8_t)threshold)));
}

// The same for 16 RGBA pixels.
static inline uint32_t ht_solid_rgba(const uint8_t* rgba, uint8_t threshold) {
  v128_t alpha[4];
#pragma unroll
  for (int i = 0; i < 4; i++) alpha[i] = wasm_u32x4_shr(wasm_v128_load(rgba + 16 * i), 24);
  v128_t bytes = wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(alpha[0], alpha[1]),
                                         wasm_i16x8_narrow_i32x4(alpha[2], alpha[3]));
  return wasm_i8x16_bitmask(wasm_u8x16_ge(bytes, wasm_i8x16_splat((int8_t)threshold)));
}

#else

static inline uint32_t ht_lanes(I32x4 comparison) {
  return (uint32_t)((comparison[0] < 0) | (comparison[1] < 0) << 1 | (comparison[2] < 0) << 2 |
                    (comparison[3] < 0) << 3);
}

static inline uint32_t ht_lanes8(I16x8 comparison) {
  uint32_t lanes = 0;
  for (int i = 0; i < 8; i++) lanes |= (uint32_t)(comparison[i] < 0) << i;
  return lanes;
}

static inline uint32_t ht_signs16(I16x8 low, I16x8 high) { return ht_lanes8(low) | ht_lanes8(high) << 8; }
static inline I32x4 ht_zip_high(I32x4 a, I32x4 b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); }
static inline Vec ht_widen_low(F32x4 v) { return (Vec){v[0], v[1]}; }
static inline Vec ht_widen_high(F32x4 v) { return (Vec){v[2], v[3]}; }
static inline bool ht_any_bit(U64x2 v) { return (v[0] | v[1]) != 0; }
static inline F32x4 ht_min4(F32x4 a, F32x4 b) { return ht_select(b < a, b, a); }
static inline F32x4 ht_max4(F32x4 a, F32x4 b) { return ht_select(a < b, b, a); }
static inline I32x4 ht_min_ints(I32x4 a, I32x4 b) { return a ^ ((a ^ b) & (b < a)); }
static inline I32x4 ht_max_ints(I32x4 a, I32x4 b) { return a ^ ((a ^ b) & (a < b)); }
static inline I16x8 ht_min8(I16x8 a, I16x8 b) { return a ^ ((a ^ b) & (b < a)); }
static inline I16x8 ht_max8(I16x8 a, I16x8 b) { return a ^ ((a ^ b) & (a < b)); }
static inline F32x4 ht_narrow_twice(Vec v) { return (F32x4){(float)v.x, (float)v.y, (float)v.x, (float)v.y}; }

static inline Vec ht_widen(const float* xy) { return (Vec){xy[0], xy[1]}; }

static inline uint32_t ht_solid_alpha(const uint8_t* alpha, uint8_t threshold) {
  uint32_t bits = 0;
  for (int i = 0; i < 16; i++) bits |= (uint32_t)(alpha[i] >= threshold) << i;
  return bits;
}

static inline uint32_t ht_solid_rgba(const uint8_t* rgba, uint8_t threshold) {
  uint32_t bits = 0;
  for (int i = 0; i < 16; i++) bits |= (uint32_t)(rgba[4 * i + 3] >= threshold) << i;
  return bits;
}

#endif

static inline F32x4 ht_abs4(F32x4 v) { return (F32x4)((I32x4)v & INT32_MAX); }

// The bits of a word from `first` to `last`, both taken modulo 64.
static inline uint64_t ht_bit_range(int first, int last) {
  return ((uint64_t)2 << (last & 63)) - ((uint64_t)1 << (first & 63));
}

// Rounds down lanes between 0 and 2^14; one within 2^-10 below a whole number may round up to it. Adding 2^14
// fixes the exponent, so the integer part can be read from the mantissa, which is cheaper than a conversion.
static inline I32x4 ht_floor_small(F32x4 v) { return ((I32x4)(v + 0x1p14F) >> 9) & 0x3fff; }

// Rounds two numbers to the nearest 32-bit integers, in lanes 0 and 2, by the same trick. Use both:
// LLVM 14 can loop for ever on code that reads only one.
static inline I32x4 ht_whole(Vec v) { return (I32x4)(v + 0x1.8p52); }

// The same numbers as doubles.
static inline Vec ht_rounded(Vec v) { return (v + 0x1.8p52) - 0x1.8p52; }

// The least of the lanes, in every lane.
static inline F32x4 ht_least_of4(F32x4 v) {
  v = ht_min4(v, __builtin_shufflevector(v, v, 1, 0, 3, 2));
  return ht_min4(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
}

// The greatest lane of `a`, and that of `b`.
static inline Vec ht_most_of_each4(F32x4 a, F32x4 b) {
  F32x4 both = ht_max4(__builtin_shufflevector(a, b, 0, 4, 1, 5), __builtin_shufflevector(a, b, 2, 6, 3, 7));
  return ht_widen_low(ht_max4(both, __builtin_shufflevector(both, both, 2, 3, 0, 1)));
}

// The least and the greatest of eight lanes.
static inline int ht_least_of8(I16x8 v) {
  v = ht_min8(v, __builtin_shufflevector(v, v, 4, 5, 6, 7, 0, 1, 2, 3));
  v = ht_min8(v, __builtin_shufflevector(v, v, 2, 3, 0, 1, 2, 3, 0, 1));
  return ht_min_int(v[0], v[1]);
}
static inline int ht_most_of8(I16x8 v) { return ~ht_least_of8(~v); }

// Turns four rows into four columns.
static inline void ht_transpose(F32x4 v[4]) {
  F32x4 a = __builtin_shufflevector(v[0], v[1], 0, 4, 1, 5),
        b = __builtin_shufflevector(v[2], v[3], 0, 4, 1, 5);
  F32x4 c = __builtin_shufflevector(v[0], v[1], 2, 6, 3, 7),
        d = __builtin_shufflevector(v[2], v[3], 2, 6, 3, 7);
  v[0] = __builtin_shufflevector(a, b, 0, 1, 4, 5);
  v[1] = __builtin_shufflevector(a, b, 2, 3, 6, 7);
  v[2] = __builtin_shufflevector(c, d, 0, 1, 4, 5);
  v[3] = __builtin_shufflevector(c, d, 2, 3, 6, 7);
}

// For counting sorts: replaces each count by the sum of itself and those before it. `size` is a multiple
// of 4.
HT_NOINLINE static inline void ht_prefix_sums(uint32_t* counts, uint32_t size) {
  I32x4 zero = {0}, before = zero;
#pragma unroll 2
  for (I32x4* at = (I32x4*)counts; at < (I32x4*)(counts + size); at++) {
    I32x4 sums = *at + (I32x4)((U64x2)*at << 32);
    sums += __builtin_shufflevector(sums, sums, 1, 1, 1, 1) & (I32x4){0, 0, -1, -1};
    *at = sums + before;
    before += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
}
