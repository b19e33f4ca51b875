// Takes a mover over what blocks it: up a step, or in a hop over the steps of a pixel slope.
#include "movement/walk/stages.h"

// How often a step or a hop that lands badly is tried again, half as long.
enum { SHORTER_TRIES = 3 };

// Two estimates of a pixel slope are of one wall if the cosine between them is above this: about 8 degrees.
static const double SAME_SLOPE = 0.99;

// How far a body seen from above looks along a wall of pixels, in its roughness.
static const double LOOK_AHEAD = 2;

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

// Tries the second leg, which may shove crates as a walk does, and the third. False if the second gets
// nowhere.
static bool try_climb(Mover* mover, Vec forward, bool shoves, Climb* climb) {
  Advance* across = &climb->across.found;
  forward *= climb->share;
  // The crates of a walker go straight sideways.
  Vec side = ht_sideways(mover), level = ht_is_zero(side) ? forward : side * ht_dot(forward, side);
  while (ht_advance(mover->around, climb->raised.end, forward, across) && shoves && mover->rules->pushes &&
         ht_shove_crate(mover, across, ht_unit(level), ht_length(level) * (1 - across->hit.time))) {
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
  for (int tries = 0; climb.raised.went && tries <= SHORTER_TRIES && try_climb(mover, forward, true, &climb);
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

// Where a hop of so many roughnesses along the heading would land. False if it gets nowhere or lands on
// nothing.
static bool look_ahead(Mover* mover, Vec heading, double roughnesses, const Climb* climb, Vec* normal) {
  Climb ahead = *climb;
  ahead.share = 1;
  if (!try_climb(mover, ht_unit(heading) * (roughnesses * ht_length(mover->rough.lift)), false, &ahead) ||
      ahead.landing.found.body == HT_NO_BODY)
    return false;
  *normal = ht_normal_of(&ahead.landing);
  return true;
}

// Whether the asked move would slide along a surface the way that the mover is heading.
HT_INLINE bool slides_on(const Mover* mover, Vec heading, Vec normal) {
  Vec tangent = ht_perpendicular(normal);
  return ht_dot(tangent, heading) * ht_dot(tangent, mover->asked) > 0;
}

// A hop must not end where the mover would slide back, or it would jitter: on a cliff for a walker, and past
// the bottom of a hollow for a body seen from above.
static bool lands_well(Mover* mover, Vec heading, const Climb* climb) {
  const MoveRules* rules = mover->rules;
  if (rules->response != HT_SLIDE || ht_is_forced(rules)) return true;
  bool landed = climb->landing.found.body != HT_NO_BODY;
  if (!ht_is_zero(rules->up))
    return !landed || climb->landing.side == HT_GROUND || !ht_is_ground(mover->rough.normal, rules);
  Vec normal = landed ? ht_normal_of(&climb->landing) : mover->rough.normal;
  if (landed && !slides_on(mover, heading, normal)) return false;
  if (ht_dot(climb->landing.found.end - mover->position, ht_unit(mover->asked)) > HT_STANDING) return true;
  // A hop that loses ground is worth it only on a wall that goes on.
  return climb->across.found.body == HT_NO_BODY && ht_dot(normal, mover->rough.normal) >= SAME_SLOPE &&
         (!look_ahead(mover, heading, LOOK_AHEAD, climb, &normal) || slides_on(mover, heading, normal));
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
  Vec normal;
  return look_ahead(mover, heading, 1, climb, &normal) && ht_settles_in_valley(mover, normal);
}

HopOutcome ht_hop(Mover* mover, Vec heading, Blocker* landing) {
  const MoveRules* rules = mover->rules;
  const Vec start = mover->position, forward = heading * (1 - mover->spent);
  // A walker with `stepHeight` takes a pixel of ground as a step, which costs nothing. Other hops make a move
  // no longer than it is.
  bool is_step = rules->step_height > 0 && rules->response == HT_SLIDE &&
                 ht_is_ground(mover->rough.normal, rules) && ht_height(mover, mover->asked) <= 0;
  bool is_free = is_step || ht_is_forced(rules) || rules->pace == HT_LEVEL_PACE;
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
    if (!try_climb(mover, forward, true, &climb)) return HT_NO_ROOM;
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
    // The rest of the move is too short to get over the step. It goes on climbing, unless the next move would
    // take the face of that step for a wall.
    if (ht_is_ground(mover->rough.normal, rules) && rules->response == HT_SLIDE) {
      mover->call->last_slope.body = HT_NO_BODY;
      ht_classify(mover, true, landing);
      if (landing->side != HT_GROUND) return HT_LANDS_BADLY;
    }
    ht_go(mover, ht_along(start, climb.outward, ht_min(longest, climb.lift)));
    mover->stood_at = mover->position;
    mover->spent = 1;
    return HT_HOPPED;
  }
  if (climb.landing.found.body == HT_NO_BODY) return HT_NO_ROOM;
  *landing = climb.landing;
  return HT_LANDS_BADLY;
}
