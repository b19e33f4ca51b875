// The ways past what blocks a move: up a step, over the steps of a pixel slope, and round a corner.
#include "movement/walk/stages.h"

// How often a step or a hop that lands badly is tried again, half as long.
enum { SHORTER_TRIES = 3 };

// Two estimates of a pixel slope are of one wall if the cosine between them is above this: about 8 degrees.
static const double SAME_SLOPE = 0.99;

// The three legs of a step or a hop: out from the surface, across, and back on to it.
typedef struct {
  Advance raised;
  Blocker across, landing;
  Vec outward;  // a unit vector
  double lift;  // how far the first leg went
  double share; // of the rest of the move that the second leg covers
} Climb;

HT_INLINE void start_climb(const Mover* mover, Vec lift, Climb* climb) {
  double height = ht_length(lift);
  ht_advance(mover->around, mover->position, lift, &climb->raised);
  climb->outward = lift / height;
  climb->lift = height * climb->raised.hit.time;
  climb->share = 1;
}

// Tries the second leg, which shoves crates as a walk does, and the third. False if the second gets nowhere.
static bool try_climb(Mover* mover, Vec forward, Climb* climb) {
  Advance* across = &climb->across.found;
  forward *= climb->share;
  while (ht_advance(mover->around, climb->raised.end, forward, across) && mover->rules->pushes &&
         ht_shove_crate(mover, across, ht_unit(forward), ht_length(forward) * (1 - across->hit.time))) {
  }
  if (!across->went) return false;
  climb->share *= across->hit.time;
  ht_sink(mover, across->end, -climb->outward, climb->lift, &climb->landing);
  return true;
}

static void finish_climb(Mover* mover, const Climb* climb) {
  ht_go(mover, climb->raised.end);
  ht_go(mover, climb->across.found.end);
  ht_go(mover, climb->landing.found.end);
  mover->spent += (1 - mover->spent) * climb->share;
  mover->last_normal = (Vec)0;
  ht_keep_response(mover);
  if (climb->landing.found.body != HT_NO_BODY) ht_respond(mover, &climb->landing);
}

// Rises, goes forward and comes down again, if that ends on ground no higher than a step, or in the air.
bool ht_step_up(Mover* mover, Vec wall) {
  const MoveRules* rules = mover->rules;
  Vec forward = ht_sideways(mover) * (ht_dot(mover->velocity, ht_sideways(mover)) * (1 - mover->spent));
  if (rules->response != HT_SLIDE || ht_dot(forward, wall) >= 0 || ht_height(mover, mover->asked) > 0)
    return false;
  Blocker left;
  bool met_ground = ht_met_ground(mover);
  if (!met_ground && !ht_drop(mover, mover->position, 0, &left)) return false;
  // A round mover can touch its ground above its lowest point, and the step counts from there.
  double foothold = met_ground ? mover->foothold : ht_height(mover, left.found.hit.touch.point);
  double feet = ht_height(mover, mover->position) - ht_reach_along(mover->view, -rules->up);
  double highest = ht_max(feet, foothold) + rules->step_height;

  Climb climb;
  start_climb(mover, rules->up * rules->step_height, &climb);
  const Advance* landing = &climb.landing.found;
  for (int tries = 0; climb.raised.went && tries <= SHORTER_TRIES && try_climb(mover, forward, &climb);
       tries++) {
    if (landing->body == HT_NO_BODY ||
        (climb.landing.side == HT_GROUND &&
         ht_height(mover, landing->hit.touch.point) <= highest + HT_PROBE_ALONG * landing->tolerance)) {
      finish_climb(mover, &climb);
      // Over a kerb with nothing beyond, the ground that the walker left is what turned the move.
      if (landing->body == HT_NO_BODY && !met_ground) ht_record(mover, &left);
      return true;
    }
    climb.share /= 2;
  }
  return false;
}

