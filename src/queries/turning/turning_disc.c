// Conservative advancement of one point, the disc's centre, in the other shape's own coordinates. It answers
// clean hits and misses, and declines at anything like a touch or a graze.
#include "queries/turning/turning_disc.h"

// In tolerances: a step aims at the gap AIMED_GAP, and one below ARRIVED_GAP is the end of the approach.
static const double AIMED_GAP = 4, ARRIVED_GAP = 16;

// In radians. Up to this angle, the terms that turn_back leaves out are below the last place.
static const double SMALL_ANGLE = 0.625;

enum { MAX_STEPS = 12, ROOT_STEPS = 4 };

// The surface of a convex core that is nearest to a point outside it.
HT_INLINE Surface nearest_surface(const Convex* convex, Vec point) {
  const Vec *points = convex->points, *normals = points + convex->count;
  Vec away = point - points[0];
  if (convex->count > 1) {
    int best = 0;
    // The height is kept in a vector, whose maximum needs no branch.
    Vec highest = (Vec)ht_dot(normals[0], away);
    for (int i = 1; i < convex->count; i++) {
      Vec above = (Vec)ht_dot(normals[i], point - points[i]);
      best = above.x > highest.x ? i : best;
      highest = ht_most(highest, above);
    }
    const double height = highest.x;
    Vec normal = normals[best], past = point - points[best + 1 == convex->count ? 0 : best + 1];
    away = point - points[best];
    if (height < 0 || (ht_cross(normal, away) >= 0 && ht_cross(normal, past) <= 0))
      return (Surface){.distance = height, .normal = normal, .feature = HT_FACE};
    if (ht_cross(normal, away) >= 0) away = past;
  }
  double length = ht_length(away);
  return (Surface){.distance = length, .normal = away / length, .feature = HT_CURVE};
}

// The rotation that undoes a turn by `angle` more than `back` does. Most steps are small enough for the
// series of the cosine and the sine, which are summed side by side.
HT_INLINE Vec turn_back(Vec back, double angle) {
  if (fabs(angle) > SMALL_ANGLE) return ht_heading_after(back, -angle);
  static const Vec TERMS[] = {{-1.0 / 2, -1.0 / 6},
                              {1.0 / 24, 1.0 / 120},
                              {-1.0 / 720, -1.0 / 5040},
                              {1.0 / 40320, 1.0 / 362880},
                              {-1.0 / 3628800, -1.0 / 39916800},
                              {1.0 / 479001600, 1.0 / 6227020800},
                              {-1.0 / 87178291200, -1.0 / 1307674368000}};
  const Vec q = (Vec)angle * angle, q2 = q * q;
  Vec series = (TERMS[0] + q * TERMS[1]) + q2 * (TERMS[2] + q * TERMS[3]) +
               q2 * q2 * ((TERMS[4] + q * TERMS[5]) + q2 * TERMS[6]);
  return ht_rotate((1 + q * series) * (Vec){1, -angle}, back);
}

// Where a point that goes from `start` by `move` is at some time, for a shape that has turned meanwhile.
typedef struct {
  Vec start, move;
  double turn;
  double time;
  Vec back; // the rotation that undoes the shape's turn so far
} Approach;

HT_INLINE Track track_of(const Approach* approach) {
  const double turn = approach->turn;
  Vec position = ht_rotate(approach->back, ht_along(approach->start, approach->move, approach->time)),
      drift = ht_rotate(approach->back, approach->move);
  return (Track){.position = position,
                 .velocity = drift - ht_perpendicular(position) * turn,
                 .acceleration = -(position * turn + 2 * ht_perpendicular(drift)) * turn};
}

HT_INLINE void advance(Approach* approach, double step) {
  approach->time += step;
  approach->back = turn_back(approach->back, approach->turn * step);
}

// Takes the point to where it has fallen by `room` against a normal, by Householder's method of the third
// order, which mostly needs two steps. That is safe only while the point surely keeps falling. False if it
// cannot, and then nothing changes.
HT_INLINE bool fall(Approach* approach, Track track, Vec normal, double room, double tolerance) {
  const double level = ht_dot(normal, track.position) - room;
  const double latest = ht_min(approach->time - ht_dot(normal, track.velocity) / track.max_acceleration, 1);
  Approach trial = *approach;
  for (int steps = 0; steps < ROOT_STEPS; steps++) {
    const double rate = ht_dot(normal, track.velocity), bend = room * ht_dot(normal, track.acceleration);
    const double jerk =
        -trial.turn * trial.turn * (rate + 2 * ht_dot(normal, ht_rotate(trial.back, trial.move)));
    const double step =
        room * (bend / 2 - rate * rate) / (rate * (rate * rate - bend) + room * room * jerk * (1.0 / 6));
    if (!(trial.time + step > approach->time && trial.time + step < latest)) return false;
    advance(&trial, step);
    track = track_of(&trial);
    room = ht_dot(normal, track.position) - level;
    if (fabs(room) > tolerance) continue;
    *approach = trial;
    return true;
  }
  return false;
}

