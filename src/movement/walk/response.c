// How a surface turns a move: it stops, slides or bounces.
#include "movement/walk/stages.h"

// A body that must keep pace across a surface goes along it at most so many times as fast as its move.
static const double FASTEST_SLIDE = 4;

// On ground a fall ends and only the sideways part goes on, never faster than the whole move.
Vec ht_along_ground(const Mover* mover, Vec normal) {
  Vec side = ht_sideways(mover), tangent = ht_perpendicular(normal);
  double asked = ht_dot(mover->asked, side);
  double pace = ht_clamp(ht_dot(mover->velocity, side), ht_min(asked, 0), ht_max(asked, 0));
  if (mover->rules->pace == HT_EVEN_PACE)
    return tangent * (fabs(pace) > HT_SAME_DIRECTION * fabs(asked) ? asked : 0);
  if (ht_both(normal == mover->rules->up)) return side * pace;
  double fastest = ht_length(mover->asked) * (mover->rules->pace == HT_LEVEL_PACE ? FASTEST_SLIDE : 1);
  return tangent * ht_clamp(pace / ht_dot(tangent, side), -fastest, fastest);
}

// A body that a pusher forces slides as fast as it must to give way by all that was asked.
static Vec yielding(const Mover* mover, Vec tangent) {
  Vec yield = mover->rules->yield, turned = tangent * ht_dot(mover->velocity, tangent);
  double needed = ht_dot(mover->asked, yield), rate = ht_dot(tangent, yield);
  if (ht_dot(turned, yield) >= needed || fabs(rate) < HT_HEAD_ON) return turned;
  double fastest = FASTEST_SLIDE * ht_length(mover->asked);
  return tangent * ht_clamp(needed / rate, -fastest, fastest);
}

HT_INLINE bool are_opposite(Vec normal, Vec other) { return ht_dot(normal, other) < -1 + HT_FACING_WALLS; }

static Vec slide(Mover* mover, Vec normal, HtSide side) {
  const Vec stopped = {0, 0}, asked = mover->asked, tangent = ht_perpendicular(normal);
  Vec turned = tangent * ht_dot(mover->velocity, tangent);
  double asked_rise = ht_height(mover, asked), slope = ht_height(mover, tangent);
  // A steep slope lifts a jump no faster than it rose, and leaning on one does not slow a fall.
  bool steep = side == HT_WALL && ht_height(mover, normal) > HT_SAME_DIRECTION;
  double most_rise = asked_rise > 0 ? asked_rise : asked_rise * slope * slope;
  if (ht_is_forced(mover->rules)) {
    turned = yielding(mover, tangent);
  } else if (side == HT_GROUND && ht_follows_ground(mover)) {
    turned = ht_along_ground(mover, normal);
  } else if (steep && (asked_rise < 0 || ht_height(mover, turned) > most_rise)) {
    if (ht_height(mover, turned) > most_rise) {
      if (asked_rise <= 0 && ht_met_ground(mover)) return stopped;
      turned = tangent * (most_rise / slope);
    }
  } else if (ht_dot(turned, asked) <= HT_SAME_DIRECTION * ht_dot(turned, turned)) {
    // Turning back is what makes a body jitter.
    return stopped;
  }
  double length = ht_magnitude(turned);
  if (length <= HT_SAME_DIRECTION * ht_magnitude(asked)) return stopped;
  if (ht_dot(turned, mover->last_normal) >= -HT_SAME_DIRECTION * length) return turned;
  // The slide leads into the other wall of a corner. If the two all but face each other, the mover may be in
  // the mouth of a gap that it just fits, and it tries once to go straight between them.
  if (!are_opposite(normal, mover->last_normal) || !ht_is_zero(mover->held_back)) return stopped;
  mover->held_back = ht_unit(normal - mover->last_normal);
  return turned;
}

HT_INLINE double restitution_at(const MoveRules* rules, double impact) {
  return impact < rules->rest_speed ? 0 : rules->restitution;
}

Vec ht_bounced(const MoveRules* rules, Vec velocity, Vec normal) {
  double impact = -ht_dot(velocity, normal), restitution = restitution_at(rules, impact);
  if (impact <= 0) return velocity;
  Vec along = ht_along(velocity, normal, impact);
  double speed = ht_length(along), loss = rules->friction * (1 + restitution) * impact;
  if (speed <= loss || speed <= HT_SAME_DIRECTION * impact)
    along = (Vec)0;
  else if (loss > 0)
    along *= 1 - loss / speed;
  return ht_along(along, normal, restitution * impact);
}

bool ht_settles_in_valley(const Mover* mover, Vec normal) {
  const MoveRules* rules = mover->rules;
  const Vec last = mover->last_bounce;
  const double lean = ht_dot(normal, ht_sideways(mover)), last_lean = ht_dot(last, ht_sideways(mover));
  if (lean * last_lean > 0 || ht_is_zero(last) || ht_height(mover, normal + last) <= 0 ||
      ht_height(mover, last) < 0 || fabs(lean) <= rules->friction * ht_height(mover, normal))
    return false;
  if (last_lean != 0) return ht_length(mover->velocity) < rules->rest_speed;
  // From a level bottom, it stops only at a speed that one frame's gravity on the rising side could give
  // back.
  return lean * ht_dot(mover->velocity, ht_sideways(mover)) < 0 &&
         ht_length(mover->velocity) < rules->rest_speed * fabs(lean);
}

