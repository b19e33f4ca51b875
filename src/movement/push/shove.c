// A body sees a pusher come as if it moved the opposite way itself, so one cast finds the shove. Over a short
// turn that is nearly so, and a second cast, at the pusher's end pose, makes it exact.
#include "movement/push/shove.h"

#include "queries/contact.h"

// How far the stroke takes a point that is fixed to the pusher.
static Vec motion_at(const World* world, const Stroke* stroke, Vec point) {
  if (stroke->angle == 0) return stroke->move;
  Vec arm = point - world->position[stroke->pusher];
  return stroke->move + (ht_turn(&stroke->turn, arm) - arm);
}

bool ht_find_way_out(const Query* query, uint32_t pusher, Shove* shove) {
  TileFilter filter;
  Posed posed;
  Touch touch;
  if (!ht_sees(query, pusher, &filter, &posed) || !ht_find_contact(&query->posed, &posed, false, &touch))
    return false;
  Vec normal = touch.surface.normal;
  *shove = (Shove){.move = normal * -touch.surface.distance, .normal = normal, .in_the_way = true};
  return true;
}

// A rider goes where the point that it stands on goes.
static bool find_ride(const Query* query, const MoveRules* rules, const Stroke* stroke, Shove* shove) {
  double gap = ht_standing_gap(query);
  BodyHit found = ht_blocker_hit(query, rules, rules->up * -gap, stroke->pusher);
  const Surface* surface = &found.hit.touch.surface;
  if (found.body == HT_NO_BODY || !ht_is_ground(surface->normal, rules)) return false;
  // Closing the gap each frame keeps rounding from sinking a rider into the lift.
  Vec settle = ht_along(rules->up * (-gap * found.hit.time), surface->normal, -surface->distance);
  if (ht_magnitude(settle) <= found.tolerance / 4 || found.hit.instant) settle = (Vec){0, 0};
  Vec move = motion_at(query->world, stroke, found.hit.touch.point);
  *shove = (Shove){
      .move = move + settle, .normal = surface->normal, .in_the_way = ht_dot(move, surface->normal) > 0};
  return true;
}

// Ground takes a body along with it from where they meet. Other faces shove along their normal.
static bool find_impact(const Query* query, const MoveRules* rules, uint32_t pusher, Vec move, Shove* shove) {
  BodyHit found = ht_blocker_hit(query, rules, -move, pusher);
  if (found.body == HT_NO_BODY) return false;
  Vec normal = found.hit.touch.surface.normal, rest = move * (1 - found.hit.time);
  if (!ht_is_ground(normal, rules)) rest = normal * ht_dot(rest, normal);
  // A point that rested on a segment could leave it on either side.
  if (found.hit.instant) rest = ht_along(rest, normal, 2 * HT_PROBE_ACROSS * found.tolerance);
  *shove = (Shove){.move = rest, .normal = normal, .in_the_way = true};
  return true;
}

// The body stays upright while the pusher turns, so a straight shove leaves it up to `margin` off the
// surface. With the pusher at its end, this backs the body off by that much and casts it back.
static bool fit_to_end(Query query, const MoveRules* rules, uint32_t pusher, double margin, bool met,
                       Shove* shove) {
  Vec* position = &query.posed.matrix.shift;
  *position += shove->move;
  Shove out;
  bool inside = ht_find_way_out(&query, pusher, &out);
  if (!met) shove->normal = inside ? out.normal : rules->up;
  bool rides = ht_is_ground(shove->normal, rules);
  Vec away = rides ? rules->up : shove->normal;
  *position += away * margin;
  double reach = rides && met ? 2 * margin : margin;
  BodyHit found = ht_overlaps_body(&query, pusher) ? ht_no_body_hit()
                                                   : ht_blocker_hit(&query, rules, away * -reach, pusher);
  if (found.body != HT_NO_BODY) {
    double spare = found.hit.instant ? 2 * HT_PROBE_ACROSS * found.tolerance : 0;
    shove->move += away * (margin - reach * found.hit.time + spare);
  } else if (inside) {
    shove->move += out.move;
  } else {
    return met;
  }
  shove->in_the_way = ht_dot(shove->move, shove->normal) > 0;
  return true;
}

bool ht_find_shove(World* world, const MoveRules* rules, const Stroke* stroke, uint32_t id, bool carry,
                   Shove* shove) {
  uint32_t pusher = stroke->pusher;
  Query query = ht_solids_query(world, id, world->proxy[id].collides_with);
  Box bounds = ht_extent(query.posed.shape, &query.posed.matrix);
  Vec move = motion_at(world, stroke, ht_box_centre(bounds));

  // First it leaves the pusher, if it starts inside. Ground is left along `up`.
  Vec out = {0, 0};
  if (ht_find_way_out(&query, pusher, shove)) {
    double rise = ht_dot(shove->normal, rules->up), depth = ht_length(shove->move);
    if (rise < rules->least_rise) {
      shove->move = shove->normal * ht_max(ht_dot(move, shove->normal) + depth, 0);
      return true;
    }
    out = shove->move;
    if (carry && rise > HT_DIAGONAL) move += rules->up * (depth / rise) - out;
    *shove = (Shove){.move = move + out, .normal = shove->normal, .in_the_way = true};
    return true;
  }
  if (world->body[id].ground == pusher && carry) out = rules->up * ht_depth_in_ground(&query, rules);
  query.posed.matrix.shift += out;

  *shove = (Shove){.in_the_way = false};
  bool met =
      (carry && find_ride(&query, rules, stroke, shove)) || find_impact(&query, rules, pusher, move, shove);
  if (stroke->angle != 0) {
    Query with_ledges = query;
    with_ledges.one_ways = true;
    // A body that is passing through a one-way pusher goes on doing so.
    if (!met && ht_overlaps_body(&with_ledges, pusher)) return false;
    double margin = 2 * fabs(stroke->angle) * (ht_length(bounds.max - bounds.min) + ht_length(move)) +
                    ht_standing_gap(&query);
    Matrix start = ht_body_matrix(world, pusher);
    ht_pose_pusher(world, pusher, &stroke->end);
    met = fit_to_end(query, rules, pusher, margin, met, shove);
    ht_pose_pusher(world, pusher, &start);
  }
  shove->move += out;
  return met;
}
