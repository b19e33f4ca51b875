// The stages that make the move itself: collide and slide, and then staying on the ground.
#include "movement/walk/stages.h"

// How many hops in a row may land badly, each of which turns the move, before pixels are no longer taken for
// a slope.
enum { MOST_BAD_LANDINGS = 2 };

// How far behind a walker that stands firm its ground may be, in the roughness of the slope.
enum { FIRM_STEPS = 2 };

// Where two corners meet, either face can be said to block. A body that is going level, or is being forced,
// takes the face that it can go on along, unless that is covered.
static void choose_face(const Mover* mover, Advance* found) {
  Surface* surface = &found->hit.touch.surface;
  bool level = ht_height(mover, mover->velocity) == 0 && ht_is_ground(surface->other, mover->rules);
  if (!level && !ht_is_forced(mover->rules)) return;
  *surface = (Surface){.normal = surface->other, .other = surface->normal, .feature = surface->feature};
  ht_expose_face(mover->around, mover->position, found->tolerance, surface);
}

// Where there is an `up`, crates go straight sideways, or straight up ahead of a jump.
static bool shove_ahead(Mover* mover, const Blocker* blocker) {
  Vec way = -ht_normal_of(blocker), side = ht_sideways(mover);
  if (blocker->side == HT_CEILING && ht_height(mover, mover->asked) > 0)
    way = mover->rules->up;
  else if (!ht_is_zero(side))
    way = ht_dot(way, side) == 0 ? (Vec)0 : side * copysign(1, ht_dot(way, side));
  return ht_shove_crate(mover, &blocker->found, way, ht_dot(mover->velocity, way) * (1 - mover->spent));
}

// Gets past a blocker if the rules allow, and otherwise responds to it.
HT_INLINE void meet(Mover* mover, const Blocker* blocker) {
  const MoveRules* rules = mover->rules;
  if (blocker->side != HT_GROUND) {
    if (rules->pushes && shove_ahead(mover, blocker)) {
      ht_record_hit(mover, &blocker->found, HT_PASSED);
      return;
    }
    if (blocker->side == HT_WALL && rules->step_height > 0 && ht_step_up(mover, ht_normal_of(blocker)))
      return;
    if (mover->nudge > 0 && ht_nudge(mover, blocker)) return;
  }
  ht_respond(mover, blocker);
}

// With `keepSpeed` a walker sets off along the ground, downhill too. One that does not fall would meet no
// ground between two pixel steps, so it looks for that here as well.
HT_INLINE void set_off(Mover* mover) {
  const MoveRules* rules = mover->rules;
  double rise = ht_height(mover, mover->asked);
  bool even = rules->pace == HT_EVEN_PACE;
  if (rules->response != HT_SLIDE || rise > 0 ||
      !(even || (rise == 0 && mover->around->has_pixels && mover->smooths)) ||
      ht_dot(mover->asked, ht_sideways(mover)) == 0)
    return;
  Blocker below;
  if (!ht_drop(mover, mover->position, 0, &below) || !(even || below.roughness > 0)) return;
  ht_go(mover, below.found.end);
  ht_respond(mover, &below);
}

// Inside a ring every tangent leads straight back into it, so the move follows a chord, `curl` off the
// tangent.
HT_INLINE Vec heading_of(const Mover* mover, double curl) {
  Vec heading = ht_along(mover->velocity, mover->held_back, -ht_dot(mover->velocity, mover->held_back));
  if (curl == 0) return heading;
  double speed = ht_length(heading);
  return ht_unit(ht_along(heading, mover->last_normal, curl * speed)) * speed;
}

HT_INLINE bool is_on_rough_slope(const Mover* mover, uint32_t body) {
  const RoughSlope* rough = &mover->rough;
  return rough->body == body && ht_dot(mover->position - rough->lift, rough->normal) < rough->level;
}

HT_INLINE void collide_and_respond(Mover* mover) {
  double curl = 0;
  int bad_landings = 0;
  for (uint32_t turn = 0; turn < HT_MAX_TURNS && mover->spent < 1 && !ht_is_still(mover->velocity); turn++) {
    Vec heading = heading_of(mover, curl);
    Blocker blocker;
    bool blocked = ht_advance(mover->around, mover->position, heading * (1 - mover->spent), &blocker.found);
    ht_go(mover, blocker.found.end);
    if (!blocked) return;
    mover->spent += (1 - mover->spent) * blocker.found.hit.time;
    if (blocker.found.went) {
      mover->last_normal = (Vec)0;
      if (mover->rules->response == HT_SLIDE) mover->held_back = (Vec)0;
      bad_landings = 0;
    }
    if (is_on_rough_slope(mover, blocker.found.body)) {
      HopOutcome outcome = bad_landings < MOST_BAD_LANDINGS ? ht_hop(mover, heading, &blocker) : HT_NO_ROOM;
      mover->has_hopped |= outcome == HT_HOPPED;
      bad_landings = outcome == HT_LANDS_BADLY ? bad_landings + 1 : 0;
      if (outcome == HT_NO_ROOM) ht_stop_smoothing(mover);
      if (outcome != HT_LANDS_BADLY) continue;
    } else {
      Vec normal = ht_normal_of(&blocker);
      // The surface that the move has just been turned along is in the way again.
      if (ht_dot(normal, mover->last_normal) > 1 - HT_SAME_DIRECTION &&
          ht_dot(heading, normal) > -HT_BEND * ht_length(heading)) {
        if (curl > 1) return;
        curl = curl > 0 ? 2 * curl : HT_BEND;
        continue;
      }
      if (!ht_is_zero(blocker.found.hit.touch.surface.other)) choose_face(mover, &blocker.found);
      ht_classify(mover, mover->smooths, &blocker);
    }
    curl = 0;
    meet(mover, &blocker);
  }
}

