// A pusher first moves the bodies in its way, then itself, then its other riders. Each of those is a pusher
// in turn, but one that walls can stop.
#include "world/characters/lift.h"

#include "base/sort.h"
#include "queries/contact.h"
#include "queries/overlap.h"
#include "world/bodies/bodies.h"

// Bodies farther down a chain than this block the one before them.
enum { LONGEST_CHAIN = 48 };

typedef struct {
  World* world;
  MoveRules rules;
  uint32_t lift;
  Ranked* claimed; // every body that is to be moved, each once
  uint32_t count;
} Push;

// What a pusher's move asks of another body.
typedef struct {
  Vec move, normal;
  bool in_the_way;
} Shove;

static bool is_solid_overlap(const Query* query, uint32_t pusher, TileFilter* filter, Posed* posed) {
  return ht_sees(query, pusher, filter, posed) && ht_overlaps(&query->posed, posed, false);
}

// The pusher is still where it started. The other body sees it come as if it moved the opposite way itself.
static bool find_shove(const Push* push, uint32_t pusher, Vec move, uint32_t id, Shove* shove) {
  Query query = ht_mover(push->world, id, push->world->proxy[id].collides_with);
  TileFilter filter;
  Posed posed;
  if (is_solid_overlap(&query, pusher, &filter, &posed)) {
    Surface way = ht_contact(&query.posed, &posed).surface;
    *shove = (Shove){way.normal * ht_max(ht_dot(move, way.normal) - way.distance, 0), way.normal, true};
    return true;
  }
  double depth = ht_max(HT_STANDING, HT_PROBE_ALONG * HT_TOLERANCE *
                                         ht_largest_number(query.posed.shape, &query.posed.matrix));
  BodyHit found = ht_blocker_hit(&query, push->rules.up * -depth, pusher);
  const Surface* surface = &found.hit.touch.surface;
  if (found.body != HT_NO_BODY && ht_is_ground(surface->normal, &push->rules)) {
    // Closing the gap each frame keeps rounding from sinking a rider into the lift.
    Vec settle = ht_along(push->rules.up * (-depth * found.hit.time), surface->normal, -surface->distance);
    if (ht_magnitude(settle) <= found.tolerance / 4 || found.hit.instant) settle = (Vec){0, 0};
    *shove = (Shove){move + settle, surface->normal, ht_dot(move, surface->normal) > 0};
    return true;
  }
  found = ht_blocker_hit(&query, -move, pusher);
  if (found.body == HT_NO_BODY) return false;
  Vec rest = move * (1 - found.hit.time);
  if (!ht_is_ground(surface->normal, &push->rules)) rest = surface->normal * ht_dot(rest, surface->normal);
  *shove = (Shove){rest, surface->normal, true};
  return true;
}

typedef struct {
  Walk walk;
  Push* push;
  const Query* pusher;
} Claim;

static void claim(Walk* walk, uint32_t id) {
  const Claim* claim = (const Claim*)walk;
  Push* push = claim->push;
  World* world = push->world;
  if ((world->flags[id] & (HT_MARKED | HT_SENSOR | HT_IGNORED)) ||
      !(world->proxy[id].layer & claim->pusher->collides_with))
    return;
  Shove shove;
  if (!find_shove(push, claim->pusher->id, walk->move, id, &shove)) return;
  world->flags[id] |= HT_MARKED;
  // The foremost goes first, to make room for those behind it.
  push->claimed[push->count++] =
      (Ranked){-ht_dot(ht_box_centre(ht_bounds_box(ht_body_bounds(world, id))), walk->move), id};
}

__attribute__((noinline)) static void slide_body(const Push* push, uint32_t id, Vec move) {
  Movement movement;
  ht_plan_move(ht_mover(push->world, id, push->world->proxy[id].collides_with), move, &push->rules,
               &movement);
  ht_body_move(push->world, id, movement.position);
}

