// A pusher first moves the bodies in its way, then itself, then its other riders. Each of those is a pusher
// in turn, but one that walls can stop. A turn is made in short strokes. What a stroke would crush
// gets a last try, in heap.c.
#include "movement/push/lift.h"

#include "base/sort.h"
#include "movement/push/heap.h"
#include "queries/turning/turning.h"
#include "world/bodies/bodies.h"
#include "world/bodies/rotation.h"

// In radians. Over this an upright body's corners stray from a straight line by 3% of its size.
static const double LONGEST_STROKE = 1.0 / 32;

// How often a body that slid without getting clear is shoved again.
enum { MOST_SHOVES = 16 };

// As the key of a claimed body: it has been moved; it was held up in the lift's way; it has been found clear.
static const double DONE = INFINITY, HELD = -INFINITY, FREE = 0;

typedef struct {
  MoveCall* call;
  World* world;
  MoveRules rules;
  Ranked* claimed; // the bodies crushed by earlier strokes, then those that this one moves; all HT_MARKED
  uint32_t count;
  Vec* starts; // where each of those was before this stroke, by its index in its set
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
  push->starts[world->body[id].index] = world->position[id];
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
  ht_walk_set(push->world, HT_MOVING_SET, &claims.walk);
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

static void make_stroke(Push* push, const Stroke* stroke, uint32_t layers, const Shove* own, int depth);

// Moves a body, and whatever it shoves or carries.
static void pass_on(Push* push, uint32_t pusher, uint32_t id, const Shove* shove, int depth) {
  World* world = push->world;
  make_stroke(push, &(Stroke){.pusher = id, .move = shove->move}, world->proxy[id].collides_with, shove,
              depth + 1);
  if (!ht_is_ground(shove->normal, &push->rules)) return;
  world->body[id].ground = pusher;
  world->body[id].airborne = false;
}

// Shoves a body for as long as it yields. True if that gets it out of the way.
static bool clear_away(Push* push, const Stroke* stroke, uint32_t id, Shove shove, int depth) {
  World* world = push->world;
  for (int shoves = 0; shoves < MOST_SHOVES; shoves++) {
    Vec before = world->position[id];
    // The pusher has yet to move, and must not block the body meanwhile.
    world->flags[stroke->pusher] |= HT_IGNORED;
    pass_on(push, stroke->pusher, id, &shove, depth);
    world->flags[stroke->pusher] &= ~HT_IGNORED;
    double yielded = ht_dot(world->position[id] - before, shove.normal);
    if (!shove.in_the_way || yielded >= ht_dot(shove.move, shove.normal) - HT_STANDING ||
        !ht_find_shove(world, &push->rules, stroke, id, false, &shove) || !shove.in_the_way)
      return true;
    if (yielded <= HT_STANDING) break;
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
      other->key = clear_away(push, stroke, other->index, shove, depth) || own ? DONE : HELD;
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

// Whether the lift, which has made a stroke from the pose `before`, has a claimed body in its way or inside
// it.
static bool is_caught(const Push* push, const Stroke* stroke, const Matrix* before, const Ranked* claimed) {
  World* world = push->world;
  uint32_t id = claimed->index;
  // One that is not convex can end up in a body that it has shoved clear of its first contact.
  Query query = ht_solids_query(world, id, world->proxy[id].collides_with);
  if (ht_overlaps_body(&query, stroke->pusher)) return true;
  if (claimed->key != HELD) return false;
  Shove shove;
  ht_pose_pusher(world, stroke->pusher, before);
  bool met = ht_find_shove(world, &push->rules, stroke, id, false, &shove) && shove.in_the_way;
  ht_pose_pusher(world, stroke->pusher, &stroke->end);
  return met;
}

// Of the bodies claimed from `first` on, keeps those that are crushed, which later strokes leave alone.
static void keep_crushed(Push* push, const Stroke* stroke, const Matrix* before, uint32_t first) {
  World* world = push->world;
  Ranked* end = push->claimed + push->count;
  int slides = HT_HEAP_SLIDES;
  for (Ranked* other = push->claimed + first; other < end; other++) {
    const Vec* start = other->key == HELD ? push->starts + world->body[other->index].index : NULL;
    if (!is_caught(push, stroke, before, other) ||
        ht_rearrange_heap(push->call, stroke, other->index, start, &slides))
      other->key = FREE;
  }
  push->count = first;
  for (const Ranked* other = push->claimed + first; other < end; other++) {
    // A body that could not get away alone may have been freed by a later heap.
    if (other->key != FREE && is_caught(push, stroke, before, other))
      push->claimed[push->count++] = (Ranked){.index = other->index};
    else
      world->flags[other->index] &= ~HT_MARKED;
  }
}

bool ht_reserve_push(World* world) {
  world->found.count = 0;
  size_t each = sizeof(Ranked) + sizeof(Vec);
  return ht_array_reserve(&world->found, (world->sets[HT_MOVING_SET].count + 1) * each, 1);
}

uint32_t ht_push(MoveCall* call, const MoveRequest* request, double turn) {
  World* world = call->world;
  uint32_t id = request->id, layers = world->flags[id] & HT_ENABLED ? request->layers : 0;
  Push push = {
      .call = call,
      .world = world,
      .rules = {.up = request->rules->up, .least_rise = request->rules->least_rise, .response = HT_SLIDE},
      .claimed = world->found.items,
      .starts = (Vec*)((Ranked*)world->found.items + world->sets[HT_MOVING_SET].count)};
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
    stroke.end =
        i == strokes ? end : ht_pose_after(&start, (RigidMove){.move = stroke.move, .turn = stroke.angle}, i);
    Matrix before = ht_body_matrix(world, id);
    uint32_t crushed = push.count;
    make_stroke(&push, &stroke, layers, NULL, 0);
    keep_crushed(&push, &stroke, &before, crushed);
  }
  world->flags[id] = (world->flags[id] & ~HT_MARKED) | ignored;
  // A walk may have indexed the lift in one of its passing poses.
  ht_body_mark_dirty(world, id);

  for (uint32_t i = 0; i < push.count; i++) world->flags[push.claimed[i].index] &= ~HT_MARKED;
  ht_sort(push.claimed, push.count);
  return push.count;
}
