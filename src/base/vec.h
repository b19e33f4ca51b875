// Points and axis-aligned boxes.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "base/check.h"
#include "base/inline.h"
#include "base/tolerance.h"

// A vector type, so that it lives in one register. C's arithmetic operators work on both of x and y.
typedef double Vec __attribute__((ext_vector_type(2), aligned(8), may_alias));

// The result of comparing two vectors: all bits set in each lane where the comparison holds.
typedef int64_t Comparison __attribute__((ext_vector_type(2)));

// Closed on all sides. Empty when a minimum exceeds its maximum.
typedef struct {
  Vec min, max;
} Box;

static inline int ht_min_int(int a, int b) { return a < b ? a : b; }
static inline int ht_max_int(int a, int b) { return a > b ? a : b; }

// Component-wise minimum, maximum, floor and absolute value. ht_both: a comparison holds for x and for y.
#ifdef __wasm_simd128__
static inline Vec ht_least(Vec a, Vec b) { return (Vec)wasm_f64x2_pmin((v128_t)a, (v128_t)b); }
static inline Vec ht_most(Vec a, Vec b) { return (Vec)wasm_f64x2_pmax((v128_t)a, (v128_t)b); }
static inline bool ht_both(Comparison comparison) { return wasm_i64x2_bitmask((v128_t)comparison) == 3; }
static inline Vec ht_floor(Vec a) { return (Vec)wasm_f64x2_floor((v128_t)a); }
static inline Vec ht_abs(Vec a) { return (Vec)wasm_f64x2_abs((v128_t)a); }
#else
static inline Vec ht_least(Vec a, Vec b) { return (Vec){b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y}; }
static inline Vec ht_most(Vec a, Vec b) { return (Vec){b.x > a.x ? b.x : a.x, b.y > a.y ? b.y : a.y}; }
static inline bool ht_both(Comparison comparison) { return comparison.x && comparison.y; }
static inline Vec ht_floor(Vec a) { return (Vec){floor(a.x), floor(a.y)}; }
static inline Vec ht_abs(Vec a) { return (Vec){fabs(a.x), fabs(a.y)}; }
#endif

// Unlike fmin and fmax these compile to no call, and unlike `a < b ? a : b` to no branch. The core never sees
// NaN.
static inline double ht_min(double a, double b) { return ht_least((Vec)b, (Vec)a).x; }
static inline double ht_max(double a, double b) { return ht_most((Vec)b, (Vec)a).x; }
static inline double ht_clamp(double v, double low, double high) { return ht_min(ht_max(v, low), high); }

// Each component from `yes` where the comparison holds, else from `no`. It takes no branch.
static inline Vec ht_choose(Comparison comparison, Vec yes, Vec no) {
  return (Vec)((comparison & (Comparison)yes) | (~comparison & (Comparison)no));
}

// 1 or -1 for each component, by its sign bit.
static inline Vec ht_signs(Vec a) { return (Vec)(((Comparison)a & INT64_MIN) | (Comparison)(Vec)1); }

// The larger and the smaller of a vector's two components, without a branch.
static inline double ht_larger(Vec a) { return ht_most(a, a.yx).x; }
static inline double ht_smaller(Vec a) { return ht_least(a, a.yx).x; }

static inline Vec ht_along(Vec from, Vec step, double t) { return from + step * t; }
static inline double ht_dot(Vec a, Vec b) {
  Vec p = a * b;
  return p.x + p.y;
}
static inline double ht_cross(Vec a, Vec b) {
  Vec p = a * b.yx;
  return p.x - p.y;
}
static inline double ht_length(Vec a) { return sqrt(ht_dot(a, a)); }
// The larger absolute component (the maximum norm): a length that needs no square root.
static inline double ht_magnitude(Vec a) { return ht_larger(ht_abs(a)); }
static inline bool ht_is_zero(Vec a) { return ht_both(a == 0); }

// A quarter turn from the x axis towards the y axis.
static inline Vec ht_perpendicular(Vec a) { return a.yx * (Vec){-1, 1}; }

// Normalises `a`, or points up when it has no direction. Dividing, rather than multiplying by a reciprocal,
// keeps the four axis directions exact.
static inline Vec ht_unit(Vec a) {
  double length = ht_length(a);
  return length > HT_NO_DIRECTION ? a / length : (Vec){0, -1};
}

static inline Box ht_empty_box(void) { return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}; }
static inline bool ht_box_is_empty(Box b) { return !ht_both(b.min <= b.max); }
static inline Vec ht_box_centre(Box b) { return (b.min + b.max) * 0.5; }
static inline Box ht_box_shift(Box b, Vec by) { return (Box){b.min + by, b.max + by}; }

static inline Box ht_box_union(Box a, Box b) { return (Box){ht_least(a.min, b.min), ht_most(a.max, b.max)}; }

static inline Box ht_box_include(Box b, Vec p) { return ht_box_union(b, (Box){p, p}); }

static inline Box ht_box_grow(Box b, double by) { return (Box){b.min - by, b.max + by}; }

// Everything that `b` covers while it moves by `move`.
static inline Box ht_box_sweep(Box b, Vec move) { return ht_box_union(b, ht_box_shift(b, move)); }

// The Minkowski difference: the offsets by which `a` can move and meet `b`.
static inline Box ht_box_difference(Box a, Box b) { return (Box){b.min - a.max, b.max - a.min}; }

// How far `p` is outside the box, along the axis on which it is farther out. Negative inside.
static inline double ht_box_gap(Box b, Vec p) { return ht_larger(ht_most(b.min - p, p - b.max)); }

// The distance from the origin to the farthest corner.
static inline double ht_box_reach(Box b) { return ht_length(ht_most(-b.min, b.max)); }
