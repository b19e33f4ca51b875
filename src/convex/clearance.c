// The signed distance from a point to a convex piece.
#include "convex/clearance.h"

static Surface from_corner(Vec away) {
  return (Surface){.distance = ht_length(away), .normal = ht_unit(away), .feature = HT_CURVE};
}

// Whether a point lies beside an edge, and more than the tolerance from both its ends.
static inline bool is_beside(const Piece* piece, int edge, Vec point, double tolerance) {
  const Vec normal = piece->normals[edge];
  const Vec past = {ht_cross(normal, point - piece->points[edge]),
                    ht_cross(normal, piece->points[ht_next_point(piece, edge)] - point)};
  return ht_both(past > tolerance);
}

// Ignores the piece's radius and hole. `height` is the greatest signed distance above any edge's line.
static inline Surface core_clearance(const Piece* piece, Vec point, double tolerance) {
  if (piece->count == 1) return from_corner(point - piece->points[0]);
  const Vec *points = piece->points, *normals = piece->normals;
  int best = 0, nearest = 0;
  double height = -INFINITY, second = -INFINITY, least = INFINITY;
  for (int i = 0; i < piece->count; i++) {
    const Vec away = point - points[i];
    const double above = ht_dot(normals[i], away), squared = ht_dot(away, away);
    best = above > height ? i : best;
    nearest = squared < least ? i : nearest;
    second = ht_max(second, ht_min(above, height));
    height = ht_max(above, height);
    least = ht_min(squared, least);
  }
  // When two ways out are equally short, a game expects the upward one.
  for (int i = best + 1; second == height && i < piece->count; i++) {
    if (ht_dot(normals[i], point - points[i]) == height && normals[i].y < normals[best].y) best = i;
  }
  Surface face = {.distance = height, .normal = normals[best], .feature = HT_FACE};
  // From outside, the nearest point is on an edge if the point lies beside that edge, or else a corner.
  if (height < -tolerance / 2 || is_beside(piece, best, point, tolerance)) return face;
  for (int i = 0; second >= height - tolerance && i < piece->count; i++) {
    if (ht_dot(normals[i], point - points[i]) >= height - tolerance && is_beside(piece, i, point, tolerance))
      return (Surface){.distance = height, .normal = normals[i], .feature = HT_FACE};
  }
  Surface corner = from_corner(point - piece->points[nearest]);
  if (corner.distance > 2 * tolerance) return corner;
  // The point is on the corner, so there is no direction to it: report both of its faces.
  face.feature = HT_CORNER;
  face.other = piece->normals[best != nearest ? nearest : (nearest + piece->count - 1) % piece->count];
  return face;
}

// The distance to the edge of the hole, which the farthest corner decides. `bias` breaks ties: the corner is
// chosen as if the point had moved by it.
static Surface hole_clearance(const Piece* piece, Vec point, Vec bias) {
  Vec farthest = {0, 0};
  double most = -1;
  for (int i = 0; i < piece->count; i++) {
    Vec to = piece->points[i] - point;
    if (ht_dot(to - bias, to - bias) > most) farthest = to, most = ht_dot(to - bias, to - bias);
  }
  Surface surface = from_corner(farthest);
  surface.distance = piece->hole - surface.distance;
  surface.in_hole = true;
  return surface;
}

Surface ht_clearance(const Piece* piece, Vec point, double tolerance) {
  Surface outer = core_clearance(piece, point, tolerance);
  outer.distance -= piece->radius;
  if (piece->hole < -tolerance) return outer;
  Surface inner = hole_clearance(piece, point, (Vec){0, 0});
  return inner.distance > outer.distance ? inner : outer;
}

Surface ht_blocking_surface(const Piece* piece, Vec point, Vec move, double tolerance) {
  if (piece->radius > tolerance) {
    Surface surface = ht_clearance(piece, point, tolerance);
    if (surface.in_hole) surface = hole_clearance(piece, point, ht_unit(move) * (HT_PROBE_ALONG * tolerance));
    // A shape that fills the hole exactly touches it all round, so the normal simply opposes the move.
    if (surface.in_hole && piece->hole <= HT_PROBE_ACROSS * tolerance) surface.normal = ht_unit(-move);
    // A ring of no thickness has its inner and outer edge in one place: take the one facing the move.
    if (piece->radius - piece->hole <= 2 * tolerance && ht_dot(surface.normal, move) > 0) {
      surface.normal = -surface.normal;
      surface.in_hole = !surface.in_hole;
    }
    return surface;
  }
  Surface surface = {.distance = -INFINITY, .normal = ht_unit(-move), .feature = HT_FACE};
  int faces = 0;
  for (int i = 0; i < ht_edge_count(piece); i++) {
    Vec normal = piece->normals[i];
    double above = ht_dot(normal, point - piece->points[i]);
    if (above < -HT_PROBE_ACROSS * tolerance || ht_dot(normal, move) >= 0) continue;
    if (faces++ > 0) {
      if (ht_magnitude(normal - surface.normal) <= HT_SAME_DIRECTION) continue;
      surface.feature = HT_CORNER;
      bool more_opposed = ht_dot(normal, move) < ht_dot(surface.normal, move);
      surface.other = more_opposed ? surface.normal : normal;
      if (!more_opposed) continue;
    }
    surface.normal = normal;
    surface.distance = above;
  }
  if (faces == 0) surface.distance = 0, surface.feature = HT_CURVE;
  return surface;
}
