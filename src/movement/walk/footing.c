// Tells ground from walls and ceilings, looks down, and records what a move has met.
#include "movement/surroundings/pixel_slope.h"
#include "movement/walk/stages.h"

// Along their slope's normal, the outer corners of pixel steps stand out from the inner ones by less than so
// many pixels.
static const double ROUGHNESS = 1.5;

// Whether a ray down from a point meets ground within `depth`.
HT_NOINLINE static bool has_ground_below(const Mover* mover, Vec point, double depth) {
  Viewpoint view = *mover->view;
  view.mover = (Posed){.shape = HT_POINT, .matrix = ht_translation((Vec)0)};
  Surroundings around;
  ht_open_surroundings(&around, &view, 0);
  Advance below;
  return ht_advance(&around, point, mover->rules->up * -depth, &below) && below.hit.time > 0 &&
         ht_is_ground(below.hit.touch.surface.normal, mover->rules);
}

// A round mover meets the edge of a low step at a steep angle. The edge is ground all the same if its top is.
static bool is_low_step(const Mover* mover, const Advance* found) {
  const MoveRules* rules = mover->rules;
  const Touch* touch = &found->hit.touch;
  double rise = ht_height(mover, touch->surface.normal), reach = HT_PROBE_ALONG * found->tolerance;
  if (rules->step_height == 0 || touch->surface.feature != HT_CURVE || rise <= 0) return false;
  Vec outward = ht_sideways(mover) * (ht_dot(touch->surface.normal, ht_sideways(mover)) > 0 ? reach : -reach);
  double height = ht_height(mover, touch->point - found->end) + ht_reach_along(mover->view, -rules->up);
  if (height > rules->step_height + reach) {
    // On a slope, ground touches a round mover above its lowest point, so the step is measured from there.
    double radius = height / (1 - rise);
    if (height - radius * (1 - rules->least_rise) > rules->step_height ||
        !has_ground_below(mover, touch->point + outward, rules->step_height + reach))
      return false;
  }
  return has_ground_below(mover, ht_along(touch->point - outward, rules->up, 16 * reach), 32 * reach);
}

// Gives a hit on pixel steps the normal of the slope that they stand for.
HT_NOINLINE static void smooth(const Mover* mover, Blocker* blocker) {
  const MoveRules* rules = mover->rules;
  PixelSlope* slope = &mover->call->last_slope;
  // A body that slides or rolls into a hollow must notice at once that the slope has turned.
  if (rules->response != HT_SLIDE || ht_is_zero(rules->up)) slope->body = HT_NO_BODY;
  if (!ht_find_pixel_slope(mover->around, &blocker->found, slope)) return;
  Vec normal = slope->normal;
  double rise = ht_height(mover, normal);
  if (rise > 0 && rise < rules->least_rise) {
    double run = ht_dot(normal, ht_sideways(mover));
    // A steep stretch that is no higher than a step is climbed as one.
    if (fabs(ht_height(mover, slope->span)) <= rules->step_height) return;
    // A slope that may be the steepest ground is that.
    if (rules->least_rise - rise <= slope->doubt * fabs(run)) {
      rise = rules->least_rise + HT_SAME_DIRECTION;
      normal = rules->up * rise + ht_sideways(mover) * copysign(sqrt(ht_max(1 - rise * rise, 0)), run);
    }
  }
  blocker->found.hit.touch.surface.normal = normal;
  blocker->found.hit.touch.surface.feature = HT_FACE;
  blocker->roughness = ROUGHNESS * slope->pixel;
}

void ht_classify(const Mover* mover, bool smooths, Blocker* blocker) {
  HT_ASSERT(blocker->found.body != HT_NO_BODY);
  blocker->roughness = 0;
  if (mover->around->has_pixels && smooths) smooth(mover, blocker);
  blocker->side = ht_side_by_normal(ht_normal_of(blocker), mover->rules);
  if (blocker->side == HT_WALL && is_low_step(mover, &blocker->found)) blocker->side = HT_GROUND;
}

bool ht_sink(const Mover* mover, Vec from, Vec direction, double depth, Blocker* below) {
  // A cast that ends in a touch is no hit, so it looks a little deeper.
  if (!ht_advance(mover->around, from, direction * (depth + ht_standing_gap(mover->view, from)),
                  &below->found)) {
    below->found.end = ht_along(from, direction, depth);
    return false;
  }
  ht_classify(mover, true, below);
  return below->side == HT_GROUND;
}

void ht_record_hit(Mover* mover, const Advance* found, HtSide side) {
  MoveResult* result = mover->result;
  const Touch* touch = &found->hit.touch;
  if (result->hit_count <= HT_MAX_TURNS) result->hit_count++;
  if (result->hits) {
    MoveHit* hit = result->hits + result->hit_count - 1;
    hit->touch = *touch;
    hit->touch.in_b.cell = ht_cell_of(mover->view, found);
    hit->time = mover->spent;
    hit->body = found->body;
    hit->side = side;
  }
  if (mover->call->trail_limit > 0 && ht_has_moved(mover->view->world, found->body))
    ht_note_contact(mover->call, mover->view->id, found->body);
  if (side != HT_PASSED) result->flags |= 1U << side;
  if (side == HT_GROUND) {
    result->ground = found->body;
    mover->foothold = ht_height(mover, touch->point);
    mover->stood_at = mover->position;
  } else if (ht_height(mover, touch->surface.normal) > HT_SAME_DIRECTION) {
    mover->prop = *found;
  }
}
