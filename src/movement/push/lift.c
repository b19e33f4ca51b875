// A pusher first moves the bodies in its way, then itself, then its other riders. Each of those bodies is a
// pusher in turn, but one that walls can stop. A turn is made in short strokes. A body that a stroke would
// crush gets a last try, in heap.c.
#include "movement/push/lift.h"

#include "movement/push/heap.h"
#include "queries/sweep.h"
#include "queries/turning/turning.h"
#include "world/bodies/bodies.h"
#include "world/bodies/move_filter.h"
#include "world/bodies/rotation.h"
#include "world/bodies/walk.h"

// In radians. Over this an upright body's corners stray from a straight line by 3% of its size.
static const double LONGEST_STROKE = 1.0 / 32;

// How often a body that slid without getting clear is shoved again.
enum { MOST_SHOVES = 16 };

typedef struct {
  MoveCall* call;
  World* world;
  MoveRules rules;
  uint32_t stroke; // of the lift, counted from 1
  uint32_t queued; // entries of the call's queue that are in use
} Push;

// One pusher of a chain: the lift, or a body that is being displaced.
typedef struct {
  Stroke stroke;
  const Shove* shove;        // that moves the pusher itself, or NULL for the lift
  const Override* overrides; // hides the pushers behind it, which have yet to move
  HtFilter filter;           // the bodies that it can displace
  int depth;
} Link;

// A stroke moves each body once.
static bool is_waiting(const Push* push, uint32_t id) {
  const Displaced* record = ht_find_displaced(push->call, id);
  return !record || (record->stroke != push->stroke && !record->crushed);
}

// The ground within `depth` below a body as a viewpoint sees it, or HT_NO_BODY.
static uint32_t ground_below(const Push* push, const Viewpoint* view, double depth) {
  Surroundings* around = &push->call->around;
  ht_open_surroundings(around, view, 0);
  Vec position = push->world->position[view->id];
  Advance below;
  bool met =
      ht_advance(around, position, push->rules.up * -(depth + ht_standing_gap(view, position)), &below);
  return met && ht_is_ground(below.hit.touch.surface.normal, &push->rules) ? below.body : HT_NO_BODY;
}

// Lets a carried body down by what is left of a descent, after a corner has turned it aside or held it up.
static void let_down(const Push* push, const Override* overrides, uint32_t id, double depth) {
  MoveRules rules = push->rules;
  rules.response = HT_HALT;
  if (depth > HT_STANDING) ht_displace_body(push->call, id, &rules, overrides, rules.up * -depth);
}

// A body that stands on two things is carried only by the first lift to carry it, and is left behind by one
// that sinks.
static bool stays_behind(const Push* push, const Link* link, uint32_t id, const Shove* shove) {
  World* world = push->world;
  Body* body = world->body + id;
  if (shove->in_the_way) return false;
  const double descent = ht_max(-ht_dot(shove->move, push->rules.up), 0);
  Override hidden = {.ids = &link->stroke.pusher, .count = 1, .next = link->overrides}, storage;
  if (body->carried && body->ground != link->stroke.pusher && ht_is_body(world, body->ground) &&
      (world->flags[body->ground] & HT_ENABLED)) {
    Matrix pose = ht_body_matrix(world, body->ground);
    Viewpoint view = ht_facing(world, id, &push->rules, &body->ground, &pose, &storage);
    if (ground_below(push, &view, descent) != HT_NO_BODY) {
      if (descent > HT_STANDING) ht_note_displaced(push->call, id, shove->point, shove->normal);
      let_down(push, &hidden, id, descent);
      return true;
    }
  }
  if (descent <= HT_STANDING) return false;
  Viewpoint view = ht_passive_viewpoint(world, id, &push->rules, &hidden, &storage);
  uint32_t other = ground_below(push, &view, 0);
  if (other == HT_NO_BODY) return false;
  // That ground may be a second lift.
  body->ground = other;
  body->ground_position = world->position[other];
  body->carried = false;
  return true;
}

// Whether a stroke can meet a body only where that is one-way.
static bool meets_only_ledges(const World* world, const Stroke* stroke, uint32_t id) {
  if (!ht_has_ledges(world, id)) return false;
  if (world->flags[id] & HT_ONE_WAY) return true;
  TileFilter solid_tiles = {.layers = UINT32_MAX};
  const Posed pusher = {.shape = world->body[stroke->pusher].shape, .matrix = stroke->start},
              grid = ht_body_posed(world, id, &solid_tiles);
  const Hit hit = ht_first_hit(&pusher, stroke->move, &grid, false);
  return !ht_is_hit(&hit);
}

static bool find_shove(const Push* push, const Link* link, uint32_t id, Shove* shove) {
  if (!is_waiting(push, id) || !ht_find_shove(push->call, &push->rules, &link->stroke, id, true, shove))
    return false;
  // Loose bodies pass through a ledge or are blocked by it. They move only a ledge that stands on them.
  if (link->shove && push->world->body[id].ground != link->stroke.pusher &&
      meets_only_ledges(push->world, &link->stroke, id))
    return false;
  // A rider does not press down what it stands on.
  return !link->shove || link->shove->in_the_way || !ht_is_ground(-shove->normal, &push->rules);
}

