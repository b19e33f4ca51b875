// A pusher first moves the bodies in its way, then itself, then its other riders. Each of those is a pusher
// in turn, but one that walls can stop. A turn is made in short strokes.
#include "world/characters/lift.h"

#include "base/sort.h"
#include "world/bodies/bodies.h"
#include "world/bodies/rotation.h"
#include "world/characters/shove.h"

// In radians. Over this an upright body's corners stray from a straight line by 3% of its size.
static const double LONGEST_STROKE = 1.0 / 32;

// How often a body that slid without getting clear is shoved again, and how often one left inside is.
enum { MOST_SHOVES = 16, MOST_EXITS = 3 };

// As the key of a claimed body: it has been moved.
static const double DONE = INFINITY, CRUSHED = -INFINITY;

typedef struct {
  MoveCall* call;
  World* world;
  MoveRules rules;
  uint32_t lift;
  Ranked* claimed; // the bodies crushed by earlier strokes, then those that this one moves; all HT_MARKED
  uint32_t count;
} Push;

typedef struct {
  Walk walk;
  Push* push;
  const Stroke* stroke;
  uint32_t layers;
} Claim;

static void claim(Walk* walk, uint32_t id) {
  const Claim* claim = (const Claim*)walk;
  Push* push = claim->push;
  World* world = push->world;
  Shove shove;
  if ((world->flags[id] & (HT_MARKED | HT_SENSOR | HT_IGNORED)) ||
      !(world->proxy[id].layer & claim->layers) ||
      !ht_find_shove(world, &push->rules, claim->stroke, id, true, &shove))
    return;
  world->flags[id] |= HT_MARKED;
  // The foremost goes first, to make room for those behind it.
  Vec ahead = claim->stroke->angle == 0 ? claim->stroke->move : ht_unit(shove.move);
  Vec arm = ht_box_centre(ht_bounds_box(ht_body_bounds(world, id))) - world->position[claim->stroke->pusher];
  push->claimed[push->count++] = (Ranked){.key = -ht_dot(arm, ahead), .index = id};
}

// Adds the bodies that a stroke shoves or carries to those claimed, in the order in which they should move.
static void claim_bodies(Push* push, const Stroke* stroke, uint32_t layers) {
  Query pusher = ht_solids_query(push->world, stroke->pusher, layers);
  Claim claims = {
      .walk = ht_query_walk(&pusher, stroke->move, claim), .push = push, .stroke = stroke, .layers = layers};
  Box bounds = ht_bounds_box(claims.walk.box);
  double sway = fabs(stroke->angle) * ht_box_reach(ht_box_shift(bounds, -pusher.posed.matrix.shift));
  claims.walk.box = ht_bounds_around(ht_box_grow(bounds, sway + 2 * HT_STANDING));
  uint32_t first = push->count;
  ht_walk_group(push->world, HT_MOVING_GROUP, &claims.walk);
  ht_sort(push->claimed + first, push->count - first);
}

HT_NOINLINE static void slide_body(const Push* push, uint32_t id, const Shove* shove) {
  MoveResult result;
  ht_move_body(push->call,
               &(MoveRequest){.move = shove->move,
                              .yield = shove->normal,
                              .rules = &push->rules,
                              .id = id,
                              .layers = push->world->proxy[id].collides_with,
                              .cause = shove->in_the_way ? HT_FORCED : HT_CARRIED},
               &result);
}

// The last try before a body is crushed. It shoves whichever loose bodies its slide runs into, whether or not
// they have been moved already. Those are claimed too, so that none is left inside the lift unnoticed.
static void jostle(Push* push, uint32_t id, const Shove* shove) {
  World* world = push->world;
  Push from_above = *push;
  from_above.rules.up = (Vec){0, 0};
  from_above.rules.pushes = UINT32_MAX;
  world->flags[push->lift] |= HT_IGNORED;
  slide_body(&from_above, id, shove);
  world->flags[push->lift] &= ~HT_IGNORED;
  for (uint32_t i = 1; i < push->call->moved_count; i++) {
    uint32_t other = push->call->moved[i];
    if (world->flags[other] & HT_MARKED) continue;
    world->flags[other] |= HT_MARKED;
    push->claimed[push->count++] = (Ranked){.key = DONE, .index = other};
  }
}

static void make_stroke(Push* push, const Stroke* stroke, uint32_t layers, const Shove* own, int depth);

// Moves a body, and whatever it shoves or carries, as if the pusher were not there.
static void pass_on(Push* push, uint32_t pusher, uint32_t id, const Shove* shove, int depth) {
  World* world = push->world;
  world->flags[pusher] |= HT_IGNORED;
  make_stroke(push, &(Stroke){.pusher = id, .move = shove->move}, world->proxy[id].collides_with, shove,
              depth + 1);
  world->flags[pusher] &= ~HT_IGNORED;
  if (!ht_is_ground(shove->normal, &push->rules)) return;
  world->body[id].ground = pusher;
  world->body[id].airborne = false;
}

// Shoves a body for as long as it yields. True if that gets it out of the way.
static bool clear_away(Push* push, const Stroke* stroke, uint32_t id, Shove shove, int depth) {
  World* world = push->world;
  for (int shoves = 0; shoves < MOST_SHOVES; shoves++) {
    Vec before = world->position[id];
    bool jostles = shoves > 0 && stroke->pusher == push->lift;
    if (jostles)
      jostle(push, id, &shove);
    else
      pass_on(push, stroke->pusher, id, &shove, depth);
    double yielded = ht_dot(world->position[id] - before, shove.normal);
    if (!shove.in_the_way || yielded >= ht_dot(shove.move, shove.normal) - HT_STANDING ||
        !ht_find_shove(world, &push->rules, stroke, id, false, &shove) || !shove.in_the_way)
      return true;
    if (yielded <= HT_STANDING && (jostles || stroke->pusher != push->lift)) break;
  }
  return false;
}

