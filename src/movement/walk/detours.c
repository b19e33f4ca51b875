// The ways past a wall or ceiling: shoving a crate, stepping up, and slipping round a corner.
#include "movement/walk/pixel_slope.h"
#include "movement/walk/stages.h"
#include "world/bodies/bodies.h"

// A body that a lift shoves slips over the steps of a mask up to so many pixels high, as it would slide along
// the slope that they stand for.
static const double ROUGHNESS = 4;

// How many bodies a crate carries, and how often a step that lands on a wall is tried again, half as long.
enum { MOST_RIDERS = 8, SHORTER_STEPS = 3 };

static bool is_loose_crate(const Mover* mover, uint32_t id) {
  const MoveCall* call = mover->call;
  const World* world = call->world;
  if (!(world->body[id].layer & mover->rules->pushes) || (world->flags[id] & HT_STATIC)) return false;
  for (uint32_t i = 0; i < call->moved_count; i++) {
    if (call->moved[i] == id) return false;
  }
  return call->moved_count <= HT_LONGEST_CHAIN;
}

// Lists the loose crates that stand on a crate, and counts them.
static int find_riders(const Mover* mover, uint32_t crate, uint32_t riders[MOST_RIDERS]) {
  World* world = mover->call->world;
  Query query = ht_solids_query(world, crate, mover->rules->pushes & world->proxy[crate].collides_with);
  int count = 0;
  while (count < MOST_RIDERS) {
    BodyHit above = ht_first_blocker(&query, mover->rules, mover->rules->up * ht_standing_gap(&query));
    if (above.body == HT_NO_BODY || !ht_is_ground(-above.hit.touch.surface.normal, mover->rules) ||
        !is_loose_crate(mover, above.body))
      break;
    riders[count++] = above.body;
    world->flags[above.body] |= HT_IGNORED;
  }
  for (int i = 0; i < count; i++) world->flags[riders[i]] &= ~HT_IGNORED;
  return count;
}

// Moves a crate along a unit direction by the mover's own rules, and its riders with it. Returns how far.
static double move_crate(const Mover* mover, uint32_t id, Vec way, double distance) {
  MoveCall* call = mover->call;
  World* world = call->world;
  // The crate must see the mover where it has got to.
  ht_body_move(world, mover->query.id, mover->query.posed.matrix.shift - mover->inset);
  if (is_loose_crate(mover, id)) call->moved[call->moved_count++] = id;
  uint32_t riders[MOST_RIDERS];
  double rider_start[MOST_RIDERS], start = ht_dot(world->position[id], way);
  int count = find_riders(mover, id, riders);
  for (int i = 0; i < count; i++) rider_start[i] = ht_dot(world->position[riders[i]], way);

  MoveRules rules = *mover->rules;
  rules.response = HT_SLIDE;
  rules.nudge = 0;
  rules.drop_through = rules.keep_speed = false;
  MoveResult result;
  ht_move_body(call,
               &(MoveRequest){.move = way * distance,
                              .yield = way,
                              .rules = &rules,
                              .id = id,
                              .layers = world->proxy[id].collides_with,
                              .cause = HT_CRATE},
               &result);
  double moved = ht_dot(world->position[id], way) - start;
  for (int i = 0; i < count; i++) {
    double behind = moved - (ht_dot(world->position[riders[i]], way) - rider_start[i]);
    if (behind > HT_STANDING) move_crate(mover, riders[i], way, behind);
    ht_note_contact(call, riders[i], id);
  }
  return moved;
}

bool ht_shove_crate(Mover* mover, const Blocker* blocker) {
  if (!is_loose_crate(mover, blocker->found.body)) return false;
  Vec way = -blocker->found.hit.touch.surface.normal, side = ht_sideways(mover);
  // Where there is an `up`, crates go straight sideways, or straight up from below.
  if (blocker->side == HT_CEILING)
    way = mover->rules->up;
  else if (!ht_is_zero(side))
    way = ht_dot(way, side) > 0 ? side : -side;
  double distance = ht_dot(mover->velocity, way) * (1 - mover->spent);
  if (distance <= 0) return false;

  return move_crate(mover, blocker->found.body, way, distance) > blocker->found.tolerance;
}

// The level part of a step, which shoves crates as a walk does.
static bool go_across(Mover* mover, Vec forward, BodyHit* ahead) {
  Mover start = *mover;
  for (;;) {
    bool went = ht_advance(mover, forward, ahead);
    if (ahead->body == HT_NO_BODY || !is_loose_crate(mover, ahead->body)) return went;
    move_crate(mover, ahead->body, ht_unit(forward), ht_length(forward) * (1 - ahead->hit.time));
    *mover = start;
  }
}

