// The distance and penetration kernel.
#include "convex/clearance.h"

static Surface from_corner(Vec away) {
  return (Surface){.distance = ht_length(away), .normal = ht_unit(away), .feature = HT_CURVE};
}

static Surface core_clearance(const Piece* piece, Vec point, double tolerance) {
  if (piece->count == 1) return from_corner(point - piece->points[0]);
  int best = 0;
  double height = -INFINITY;
  for (int i = 0; i < piece->count; i++) {
    double above = ht_dot(piece->normals[i], point - piece->points[i]);
    // Of equal ways out, up is the one a game expects.
    if (above > height || (above == height && piece->normals[i].y < piece->normals[best].y))
      best = i, height = above;
  }
  Surface face = {.distance = height, .normal = piece->normals[best], .feature = HT_FACE};
  if (height < -tolerance / 2) return face;

  // Outside, the nearest point is on an edge that the point stands over, or else a corner.
  int nearest = 0;
  double least = INFINITY;
  for (int i = 0; i < piece->count; i++) {
    Vec away = point - piece->points[i], normal = piece->normals[i];
    double above = ht_dot(normal, away);
    if (above >= height - tolerance && ht_cross(normal, away) > tolerance &&
        ht_cross(normal, point - piece->points[ht_next_point(piece, i)]) < -tolerance) {
      return (Surface){.distance = height, .normal = normal, .feature = HT_FACE};
    }
    if (ht_dot(away, away) < least) nearest = i, least = ht_dot(away, away);
  }
  Surface corner = from_corner(point - piece->points[nearest]);
  if (corner.distance > 2 * tolerance) return corner;
  face.feature = HT_CORNER;
  face.other = piece->normals[best != nearest ? nearest : (nearest + piece->count - 1) % piece->count];
  return face;
}

// Of corners that are equally far, it takes the one that `lean` moves away from.
static Surface hole_clearance(const Piece* piece, Vec point, Vec lean) {
  Vec farthest = {0, 0};
  double most = -1;
  for (int i = 0; i < piece->count; i++) {
    Vec to = piece->points[i] - point;
    if (ht_dot(to - lean, to - lean) > most) farthest = to, most = ht_dot(to - lean, to - lean);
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
    // A hole that fits exactly is met all round.
    if (surface.in_hole && piece->hole <= HT_PROBE_ACROSS * tolerance) surface.normal = ht_unit(-move);
    // A band of no width has two sides in one place.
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
