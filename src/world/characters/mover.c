// Cast, advance, turn, and cast again with what is left of the move.
#include "world/characters/mover.h"

#include "queries/contact.h"

// How far a move along the inside of a curve is first bent away from it, as a tangent.
static const double BEND = 0.05;

// A position within rounding of a multiple of this is put on it, so a body that lands on y = 200 has y = 200.
static const double ROUND_FRACTION = 0x1p-8;

typedef struct {
  Query query; // its pose is where the mover has got to
  const MoveRules* rules;
  Movement* movement;
  Vec move, velocity;
  double spent;    // the share of the move that is behind
  Vec last_normal; // of the surface that it still touches, or zero
  bool grounded;   // it has met ground in this move
  double footing;  // how high it was when it last did
} Mover;

static Vec* position(Mover* mover) { return &mover->query.posed.matrix.shift; }
static Vec sideways(const Mover* mover) { return ht_perpendicular(mover->rules->up); }

static double own_tolerance(const Mover* mover) {
  return HT_TOLERANCE * ht_largest_number(mover->query.posed.shape, &mover->query.posed.matrix);
}

static void tidy(Mover* mover) {
  Vec* at = position(mover);
  Vec round = (Vec){rint(at->x / ROUND_FRACTION), rint(at->y / ROUND_FRACTION)} * ROUND_FRACTION;
  double slack = own_tolerance(mover) / 8;
  if (fabs(at->x - round.x) <= slack) at->x = round.x;
  if (fabs(at->y - round.y) <= slack) at->y = round.y;
}

static void get_out(Mover* mover) {
  double tolerance;
  if (ht_any_overlap(&mover->query, &tolerance) == HT_NO_BODY) return;
  Obstacle obstacle = ht_world_obstacle(&mover->query, tolerance);
  Matrix upright = ht_translation((Vec){0, 0});
  Surface way = ht_push_out(&obstacle, &upright).surface;
  *position(mover) = ht_along(*position(mover), way.normal, -way.distance);
  tidy(mover);
}

// Goes as far as nothing blocks. True if that is any distance to speak of.
static bool advance(Mover* mover, Vec move, BodyHit* found) {
  *found = ht_first_blocker(&mover->query, move);
  if (found->body == HT_NO_BODY) {
    *position(mover) = *position(mover) + move;
    return !ht_is_still(move);
  }
  const Surface* surface = &found->hit.touch.surface;
  double tolerance = found->tolerance, across = HT_PROBE_ACROSS * tolerance;
  // Taking out what rounding left keeps it from adding up over the frames. A point that rested on a segment
  // could leave it on either side, so it stops short.
  double lift = (found->hit.instant ? 2 * across : 0) - ht_clamp(surface->distance, -across, across);
  Vec travel = ht_along(move * found->hit.time, surface->normal, lift);
  double length = ht_magnitude(travel);
  if (length > tolerance / 2) {
    *position(mover) = *position(mover) + travel;
    tidy(mover);
  }
  return length > HT_PROBE_ALONG * tolerance;
}

// A round mover meets the edge of a low step at a steep angle. It is ground all the same if its top is.
static bool is_low_ledge(const Mover* mover, const BodyHit* found) {
  const MoveRules* rules = mover->rules;
  const Touch* touch = &found->hit.touch;
  if (rules->step_height == 0 || touch->surface.feature != HT_CURVE ||
      ht_dot(touch->surface.normal, rules->up) <= 0)
    return false;
  double reach = HT_PROBE_ALONG * found->tolerance;
  if (ht_dot(touch->point, rules->up) - ht_lowest(&mover->query.posed, rules->up) >
      rules->step_height + reach)
    return false;
  Vec inward = sideways(mover) * (ht_dot(touch->surface.normal, sideways(mover)) > 0 ? -reach : reach);
  Query ray = mover->query;
  ray.posed = (Posed){HT_POINT, ht_translation(ht_along(touch->point + inward, rules->up, 16 * reach)), NULL};
  BodyHit top = ht_blocker_hit(&ray, rules->up * (-32 * reach), found->body);
  return top.body != HT_NO_BODY && top.hit.time > 0 && ht_is_ground(top.hit.touch.surface.normal, rules);
}

static HtSide side_of(const Mover* mover, const BodyHit* found) {
  Vec normal = found->hit.touch.surface.normal;
  if (ht_is_ground(normal, mover->rules) || is_low_ledge(mover, found)) return HT_GROUND;
  return ht_is_ground(-normal, mover->rules) ? HT_CEILING : HT_WALL;
}