// A game adds a whole frame's gravity before each move, so a ball that bounces early in a move rises too fast
// for the rest of it. Near rest that can make up for what the bounce lost, and keep it hopping for ever. This
// is the share of that rise which cannot do so under any gravity below `restSpeed`.
static double harmless_share(const Mover* mover, Vec normal, double impact) {
  const MoveRules* rules = mover->rules;
  if (impact < rules->rest_speed || rules->rest_speed == 0 || ht_height(mover, normal) <= 0) return 1;
  double rebound = rules->restitution * impact, rise = rebound * (1 - mover->spent);
  // The height from which a fall under the strongest such gravity lands as fast as this one did, with a tenth
  // to spare.
  double highest =
      0.9 * (impact - rebound) * (impact + rebound - rules->rest_speed) / (2 * rules->rest_speed);
  return rebound < impact && highest < rise ? highest / rise : 1;
}

static Vec bounce(Mover* mover, Vec normal) {
  if (ht_settles_in_valley(mover, normal)) return (Vec)0;
  Vec turned = ht_bounced(mover->rules, mover->velocity, normal);
  // Between two walls that face each other, the rest of the move can need more bounces than a move may make.
  // The ball then goes along the gap, and keeps its velocity.
  double bounces_left = (double)HT_MAX_TURNS - mover->result->hit_count;
  bool rattles = are_opposite(normal, mover->last_bounce) &&
                 (mover->spent - mover->bounce_time) * bounces_left < 1 - mover->spent;
  double impact = -ht_dot(mover->velocity, normal);
  mover->held_back = normal * (rattles ? 1 : sqrt(1 - harmless_share(mover, normal, impact)));
  mover->last_bounce = normal;
  mover->bounce_time = mover->spent;
  bool rolls = restitution_at(mover->rules, impact) == 0;
  bool cornered = ht_dot(turned, mover->last_normal) < -HT_SAME_DIRECTION * ht_length(turned);
  return rolls && cornered && !rattles ? (Vec)0 : turned;
}

// Has the mover hop over the steps of a slope of pixels from here on. A walker hops straight up from ground
// and straight out from walls, so that a hop neither makes it creep nor changes its height. A body that is
// being forced hops at right angles to that, and so gives way by all that it must.
static void follow_rough_slope(Mover* mover, const Blocker* blocker) {
  Vec normal = ht_normal_of(blocker), lift = normal, up = mover->rules->up;
  Vec across_yield = ht_perpendicular(mover->rules->yield);
  if (fabs(ht_dot(across_yield, normal)) > 1 / (2 * FASTEST_SLIDE))
    lift = across_yield;
  else if (!ht_is_zero(up))
    lift = blocker->side == HT_GROUND || fabs(ht_dot(normal, up)) > HT_DIAGONAL ? up : ht_sideways(mover);
  mover->roughness = blocker->roughness;
  mover->rough = (RoughSlope){.normal = normal,
                              .lift = lift * (blocker->roughness / ht_dot(lift, normal)),
                              .level = ht_dot(mover->position, normal),
                              .body = blocker->found.body};
  ht_keep_response(mover);
}

void ht_stop_smoothing(Mover* mover) {
  mover->smooths = false;
  mover->last_normal = (Vec)0;
  mover->velocity = mover->rough.velocity;
  mover->result->flags = mover->rough.flags;
  // The hit stays listed if the mover has since gone some way as it was turned.
  if (mover->spent == mover->rough.spent)
    mover->result->hit_count = mover->rough.hit_count;
  else if (mover->result->hits && mover->rough.hit_count < mover->result->hit_count)
    mover->result->hits[mover->rough.hit_count].side = HT_PASSED;
  mover->rough.body = HT_NO_BODY;
}

void ht_respond(Mover* mover, const Blocker* blocker) {
  const MoveRules* rules = mover->rules;
  const Vec normal = ht_normal_of(blocker);
  const bool is_rough = blocker->roughness > 0 && rules->response != HT_HALT;
  mover->rough.body = HT_NO_BODY;
  if (is_rough) follow_rough_slope(mover, blocker);
  // A move that clips a pixel as it leaves a slope would have missed the smooth slope, and is not turned. A
  // walker has ground there all the same.
  bool walks =
      rules->response == HT_SLIDE && blocker->side == HT_GROUND && ht_height(mover, mover->asked) <= 0;
  if (is_rough && ht_dot(mover->velocity, normal) > 0 && !(walks && rules->pace != HT_NATURAL_PACE)) {
    ht_record_hit(mover, &blocker->found, walks ? HT_GROUND : HT_PASSED);
  } else {
    ht_record(mover, blocker);
    if (rules->response == HT_HALT)
      mover->velocity = (Vec)0;
    else
      mover->velocity =
          rules->response == HT_SLIDE ? slide(mover, normal, blocker->side) : bounce(mover, normal);
  }
  mover->last_normal = normal;
}