typedef struct {
  Walk walk;
  Push* push;
  const Link* link;
  uint32_t count;
} Listing;

static void list_loose_body(Walk* walk, uint32_t id) {
  Listing* listing = (Listing*)walk;
  const Link* link = listing->link;
  const MoveCall* call = listing->push->call;
  World* world = call->world;
  const Override ignored = {
      .ids = link->filter.ignore, .count = link->filter.ignore_count, .next = call->ignored};
  if (id != call->mover && !(world->flags[id] & HT_SENSOR) &&
      (world->proxy[id].layer & link->filter.layers) && is_waiting(listing->push, id) &&
      !ht_find_override(&ignored, id))
    call->queue[listing->push->queued + listing->count++].index = id;
}

// The order in which bodies move. Those that the pusher touches come first, the foremost first to make room
// for those behind it. The others follow as the pusher reaches them, by when the earlier ones may have passed
// the shove on.
static double turn_of(const Push* push, const Stroke* stroke, uint32_t id, const Shove* shove) {
  if (shove->time > 0) return shove->time;
  Vec arm = ht_box_centre(ht_bounds_box(ht_body_bounds(push->world, id))) - stroke->start.shift;
  double ahead = ht_dot(arm, ht_unit(stroke->angle == 0 ? stroke->move : shove->move));
  return -2 - ahead / (1 + fabs(ahead));
}

// Queues the bodies that a stroke shoves or carries, in order, and returns how many they are.
static uint32_t queue_bodies(Push* push, const Link* link) {
  const Stroke* stroke = &link->stroke;
  World* world = push->world;
  Box bounds = ht_extent(world->body[stroke->pusher].shape, &stroke->start);
  if (link->depth == HT_LONGEST_CHAIN || ht_box_is_empty(bounds) ||
      push->call->queue_room - push->queued < world->sets[HT_MOVING_SET].count)
    return 0;
  double sway = fabs(stroke->angle) * ht_box_reach(ht_box_shift(bounds, -stroke->start.shift));
  Listing listing = {.walk = {.visit = list_loose_body,
                              .box = ht_bounds_around(ht_box_grow(bounds, sway + 2 * HT_STANDING)),
                              .move = stroke->move,
                              .limit = 1},
                     .push = push,
                     .link = link};
  ht_walk_layers(world, HT_MOVING_SET, link->filter.layers, &listing.walk);
  Ranked* queue = push->call->queue + push->queued;
  uint32_t count = 0;
  for (uint32_t i = 0; i < listing.count; i++) {
    uint32_t id = queue[i].index;
    Shove shove;
    if (find_shove(push, link, id, &shove))
      queue[count++] = (Ranked){.key = turn_of(push, stroke, id, &shove), .index = id};
  }
  ht_sort(queue, count);
  push->queued += count;
  return count;
}

static void make_stroke(Push* push, const Link* link);

// Moves a body, and whatever it shoves or carries. `pusher` says where the body finds its pusher.
static void pass_on(Push* push, const Link* link, const Override* pusher, uint32_t id, const Shove* shove) {
  World* world = push->world;
  Link next = {.stroke = {.pusher = id, .start = ht_body_matrix(world, id), .move = shove->move},
               .shove = shove,
               .overrides = pusher,
               .filter = ht_last_move_filter(world, id),
               .depth = link->depth + 1};
  make_stroke(push, &next);
  if (!ht_is_ground(shove->normal, &push->rules)) return;
  world->body[id].ground = link->stroke.pusher;
  world->body[id].carried = true;
}

static void claim(const Push* push, uint32_t id, const Shove* shove) {
  Displaced* record = ht_note_displaced(push->call, id, shove->point, shove->normal);
  record->stroke = push->stroke;
  record->before_stroke = push->world->position[id];
  record->held = false;
}

// Shoves a body for as long as it yields. True if that gets it out of the way.
static bool clear_away(Push* push, const Link* link, uint32_t id, Shove shove) {
  const World* world = push->world;
  // The pusher has yet to move, and must not block the body meanwhile.
  const Override hidden = {.ids = &link->stroke.pusher, .count = 1, .next = link->overrides};
  for (int shoves = 0; shoves < MOST_SHOVES; shoves++) {
    Vec before = world->position[id];
    pass_on(push, link, &hidden, id, &shove);
    double yielded = ht_dot(world->position[id] - before, shove.normal);
    if (!shove.in_the_way || yielded >= ht_dot(shove.move, shove.normal) - HT_STANDING) return true;
    if (yielded <= HT_STANDING) break;
    if (!ht_find_shove(push->call, &push->rules, &link->stroke, id, false, &shove) || !shove.in_the_way)
      return true;
  }
  return false;
}

