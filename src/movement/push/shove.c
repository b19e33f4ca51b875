// A body sees a pusher come as if it moved the opposite way itself, so one cast finds the shove. Over a short
// turn that is nearly so, and a second cast, at the pusher's end pose, makes it exact.
#include "movement/push/shove.h"

#include "movement/walk/ground.h"
#include "queries/contact.h"
#include "world/bodies/move_filter.h"

// How far the stroke takes a point that is fixed to the pusher.
static Vec motion_at(const Stroke* stroke, Vec point) {
  if (stroke->angle == 0) return stroke->move;
  Vec arm = point - stroke->start.shift;
  return stroke->move + (ht_turn(&stroke->turn, arm) - arm);
}

Viewpoint ht_facing(World* world, uint32_t id, const MoveRules* rules, const uint32_t* other,
                    const Matrix* pose, Override* only) {
  *only = (Override){.ids = other, .count = 1, .pose = pose};
  uint32_t layers = world->proxy[id].collides_with | ht_last_move_filter(world, id).layers;
  Viewpoint view = ht_viewpoint(world, id, layers, rules, only);
  view.scope = HT_ONE_BODY;
  return view;
}

bool ht_find_overlap(const Viewpoint* facing, Vec position, bool ledges, Shove* shove) {
  uint32_t other = facing->overrides->ids[0];
  if (!ht_can_block(facing, other) || (!ledges && (facing->world->flags[other] & HT_ONE_WAY))) return false;
  TileFilter filter;
  Posed own = ht_mover_at(facing, position), posed = ht_blocker_posed(facing, other, ledges, &filter);
  Touch touch;
  if (!ht_find_contact(&own, &posed, false, &touch)) return false;
  Vec normal = touch.surface.normal;
  *shove = (Shove){
      .move = normal * -touch.surface.distance, .point = touch.point, .normal = normal, .in_the_way = true};
  return true;
}

// A rider goes where the point that it stands on goes.
static bool find_ride(Surroundings* around, Vec position, const Stroke* stroke, Shove* shove) {
  const MoveRules* rules = around->view->rules;
  Advance below;
  const Touch* touch = &below.hit.touch;
  if (!ht_advance(around, position, rules->up * -ht_standing_gap(around->view, position), &below) ||
      !ht_is_ground(touch->surface.normal, rules))
    return false;
  // Closing the gap each frame keeps rounding from sinking a rider into the lift.
  Vec settle = below.hit.instant ? (Vec)0 : below.end - position, move = motion_at(stroke, touch->point);
  *shove = (Shove){.move = move + settle,
                   .point = touch->point,
                   .normal = touch->surface.normal,
                   .in_the_way = ht_dot(move, touch->surface.normal) > 0};
  return true;
}

// Ground takes a body along with it from where they meet. Other faces shove along their normal.
static bool find_impact(Surroundings* around, Vec position, Vec move, Shove* shove) {
  Advance met;
  if (!ht_advance(around, position, -move, &met)) return false;
  Vec normal = met.hit.touch.surface.normal, rest = move * (1 - met.hit.time);
  if (!ht_is_ground(normal, around->view->rules)) rest = normal * ht_dot(rest, normal);
  // A point that rested on a segment could leave it on either side.
  if (met.hit.instant) rest = ht_along(rest, normal, HT_SHORT_OF_SEGMENT * met.tolerance);
  *shove = (Shove){.move = rest,
                   .point = ht_along(met.hit.touch.point, move, met.hit.time),
                   .normal = normal,
                   .time = met.went ? met.hit.time : 0,
                   .in_the_way = true};
  return true;
}

// The body stays upright while the pusher turns, so a straight shove leaves it up to `margin` off the
// surface. With the pusher at its end, this backs the body off by that much and casts it back.
static bool fit_to_end(Surroundings* around, Vec position, double margin, bool met, Shove* shove) {
  const MoveRules* rules = around->view->rules;
  position += shove->move;
  Shove out;
  bool inside = ht_find_overlap(around->view, position, false, &out);
  if (!met) shove->normal = inside ? out.normal : rules->up;
  if (!met && inside) shove->point = out.point;
  bool rides = ht_is_ground(shove->normal, rules);
  Vec away = rides ? rules->up : shove->normal, backed_off = ht_along(position, away, margin);
  Advance back;
  if (ht_solid_at(around, backed_off) == HT_NO_BODY &&
      ht_advance(around, backed_off, away * (rides && met ? -2 * margin : -margin), &back)) {
    shove->move += back.end - position;
    if (!met) shove->point = back.hit.touch.point;
  } else if (inside) {
    shove->move += out.move;
  } else {
    return met;
  }
  shove->in_the_way = ht_dot(shove->move, shove->normal) > 0;
  return true;
}

// A body that starts inside the pusher leaves it as well. Ground is left along `up`.
static void add_way_out(const MoveRules* rules, Vec move, bool carry, Shove* shove) {
  double rise = ht_dot(shove->normal, rules->up), depth = ht_length(shove->move);
  if (rise < rules->least_rise)
    shove->move = shove->normal * ht_max(ht_dot(move, shove->normal) + depth, 0);
  else
    shove->move = move + (carry && rise > HT_DIAGONAL ? rules->up * (depth / rise) : shove->move);
}

bool ht_find_shove(MoveCall* call, const MoveRules* rules, const Stroke* stroke, uint32_t id, bool carry,
                   Shove* shove) {
  World* world = call->world;
  const Body* body = world->body + id;
  Override only;
  const Viewpoint view = ht_facing(world, id, rules, &stroke->pusher, &stroke->start, &only);
  Surroundings* around = &call->around;
  ht_open_surroundings(around, &view, 0);
  Vec position = world->position[id], move = motion_at(stroke, position + ht_box_centre(around->bounds));
  if (ht_find_overlap(&view, position, false, shove)) {
    add_way_out(rules, move, carry, shove);
    return true;
  }
  Vec regained = {0, 0};
  if (carry && body->ground == stroke->pusher && ht_has_ledges(world, stroke->pusher)) {
    double rise = ht_max(ht_dot(stroke->start.shift - body->ground_position, rules->up), 0);
    regained = rules->up * ht_depth_in_ground(&view, position, stroke->pusher, &stroke->start, rise, true);
  }
  position += regained;

  *shove = (Shove){.in_the_way = false};
  around->margin = ht_min(ht_length(move), around->longest);
  bool met =
      (carry && find_ride(around, position, stroke, shove)) || find_impact(around, position, move, shove);
  if (stroke->angle != 0) {
    // A body that is passing through a one-way pusher goes on doing so.
    Shove through;
    if (!met && ht_find_overlap(&view, position, true, &through)) return false;
    double margin =
        2 * fabs(stroke->angle) * (ht_length(around->bounds.max - around->bounds.min) + ht_length(move)) +
        ht_standing_gap(&view, position);
    only.pose = &stroke->end;
    ht_open_surroundings(around, &view, 0);
    met = fit_to_end(around, position, margin, met, shove);
  }
  shove->move += regained;
  return met;
}