// `own` is the shove that moves the pusher itself, or NULL for the lift.
static void make_stroke(Push* push, const Stroke* stroke, uint32_t layers, const Shove* own, int depth) {
  World* world = push->world;
  uint32_t id = stroke->pusher;
  Ranked* first = push->claimed + push->count;
  if (depth < HT_LONGEST_CHAIN) claim_bodies(push, stroke, layers);
  Ranked* end = push->claimed + push->count;
  for (Ranked* other = first; other < end; other++) {
    Shove shove;
    if (!ht_find_shove(world, &push->rules, stroke, other->index, true, &shove))
      other->key = DONE;
    else if (shove.in_the_way || !own)
      other->key = clear_away(push, stroke, other->index, shove, depth) || own ? DONE : CRUSHED;
  }
  Vec from = world->position[id];
  if (own)
    slide_body(push, id, own);
  else
    ht_pose_pusher(world, id, &stroke->end);
  Shove ride = {.move = world->position[id] - from, .normal = push->rules.up};
  for (const Ranked* other = first; other < end; other++) {
    if (!isinf(other->key)) pass_on(push, id, other->index, &ride, depth);
    Body* body = world->body + other->index;
    if (body->ground == id) body->ground_position = world->position[id];
    ht_note_contact(push->call, other->index, id);
  }
}

// A lift that is not convex can end up in a body that it has shoved clear of its first contact.
static void leave_lift(Push* push, uint32_t id) {
  World* world = push->world;
  for (int exits = 0; exits < MOST_EXITS; exits++) {
    Query query = ht_solids_query(world, id, world->proxy[id].collides_with);
    Shove out;
    if (!ht_find_way_out(&query, push->lift, &out)) return;
    jostle(push, id, &out);
  }
}

// Of the bodies claimed from `first` on, keeps those that are crushed, which later strokes leave alone.
static void keep_crushed(Push* push, uint32_t first) {
  for (uint32_t i = first; i < push->count; i++) {
    if (push->claimed[i].key != CRUSHED) leave_lift(push, push->claimed[i].index);
  }
  uint32_t count = push->count;
  push->count = first;
  for (uint32_t i = first; i < count; i++) {
    uint32_t id = push->claimed[i].index;
    Query query = ht_solids_query(push->world, id, push->world->proxy[id].collides_with);
    if (push->claimed[i].key == CRUSHED || ht_overlaps_body(&query, push->lift))
      push->claimed[push->count++] = (Ranked){.index = id};
    else
      push->world->flags[id] &= ~HT_MARKED;
  }
}

bool ht_reserve_push(World* world) {
  world->found.count = 0;
  return ht_array_reserve(&world->found, (world->groups[HT_MOVING_GROUP].count + 1) * sizeof(Ranked), 1);
}

uint32_t ht_push(MoveCall* call, const MoveRequest* request, double turn) {
  World* world = call->world;
  uint32_t id = request->id, layers = world->flags[id] & HT_ENABLED ? request->layers : 0;
  Push push = {
      .call = call,
      .world = world,
      .rules = {.up = request->rules->up, .least_rise = request->rules->least_rise, .response = HT_SLIDE},
      .lift = id,
      .claimed = world->found.items};
  // The lift takes its last pose at once, and then goes through the strokes in pose alone.
  Matrix start = ht_body_matrix(world, id);
  ht_note_bend(call, id, start.shift);
  ht_body_move(world, id, start.shift + request->move);
  if (turn != 0) ht_body_turn(world, id, turn);
  ht_note_bend(call, id, world->position[id]);
  Matrix end = ht_body_matrix(world, id);
  ht_pose_pusher(world, id, &start);

  uint32_t ignored = world->flags[id] & HT_IGNORED;
  world->flags[id] = (world->flags[id] & ~HT_IGNORED) | HT_MARKED;
  int strokes = ht_max_int((int)ceil(fabs(turn) / LONGEST_STROKE), 1);
  Stroke stroke = {.pusher = id, .move = request->move / strokes, .angle = turn / strokes};
  stroke.turn = ht_placement((Vec){0, 0}, stroke.angle, (Vec){1, 1});
  for (int i = 1; i <= strokes; i++) {
    Matrix so_far = ht_placement((Vec){0, 0}, stroke.angle * i, (Vec){1, 1});
    stroke.end = i == strokes ? end
                              : ht_matrix(ht_turn(&so_far, start.x_axis), ht_turn(&so_far, start.y_axis),
                                          ht_along(start.shift, stroke.move, i));
    uint32_t crushed = push.count;
    make_stroke(&push, &stroke, layers, NULL, 0);
    keep_crushed(&push, crushed);
  }
  world->flags[id] = (world->flags[id] & ~HT_MARKED) | ignored;
  // A walk may have indexed the lift in one of its passing poses.
  ht_body_mark_dirty(world, id);

  for (uint32_t i = 0; i < push.count; i++) world->flags[push.claimed[i].index] &= ~HT_MARKED;
  ht_sort(push.claimed, push.count);
  return push.count;
}
