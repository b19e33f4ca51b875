// The steps that every stage of a move is made of: advancing, looking down, and telling ground from walls.
#include "movement/walk/pixel_slope.h"
#include "movement/walk/stages.h"

// The widest ledge, in pixels of the mask, that a mover slips off a cliff by.
static const double WIDEST_SLIP = 8;

void ht_tidy(Mover* mover) {
  const Posed* posed = &mover->query.posed;
  *ht_position(mover) =
      ht_tidied(posed->matrix.shift, HT_TOLERANCE / 8 * ht_largest_number(posed->shape, &posed->matrix));
}

bool ht_advance(Mover* mover, Vec move, BodyHit* found) {
  *found = ht_first_blocker(&mover->query, mover->rules, move);
  if (found->body == HT_NO_BODY) {
    *ht_position(mover) += move;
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
    *ht_position(mover) += travel;
    ht_tidy(mover);
  }
  return length > HT_PROBE_ALONG * tolerance;
}

// Whether a ray down from a point meets ground within `depth`.
static bool has_ground_below(const Mover* mover, Vec point, double depth) {
  Query ray = mover->query;
  ray.posed = (Posed){.shape = HT_POINT, .matrix = ht_translation(point)};
  BodyHit below = ht_first_blocker(&ray, mover->rules, mover->rules->up * -depth);
  return below.body != HT_NO_BODY && below.hit.time > 0 &&
         ht_is_ground(below.hit.touch.surface.normal, mover->rules);
}

// A round mover meets the edge of a low step at a steep angle. It is ground all the same if its top is.
static bool is_low_step(const Mover* mover, const BodyHit* found) {
  const MoveRules* rules = mover->rules;
  const Touch* touch = &found->hit.touch;
  double rise = ht_height(mover, touch->surface.normal), reach = HT_PROBE_ALONG * found->tolerance;
  if (rules->step_height == 0 || touch->surface.feature != HT_CURVE || rise <= 0) return false;
  Vec outward = ht_sideways(mover) * (ht_dot(touch->surface.normal, ht_sideways(mover)) > 0 ? reach : -reach);
  double height = ht_height(mover, touch->point) - ht_lowest(&mover->query.posed, rules->up);
  if (height > rules->step_height + reach) {
    // On a slope, ground touches a round mover above its lowest point, so the step is measured from there.
    double radius = height / (1 - rise);
    if (height - radius * (1 - rules->least_rise) > rules->step_height ||
        !has_ground_below(mover, touch->point + outward, rules->step_height + reach))
      return false;
  }
  return has_ground_below(mover, ht_along(touch->point - outward, rules->up, 16 * reach), 32 * reach);
}

// The slope through a hit on pixels, if that is surely steeper than ground and higher than a step.
static bool find_cliff(const Mover* mover, const BodyHit* found, PixelSlope* slope) {
  const MoveRules* rules = mover->rules;
  double steepest = sqrt(ht_max(1 - rules->least_rise * rules->least_rise, 0)) / rules->least_rise;
  *slope = ht_pixel_slope(&mover->query, rules->up, found, steepest >= 1);
  return slope->rise - slope->doubt > slope->run * steepest && slope->rise > rules->step_height;
}

// Whether a mover on one pixel's ledge would fall if it moved off it, rather than being held by other ground
// or wedged in a crack.
static bool can_slip(const Mover* mover, const Blocker* blocker, Vec slip) {
  Mover probe = *mover;
  BodyHit below;
  ht_advance(&probe, slip, &below);
  below = ht_first_blocker(&probe.query, mover->rules, mover->rules->up * -ht_standing_gap(&probe.query));
  if (below.body == HT_NO_BODY) return true;
  // A round mover that stands at the foot of a cliff touches it with its side.
  PixelSlope slope;
  return blocker->found.hit.touch.surface.feature == HT_CURVE &&
         ht_is_ground(below.hit.touch.surface.normal, mover->rules) && !find_cliff(mover, &below, &slope);
}

void ht_classify(const Mover* mover, Blocker* blocker) {
  HT_ASSERT(blocker->found.body != HT_NO_BODY);
  const MoveRules* rules = mover->rules;
  Surface* surface = &blocker->found.hit.touch.surface;
  blocker->side = ht_side_by_normal(surface->normal, rules);
  blocker->slip = (Vec){0, 0};
  if (ht_height(mover, surface->normal) <= 0) return;
  PixelSlope slope;
  if (rules->response != HT_SLIDE || mover->request->cause == HT_FORCED ||
      !find_cliff(mover, &blocker->found, &slope)) {
    if (blocker->side == HT_WALL && is_low_step(mover, &blocker->found)) blocker->side = HT_GROUND;
    return;
  }
  // The top of a pixel in a cliff is no ground. It takes the normal of the cliff.
  double tread = ht_min(ceil(slope.run / slope.rise), WIDEST_SLIP) * slope.doubt;
  Vec slip = slope.uphill * -tread;
  if (blocker->side != HT_GROUND || !can_slip(mover, blocker, slip)) return;
  blocker->side = HT_WALL;
  blocker->slip = slip;
  surface->normal = ht_unit(rules->up * slope.run - slope.uphill * slope.rise);
}

bool ht_drop(Mover* mover, double depth, Blocker* below) {
  // A cast that ends in a touch is no hit, so it looks a little deeper.
  Vec from = *ht_position(mover), up = mover->rules->up;
  ht_advance(mover, up * -(depth + ht_standing_gap(&mover->query)), &below->found);
  if (below->found.body == HT_NO_BODY) {
    *ht_position(mover) = from - up * depth;
    return false;
  }
  ht_classify(mover, below);
  return below->side == HT_GROUND;
}

bool ht_is_standing(const Mover* mover) {
  Mover probe = *mover;
  Blocker below;
  return ht_met_ground(mover) || ht_drop(&probe, 0, &below);
}

void ht_record(Mover* mover, const Blocker* blocker) {
  MoveResult* result = mover->result;
  uint32_t body = blocker->found.body;
  HT_ASSERT(result->hit_count <= HT_MAX_TURNS);
  if (mover->request->hits) {
    mover->request->hits[result->hit_count] = (MoveHit){
        .touch = blocker->found.hit.touch, .time = mover->spent, .body = body, .side = blocker->side};
  }
  result->hit_count++;
  if (ht_has_moved(mover->query.world, body)) ht_note_contact(mover->call, mover->query.id, body);
  if (blocker->side != HT_SHOVED) result->flags |= 1U << blocker->side;
  if (blocker->side != HT_GROUND) return;
  result->ground = body;
  mover->foothold = ht_height(mover, blocker->found.hit.touch.point);
  mover->footing = ht_height(mover, *ht_position(mover));
}
