// Affine transforms, and the trigonometry behind them.
#include "base/matrix.h"

// The cosine and sine of an angle within an eighth of a turn, by their Taylor series.
static Vec small_rotation(double x) {
  double q = x * x, q2 = q * q, q4 = q2 * q2;
  double sine = (-1.0 / 6 + q * (1.0 / 120)) + q2 * (-1.0 / 5040 + q * (1.0 / 362880)) +
                q4 * ((-1.0 / 39916800 + q * (1.0 / 6227020800)) +
                      q2 * (-1.0 / 1307674368000 + q * (1.0 / 355687428096000)));
  double cosine = (-1.0 / 2 + q * (1.0 / 24)) + q2 * (-1.0 / 720 + q * (1.0 / 40320)) +
                  q4 * ((-1.0 / 3628800 + q * (1.0 / 479001600)) +
                        q2 * (-1.0 / 87178291200 + q * (1.0 / 20922789888000)));
  return (Vec){1 + q * cosine, x + x * q * sine};
}

// The cosine and sine of any angle. The engine's own would differ from one browser to the next.
static Vec rotation_of(double angle) {
  // The range reduction of Cody and Waite ("Software Manual for the Elementary Functions", 1980): a quarter
  // turn is split in two parts. The first has 33 bits, so its multiples below 2^20 are exact.
  const double quarter_high = 0x1.921fb544p+0, quarter_low = 0x1.0b4611a626331p-34;
  const double quarter = quarter_high + quarter_low;
  // Larger angles first lose whole turns, with an error no greater than the angle's own last place.
  while (fabs(angle) > 1e6) angle -= 4 * quarter * rint(angle / (4 * quarter));
  double turns = rint(angle * (1 / quarter));
  double rest = angle - turns * quarter_high - turns * quarter_low;
  Vec v = small_rotation(fabs(rest) <= HT_QUARTER_TURN * fabs(angle) ? 0 : rest);
  const double cycle[5] = {v.y, v.x, -v.y, -v.x, v.y};
  int quadrant = (int)turns & 3;
  return (Vec){cycle[quadrant + 1], cycle[quadrant]};
}

Matrix ht_placement(Vec position, double rotation, Vec scale) {
  if (rotation == 0) return ht_matrix((Vec){scale.x, 0}, (Vec){0, scale.y}, position);
  Vec r = rotation_of(rotation);
  return ht_matrix(r * scale.x, ht_perpendicular(r) * scale.y, position);
}

Matrix ht_snap_quarter_turn(Matrix m) {
  if (fabs(m.b) <= HT_QUARTER_TURN * fabs(m.a) && fabs(m.c) <= HT_QUARTER_TURN * fabs(m.d)) m.b = m.c = 0;
  if (fabs(m.a) <= HT_QUARTER_TURN * fabs(m.b) && fabs(m.d) <= HT_QUARTER_TURN * fabs(m.c)) m.a = m.d = 0;
  return m;
}

bool ht_is_uniform(const Matrix* m) {
  Vec u = {m->a, m->b}, v = {m->c, m->d};
  double slack = HT_UNIFORM * (ht_dot(u, u) + ht_dot(v, v));
  return fabs(ht_dot(u, u) - ht_dot(v, v)) <= slack && 2 * fabs(ht_dot(u, v)) <= slack;
}

Matrix ht_compose(const Matrix* outer, const Matrix* inner) {
  Vec u = ht_turn(outer, inner->x_axis), v = ht_turn(outer, inner->y_axis);
  return ht_matrix(u, v, ht_transform(outer, inner->shift));
}

Box ht_transform_box(const Matrix* m, Box box) {
  Vec u0 = m->x_axis * box.min.x, u1 = m->x_axis * box.max.x, v0 = m->y_axis * box.min.y,
      v1 = m->y_axis * box.max.y;
  return (Box){ht_least(u0, u1) + ht_least(v0, v1) + m->shift, ht_most(u0, u1) + ht_most(v0, v1) + m->shift};
}

Box ht_untransform_box(const Matrix* m, Box box) {
  Matrix inverse = ht_inverse_turn(m);
  return ht_transform_box(&inverse, ht_box_shift(box, -m->shift));
}

Vec ht_transform_normal(const Matrix* m, Vec normal) {
  Vec n = {m->d * normal.x - m->b * normal.y, m->a * normal.y - m->c * normal.x};
  if (ht_determinant(m) < 0) n = -n;
  return fabs(ht_dot(n, n) - 1) <= HT_UNIT_LENGTH ? n : ht_unit(n);
}
