// Overlap of two convex shapes, cheapest test first: intervals for upright boxes, then bounding and inscribed
// circles, then the separating axis test (Ericson, "Real-Time Collision Detection", section 5.2). Only near
// ties need the Minkowski difference.
#include "queries/convex/convex_pair.h"

#include "convex/meeting.h"
#include "convex/outline_walk.h"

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
static inline Vec stretches(const Matrix* m) {
  Vec u = {m->a, m->b}, v = ht_perpendicular((Vec){m->c, m->d});
  Vec roots = {ht_length(u + v), ht_length(u - v)};
  return (Vec){roots.x + roots.y, fabs(roots.x - roots.y)} / 2;
}

// Two shapes of one piece each, in the coordinates of a Pair.
typedef struct {
  Piece a, b;
  Vec storage[2][2 * HT_PIECE_POINTS];
} Placed;

static inline Piece placed_piece(const Posed* posed, Vec origin, Vec* storage) {
  const Matrix m = ht_matrix(posed->matrix.x_axis, posed->matrix.y_axis, posed->matrix.shift - origin);
  const Piece piece = ht_convex_piece(posed->shape);
  return ht_place_piece(&piece, &m, storage);
}

static inline void place(Placed* placed, const Posed* a, const Posed* b) {
  placed->a = placed_piece(a, b->matrix.shift, placed->storage[0]);
  placed->b = placed_piece(b, b->matrix.shift, placed->storage[1]);
}

HT_NOINLINE static bool pieces_overlap(const Posed* a, const Posed* b, double tolerance, bool touching) {
  Placed placed;
  Vec storage[4 * HT_PIECE_POINTS];
  place(&placed, a, b);
  Piece difference = ht_difference(&placed.a, &placed.b, storage);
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

// Takes the point into the shape's coordinates, rather than every corner into the world's.
Verdict ht_convex_contains(const Posed* posed, Vec point) {
  const Matrix* m = &posed->matrix;
  const Piece piece = ht_convex_piece(posed->shape);
  // The search rounds a pose that is nearly uniform to one that is, which this would not.
  if (piece.radius > 0 && !ht_is_similarity(m)) return HT_UNDECIDED;
  const double tolerance = ht_point_tolerance(point, posed) * ht_inverse_stretch(m);
  const Vec local = ht_untransform(m, point);
  double distance = -INFINITY;
  if (piece.radius > 0 || piece.count < 3) {
    distance = ht_clearance(&piece, local, tolerance).distance;
  } else {
    for (int i = 0; i < piece.count; i++)
      distance = ht_max(distance, ht_dot(piece.normals[i], local - piece.points[i]));
  }
  if (fabs(distance) <= HT_KERNEL_MARGIN * tolerance) return HT_UNDECIDED;
  HT_FAST_PATH("convex contains");
  return ht_verdict(distance < 0);
}

// Without a hole, the difference has one span, which is the whole overlap.
Verdict ht_convex_times(const Posed* a, Vec move, const Posed* b, bool touching, double* enter,
                        double* exit) {
  Placed placed;
  Vec storage[4 * HT_PIECE_POINTS];
  place(&placed, a, b);
  const Piece difference = ht_difference(&placed.a, &placed.b, storage);
  const double tolerance = ht_tolerance(a, b);
  if (difference.hole >= -tolerance) return HT_UNDECIDED;
  const Path path = ht_path((Vec){0, 0}, move);
  Span spans[2];
  if (!ht_spans(&difference, &path, tolerance, touching, spans)) return HT_MISS;
  // Whether shapes overlap at the start, when they all but touch, is for the overlap test to say.
  const double margin = HT_KERNEL_MARGIN * tolerance * path.slowness;
  if (spans->instant || (spans->first > -margin && spans->enter < margin) ||
      (spans->last < margin && spans->exit > -margin))
    return HT_UNDECIDED;
  HT_FAST_PATH("convex times");
  *enter = ht_min(spans->enter, 1);
  *exit = spans->exit;
  return ht_verdict(spans->first <= 1 && spans->last > 0);
}

static inline Vec centre_of(const Posed* posed) {
  return ht_transform(&posed->matrix, ht_circles((const Convex*)posed->shape).centre);
}

bool ht_polygon_gap(const Posed* a, const Posed* b, Gap* gap) {
  const double tolerance = ht_tolerance(a, b);
  const Vec origin = b->matrix.shift;
  Placed placed;
  place(&placed, a, b);
  HT_ASSERT(placed.a.radius == 0 && placed.b.radius == 0);
  Vec across, on_b;
  if (ht_convex_overlap(a, b, false)) {
    const Vec common = ht_common_to_cores(&placed.a, &placed.b, tolerance) + origin;
    *gap = (Gap){.distance = 0, .on_a = common, .on_b = common};
  } else if (ht_walk_to_nearest(&placed.a, &placed.b, centre_of(a) - centre_of(b), tolerance, &across,
                                &on_b)) {
    *gap = (Gap){.distance = ht_length(across), .on_a = on_b + across + origin, .on_b = on_b + origin};
  } else {
    return false;
  }
  HT_FAST_PATH("polygon gap");
  return true;
}

Verdict ht_polygon_sweep(const Posed* a, Vec move, const Posed* b, bool touching, Hit* hit) {
  if (ht_is_still(move)) return HT_UNDECIDED;
  const double tolerance = ht_tolerance(a, b);
  Placed placed;
  place(&placed, a, b);
  Vec on_b;
  const RayHit found = ht_walk_to_impact(&placed.a, &placed.b, move, tolerance, &on_b);
  if (found.feature == HT_NOTHING) return HT_UNDECIDED;
  HT_FAST_PATH("polygon sweep");
  if (found.time > 1 || (found.time < 0 && !ht_convex_overlap(a, b, touching))) return HT_MISS;
  hit->inside = found.time < 0;
  hit->time = ht_max(found.time, 0);
  if (!hit->inside)
    hit->touch = ht_touch_at(on_b + b->matrix.shift, (Surface){.normal = found.normal, .feature = HT_FACE});
  return HT_HIT;
}
