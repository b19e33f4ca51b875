// Queries against all the bodies of a world.
#pragma once

#include "queries/sweep.h"
#include "world/bodies/walk.h"

// A posed shape, and a filter that says which bodies it is tested against. None marked HT_IGNORED passes.
typedef struct {
  World* world;
  Posed posed;
  uint32_t collides_with;
  uint32_t id;   // the body that the shape stands for, whose layer others must collide with; or HT_NO_BODY
  bool sensors;  // whether they pass
  bool one_ways; // likewise
  bool touching;
} Query;

typedef struct {
  Hit hit;
  uint32_t body;
  double tolerance;
} BodyHit;

// Whether a body passes the query's filter. If so it fills in `posed`, which for a grid points to `filter`.
bool ht_sees(const Query* query, uint32_t id, TileFilter* filter, Posed* posed);

// The part of ht_sees that reads no body's record, and so leaves out sensors and tiles.
static inline bool ht_may_see(const Query* query, uint32_t id) {
  const World* world = query->world;
  const uint32_t hidden = HT_IGNORED | (query->one_ways ? 0 : HT_ONE_WAY);
  if (!(world->proxy[id].layer & query->collides_with) || (world->flags[id] & hidden)) return false;
  return query->id == HT_NO_BODY ||
         (id != query->id && (world->proxy[id].collides_with & world->proxy[query->id].layer) &&
          !ht_same_group(world, id, query->id));
}

// ht_sees for inner loops.
static inline bool ht_sees_inline(const Query* query, uint32_t id, TileFilter* filter, Posed* posed) {
  const World* world = query->world;
  if (!ht_may_see(query, id)) return false;
  *filter =
      (TileFilter){.layers = query->collides_with, .sensors = query->sensors, .one_ways = query->one_ways};
  *posed = ht_body_posed(world, id, filter);
  return posed->filter || query->sensors || !(world->flags[id] & HT_SENSOR);
}

// The walk of the query's box. It visits nothing if the shape hits nothing.
Walk ht_query_walk(const Query* query, Vec move, void (*visit)(Walk* walk, uint32_t id));

// Returns true to end the visits.
typedef bool (*BodyVisitor)(uint32_t id, const Posed* posed, void* context);

// Visits the bodies that pass the filter, and that the shape may touch as it makes `move` from `offset`.
// Unlike a walk it goes by id, whatever lookups ran before, and a visit may make lookups of its own. True if
// a visit ended it.
bool ht_each_body(const Query* query, Vec offset, Vec move, BodyVisitor visit, void* context);

// All the bodies that pass the filter, as one obstacle. It visits them by id.
Obstacle ht_world_obstacle(const Query* query, double tolerance);

// The body of the lowest id that the query overlaps, or HT_NO_BODY.
uint32_t ht_any_overlap(const Query* query, double* tolerance);

// The bodies that it overlaps, or that contain its position if it is HT_POINT and `pick` is set. It leaves
// them in the world's `found` as Ranked items, by id, and returns their number, or -1 when memory is out.
int ht_find_overlaps(const Query* query, bool pick);

// The same for the shape and pose of a body, which replace the query's. The world knows the body's bounds
// already, and for a circle all else too.
int ht_find_overlaps_of_body(Query* query, uint32_t id);

BodyHit ht_hit_body(const Query* query, Vec move, uint32_t id);
BodyHit ht_first_body(const Query* query, Vec move);

static inline BodyHit ht_no_body_hit(void) { return (BodyHit){.hit = ht_no_hit(), .body = HT_NO_BODY}; }