// Rises, goes forward and comes down again, if that ends on ground no higher than a step, or in the air.
bool ht_step_up(Mover* mover, Vec wall, Blocker* landing) {
  const MoveRules* rules = mover->rules;
  Vec forward = ht_sideways(mover) * (ht_dot(mover->velocity, ht_sideways(mover)) * (1 - mover->spent));
  if (rules->step_height == 0 || ht_dot(forward, wall) >= 0 || ht_height(mover, mover->request->move) > 0)
    return false;
  Mover before = *mover;
  Blocker left;
  bool met_ground = ht_met_ground(mover);
  if (!met_ground && !ht_drop(&before, 0, &left)) return false;
  // A round mover can touch its ground above its lowest point, and the step counts from there.
  double foothold = met_ground ? mover->foothold : ht_height(mover, left.found.hit.touch.point);
  double highest = ht_max(ht_lowest(&mover->query.posed, rules->up), foothold) + rules->step_height,
         share = 1;

  Mover raised = *mover, across, tried;
  BodyHit above, ahead;
  if (!ht_advance(&raised, rules->up * rules->step_height, &above)) return false;

  for (int tries = 0;; tries++) {
    across = raised;
    if (tries > SHORTER_STEPS || !go_across(&across, forward * share, &ahead)) return false;
    share *= ahead.hit.time;
    tried = across;
    bool landed = ht_drop(&tried, rules->step_height * above.hit.time, landing);
    const BodyHit* found = &landing->found;
    if (found->body == HT_NO_BODY ||
        (landed && ht_height(mover, found->hit.touch.point) <= highest + HT_PROBE_ALONG * found->tolerance))
      break;
    share /= 2;
  }
  // Over a kerb with nothing beyond, the ground that it left is what turned the move.
  if (landing->found.body == HT_NO_BODY && !met_ground) ht_record(&tried, &left);
  ht_bend_here(&raised);
  ht_bend_here(&across);
  ht_bend_here(&tried);
  tried.spent += (1 - tried.spent) * share;
  tried.last_normal = (Vec){0, 0};
  *mover = tried;
  return true;
}

static bool is_on_pixel_cliff(Mover mover, Vec offset) {
  *ht_position(&mover) += offset;
  Blocker below;
  return !ht_drop(&mover, 0, &below) && below.found.body != HT_NO_BODY &&
         ht_pixel_size(mover.query.world, below.found.body, &below.found.hit.touch) > 0;
}

// Makes the shortest move, at right angles to `forward` and of at most `limit`, after which the mover could
// go on by `forward`, and then by `beyond` times that. Returns its length, or 0 if there is none.
static double slip_past(Mover* mover, const BodyHit* corner, Vec forward, double beyond, double limit) {
  Obstacle solids = ht_world_obstacle(&mover->query, corner->tolerance);
  Vec axis = ht_perpendicular(ht_unit(forward));
  Mover best = *mover;
  double shortest = 0;
  limit += HT_PROBE_ALONG * corner->tolerance;
  for (int i = 0; i < 2; i++, axis = -axis) {
    Path path = ht_path(forward, axis);
    double length = ht_escape(&solids, &path, 0, limit);
    if (length == 0 || length > limit) continue;
    // A walker needs `stepHeight` to go up, and nothing goes up a cliff.
    if (mover->request->cause != HT_FORCED && ht_height(mover, axis) > HT_SAME_DIRECTION &&
        (ht_is_standing(mover) || is_on_pixel_cliff(*mover, forward + axis * length)))
      continue;
    Mover tried = *mover;
    BodyHit found;
    ht_advance(&tried, axis * length, &found);
    ht_tidy(&tried);
    if (found.body != HT_NO_BODY ||
        ht_first_blocker(&tried.query, mover->rules, forward * (1 + beyond)).body != HT_NO_BODY)
      continue;
    best = tried;
    limit = shortest = length;
  }
  if (shortest == 0) return 0;
  *mover = best;
  mover->last_normal = (Vec){0, 0};
  ht_bend_here(mover);
  return shortest;
}

// Spends the nudge on getting the corner level with the mover's centre, along a unit direction.
static bool nudge_along(Mover* mover, const BodyHit* corner, Vec forward, double beyond) {
  double depth = ht_dot(corner->hit.touch.point - ht_box_centre(ht_tight_box(&mover->query.posed)), forward);
  double length = depth > 0 ? slip_past(mover, corner, forward * depth, beyond, mover->nudge) : 0;
  mover->nudge -= length;
  return length > 0;
}

bool ht_nudge(Mover* mover, const Blocker* blocker) {
  const BodyHit* found = &blocker->found;
  const Touch* touch = &found->hit.touch;
  Vec normal = touch->surface.normal, velocity = mover->velocity;
  if (mover->request->cause == HT_FORCED) {
    Vec yield = mover->request->yield;
    double pixel = ht_pixel_size(mover->query.world, found->body, touch);
    return pixel > 0 && ht_dot(normal, yield) < -HT_NEARLY_HEAD_ON &&
           slip_past(mover, found, (touch->surface.feature == HT_CURVE ? yield : -normal) * pixel, 0,
                     ROUGHNESS * pixel) > 0;
  }
  if (mover->nudge <= 0 || blocker->side == HT_GROUND) return false;
  // The part of the move that the corner blocks: a jump's rise, or else what meets a face squarely.
  bool round = touch->surface.feature == HT_CURVE;
  if (ht_height(mover, velocity) > 0 && ht_height(mover, normal) < 0 &&
      (round || blocker->side == HT_CEILING))
    return nudge_along(mover, found, mover->rules->up, 0);
  if (!round && -ht_dot(velocity, normal) >= fabs(ht_cross(velocity, normal)) &&
      nudge_along(mover, found, -normal, 0))
    return true;
  // A slanted face may be the mover's own, against a corner. A slanted wall would block it again further on.
  return nudge_along(mover, found, ht_unit(velocity), round ? 0 : 1);
}
