// Runs the queries between two shapes on the bodies that a walk finds.
#include "world/lookups/lookup.h"

#include "base/sort.h"
#include "queries/overlap.h"

bool ht_sees(const Query* query, uint32_t id, TileFilter* filter, Posed* posed) {
  return ht_sees_inline(query, id, filter, posed);
}

Walk ht_query_walk(const Query* query, Vec move, void (*visit)(Walk* walk, uint32_t id)) {
  Box box = ht_extent(query->posed.shape, &query->posed.matrix);
  if (ht_box_is_empty(box)) return (Walk){.visit = visit, .move = move, .limit = HT_STOP};
  return (Walk){.visit = visit, .box = ht_bounds_around(box), .move = move, .limit = 1};
}

typedef struct {
  Walk walk;
  const Query* query;
  PairVisitor visit;
  void* context;
} PairWalk;

static void visit_as_pair(Walk* walk, uint32_t id) {
  const PairWalk* pairs = (const PairWalk*)walk;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(pairs->query, id, &filter, &posed)) return;
  Pair pair;
  ht_pair(&pair, &pairs->query->posed, &posed, false);
  if (pairs->visit(&pair, pairs->context)) walk->limit = HT_STOP;
}

static bool each_body(const Obstacle* obstacle, Vec offset, PairVisitor visit, void* context) {
  const Query* query = obstacle->source;
  Query moved = *query;
  moved.posed.matrix.shift = moved.posed.matrix.shift + offset;
  PairWalk pairs = {.walk = ht_query_walk(&moved, (Vec){0, 0}, visit_as_pair),
                    .query = query,
                    .visit = visit,
                    .context = context};
  ht_walk(query->world, query->collides_with, &pairs.walk);
  return pairs.walk.limit == HT_STOP;
}

Obstacle ht_world_obstacle(const Query* query, double tolerance) {
  return (Obstacle){.each_pair = each_body, .source = query, .tolerance = tolerance};
}

typedef struct {
  Walk walk;
  const Query* query;
  enum { ANY, OVERLAPS, CONTAINS } wanted;
  int count;
  uint32_t body;
  double tolerance;
} Finding;

static void find(Walk* walk, uint32_t id) {
  Finding* finding = (Finding*)walk;
  const Query* query = finding->query;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed)) return;
  if (finding->wanted == CONTAINS ? !ht_contains(&posed, query->posed.matrix.shift)
                                  : !ht_overlaps(&query->posed, &posed, query->touching))
    return;
  if (finding->wanted == ANY) {
    finding->body = id;
    finding->tolerance = ht_tolerance(&query->posed, &posed);
    walk->limit = HT_STOP;
    return;
  }
  Array* found = &query->world->found;
  if (ht_array_reserve(found, found->count + sizeof(Ranked), 1)) {
    ((Ranked*)found->items)[finding->count++] = (Ranked){.index = id};
    found->count += sizeof(Ranked);
  } else {
    finding->count = -1;
    walk->limit = HT_STOP;
  }
}

uint32_t ht_any_overlap(const Query* query, double* tolerance) {
  Finding finding = {
      .walk = ht_query_walk(query, (Vec){0, 0}, find), .query = query, .wanted = ANY, .body = HT_NO_BODY};
  ht_walk(query->world, query->collides_with, &finding.walk);
  *tolerance = finding.tolerance;
  return finding.body;
}

int ht_find_overlaps(const Query* query, bool pick) {
  Finding finding = {
      .walk = ht_query_walk(query, (Vec){0, 0}, find), .query = query, .wanted = pick ? CONTAINS : OVERLAPS};
  World* world = query->world;
  world->found.count = 0;
  ht_walk(world, query->collides_with, &finding.walk);
  if (finding.count > 1) ht_sort(world->found.items, (uint32_t)finding.count);
  return finding.count;
}

BodyHit ht_hit_body(const Query* query, Vec move, uint32_t id) {
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed)) return ht_no_body_hit();
  BodyHit found = {.hit = ht_first_hit(&query->posed, move, &posed, query->touching), .body = id};
  ht_complete_hit(&found.hit, &query->posed, &posed);
  return found;
}

BodyHit ht_cast_at(const Query* query, const Path* path, uint32_t id, const Posed* posed,
                   const BodyHit* best) {
  BodyHit found = ht_no_body_hit();
  found.hit.time = best->hit.time;
  Pair pair;
  ht_pair(&pair, &query->posed, posed, query->touching);
  found.tolerance = pair.tolerance;
  if (ht_cast(&pair, path, &found.hit)) found.body = id;
  return found;
}

void ht_keep_earlier(BodyHit* best, const BodyHit* hit, const Path* path, Walk* walk) {
  if (hit->body == HT_NO_BODY) return;
  double slack = HT_PROBE_ACROSS * hit->tolerance * path->slowness;
  Feature feature = hit->hit.touch.surface.feature, rival = best->hit.touch.surface.feature;
  if (hit->hit.time >= best->hit.time - slack &&
      (feature > rival || (feature == rival && hit->body >= best->body)))
    return;
  *best = *hit;
  walk->limit = ht_min(hit->hit.time + slack, 1);
}

typedef struct {
  Walk walk;
  const Query* query;
  Path path;
  BodyHit best;
} Earliest;

static void keep_first(Walk* walk, uint32_t id) {
  Earliest* earliest = (Earliest*)walk;
  const Query* query = earliest->query;
  BodyHit* best = &earliest->best;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed) || (best->hit.inside && id > best->body)) return;
  if (ht_bounds_meet(walk->box, ht_body_bounds(query->world, id)) &&
      ht_overlaps(&query->posed, &posed, query->touching)) {
    *best = (BodyHit){.hit = {.inside = true}, .body = id};
    walk->limit = 0;
  } else if (!best->hit.inside && !ht_is_still(walk->move)) {
    BodyHit hit = ht_cast_at(query, &earliest->path, id, &posed, best);
    ht_keep_earlier(best, &hit, &earliest->path, walk);
  }
}

BodyHit ht_first_body(const Query* query, Vec move) {
  Earliest earliest = {.walk = ht_query_walk(query, move, keep_first),
                       .query = query,
                       .path = {.move = move},
                       .best = ht_no_body_hit()};
  if (!ht_is_still(move)) earliest.path = ht_path((Vec){0, 0}, move);
  ht_walk(query->world, query->collides_with, &earliest.walk);
  BodyHit* best = &earliest.best;
  if (best->hit.inside) return ht_hit_body(query, move, best->body);
  Obstacle obstacle = ht_world_obstacle(query, best->tolerance);
  ht_settle_corner(&obstacle, move * best->hit.time, &best->hit.touch.surface);
  return *best;
}
