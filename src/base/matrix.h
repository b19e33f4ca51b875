// Affine transforms.
#pragma once

#include "base/tolerance.h"
#include "base/vec.h"

// Takes (x, y) to (a x + c y + shift.x, b x + d y + shift.y).
typedef struct {
  double a, b, c, d;
  Vec shift;
} Matrix;

// Scales, then rotates, then translates. Exact at quarter turns, and the same in every engine.
Matrix ht_placement(Vec position, double rotation, Vec scale);

// Clears the entries that only rounding keeps from making `m` a quarter turn.
Matrix ht_snap_quarter_turn(Matrix m);

// Whether `m` keeps a circle a circle.
bool ht_is_uniform(const Matrix* m);

// `inner` first, then `outer`.
Matrix ht_compose(const Matrix* outer, const Matrix* inner);

// Rounds more than ht_untransform does.
Matrix ht_invert(const Matrix* m);

Box ht_transform_box(const Matrix* m, Box box);

// A box around every point that `m` takes into `box`.
Box ht_untransform_box(const Matrix* m, Box box);

// The unit normal of a line, given its normal before the transform.
Vec ht_transform_normal(const Matrix* m, Vec normal);

HT_INLINE Vec ht_x_axis(const Matrix* m) { return *(const Vec*)&m->a; }
HT_INLINE Vec ht_y_axis(const Matrix* m) { return *(const Vec*)&m->c; }
static inline Matrix ht_translation(Vec by) { return (Matrix){1, 0, 0, 1, by}; }
HT_INLINE double ht_determinant(const Matrix* m) { return m->a * m->d - m->b * m->c; }
static inline bool ht_is_collapsed(const Matrix* m) { return fabs(ht_determinant(m)) < HT_COLLAPSED; }

// Whether axis-aligned boxes stay so.
static inline bool ht_is_aligned(const Matrix* m) {
  return (m->b == 0 && m->c == 0) || (m->a == 0 && m->d == 0);
}

// No vector grows by more than this factor.
static inline double ht_stretch(const Matrix* m) {
  Vec most = ht_most(ht_abs(ht_x_axis(m)), ht_abs(ht_y_axis(m)).yx);
  return most.x + most.y;
}

HT_INLINE Vec ht_turn(const Matrix* m, Vec v) { return ht_x_axis(m) * v.xx + ht_y_axis(m) * v.yy; }
HT_INLINE Vec ht_transform(const Matrix* m, Vec p) { return ht_add(ht_turn(m, p), m->shift); }

static inline Vec ht_unturn(const Matrix* m, Vec v) {
  return (Vec){ht_cross(v, ht_y_axis(m)), ht_cross(ht_x_axis(m), v)} / ht_determinant(m);
}

static inline Vec ht_untransform(const Matrix* m, Vec p) { return ht_unturn(m, ht_sub(p, m->shift)); }
