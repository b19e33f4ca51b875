// Finds the contact points that queries report.
#include "convex/meeting.h"

#include "convex/span.h"

// A support feature: the corner or edge of a piece that lies farthest along a normal. `height` is measured
// along the normal, and `low` and `high` across it.
typedef struct {
  double height, low, high;
} Support;

// `sign` is 1 to look along the normal and -1 to look against it.
static inline Support support(const Piece* piece, Vec offset, Vec normal, double sign, double tolerance) {
  const Vec facing = normal * sign;
  Vec top = -INFINITY, ends = -INFINITY; // `ends` has the high end, and the low end negated
  for (int i = 0; i < piece->count; i++) {
    const Vec along = facing * piece->points[i];
    top = ht_most(top, along + along.yx);
  }
  for (int i = 0; i < piece->count; i++) {
    const Vec along = facing * piece->points[i], across = normal * (piece->points[i] + offset).yx;
    ends = ht_most(
        ends, ht_choose(along + along.yx >= top - HT_PROBE_ACROSS * tolerance, across - across.yx, ends));
  }
  return (Support){
      .height = sign * (top.x + piece->radius) + ht_dot(normal, offset), .low = -ends.y, .high = ends.x};
}

Vec ht_touch_point(const Piece* a, const Piece* b, Vec offset, const Surface* surface, double tolerance) {
  if (a->count == 1 && a->radius == 0) return a->points[0] + offset;
  Vec normal = surface->normal;
  Support of_a = support(a, offset, normal, -1, tolerance),
          of_b = support(b, (Vec){0, 0}, normal, 1, tolerance);
  // A ring's support is on its outer edge, so for a contact on the inner edge use that of the piece inside.
  if (surface->in_hole && b->hole - a->radius >= a->hole - b->radius)
    of_b = of_a;
  else if (surface->in_hole)
    of_a = of_b;
  // A point or segment may be on a seam inside b, away from b's support. The contact is on the thin piece.
  if (ht_is_thin(a)) of_b.height = of_a.height;
  bool on_a = ht_is_thin(a) || (!ht_is_thin(b) && of_a.high - of_a.low > of_b.high - of_b.low);
  const Support* range = on_a ? &of_a : &of_b;
  double across = (ht_max(of_a.low, of_b.low) + ht_min(of_a.high, of_b.high)) / 2;
  return ht_along(normal * of_b.height, ht_perpendicular(normal), ht_clamp(across, range->low, range->high));
}

static Disc disc_of(const Piece* piece) {
  return (Disc){.centre = piece->points[0], .radius = piece->radius, .hole = ht_max(piece->hole, 0)};
}

// Walks from the piece's nearest point to the ring's centre towards its farthest, until it is between the
// ring's two edges.
static Vec common_to_ring(const Piece* ring, const Piece* piece, double tolerance) {
  Vec centre = ring->points[0], farthest = piece->points[0];
  for (int i = 1; i < piece->count; i++) {
    if (ht_length(piece->points[i] - centre) > ht_length(farthest - centre)) farthest = piece->points[i];
  }
  farthest = ht_along(farthest, ht_unit(farthest - centre), piece->radius);
  Surface surface = ht_clearance(piece, centre, tolerance);
  double near = ht_max(surface.distance, 0);
  Vec nearest = ht_along(centre, surface.normal, -near), move = farthest - nearest;
  if (ht_is_still(move)) return nearest;
  Piece disc = {.points = ring->points,
                .count = 1,
                .radius = ht_middle_radius(near, ht_length(farthest - centre), disc_of(ring)),
                .hole = HT_NO_HOLE};
  Path path = ht_path(nearest, move);
  Span spans[2];
  return ht_spans(&disc, &path, tolerance, true, spans) ? ht_path_at(&path, ht_clamp(spans[0].exit, 0, 1))
                                                        : nearest;
}

// Whether a segment lies well outside one of a piece's edges.
static inline bool is_outside_an_edge(const Piece* piece, Vec from, Vec move, double tolerance) {
  const Vec x = {from.x, from.x + move.x}, y = {from.y, from.y + move.y};
  Vec most = -INFINITY;
  for (int i = 0; i < ht_edge_count(piece); i++) {
    const Vec above =
        (x - piece->points[i].xx) * piece->normals[i].xx + (y - piece->points[i].yy) * piece->normals[i].yy;
    most = ht_most(most, ht_least(above, above.yx));
  }
  return most.x > HT_PROBE_ACROSS * tolerance;
}

// Either an edge of `a` meets `b`, or one contains the other.
Vec ht_common_to_cores(const Piece* a, const Piece* b, double tolerance) {
  for (int i = 0; i < ht_edge_count(a); i++) {
    Vec move = a->points[ht_next_point(a, i)] - a->points[i];
    if (ht_is_still(move) || is_outside_an_edge(b, a->points[i], move, tolerance)) continue;
    Path path = ht_path(a->points[i], move);
    Span spans[2];
    if (!ht_spans(b, &path, tolerance, true, spans) || spans[0].first > 1 || spans[0].last < 0) continue;
    return ht_path_at(&path, (ht_max(spans[0].enter, 0) + ht_min(spans[0].exit, 1)) / 2);
  }
  return a->count == 1 ? a->points[0] : b->points[0];
}

Vec ht_common_point(const Piece* a, const Piece* b, const Surface* surface, double tolerance) {
  if (a->count == 1 && b->count == 1) {
    Vec between = b->points[0] - a->points[0];
    return ht_common_to_discs(disc_of(a), disc_of(b), ht_length(between), ht_unit(between));
  }
  if (a->hole > 0) return common_to_ring(a, b, tolerance);
  if (b->hole > 0) return common_to_ring(b, a, tolerance);
  Piece core_a = *a, core_b = *b;
  core_a.radius = core_b.radius = 0;
  Surface gap = *surface;
  gap.distance += a->radius + b->radius;
  if (gap.distance < -tolerance) return ht_common_to_cores(&core_a, &core_b, tolerance);
  Vec on_b = ht_touch_point(&core_a, &core_b, gap.normal * -gap.distance, &gap, tolerance);
  return ht_along(on_b, gap.normal, ht_clamp((gap.distance - a->radius + b->radius) / 2, 0, gap.distance));
}
