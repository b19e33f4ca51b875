// Overlap of two convex shapes, cheapest test first: intervals for upright boxes, then bounding and inscribed
// circles, then the separating axis test. Only near ties need the Minkowski difference.
#include "queries/convex/convex_pair.h"

// The greatest gap between an edge of `own` and the other polygon: negative if no edge separates them.
// `to_own` takes the other's points into own's coordinates. Returns early at a gap of more than `doubt`.
static double separation(const Convex* own, const Convex* other, const Matrix* to_own, double doubt) {
  double xs[HT_PIECE_POINTS + 1], ys[HT_PIECE_POINTS + 1], most = -INFINITY;
  for (int i = 0; i < other->count; i++) {
    Vec point = ht_transform(to_own, other->points[i]);
    xs[i] = xs[i + 1] = point.x;
    ys[i] = ys[i + 1] = point.y;
  }
  for (int edge = 0; edge < own->count && most <= doubt; edge++) {
    Vec normal = own->points[own->count + edge], lowest = {INFINITY, INFINITY};
    for (int i = 0; i < other->count; i += 2)
      lowest = ht_least(lowest, *(const Vec*)(xs + i) * normal.x + *(const Vec*)(ys + i) * normal.y);
    most = ht_max(most, ht_min(lowest.x, lowest.y) - ht_dot(normal, own->points[edge]));
  }
  return most;
}

// Each polygon's edges are tried in its own coordinates, where their normals are known.
static Verdict polygons_overlap(const Posed* a, const Posed* b, double tolerance) {
  Verdict verdict = HT_HIT;
  for (int i = 0; i < 2; i++) {
    const Posed *own = i ? b : a, *other = i ? a : b;
    Matrix to_own = ht_between(&other->matrix, &own->matrix);
    double doubt = HT_PROBE_ACROSS * tolerance * ht_inverse_stretch(&own->matrix);
    double gap = separation((const Convex*)own->shape, (const Convex*)other->shape, &to_own, doubt);
    if (gap > doubt) return HT_MISS;
    if (gap >= -doubt) verdict = HT_UNDECIDED;
  }
  return verdict;
}

// The most and the least that a pose stretches a length by: the singular values.
HT_INLINE Vec stretches(const Matrix* m) {
  Vec u = {m->a, m->b}, v = ht_perpendicular((Vec){m->c, m->d});
  Vec roots = {ht_length(u + v), ht_length(u - v)};
  return (Vec){roots.x + roots.y, fabs(roots.x - roots.y)} / 2;
}

HT_NOINLINE static bool pieces_overlap(const Posed* a, const Posed* b, double tolerance, bool touching) {
  Vec storage[8 * HT_PIECE_POINTS];
  Piece pieces[2];
  for (size_t i = 0; i < 2; i++) {
    const Posed* posed = i ? b : a;
    Matrix m = posed->matrix;
    m.shift -= b->matrix.shift;
    Piece piece = ht_convex_piece(posed->shape);
    pieces[i] = ht_place_piece(&piece, &m, storage + 2 * i * HT_PIECE_POINTS);
  }
  Piece difference = ht_difference(pieces, pieces + 1, storage + (size_t)4 * HT_PIECE_POINTS);
  return ht_hits(ht_clearance(&difference, (Vec){0, 0}, tolerance).distance, tolerance, touching);
}

bool ht_convex_overlap(const Posed* a, const Posed* b, bool touching) {
  const Convex *one = (const Convex*)a->shape, *other = (const Convex*)b->shape;
  double tolerance = ht_tolerance(a, b), doubt = HT_PROBE_ACROSS * tolerance;
  if ((a->shape->traits & b->shape->traits & HT_BOX) && ht_is_unturned(&a->matrix) &&
      ht_is_unturned(&b->matrix))
    return ht_upright_boxes_overlap(one, other, b->matrix.shift - a->matrix.shift, tolerance, touching);
  Circles of_a = ht_circles(one), of_b = ht_circles(other);
  double apart = ht_length(ht_turn(&a->matrix, of_a.centre) - ht_turn(&b->matrix, of_b.centre) +
                           (a->matrix.shift - b->matrix.shift));
  Vec radii = of_a.radii * stretches(&a->matrix) + of_b.radii * stretches(&b->matrix);
  if (apart > radii.x + doubt || apart < radii.y - doubt) {
    HT_FAST_PATH("posed circles");
    return apart < radii.x;
  }
  Verdict verdict = one->count > 2 && other->count > 2 ? polygons_overlap(a, b, tolerance) : HT_UNDECIDED;
  if (verdict == HT_UNDECIDED) return pieces_overlap(a, b, tolerance, touching);
  HT_FAST_PATH("separating axes");
  return verdict == HT_HIT;
}
