// The stages that make the move itself: collide and slide, and then staying on the ground.
#include "movement/walk/pixel_slope.h"
#include "movement/walk/stages.h"

// A body that must keep pace across a surface goes along it at most so many times as fast as its move.
static const double FASTEST_SLIDE = 4;

// On ground a fall ends and only the sideways part goes on, at its own pace and never above the top speed.
static Vec along_ground(const Mover* mover, Vec normal) {
  Vec side = ht_sideways(mover), tangent = ht_perpendicular(normal);
  double asked = mover->pace,
         pace = ht_clamp(ht_dot(mover->velocity, side), ht_min(asked, 0), ht_max(asked, 0));
  if (mover->even_pace) return tangent * (fabs(pace) > HT_SAME_DIRECTION * fabs(asked) ? asked : 0);
  return tangent * ht_clamp(pace / ht_dot(tangent, side), -mover->top_speed, mover->top_speed);
}

// Whether a move that does not rise follows the ground, instead of only being turned by it.
static bool follows_ground(const Mover* mover) {
  double rise = ht_height(mover, mover->request->move);
  return rise < 0 || (rise == 0 && (mover->rules->keep_speed || mover->on_pixels));
}

// A shoved body slides as fast as it must to give way by all that was asked.
static Vec yielding(const Mover* mover, Vec tangent) {
  Vec yield = mover->request->yield, turned = tangent * ht_dot(mover->velocity, tangent);
  double needed = ht_dot(mover->request->move, yield), rate = ht_dot(tangent, yield);
  if (ht_dot(turned, yield) >= needed || fabs(rate) < HT_HEAD_ON) return turned;
  double fastest = FASTEST_SLIDE * mover->top_speed;
  return tangent * ht_clamp(needed / rate, -fastest, fastest);
}

static Vec slide(const Mover* mover, Vec normal, HtSide side) {
  const Vec stopped = {0, 0};
  MoveCause cause = mover->request->cause;
  Vec move = mover->request->move, tangent = ht_perpendicular(normal);
  Vec turned = tangent * ht_dot(mover->velocity, tangent);
  double asked_rise = ht_height(mover, move), slope = ht_height(mover, tangent);
  // A steep slope lifts a jump no faster than it rose, and leaning on one does not slow a fall.
  bool steep = side == HT_WALL && ht_height(mover, normal) > HT_SAME_DIRECTION;
  double most_rise = asked_rise > 0 ? asked_rise : asked_rise * slope * slope;
  if (cause == HT_FORCED || (cause == HT_CRATE && side == HT_GROUND)) {
    turned = yielding(mover, tangent);
  } else if (side == HT_GROUND && follows_ground(mover)) {
    turned = along_ground(mover, normal);
  } else if (steep && (asked_rise < 0 || ht_height(mover, turned) > most_rise)) {
    if (ht_height(mover, turned) > most_rise) {
      if (asked_rise <= 0 && ht_met_ground(mover)) return stopped;
      turned = tangent * (most_rise / slope);
    }
  } else if (ht_dot(turned, move) <= HT_SAME_DIRECTION * ht_dot(turned, turned)) {
    // Turning back is what makes a body jitter.
    return stopped;
  }
  // So is sliding into the other wall of a corner.
  double length = ht_length(turned);
  bool cornered = ht_dot(turned, mover->last_normal) < -HT_SAME_DIRECTION * length;
  return cornered || length <= HT_SAME_DIRECTION * ht_length(move) ? stopped : turned;
}

// Moves off one pixel's ledge, at the cost of that much of the move.
static void slip_off(Mover* mover, Vec slip) {
  double speed = ht_length(mover->request->move), width = ht_length(slip);
  double length = ht_min(width, speed * (1 - mover->spent));
  BodyHit found;
  ht_advance(mover, slip * (length / width), &found);
  mover->spent = ht_min(mover->spent + length / speed, 1);
  ht_bend_here(mover);
}

// Pixels have no slope to follow. So at its first ground of pixels a walker takes the sideways pace that it
// would have on the slope that they stand for, and keeps that over each pixel's corner.
static void suit_pixels(Mover* mover, const Blocker* ground) {
  const MoveRules* rules = mover->rules;
  double rise = ht_height(mover, mover->request->move), pace = mover->pace;
  if (mover->on_pixels || pace == 0 || rise > 0 || mover->request->cause != HT_OWN_MOVE ||
      !(rules->keep_speed || rules->step_height > 0))
    return;
  PixelSlope slope = ht_pixel_slope(&mover->query, rules->up, &ground->found, false);
  if (slope.run == 0) return;
  double cosine = ht_max(slope.run / ht_length((Vec){slope.run, slope.rise}), rules->least_rise);
  if (rules->keep_speed)
    mover->pace *= cosine;
  else if (ht_dot(slope.uphill, ht_sideways(mover)) * pace > 0)
    mover->pace *= rise == 0 ? cosine * cosine : ht_min(cosine * mover->top_speed / fabs(pace), 1);
  mover->velocity -=
      ht_sideways(mover) * (ht_dot(mover->velocity, ht_sideways(mover)) * (1 - mover->pace / pace));
  mover->top_speed *= FASTEST_SLIDE;
  mover->even_pace = false;
  mover->on_pixels = true;
}