static void make_stroke(Push* push, const Link* link) {
  MoveCall* call = push->call;
  World* world = push->world;
  const uint32_t pusher = link->stroke.pusher, first = push->queued, count = queue_bodies(push, link);
  Ranked* queue = call->queue + first;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = queue[i].index;
    Shove shove;
    if (find_shove(push, link, id, &shove)) {
      // How far a displaced pusher gets is not yet known, so its riders wait.
      if ((link->shove && !shove.in_the_way) || stays_behind(push, link, id, &shove)) continue;
      claim(push, id, &shove);
    } else if (link->shove || is_waiting(push, id) ||
               !ht_find_shove(call, &push->rules, &link->stroke, id, false, &shove) || !shove.in_the_way) {
      // The lift shoves a body that a chain has moved only if the body is still in its way.
      continue;
    }
    bool is_clear = clear_away(push, link, id, shove);
    ht_find_displaced(call, id)->held = !is_clear && !link->shove;
  }
  Vec end = link->stroke.end.shift;
  if (link->shove) {
    MoveRules rules = push->rules;
    if (link->shove->in_the_way) rules.yield = link->shove->normal;
    // A rider of a rider catches up with it, and must not take its pixels for a slope to follow on the way.
    rules.keeps_pixel_steps = !link->shove->in_the_way && link->depth > 1;
    ht_displace_body(call, pusher, &rules, link->overrides, link->shove->move);
    const Vec short_by = link->stroke.start.shift + link->shove->move - world->position[pusher];
    if (!link->shove->in_the_way && ht_dot(link->shove->move, rules.up) < 0)
      let_down(push, link->overrides, pusher, -ht_dot(short_by, rules.up));
    end = world->position[pusher];
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = queue[i].index;
    Shove ride;
    if (link->shove && find_shove(push, link, id, &ride) && !ride.in_the_way) {
      ride.move = end - link->stroke.start.shift;
      if (stays_behind(push, link, id, &ride)) continue;
      claim(push, id, &ride);
      pass_on(push, link, link->overrides, id, &ride);
    }
    if (world->body[id].ground == pusher) world->body[id].ground_position = end;
    ht_note_contact(call, id, pusher);
  }
  push->queued = first;
}

// Whether the lift, which has made its stroke, has a displaced body inside it or still in its way.
static bool is_caught(const Push* push, const Stroke* stroke, const Displaced* record) {
  // A lift that is not convex can end up in a body that it has shoved clear of their first contact.
  Override only;
  Viewpoint view = ht_facing(push->world, record->id, &push->rules, &stroke->pusher, &stroke->end, &only);
  Posed posed = ht_mover_at(&view, push->world->position[record->id]);
  if (ht_is_in_solid(&view, &posed)) return true;
  Shove shove;
  return record->held && ht_find_shove(push->call, &push->rules, stroke, record->id, false, &shove) &&
         shove.in_the_way;
}

// Gives the bodies that a stroke has caught a last try. Later strokes leave those that it crushes alone.
static void judge_stroke(const Push* push, const Stroke* stroke) {
  MoveCall* call = push->call;
  HeapEffort effort = HT_FULL_EFFORT;
  for (uint32_t i = 0, count = call->displaced_count; i < count; i++) {
    Displaced* record = call->displaced + i;
    if (record->stroke == push->stroke && is_caught(push, stroke, record))
      record->crushed = !ht_rearrange_heap(call, stroke, record->id, &effort);
  }
  // A body that could not get away alone may have been freed with a later heap.
  for (Displaced* record = call->displaced; record < call->displaced + call->displaced_count; record++) {
    if (record->stroke == push->stroke && record->crushed) record->crushed = is_caught(push, stroke, record);
  }
}

void ht_push(MoveCall* call, uint32_t id, uint32_t layers, const MoveRules* rules, Vec move, double turn) {
  World* world = call->world;
  call->mover = id;
  call->displaced_count = 0;
  Push push = {.call = call,
               .world = world,
               .rules = {.up = rules->up, .least_rise = rules->least_rise, .response = HT_SLIDE}};
  const Matrix start = ht_body_matrix(world, id);
  // The lift's own move is certain, so it is committed first. The strokes say where the lift is meanwhile.
  ht_note_bend(call, id, start.shift);
  ht_body_move(world, id, start.shift + move);
  if (turn != 0) ht_body_turn(world, id, turn);
  ht_note_bend(call, id, world->position[id]);
  if (!(world->flags[id] & HT_ENABLED)) return;

  const uint32_t strokes = (uint32_t)ht_max(ceil(fabs(turn) / LONGEST_STROKE), 1);
  const RigidMove each = {.move = move / strokes, .turn = turn / strokes};
  Link link = {.stroke = {.pusher = id, .end = start, .move = each.move, .angle = each.turn},
               .overrides = call->ignored,
               .filter = {.layers = layers}};
  Stroke* stroke = &link.stroke;
  if (turn != 0) stroke->turn = ht_placement((Vec)0, each.turn, (Vec)1);
  for (push.stroke = 1; push.stroke <= strokes; push.stroke++) {
    stroke->number = push.stroke;
    stroke->start = stroke->end;
    stroke->end =
        push.stroke == strokes ? ht_body_matrix(world, id) : ht_pose_after(&start, each, push.stroke);
    make_stroke(&push, &link);
    judge_stroke(&push, stroke);
  }
}