bool ht_take_turner(Turner* turner, const Posed* posed, double turn) {
  const Matrix* pose = &posed->matrix;
  turner->convex = (const Convex*)posed->shape;
  if (turner->convex->hole >= 0 || !ht_is_similarity(pose) || ht_is_collapsed(pose)) return false;
  turner->pose = *pose;
  turner->inverse = ht_inverse_turn(pose);
  turner->shrink = ht_length(turner->inverse.x_axis);
  turner->turn = ht_determinant(pose) < 0 ? -turn : turn;
  turner->largest = ht_largest_number(posed->shape, pose);
  return true;
}

Verdict ht_sweep_disc(const Turner* turner, const MovingDisc* disc, Hit* hit) {
  const Convex* convex = turner->convex;
  const Matrix *own = &turner->pose, inverse = turner->inverse;
  // From here on, all is in the convex shape's own coordinates.
  const double turn = turner->turn, shrink = turner->shrink;
  double disc_radius = disc->radius * shrink, radius = disc_radius + convex->radius;
  Vec start = ht_turn(&inverse, disc->centre - own->shift), move = ht_turn(&inverse, disc->move);
  double speed = ht_length(move), farthest = ht_length(start) + speed;
  double tolerance = ht_max(HT_TOLERANCE * (turner->largest + disc->largest) * shrink,
                            HT_TIME_ROUNDING * (speed + fabs(turn) * farthest));
  double near = ARRIVED_GAP * tolerance + (disc->bounding ? disc_radius / 2 : 0);
  double max_acceleration = fabs(turn) * (fabs(turn) * farthest + 2 * speed);
  double max_jerk = fabs(turn) * (max_acceleration + fabs(turn) * speed);
  Approach approach = {.start = start, .move = move, .turn = turn, .back = {1, 0}};
  for (int steps = 0; steps < MAX_STEPS; steps++) {
    Track track = track_of(&approach);
    track.max_acceleration = max_acceleration;
    track.max_jerk = max_jerk;
    const Vec position = track.position;
    const double time = approach.time;
    Surface surface = nearest_surface(convex, position);
    double gap = surface.distance - radius;
    if (gap > near) {
      double room = gap - AIMED_GAP * tolerance;
      if (disc->bounding || surface.feature != HT_FACE ||
          !fall(&approach, track, surface.normal, room, 2 * tolerance)) {
        double step = ht_time_to_fall(&track, surface.normal, room, 1 - time);
        if (step >= 1 - time) return HT_MISS;
        advance(&approach, step);
      }
      if (disc->bounding) hit->time = approach.time;
      continue;
    }
    if (disc->bounding) return HT_UNDECIDED;
    hit->inside = steps == 0 && gap < -near;
    if (hit->inside) return HT_HIT;
    // It is a hit if, by `delay` from now, the curves of the path and of the disc cannot have undone the
    // closing.
    double closing = -ht_dot(surface.normal, track.velocity), delay = 4 * near / closing;
    double curve = max_acceleration + ht_dot(track.velocity, track.velocity) / radius;
    if (steps == 0 || gap < 0 || closing <= 0 || time + delay > 1 || curve * delay * delay > near ||
        near > HT_TURNING_GAP * shrink)
      return HT_UNDECIDED;
    Vec forth = ht_conjugate(approach.back);
    hit->touch = ht_touch_at(ht_transform(own, ht_rotate(forth, position - surface.normal * disc_radius)),
                             (Surface){.normal = ht_turn(own, ht_rotate(forth, surface.normal)) * shrink,
                                       .feature = surface.feature});
    hit->time = time;
    return HT_HIT;
  }
  return HT_UNDECIDED;
}

HT_INLINE bool is_disc(const Posed* posed, double turn) {
  const Convex* convex = (const Convex*)posed->shape;
  return convex->count == 1 && convex->hole < 0 && convex->radius > 0 && turn == 0;
}

Verdict ht_sweep_as_disc(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, Hit* hit) {
  bool a_is_disc = is_disc(a, move_a.turn), exact = a_is_disc || is_disc(b, move_b.turn);
  if (!exact) a_is_disc = a->shape->reach * ht_stretch(&a->matrix) < b->shape->reach * ht_stretch(&b->matrix);
  const Posed* held = a_is_disc ? a : b;
  if (!ht_is_similarity(&held->matrix) || ht_is_collapsed(&held->matrix)) return HT_UNDECIDED;
  Circles circles = ht_circles((const Convex*)held->shape);
  // A shape that turns stays within a circle about its pivot.
  if ((a_is_disc ? move_a.turn : move_b.turn) != 0)
    circles = (Circles){.radii = circles.radii + ht_length(circles.centre)};
  Vec move = move_a.move - move_b.move;
  MovingDisc disc = {.centre = ht_transform(&held->matrix, circles.centre),
                     .move = a_is_disc ? move : -move,
                     .radius = circles.radii.x * ht_length(held->matrix.x_axis),
                     .largest = ht_largest_number(held->shape, &held->matrix),
                     .bounding = !exact};
  Turner turner;
  if (!ht_take_turner(&turner, a_is_disc ? b : a, a_is_disc ? move_b.turn : move_a.turn)) return HT_UNDECIDED;
  Verdict verdict = ht_sweep_disc(&turner, &disc, hit);
  if (verdict == HT_HIT && !a_is_disc) {
    hit->touch.point = ht_along(hit->touch.point, move, hit->time);
    hit->touch.surface.normal = -hit->touch.surface.normal;
  }
  return verdict;
}