// A hop must not end where the mover would slide back, or it would jitter: on a cliff for a walker, and past
// the bottom of a hollow for a body seen from above.
static bool lands_well(const Mover* mover, Vec heading, const Climb* climb) {
  const MoveRules* rules = mover->rules;
  if (rules->response != HT_SLIDE || ht_is_forced(rules)) return true;
  bool landed = climb->landing.found.body != HT_NO_BODY;
  if (!ht_is_zero(rules->up))
    return !landed || climb->landing.side == HT_GROUND || !ht_is_ground(mover->rough.normal, rules);
  Vec normal = landed ? ht_normal_of(&climb->landing) : mover->rough.normal,
      tangent = ht_perpendicular(normal);
  bool in_corner = climb->across.found.body != HT_NO_BODY || ht_dot(normal, mover->rough.normal) < SAME_SLOPE;
  if (in_corner && ht_dot(climb->landing.found.end - mover->position, mover->asked) <= 0) return false;
  return !landed || ht_dot(tangent, heading) * ht_dot(tangent, mover->asked) > 0;
}

// The share of `forward` after which a hop that ends `rise` off its line has gone `length` in all. 0 if there
// is none.
static double share_within(Vec forward, Vec rise, double length) {
  double a = ht_dot(forward, forward), b = ht_dot(forward, rise), c = ht_dot(rise, rise) - length * length;
  return c < 0 ? (sqrt(b * b - a * c) - b) / a : 0;
}

// Whether a ball rolls slowly down to the other side of a valley within the length of a pixel step. It can
// lie on the steps of both sides at once, and would rock between them.
static bool is_at_bottom(Mover* mover, Vec heading, const Climb* climb) {
  if (mover->rules->response != HT_BOUNCE || ht_height(mover, heading) >= 0 ||
      ht_length(mover->velocity) >= mover->rules->rest_speed)
    return false;
  Climb ahead = *climb;
  return try_climb(mover, ht_unit(heading) * ht_length(mover->rough.lift), &ahead) &&
         ahead.landing.found.body != HT_NO_BODY && ht_settles_in_valley(mover, ht_normal_of(&ahead.landing));
}

HopOutcome ht_hop(Mover* mover, Vec heading, Blocker* landing) {
  const MoveRules* rules = mover->rules;
  const Vec start = mover->position, forward = heading * (1 - mover->spent);
  // A walker takes a pixel of ground as a step, which costs nothing. Other hops make a move no longer than it
  // is.
  bool is_free =
      ht_is_forced(rules) || (rules->response == HT_SLIDE && ht_is_ground(mover->rough.normal, rules) &&
                              ht_height(mover, mover->asked) <= 0);
  const double speed = ht_length(mover->asked), longest = speed * (1 - mover->spent);
  Climb climb;
  start_climb(mover, mover->rough.lift, &climb);
  // The normal leads out of every step, where another direction may run into the face of one.
  if (!climb.raised.went)
    start_climb(mover, mover->rough.normal * ht_dot(mover->rough.lift, mover->rough.normal), &climb);
  if (is_at_bottom(mover, heading, &climb)) {
    mover->velocity = (Vec)0;
    return HT_HOPPED;
  }
  bool is_sound = false;
  for (int tries = 0; tries <= SHORTER_TRIES && climb.share > 0; tries++) {
    if (!try_climb(mover, forward, &climb)) return HT_NO_ROOM;
    is_sound = lands_well(mover, heading, &climb);
    Vec travel = climb.landing.found.end - start;
    double length = ht_length(travel);
    if (!is_sound) {
      climb.share /= 2;
    } else if (!is_free && length > longest * (1 + HT_SAME_DIRECTION)) {
      climb.share = share_within(forward, travel - forward * climb.share, longest);
    } else {
      if (!is_free) climb.share = ht_min(ht_max(climb.share, length / longest), 1);
      finish_climb(mover, &climb);
      return HT_HOPPED;
    }
  }
  if (is_sound) {
    // The rest of the move is too short to get over the step, and goes on climbing it.
    ht_go(mover, ht_along(start, climb.outward, ht_min(longest, climb.lift)));
    mover->spent = 1;
    return HT_HOPPED;
  }
  if (climb.landing.found.body == HT_NO_BODY) return HT_NO_ROOM;
  *landing = climb.landing;
  return HT_LANDS_BADLY;
}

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