// Whether a body that has had its shove is still in the lift's way. The lift has not moved yet.
static bool is_left_behind(const Push* push, Vec move, uint32_t id) {
  Query query = ht_mover(push->world, id, push->world->proxy[id].collides_with);
  query.one_ways = true;
  BodyHit found = ht_hit_body(&query, -move, push->lift);
  return ht_is_hit(&found.hit);
}

static const double DONE = INFINITY, CRUSHED = -INFINITY;

static void move_pusher(Push* push, uint32_t id, uint32_t collides_with, Vec move, int depth) {
  World* world = push->world;
  Query pusher = ht_mover(world, id, collides_with);
  uint32_t first = push->count;
  Claim claims = {ht_query_walk(&pusher, move, claim), push, &pusher};
  claims.walk.box = ht_bounds_around(ht_box_grow(ht_bounds_box(claims.walk.box), 2 * HT_STANDING));
  if (depth < LONGEST_CHAIN) ht_walk_group(world, HT_MOVING_GROUP, &claims.walk);
  uint32_t end = push->count;
  ht_sort(push->claimed + first, end - first);
  Vec from = world->position[id];
  for (Ranked* other = push->claimed + first; other < push->claimed + end; other++) {
    Shove shove;
    if (!find_shove(push, id, move, other->index, &shove) || !shove.in_the_way) continue;
    Vec goal = world->position[other->index] + shove.move;
    world->flags[id] |= HT_IGNORED;
    move_pusher(push, other->index, world->proxy[other->index].collides_with, shove.move, depth + 1);
    world->flags[id] &= ~HT_IGNORED;
    bool short_of_goal = ht_dot(goal - world->position[other->index], shove.normal) > HT_STANDING;
    other->key =
        id == push->lift && short_of_goal && is_left_behind(push, move, other->index) ? CRUSHED : DONE;
  }
  if (id == push->lift)
    ht_body_move(world, id, from + move);
  else
    slide_body(push, id, move);
  world->flags[id] |= HT_IGNORED;
  for (const Ranked* other = push->claimed + first; other < push->claimed + end; other++) {
    if (isinf(other->key)) continue;
    move_pusher(push, other->index, world->proxy[other->index].collides_with, world->position[id] - from,
                depth + 1);
  }
  world->flags[id] &= ~HT_IGNORED;
}

// A lift that is not convex can end up in a body that it has shoved clear of its first contact.
static bool stays_inside(const Push* push, uint32_t id) {
  World* world = push->world;
  for (int tries = 0;; tries++) {
    Query query = ht_mover(world, id, world->proxy[id].collides_with);
    TileFilter filter;
    Posed posed;
    if (!is_solid_overlap(&query, push->lift, &filter, &posed)) return false;
    if (tries > 0) return true;
    Surface way = ht_contact(&query.posed, &posed).surface;
    world->flags[push->lift] |= HT_IGNORED;
    slide_body(push, id, way.normal * -way.distance);
    world->flags[push->lift] &= ~HT_IGNORED;
  }
}

int ht_push(World* world, uint32_t id, uint32_t collides_with, Vec move, const MoveRules* rules) {
  world->found.count = 0;
  if (!ht_array_reserve(&world->found, (world->groups[HT_MOVING_GROUP].count + 1) * sizeof(Ranked), 1))
    return -1;
  Push push = {world, {HT_SLIDE, rules->up, rules->least_rise, 0, 0}, id, world->found.items, 0};
  world->flags[id] &= ~HT_IGNORED;
  world->flags[id] |= HT_MARKED;
  move_pusher(&push, id, world->flags[id] & HT_ENABLED ? collides_with : 0, move, 0);
  world->flags[id] &= ~HT_MARKED;
  uint32_t crushed = 0;
  for (uint32_t i = 0; i < push.count; i++) {
    Ranked other = push.claimed[i];
    world->flags[other.index] &= ~HT_MARKED;
    if (other.key == CRUSHED || stays_inside(&push, other.index))
      push.claimed[crushed++] = (Ranked){0, other.index};
  }
  ht_sort(push.claimed, crushed);
  return (int)crushed;
}
