// Lines against one barrier. A rounded box has closed forms: the slab test, and then a disc if the line comes
// to a corner (Ericson, "Real-Time Collision Detection", 5.5.7). Other barriers use the convex kernels.
#include "movement/surroundings/barrier.h"

Piece ht_barrier_piece(const Barrier* barrier, Vec* corners) {
  if (barrier->pieces) return barrier->pieces->difference;
  Piece piece = ht_box_piece(barrier->core, corners);
  piece.radius = barrier->radius;
  return piece;
}

static bool enter_piece(const Barrier* barrier, const Path* path, double latest, Hit* hit) {
  Vec corners[4];
  Piece piece = ht_barrier_piece(barrier, corners);
  Span spans[2];
  for (int i = 0, count = ht_spans(&piece, path, barrier->tolerance, false, spans); i < count; i++) {
    if (spans[i].first > 1 || spans[i].last <= 0) continue;
    hit->time = ht_clamp(spans[i].enter, 0, 1);
    if (hit->time > latest) return false;
    hit->touch.surface =
        ht_blocking_surface(&piece, ht_path_at(path, hit->time), path->move, barrier->tolerance);
    hit->instant = spans[i].instant;
    return true;
  }
  return false;
}

// The surface of a box with sharp corners, given how far outside its two near sides a position is.
HT_INLINE Surface sharp_surface(Vec above, Vec move, double tolerance) {
  Comparison met = (above >= -HT_PROBE_ACROSS * tolerance) & (move != 0);
  Vec normals = ht_choose(met, -ht_signs(move), (Vec)0), speed = ht_abs(move) * ht_abs(normals);
  bool level = speed.y >= speed.x;
  Vec normal = normals * (level ? (Vec){0, 1} : (Vec){1, 0});
  return (Surface){.distance = level ? above.y : above.x,
                   .normal = normal,
                   .other = normals - normal,
                   .feature = ht_both(met) ? HT_CORNER : HT_FACE};
}

HT_INLINE Surface round_surface(const Barrier* barrier, Vec position) {
  Vec away = ht_away_from(barrier->core, position);
  double length = ht_length(away);
  Vec within = ht_least(position - barrier->core.min, barrier->core.max - position);
  return (Surface){.distance = length - barrier->radius,
                   .normal = away / length,
                   .feature = ht_larger(within) > barrier->tolerance ? HT_FACE : HT_CURVE};
}

bool ht_enter_barrier(const Barrier* barrier, const Cast* cast, double latest, Hit* hit) {
  const Path* path = &cast->path;
  const Vec from = path->from, move = path->move;
  const double radius = barrier->radius, tolerance = barrier->tolerance;
  // Along an axis without motion the times are infinite.
  Vec low = (barrier->inner.min - from) * cast->per_pixel,
      high = (barrier->inner.max - from) * cast->per_pixel;
  Vec entries = ht_least(low, high);
  double first = ht_larger(entries);
  if (first >= ht_smaller(ht_most(low, high))) return false;
  if (barrier->pieces || (radius > 0 && radius <= HT_PROBE_ALONG * tolerance))
    return enter_piece(barrier, path, latest, hit);

  Vec sides = ht_choose(move > 0, barrier->core.min - radius, barrier->core.max + radius);
  Vec times = ht_choose(move != 0, (sides - from) / move, (Vec)-INFINITY);
  double time = ht_larger(times);
  if (radius > 0) {
    Vec entry = ht_along(from, move, ht_max(first, 0)), away = ht_away_from(barrier->core, entry);
    if (ht_both(away != 0)) {
      Vec corner = ht_least(ht_most(entry, barrier->core.min), barrier->core.max) - from;
      double beside = fabs(ht_cross(path->direction, corner)), ahead = ht_dot(path->direction, corner);
      double inner = radius - tolerance;
      if (beside >= inner || ahead <= 0 ||
          (ahead - sqrt((inner - beside) * (inner + beside))) * path->slowness > 1)
        return false;
      time = (ahead - sqrt((radius - beside) * (radius + beside))) * path->slowness;
    } else if (first < 0) {
      return enter_piece(barrier, path, latest, hit);
    }
  } else if (first < 0) {
    return enter_piece(barrier, path, latest, hit);
  }
  time = ht_clamp(time, 0, 1);
  if (time > latest) return false;
  Vec at = ht_along(from, move, time);
  hit->time = time;
  hit->instant = false;
  hit->touch.surface =
      radius > 0 ? round_surface(barrier, at) : sharp_surface((sides - at) * ht_signs(move), move, tolerance);
  // At the end of a very long move, rounding can put the position on neither side.
  if (!(ht_magnitude(hit->touch.surface.normal) > 0)) return enter_piece(barrier, path, latest, hit);
  return true;
}

double ht_leave_barrier(const Barrier* barrier, Vec position, Vec direction) {
  if (barrier->pieces) {
    Path path = {.from = position, .move = direction, .direction = direction, .slowness = 1};
    Span spans[2];
    for (int i = 0,
             count = ht_spans(&barrier->pieces->difference, &path, barrier->tolerance / 2, false, spans);
         i < count; i++) {
      if (spans[i].exit > 0) return spans[i].exit;
    }
    return 0;
  }
  const double radius = barrier->radius;
  Vec sides = ht_choose(direction > 0, barrier->core.max + radius, barrier->core.min - radius);
  double length = ht_smaller(ht_choose(direction != 0, (sides - position) / direction, (Vec)INFINITY));
  Vec exit = ht_along(position, direction, length), away = ht_away_from(barrier->core, exit);
  if (radius == 0 || !ht_both(away != 0)) return length;
  Vec corner = ht_least(ht_most(exit, barrier->core.min), barrier->core.max) - position;
  double beside = ht_cross(direction, corner);
  return ht_dot(direction, corner) + sqrt(ht_max((radius - beside) * (radius + beside), 0));
}