static void respond(Mover* mover, const Blocker* blocker) {
  Vec normal = blocker->found.hit.touch.surface.normal;
  ht_record(mover, blocker);
  if (blocker->side == HT_GROUND && mover->rules->response == HT_SLIDE) suit_pixels(mover, blocker);
  if (mover->rules->response == HT_HALT)
    mover->velocity = (Vec){0, 0};
  else if (mover->rules->response == HT_SLIDE)
    mover->velocity = slide(mover, normal, blocker->side);
  else
    mover->velocity = ht_along(mover->velocity, normal, -2 * ht_min(ht_dot(mover->velocity, normal), 0));
  mover->last_normal = normal;
  if (ht_is_zero(blocker->slip) || ht_height(mover, mover->velocity) >= 0) return;
  if (ht_is_standing(mover))
    mover->velocity = (Vec){0, 0};
  else
    slip_off(mover, blocker->slip);
}

// Where two corners meet, either face can be said to block. One that is going level, or being shoved, takes
// the face that it can go on along, unless that is covered.
static void choose_face(const Mover* mover, BodyHit* found) {
  Surface* surface = &found->hit.touch.surface;
  bool level = ht_height(mover, mover->velocity) == 0 && ht_is_ground(surface->other, mover->rules);
  if (ht_is_zero(surface->other) || !(level || mover->request->cause == HT_FORCED)) return;
  *surface = (Surface){.normal = surface->other, .other = surface->normal, .feature = surface->feature};
  Obstacle solids = ht_world_obstacle(&mover->query, found->tolerance);
  ht_settle_corner(&solids, (Vec){0, 0}, surface);
}

// Gets past a blocker if the rules allow, and otherwise responds to it.
static void meet(Mover* mover, Blocker* blocker) {
  choose_face(mover, &blocker->found);
  ht_classify(mover, blocker);
  if (blocker->side != HT_GROUND && ht_shove_crate(mover, blocker)) {
    blocker->side = HT_SHOVED;
    ht_record(mover, blocker);
    return;
  }
  Blocker landing;
  if (blocker->side == HT_WALL && mover->rules->response == HT_SLIDE &&
      ht_step_up(mover, blocker->found.hit.touch.surface.normal, &landing)) {
    if (landing.found.body != HT_NO_BODY) respond(mover, &landing);
  } else if (!ht_nudge(mover, blocker)) {
    respond(mover, blocker);
  }
}

// With `keepSpeed`, a walker sets off along the ground, downhill too. One that does not fall would meet no
// ground between two pixel steps, so it looks for that here.
void ht_set_pace(Mover* mover) {
  const MoveRules* rules = mover->rules;
  double rise = ht_height(mover, mover->velocity);
  if (rules->response != HT_SLIDE || rise > 0) return;
  mover->even_pace = rules->keep_speed;
  if (mover->pace == 0 || !(rules->keep_speed || (rise == 0 && rules->step_height > 0))) return;
  Mover probe = *mover;
  Blocker below;
  if (!ht_drop(&probe, 0, &below)) return;
  double pace = mover->pace;
  suit_pixels(mover, &below);
  if (!rules->keep_speed && mover->pace == pace) return;
  *ht_position(mover) = *ht_position(&probe);
  respond(mover, &below);
}

// Inside a ring every tangent leads straight back into it, so the move follows a chord.
static Vec bend(Vec velocity, Vec normal, double by) {
  double speed = ht_length(velocity);
  return ht_unit(ht_along(velocity, normal, by * speed)) * speed;
}

void ht_travel(Mover* mover) {
  double curl = 0;
  for (uint32_t turn = mover->result->hit_count;
       turn < HT_MAX_TURNS && mover->spent < 1 && !ht_is_still(mover->velocity); turn++) {
    Vec heading = curl > 0 ? bend(mover->velocity, mover->last_normal, curl) : mover->velocity;
    Blocker blocker;
    bool went = ht_advance(mover, heading * (1 - mover->spent), &blocker.found);
    ht_bend_here(mover);
    if (blocker.found.body == HT_NO_BODY) return;
    mover->spent += (1 - mover->spent) * blocker.found.hit.time;
    Vec normal = blocker.found.hit.touch.surface.normal;
    // The surface that it has just been turned along is in the way again.
    if (!went && ht_dot(normal, mover->last_normal) > 1 - HT_SAME_DIRECTION &&
        ht_dot(heading, normal) > -HT_BEND * ht_length(heading)) {
      if (curl > 1) return;
      curl = curl > 0 ? 2 * curl : HT_BEND;
      continue;
    }
    curl = 0;
    if (went) mover->last_normal = (Vec){0, 0};
    meet(mover, &blocker);
  }
}

// Drops by the snap, and by what a walker gained going straight on where a slope or a step's edge had ended.
void ht_keep_footing(Mover* mover, const Mover* at_start, bool ground_sank) {
  const MoveRules* rules = mover->rules;
  double asked_rise = ht_height(mover, mover->request->move), height = ht_height(mover, *ht_position(mover));
  if (rules->response != HT_SLIDE || asked_rise > 0) return;
  bool grounded = ht_met_ground(mover);
  bool walks = grounded && mover->request->cause != HT_FORCED && (rules->snap > 0 || follows_ground(mover));
  double gained = walks ? ht_max(height - mover->footing, 0) : 0;
  if (rules->snap + gained == 0) return;
  Mover tried = *mover;
  Blocker below;
  if (!ht_drop(&tried, rules->snap + gained, &below)) {
    if (gained == 0) return;
    ht_drop(mover, gained, &below);
    mover->velocity -= rules->up * ht_max(ht_height(mover, mover->velocity), 0);
    return;
  }
  if (!grounded && !ground_sank && !ht_is_standing(at_start)) return;
  *ht_position(mover) = *ht_position(&tried);
  if (grounded && height - ht_height(mover, *ht_position(mover)) <= HT_STANDING) return;
  mover->spent = 1;
  ht_record(mover, &below);
  mover->velocity = along_ground(mover, below.found.hit.touch.surface.normal);
}
