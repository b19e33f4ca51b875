// Slips a mover sideways, past a corner that its move only clips.
#include "movement/walk/stages.h"

// Whether a slip upward would be a climb: a walker needs `stepHeight` to go up, and nothing goes up a pixel
// cliff.
static bool would_climb(const Mover* mover, Vec end) {
  Blocker below;
  if (ht_met_ground(mover) || ht_drop(mover, mover->position, 0, &below)) return true;
  return !ht_drop(mover, end, 0, &below) && below.found.body != HT_NO_BODY && below.roughness > 0;
}

// Whether a slip lets the rest of the move get farther, the way that it was asked to go, than sliding along
// the blocker does, and yet no farther than in the open.
static bool is_worth_slipping(const Mover* mover, Vec slip, Vec normal) {
  Vec asked = mover->asked, rest = mover->velocity * (1 - mover->spent), axis = ht_unit(slip);
  double gain = ht_dot(slip, asked);
  if (gain > ht_dot(asked, asked) * (1 - mover->spent)) return false;
  // After a slip against the move, the side of the corner stops that part of it.
  Vec slipping = ht_along(rest, axis, -ht_min(ht_dot(rest, axis), 0));
  Vec sliding = ht_along(rest, normal, -ht_dot(rest, normal));
  return ht_min(gain, 0) + ht_dot(slipping, asked) > ht_dot(sliding, asked);
}

// Slips by the least, at right angles to the unit direction `forward`, that lets the mover get its centre
// level with the corner, and then go `beyond` times as far again.
static bool slip_past(Mover* mover, const Blocker* corner, Vec forward, double beyond) {
  Surroundings* around = mover->around;
  const Vec start = mover->position;
  Box bounds = around->is_rounded ? around->bounds : ht_tight_box(&mover->view->mover);
  double depth = ht_dot(corner->found.hit.touch.point - start - ht_box_centre(bounds), forward);
  if (depth <= 0) return false;
  double limit = mover->nudge + HT_PROBE_ALONG * corner->found.tolerance, shortest = 0;
  Vec axis = ht_perpendicular(forward), ahead = forward * depth, end = start;
  for (int i = 0; i < 2; i++, axis = -axis) {
    double length = ht_exit_along(around, start + ahead, axis, limit);
    if (length == 0 || length > limit || !is_worth_slipping(mover, axis * length, ht_normal_of(corner)) ||
        (ht_height(mover, axis) > HT_SAME_DIRECTION && would_climb(mover, start + ahead + axis * length)))
      continue;
    Advance aside, onward;
    if (ht_advance(around, start, axis * length, &aside)) continue;
    Vec slipped = ht_tidied(around, aside.end);
    if (ht_advance(around, slipped, ahead * (1 + beyond), &onward)) continue;
    end = slipped;
    limit = shortest = length;
  }
  if (shortest == 0) return false;
  ht_go(mover, end);
  mover->nudge -= shortest;
  mover->last_normal = (Vec)0;
  // A slip that goes the way of the move takes its share of it.
  mover->spent += ht_max(ht_dot(end - start, mover->asked), 0) / ht_dot(mover->asked, mover->asked);
  // A move that leans towards the corner would meet it again at once, so the mover first gets alongside it.
  double speed = ht_dot(mover->velocity, forward);
  if (ht_dot(mover->velocity, end - start) < -HT_SAME_DIRECTION * speed * shortest) {
    double time = ht_min(depth / speed, 1 - mover->spent);
    ht_go(mover, ht_along(end, forward, speed * time));
    mover->spent += time;
  }
  mover->spent = ht_min(mover->spent, 1);
  return true;
}

bool ht_nudge(Mover* mover, const Blocker* blocker) {
  if (blocker->roughness > 0) return false;
  Vec normal = ht_normal_of(blocker), velocity = mover->velocity;
  // The part of the move that the corner blocks: a jump's rise, or else what meets a face squarely.
  bool round = blocker->found.hit.touch.surface.feature == HT_CURVE;
  if (ht_height(mover, velocity) > 0 && ht_height(mover, normal) < 0 &&
      (round || blocker->side == HT_CEILING))
    return ht_height(mover, mover->asked) > 0 && slip_past(mover, blocker, mover->rules->up, 0);
  if (!round && -ht_dot(velocity, normal) >= fabs(ht_cross(velocity, normal)) &&
      slip_past(mover, blocker, -normal, 0))
    return true;
  // A slanted face may be the mover's own, against a corner. A slanted wall would block it again further on.
  bool tried = !round && ht_cross(velocity, normal) == 0;
  return !tried && slip_past(mover, blocker, ht_unit(velocity), round ? 0 : 1);
}
