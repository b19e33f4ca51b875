// Points and axis-aligned boxes.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  double x, y;
} Vec;

// Closed on all sides. Empty when a minimum exceeds its maximum.
typedef struct {
  Vec min, max;
} Box;

// Unlike fmin and fmax these compile to no call; the core never sees NaN.
static inline double ht_min(double a, double b) { return a < b ? a : b; }
static inline double ht_max(double a, double b) { return a > b ? a : b; }
static inline double ht_clamp(double v, double low, double high) { return ht_min(ht_max(v, low), high); }
static inline int ht_min_int(int a, int b) { return a < b ? a : b; }
static inline int ht_max_int(int a, int b) { return a > b ? a : b; }

static inline Vec ht_add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
static inline Vec ht_sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y}; }
static inline Vec ht_negate(Vec a) { return (Vec){-a.x, -a.y}; }
static inline Vec ht_scale(Vec a, double s) { return (Vec){a.x * s, a.y * s}; }
static inline Vec ht_along(Vec from, Vec step, double t) { return ht_add(from, ht_scale(step, t)); }
static inline double ht_dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
static inline double ht_cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
static inline double ht_length(Vec a) { return sqrt(ht_dot(a, a)); }
static inline double ht_magnitude(Vec a) { return ht_max(fabs(a.x), fabs(a.y)); }
static inline bool ht_is_zero(Vec a) { return a.x == 0 && a.y == 0; }

// A quarter turn from the x axis towards the y axis.
static inline Vec ht_perpendicular(Vec a) { return (Vec){-a.y, a.x}; }

// Points up when `a` has no direction. Dividing keeps the four axis directions exact.
static inline Vec ht_unit(Vec a) {
  double length = ht_length(a);
  return length > 0 ? (Vec){a.x / length, a.y / length} : (Vec){0, -1};
}

static inline Box ht_empty_box(void) { return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}; }
static inline bool ht_box_is_empty(Box b) { return b.min.x > b.max.x || b.min.y > b.max.y; }
static inline Vec ht_box_centre(Box b) { return ht_scale(ht_add(b.min, b.max), 0.5); }
static inline Box ht_box_shift(Box b, Vec by) { return (Box){ht_add(b.min, by), ht_add(b.max, by)}; }

static inline Box ht_box_union(Box a, Box b) {
  return (Box){{ht_min(a.min.x, b.min.x), ht_min(a.min.y, b.min.y)},
               {ht_max(a.max.x, b.max.x), ht_max(a.max.y, b.max.y)}};
}

static inline Box ht_box_include(Box b, Vec p) { return ht_box_union(b, (Box){p, p}); }

static inline Box ht_box_grow(Box b, double by) {
  return (Box){{b.min.x - by, b.min.y - by}, {b.max.x + by, b.max.y + by}};
}

// Everything that `b` covers while it moves by `move`.
static inline Box ht_box_sweep(Box b, Vec move) { return ht_box_union(b, ht_box_shift(b, move)); }

// The offsets by which `a` can move and meet `b`.
static inline Box ht_box_difference(Box a, Box b) {
  return (Box){ht_sub(b.min, a.max), ht_sub(b.max, a.min)};
}

// The larger of the gaps along x and y: negative inside the box.
static inline double ht_box_gap(Box b, Vec p) {
  return ht_max(ht_max(b.min.x - p.x, p.x - b.max.x), ht_max(b.min.y - p.y, p.y - b.max.y));
}

// The distance from the origin to the farthest corner.
static inline double ht_box_reach(Box b) {
  return ht_length((Vec){ht_max(-b.min.x, b.max.x), ht_max(-b.min.y, b.max.y)});
}
