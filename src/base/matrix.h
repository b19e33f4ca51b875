// Affine transforms.
#pragma once

#include "base/tolerance.h"
#include "base/vec.h"

static const double HT_PI = 3.141592653589793;

// Takes (x, y) to (a x + c y + shift.x, b x + d y + shift.y).
typedef struct {
  union {
    struct {
      double a, b, c, d;
    };
    // Write the axes whole where speed matters: a vector load must wait for two separate stores to finish.
    struct {
      Vec x_axis, y_axis;
    };
  };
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

Box ht_transform_box(const Matrix* m, Box box);

// A box around every point that `m` takes into `box`.
Box ht_untransform_box(const Matrix* m, Box box);

// The unit normal of a line, given its normal before the transform.
Vec ht_transform_normal(const Matrix* m, Vec normal);

static inline Matrix ht_matrix(Vec x_axis, Vec y_axis, Vec shift) {
  return (Matrix){.x_axis = x_axis, .y_axis = y_axis, .shift = shift};
}
static inline Matrix ht_translation(Vec by) { return ht_matrix((Vec){1, 0}, (Vec){0, 1}, by); }

// Takes the unit square to a box.
static inline Matrix ht_onto_box(Box box) {
  return ht_matrix((Vec){box.max.x - box.min.x, 0}, (Vec){0, box.max.y - box.min.y}, box.min);
}

// Whether `m` only translates.
static inline bool ht_is_unturned(const Matrix* m) {
  return ht_both((m->x_axis == (Vec){1, 0}) & (m->y_axis == (Vec){0, 1}));
}
static inline double ht_determinant(const Matrix* m) { return ht_cross(m->x_axis, m->y_axis); }

// Whether `m` has a scale of zero, and so no inverse. A shape under such a pose hits nothing.
static inline bool ht_is_collapsed(const Matrix* m) { return fabs(ht_determinant(m)) < HT_COLLAPSED; }

// Whether `m` only rotates, mirrors and scales evenly. Unlike ht_is_uniform it allows no rounding.
static inline bool ht_is_similarity(const Matrix* m) {
  Vec across = {-m->b, m->a};
  return ht_both(m->y_axis == across) || ht_both(m->y_axis == -across);
}

// Whether `m` takes axis-aligned boxes to axis-aligned boxes.
static inline bool ht_is_aligned(const Matrix* m) {
  return (m->b == 0 && m->c == 0) || (m->a == 0 && m->d == 0);
}

// No vector grows by more than this factor.
static inline double ht_stretch(const Matrix* m) {
  Vec most = ht_most(ht_abs(m->x_axis), ht_abs(m->y_axis).yx);
  return most.x + most.y;
}

// Transforms a direction: applies `m` without its translation.
static inline Vec ht_turn(const Matrix* m, Vec v) { return m->x_axis * v.xx + m->y_axis * v.yy; }
static inline Vec ht_transform(const Matrix* m, Vec p) { return ht_turn(m, p) + m->shift; }

// The inverse of `m` without its translation. Applying it rounds more than ht_unturn does.
static inline Matrix ht_inverse_turn(const Matrix* m) {
  double s = 1 / ht_determinant(m);
  return ht_matrix((Vec){m->d, -m->b} * s, (Vec){-m->c, m->a} * s, (Vec){0, 0});
}

// Takes local coordinates under the pose `from` to local coordinates under the pose `to`.
static inline Matrix ht_between(const Matrix* from, const Matrix* to) {
  Matrix inverse = ht_inverse_turn(to);
  return ht_matrix(ht_turn(&inverse, from->x_axis), ht_turn(&inverse, from->y_axis),
                   ht_turn(&inverse, from->shift - to->shift));
}

// No vector grows by more than this factor when `m` is undone.
static inline double ht_inverse_stretch(const Matrix* m) { return ht_stretch(m) / fabs(ht_determinant(m)); }

// The inverse of ht_turn, by Cramer's rule.
static inline Vec ht_unturn(const Matrix* m, Vec v) {
  return (Vec){ht_cross(v, m->y_axis), ht_cross(m->x_axis, v)} / ht_determinant(m);
}

static inline Vec ht_untransform(const Matrix* m, Vec p) { return ht_unturn(m, p - m->shift); }