// Drops by the snap, and by what a walker gained going straight on where a slope or a step's edge had ended.
HT_INLINE void keep_footing(Mover* mover, Vec start, bool ground_sank) {
  const MoveRules* rules = mover->rules;
  if (rules->response != HT_SLIDE || ht_height(mover, mover->asked) > 0 || ht_is_zero(rules->up)) return;
  bool grounded = ht_met_ground(mover);
  if (grounded && ht_both(mover->position == mover->stood_at)) return;
  bool walks = grounded && !ht_is_forced(rules) && (rules->snap > 0 || ht_follows_ground(mover));
  double gained = walks ? ht_max(ht_height(mover, mover->position - mover->stood_at), 0) : 0;
  if (rules->snap + gained == 0) return;
  Blocker below, at_start;
  if (!ht_drop(mover, mover->position, rules->snap + gained, &below)) {
    if (gained == 0) return;
    ht_drop(mover, mover->position, gained, &below);
    ht_go(mover, below.found.end);
    mover->velocity -= rules->up * ht_max(ht_height(mover, mover->velocity), 0);
    return;
  }
  if (!grounded && !ground_sank && !ht_drop(mover, start, 0, &at_start)) return;
  double dropped = ht_height(mover, mover->position - below.found.end);
  ht_go(mover, below.found.end);
  if (grounded && dropped <= HT_STANDING) return;
  mover->spent = 1;
  ht_record(mover, &below);
  mover->velocity = ht_along_ground(mover, ht_normal_of(&below));
}

// Steep surfaces that stop a fall between them, as in a V, are level ground together.
HT_NOINLINE static void rest_on_prop(Mover* mover) {
  if (mover->rules->response == HT_HALT || ht_met_ground(mover) || ht_height(mover, mover->asked) >= 0 ||
      !ht_is_zero(mover->velocity))
    return;
  mover->prop.hit.touch.surface.normal = mover->rules->up;
  ht_record_hit(mover, &mover->prop, HT_GROUND);
}

// Looks for ground under a place, and a few pixels back from it. Steep pixels will do if they fall away no
// faster than the last probe looks down.
static bool find_ground_behind(const Mover* mover, Vec place, Vec back, Blocker* below) {
  for (int steps = 0; steps <= FIRM_STEPS; steps++) {
    Advance behind;
    ht_advance(mover->around, place, back * (steps * mover->roughness), &behind);
    mover->call->last_slope.body = HT_NO_BODY;
    if (ht_drop(mover, behind.end, (steps + 1) * mover->roughness, below)) return true;
  }
  if (below->found.body == HT_NO_BODY) return false;
  below->found.hit.touch.surface.normal = mover->rules->up;
  below->side = HT_GROUND;
  return true;
}

// Where pixels go from ground to too steep, the two overlap by a step or so. A walker that pressed on there
// would climb up and slide back for ever. So one that has stood until now, and has ground that near, does not
// slip.
HT_NOINLINE static void stand_firm(Mover* mover, Vec start) {
  const Viewpoint* view = mover->view;
  const double pace = ht_dot(mover->asked, ht_sideways(mover));
  const Vec back = ht_sideways(mover) * -copysign(1, pace);
  bool presses_on = pace != 0 && ht_height(mover, mover->asked) <= 0 && !ht_is_forced(mover->rules);
  bool slips = ht_dot(mover->position - start, back) > 0 ||
               (mover->result->flags & (HT_ON_GROUND | HT_AT_WALL)) == HT_AT_WALL;
  if (!presses_on || !slips || view->world->body[view->id].ground == HT_NO_BODY) return;
  Blocker below;
  if (!ht_met_ground(mover)) {
    if (!find_ground_behind(mover, start, back, &below)) return;
    ht_record(mover, &below);
  }
  mover->position = start;
  mover->velocity = (Vec)0;
}

void ht_travel(Mover* mover, bool ground_sank) {
  const Vec start = mover->position;
  set_off(mover);
  collide_and_respond(mover);
  // Hops can take a body to and fro across the bottom of a hollow, so one that they leave no better off stays
  // put.
  bool walks = mover->rules->response == HT_SLIDE && !ht_is_zero(mover->rules->up);
  if (mover->has_hopped && !walks && ht_is_zero(mover->velocity) &&
      ht_dot(mover->position - start, mover->asked) <= 0)
    mover->position = start;
  keep_footing(mover, start, ground_sank);
  if (walks && mover->roughness > 0) stand_firm(mover, start);
  if (mover->prop.body != HT_NO_BODY) rest_on_prop(mover);
}