static void record(Mover* mover, const BodyHit* found, HtSide side) {
  Movement* movement = mover->movement;
  movement->hits[movement->count++] = (MoveHit){found->hit.touch, mover->spent, found->body, side};
  if (side != HT_GROUND) return;
  mover->grounded = true;
  mover->footing = ht_dot(*position(mover), mover->rules->up);
}

// The ground within `depth` below, if any. The mover goes down to whatever is there.
static bool drop(Mover* mover, double depth, BodyHit* found) {
  // A cast that ends in a touch is no hit, so it looks a little deeper.
  double beyond = ht_max(HT_STANDING, HT_PROBE_ALONG * own_tolerance(mover));
  Vec from = *position(mover);
  advance(mover, mover->rules->up * -(depth + beyond), found);
  if (found->body == HT_NO_BODY) *position(mover) = from - mover->rules->up * depth;
  return found->body != HT_NO_BODY && side_of(mover, found) == HT_GROUND;
}

static bool is_standing(const Mover* mover) {
  Mover probe = *mover;
  BodyHit found;
  return mover->grounded || drop(&probe, 0, &found);
}

// Rises, goes forward and comes down again. False, and nothing changes, unless that gains ground.
static bool step_up(Mover* mover, Vec wall, BodyHit* landing) {
  const MoveRules* rules = mover->rules;
  Vec forward = sideways(mover) * (ht_dot(mover->velocity, sideways(mover)) * (1 - mover->spent));
  if (rules->step_height == 0 || ht_dot(forward, wall) >= 0 || ht_dot(mover->move, rules->up) > 0 ||
      !is_standing(mover))
    return false;
  Mover tried = *mover;
  BodyHit above, ahead;
  if (!advance(&tried, rules->up * rules->step_height, &above) || !advance(&tried, forward, &ahead))
    return false;
  bool landed = drop(&tried, rules->step_height * above.hit.time, landing);
  if (landing->body != HT_NO_BODY) {
    double height = ht_dot(landing->hit.touch.point, rules->up) - ht_lowest(&mover->query.posed, rules->up);
    if (!landed || height > rules->step_height + HT_PROBE_ALONG * landing->tolerance) return false;
  }
  // Over a kerb with nothing beyond, the ground that it left is what turned the move.
  Mover before = *mover;
  BodyHit left;
  if (!landed && !mover->grounded && drop(&before, 0, &left)) record(&tried, &left, HT_GROUND);
  tried.spent += (1 - tried.spent) * ahead.hit.time;
  tried.last_normal = (Vec){0, 0};
  *mover = tried;
  return true;
}

// On ground a fall ends and only the sideways part goes on, at its own pace and never faster than the move.
static Vec along_ground(const Mover* mover, Vec normal) {
  Vec side = sideways(mover), tangent = ht_perpendicular(normal);
  double asked = ht_dot(mover->move, side),
         pace = ht_clamp(ht_dot(mover->velocity, side), ht_min(asked, 0), ht_max(asked, 0));
  double length = ht_length(mover->move);
  return tangent * ht_clamp(pace / ht_dot(tangent, side), -length, length);
}

static Vec slide(const Mover* mover, const Surface* surface, HtSide side) {
  const Vec stopped = {0, 0};
  Vec normal = surface->normal, up = mover->rules->up, tangent = ht_perpendicular(normal);
  bool on_foot = side == HT_GROUND && ht_dot(mover->move, up) < 0;
  Vec turned = on_foot ? along_ground(mover, normal) : tangent * ht_dot(mover->velocity, tangent);
  double length = ht_length(turned), level = HT_SAME_DIRECTION * length;
  if (length <= HT_SAME_DIRECTION * ht_length(mover->move)) return stopped;
  // Turning back, or into the other wall of a corner, is what makes a body jitter.
  if ((!on_foot && ht_dot(turned, mover->move) <= level * length) ||
      ht_dot(turned, mover->last_normal) < -level)
    return stopped;
  bool climbs = side == HT_WALL && ht_dot(turned, up) > level && ht_dot(mover->move, up) <= 0;
  return climbs && is_standing(mover) ? stopped : turned;
}

// Inside a ring every tangent leads straight back into it, so the move follows a chord.
static Vec bend(Vec velocity, Vec normal, double by) {
  double speed = ht_length(velocity);
  return ht_unit(ht_along(velocity, normal, by * speed)) * speed;
}

