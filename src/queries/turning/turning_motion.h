// The relative motion of two shapes that move and turn, with bounds on how far it curves from a straight
// line.
//
// Each shape has coordinates of its own that move and turn with it, with its pivot at their origin. Rotations
// are unit complex numbers.
#pragma once

#include "base/matrix.h"

// Side 0 is the shape `a`, and side 1 is `b`.
typedef struct {
  Vec offset, move; // from b's pivot to a's at time 0, and its change by time 1
  Vec heading[2];   // at time 0, the rotation from each side's coordinates to the world's
  double turn[2];
  double tolerance;
  double moment; // a time in which no point of one shape moves more than HT_TURNING_GAP against the other
  bool touching;
} RelativeMotion;

// The other shape as one side sees it at some time, in that side's coordinates. Speeds are per unit of time.
typedef struct {
  Vec heading;                 // from this side's coordinates to the world's
  Vec rotation;                // from the other's coordinates to this side's
  Vec pivot, move;             // the other's pivot, and the relative move
  double own_turn, other_turn; // in the world
} View;

// A point of the other shape, as a view sees it.
typedef struct {
  Vec position, velocity, acceleration;
  double max_acceleration, max_jerk; // over the time that was asked for
} Track;

HT_INLINE Vec ht_rotate(Vec rotation, Vec v) { return rotation * v.xx + ht_perpendicular(rotation) * v.yy; }
HT_INLINE Vec ht_conjugate(Vec rotation) { return rotation * (Vec){1, -1}; }

HT_INLINE Vec ht_heading_after(Vec heading, double angle) {
  return angle == 0 ? heading : ht_rotate(ht_placement((Vec){0, 0}, angle, (Vec){1, 1}).x_axis, heading);
}

HT_INLINE void ht_views_at(const RelativeMotion* motion, double time, View views[2]) {
  Vec a = ht_heading_after(motion->heading[0], motion->turn[0] * time),
      b = ht_heading_after(motion->heading[1], motion->turn[1] * time);
  Vec offset = ht_along(motion->offset, motion->move, time), into_a = ht_conjugate(a),
      into_b = ht_conjugate(b);
  Vec a_into_b = ht_rotate(into_b, a);
  views[0] = (View){.heading = a,
                    .rotation = ht_conjugate(a_into_b),
                    .pivot = -ht_rotate(into_a, offset),
                    .move = -ht_rotate(into_a, motion->move),
                    .own_turn = motion->turn[0],
                    .other_turn = motion->turn[1]};
  views[1] = (View){.heading = b,
                    .rotation = a_into_b,
                    .pivot = ht_rotate(into_b, offset),
                    .move = ht_rotate(into_b, motion->move),
                    .own_turn = motion->turn[1],
                    .other_turn = motion->turn[0]};
}

// Follows a point, given in the other's coordinates, for up to `span` before and after the view's time.
//
// The acceleration has two bounds: the sum of its terms' sizes, and its present size plus the most that it
// can change. One of them is zero whenever the point rests in the view, as a hinge does, so lasting contact
// costs no small steps.
HT_INLINE Track ht_track(const View* view, Vec point, double span) {
  double own = view->own_turn, relative = view->other_turn - own;
  Vec arm = ht_rotate(view->rotation, point);
  Vec of_pivot = view->pivot * (own * own) + ht_perpendicular(view->move) * (2 * own);
  Vec acceleration = -(arm * (relative * relative) + of_pivot);
  double of_arm = relative * relative * ht_length(point), drift = own * own * ht_length(view->move);
  double change = of_arm * fabs(view->other_turn) + drift;
  double most = ht_min(of_arm + ht_length(of_pivot) + drift * span, ht_length(acceleration) + change * span);
  return (Track){.position = view->pivot + arm,
                 .velocity = view->move + ht_perpendicular(arm * relative - view->pivot * own),
                 .acceleration = acceleration,
                 .max_acceleration = most,
                 .max_jerk = fabs(own) * most + change};
}

// The first time at which room + rate t - bend t^2 / 2 reaches zero, for a positive `room`.
HT_INLINE double ht_first_root(double room, double rate, double bend) {
  double square = rate * rate + 2 * bend * room;
  if (square < 0 || (rate >= 0 && bend <= 0)) return INFINITY;
  return rate > 0 ? (rate + sqrt(square)) / bend : 2 * room / (sqrt(square) - rate);
}

// How long, up to `span`, a point surely takes to fall by `room` against a normal.
HT_INLINE double ht_time_to_fall(const Track* track, Vec normal, double room, double span) {
  double rate = ht_dot(normal, track->velocity);
  if (room + span * (rate - track->max_acceleration * span / 2) >= 0) return span;
  double safe = ht_first_root(room, rate, track->max_acceleration), hope = ht_min(2 * safe, span);
  // One more term of the series may prove a longer time.
  double bend = track->max_jerk * hope / 3 - ht_dot(normal, track->acceleration);
  return ht_min(ht_max(safe, ht_min(ht_first_root(room, rate, bend), hope)), span);
}
