// Casts the box that a shape covers as it turns, and sweeps the shape against each body that the box meets.
#include "world/lookups/turning.h"

#include "world/lookups/pinches.h"

typedef struct {
  Walk walk;
  const Query* query;
  RigidMove move;
  BodyHit first;
  int count;
} TurningWalk;

static TurningWalk walk_world(const Query* query, RigidMove move, void (*visit)(Walk* walk, uint32_t id)) {
  TurningWalk turning = {.walk = ht_query_walk(query, move.move, visit),
                         .query = query,
                         .move = move,
                         .first = ht_no_body_hit()};
  if (turning.walk.limit == HT_STOP) return turning;
  // A turning hit is reported while the shapes are still a little apart, and the box must meet the body by
  // then.
  if (move.turn != 0)
    turning.walk.box =
        ht_bounds_around(ht_box_grow(ht_turning_extent(&query->posed, move.turn), 2 * HT_TURNING_GAP));
  ht_walk(query->world, query->collides_with, &turning.walk);
  return turning;
}

// A hit that is `inside` gets its contact only if `complete`.
static BodyHit sweep_body(const TurningWalk* turning, uint32_t id, bool complete) {
  const Query* query = turning->query;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed)) return ht_no_body_hit();
  BodyHit found = {
      .hit = ht_first_turning_hit(&query->posed, turning->move, &posed, (RigidMove){0}, query->touching),
      .body = id,
      .tolerance = ht_tolerance(&query->posed, &posed)};
  if (!ht_is_hit(&found.hit)) return ht_no_body_hit();
  if (complete) ht_complete_hit(&found.hit, &query->posed, &posed);
  return found;
}

// Orders hits by time, with overlaps at the start before all others.
static double rank_of(const BodyHit* found) { return found->hit.inside ? -1 : found->hit.time; }

static void keep_first(Walk* walk, uint32_t id) {
  TurningWalk* turning = (TurningWalk*)walk;
  BodyHit found = sweep_body(turning, id, false), *first = &turning->first;
  if (found.body == HT_NO_BODY || rank_of(&found) > rank_of(first) ||
      (rank_of(&found) == rank_of(first) && id > first->body))
    return;
  *first = found;
  walk->limit = found.hit.time;
}

// A point that turns about itself goes straight too.
static bool goes_straight(const Query* query, RigidMove move) {
  return move.turn == 0 || query->posed.shape->reach == 0;
}

BodyHit ht_first_turning_body(const Query* query, RigidMove move) {
  TurningWalk turning = walk_world(query, move, keep_first);
  BodyHit* first = &turning.first;
  if (first->hit.inside) return sweep_body(&turning, first->body, true);
  if (goes_straight(query, move)) ht_keep_first_pinch(query, move.move, first);
  if (ht_is_zero(first->hit.touch.surface.other)) return *first;
  Query arrived = *query;
  arrived.posed.matrix = ht_pose_after(&query->posed.matrix, move, first->hit.time);
  Obstacle obstacle = ht_world_obstacle(&arrived, HT_PROBE_ACROSS * first->tolerance);
  ht_settle_corner(&obstacle, (Vec){0, 0}, &first->hit.touch.surface);
  return *first;
}

static void add_hit(TurningWalk* turning, const BodyHit* hit) {
  Array* found = &turning->query->world->found;
  if (ht_array_reserve(found, found->count + sizeof(BodyHit), 1)) {
    ((BodyHit*)found->items)[turning->count++] = *hit;
    found->count += sizeof(BodyHit);
  } else {
    turning->count = -1;
    turning->walk.limit = HT_STOP;
  }
}

static void keep_all(Walk* walk, uint32_t id) {
  TurningWalk* turning = (TurningWalk*)walk;
  BodyHit hit = sweep_body(turning, id, true);
  if (hit.body != HT_NO_BODY) add_hit(turning, &hit);
}

// For a mover that may be pinched. The search for a pinch makes lookups, which a walk's visit must not.
static bool keep_all_and_pinches(uint32_t id, const Posed* posed, void* context) {
  TurningWalk* turning = context;
  BodyHit hit = sweep_body(turning, id, true);
  ht_keep_pinch(turning->query, turning->move.move, id, posed, &hit);
  if (hit.body != HT_NO_BODY) add_hit(turning, &hit);
  return turning->count < 0;
}

int ht_find_turning_hits(const Query* query, RigidMove move) {
  query->world->found.count = 0;
  if (!goes_straight(query, move) || !ht_may_be_pinched(query, move.move))
    return walk_world(query, move, keep_all).count;
  TurningWalk turning = {.query = query, .move = move};
  ht_each_body(query, (Vec){0, 0}, move.move, keep_all_and_pinches, &turning);
  return turning.count;
}