static void respond(Mover* mover, const Surface* surface, HtSide side) {
  Vec normal = surface->normal;
  if (mover->rules->response == HT_HALT)
    mover->velocity = (Vec){0, 0};
  else if (mover->rules->response == HT_SLIDE)
    mover->velocity = slide(mover, surface, side);
  else
    mover->velocity = ht_along(mover->velocity, normal, -2 * ht_min(ht_dot(mover->velocity, normal), 0));
  mover->last_normal = normal;
}

static void travel(Mover* mover) {
  double curl = 0;
  for (int turn = 0; turn < HT_MAX_TURNS && mover->spent < 1 && !ht_is_still(mover->velocity); turn++) {
    Vec heading = curl > 0 ? bend(mover->velocity, mover->last_normal, curl) : mover->velocity;
    BodyHit found;
    bool went = advance(mover, heading * (1 - mover->spent), &found);
    if (found.body == HT_NO_BODY) return;
    mover->spent += (1 - mover->spent) * found.hit.time;
    Surface surface = found.hit.touch.surface;
    // The surface that it has just been turned along is in the way again.
    if (!went && ht_dot(surface.normal, mover->last_normal) > 1 - HT_SAME_DIRECTION &&
        ht_dot(heading, surface.normal) > -BEND * ht_length(heading)) {
      if (curl > 1) return;
      curl = curl > 0 ? 2 * curl : BEND;
      continue;
    }
    curl = 0;
    if (went) mover->last_normal = (Vec){0, 0};
    HtSide side = side_of(mover, &found);
    BodyHit landing;
    if (side == HT_WALL && mover->rules->response == HT_SLIDE && step_up(mover, surface.normal, &landing)) {
      if (landing.body == HT_NO_BODY) continue;
      found = landing;
      side = HT_GROUND;
    }
    record(mover, &found, side);
    respond(mover, &found.hit.touch.surface, side);
  }
}

// Drops by the snap, and by what a walker gained going straight on where a slope or a step's edge had ended.
static void keep_footing(Mover* mover, const Mover* at_start) {
  Vec up = mover->rules->up;
  double snap = mover->rules->snap, height = ht_dot(*position(mover), up);
  bool walks = mover->grounded && (snap > 0 || ht_dot(mover->move, up) < 0);
  double gained = walks ? ht_max(height - mover->footing, 0) : 0;
  Mover tried = *mover;
  BodyHit found;
  if (snap + gained == 0) return;
  if (!drop(&tried, snap + gained, &found)) {
    if (gained == 0) return;
    drop(mover, gained, &found);
    mover->velocity -= up * ht_max(ht_dot(mover->velocity, up), 0);
    return;
  }
  if (!mover->grounded && !is_standing(at_start)) return;
  *position(mover) = *position(&tried);
  if (mover->grounded && height - ht_dot(*position(mover), up) <= HT_STANDING) return;
  mover->spent = 1;
  record(mover, &found, HT_GROUND);
  mover->velocity = along_ground(mover, found.hit.touch.surface.normal);
}

Query ht_mover(World* world, uint32_t id, uint32_t collides_with) {
  return (Query){world, ht_body_posed(world, id, NULL), collides_with, id, false, false, false};
}

void ht_plan_move(Query query, Vec move, const MoveRules* rules, Movement* movement) {
  Mover mover = {query, rules, movement, move, move, 0, {0, 0}, false, 0};
  movement->count = 0;
  get_out(&mover);
  Mover at_start = mover;
  travel(&mover);
  if (rules->response == HT_SLIDE && ht_dot(move, rules->up) <= 0) keep_footing(&mover, &at_start);
  if (movement->count > 0) tidy(&mover);
  // Each cast is exact, but rounding the position it leads to can cross the tolerance.
  get_out(&mover);
  movement->position = *position(&mover);
  movement->velocity = mover.velocity;
}

MoveRules ht_move_rules(const HtMoveInput* input) {
  Vec up = {input->up.x, input->up.y};
  // A slope of exactly the steepest angle is ground, but a sheer wall never is.
  double cosine = ht_placement((Vec){0, 0}, input->max_slope, (Vec){1, 1}).a;
  return (MoveRules){.response = input->response,
                     .up = ht_is_zero(up) ? up : ht_unit(up),
                     .least_rise = ht_max(cosine - HT_SAME_DIRECTION, HT_SAME_DIRECTION),
                     .step_height = input->step_height,
                     .snap = input->snap};
}
