// Conservative advancement of one point, the disc's centre, in the other shape's own coordinates. It answers
// clean hits and misses, and declines at anything like a touch or a graze.
#include "queries/turning_disc.h"

// In tolerances: a step aims at the gap AIMED_GAP, and one below ARRIVED_GAP is the end of the approach.
static const double AIMED_GAP = 4, ARRIVED_GAP = 16;

enum { MAX_STEPS = 12 };

// Whether a matrix only turns, mirrors and scales evenly, exactly.
HT_INLINE bool is_similarity(const Matrix* m) {
  Vec across = ht_perpendicular(m->x_axis);
  return ht_both(m->y_axis == across) || ht_both(m->y_axis == -across);
}

// The surface of a convex core that is nearest to a point outside it.
HT_INLINE Surface nearest_surface(const Convex* convex, Vec point) {
  const Vec *points = convex->points, *normals = points + convex->count;
  Vec away = point - points[0];
  if (convex->count > 1) {
    int best = 0;
    double height = ht_dot(normals[0], away);
    for (int i = 1; i < convex->count; i++) {
      double above = ht_dot(normals[i], point - points[i]);
      if (above > height) best = i, height = above;
    }
    Vec normal = normals[best], past = point - points[best + 1 == convex->count ? 0 : best + 1];
    away = point - points[best];
    if (height < 0 || (ht_cross(normal, away) >= 0 && ht_cross(normal, past) <= 0))
      return (Surface){.distance = height, .normal = normal, .feature = HT_FACE};
    if (ht_cross(normal, away) >= 0) away = past;
  }
  double length = ht_length(away);
  return (Surface){.distance = length, .normal = away / length, .feature = HT_CURVE};
}

HT_INLINE bool is_disc(const Convex* convex, double turn) {
  return convex->count == 1 && convex->hole < 0 && convex->radius > 0 && turn == 0;
}

Verdict ht_sweep_turning_disc(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, Hit* hit,
                              double* clear) {
  const Convex *of_a = (const Convex*)a->shape, *of_b = (const Convex*)b->shape;
  bool a_is_disc = is_disc(of_a, move_a.turn), exact = a_is_disc || is_disc(of_b, move_b.turn);
  if (!exact) a_is_disc = a->shape->reach * ht_stretch(&a->matrix) < b->shape->reach * ht_stretch(&b->matrix);
  const Convex *convex = a_is_disc ? of_b : of_a, *disc = a_is_disc ? of_a : of_b;
  const Matrix *own = a_is_disc ? &b->matrix : &a->matrix, *other = a_is_disc ? &a->matrix : &b->matrix;
  if (convex->hole >= 0 || !is_similarity(own) || !is_similarity(other) || ht_is_collapsed(own) ||
      ht_is_collapsed(other))
    return HT_UNDECIDED;
  Circles circles = ht_circles(disc);
  // A shape that turns stays within a circle about its pivot.
  if ((a_is_disc ? move_a.turn : move_b.turn) != 0)
    circles = (Circles){.radii = circles.radii + ht_length(circles.centre)};

  // From here on, lengths are in the convex shape's own units.
  Matrix inverse = ht_inverse_turn(own);
  double shrink = ht_length(inverse.x_axis),
         disc_radius = circles.radii.x * ht_length(other->x_axis) * shrink;
  double radius = disc_radius + convex->radius, world_turn = a_is_disc ? move_b.turn : move_a.turn;
  double turn = ht_determinant(own) < 0 ? -world_turn : world_turn;
  Vec start = ht_turn(&inverse, ht_turn(other, circles.centre) + (other->shift - own->shift));
  Vec move = ht_turn(&inverse, a_is_disc ? move_a.move - move_b.move : move_b.move - move_a.move);
  double speed = ht_length(move), farthest = ht_length(start) + speed;
  double tolerance = ht_max(ht_tolerance(a, b) * shrink, HT_TIME_ROUNDING * (speed + fabs(turn) * farthest));
  double near = ARRIVED_GAP * tolerance + (exact ? 0 : disc_radius / 2);
  Track track = {.max_acceleration = fabs(turn) * (fabs(turn) * farthest + 2 * speed)};
  track.max_jerk = fabs(turn) * (track.max_acceleration + fabs(turn) * speed);
  Vec back = {1, 0};
  double time = 0;
  for (int steps = 0; steps < MAX_STEPS; steps++) {
    Vec position = ht_rotate(back, ht_along(start, move, time)), drift = ht_rotate(back, move);
    Surface surface = nearest_surface(convex, position);
    double gap = surface.distance - radius;
    track.velocity = drift - ht_perpendicular(position) * turn;
    if (gap <= near) {
      if (!exact) return HT_UNDECIDED;
      if (gap < -near && steps == 0) {
        *hit = (Hit){.inside = true};
        return HT_HIT;
      }
      // It is a hit if, by `delay` from now, the curve of the path and of the disc cannot have undone the
      // closing.
      double closing = -ht_dot(surface.normal, track.velocity), delay = 4 * near / closing;
      double curve = track.max_acceleration + ht_dot(track.velocity, track.velocity) / radius;
      if (steps == 0 || gap < 0 || closing <= 0 || time + delay > 1 || curve * delay * delay > near ||
          near > HT_TURNING_GAP * shrink)
        return HT_UNDECIDED;
      Vec forth = ht_conjugate(back), normal = ht_turn(own, ht_rotate(forth, surface.normal)) * shrink;
      Vec point = ht_turn(own, ht_rotate(forth, position - surface.normal * disc_radius)) + own->shift;
      if (!a_is_disc) point = ht_along(point, move_a.move - move_b.move, time);
      *hit = (Hit){.touch = ht_touch_at(
                       point, (Surface){.normal = a_is_disc ? normal : -normal, .feature = surface.feature}),
                   .time = time};
      return HT_HIT;
    }
    track.acceleration = -(position * turn + 2 * ht_perpendicular(drift)) * turn;
    double step = ht_time_to_fall(&track, surface.normal, gap - AIMED_GAP * tolerance, 1 - time);
    if (step >= 1 - time) return HT_MISS;
    time += step;
    if (!exact) *clear = time;
    back = ht_heading_after((Vec){1, 0}, -turn * time);
  }
  return HT_UNDECIDED;
}
