// Runs the queries between two shapes on the bodies that a walk finds.
#include "world/lookups/lookup.h"

#include "base/sort.h"
#include "queries/overlap.h"
#include "queries/search/verdict.h"
#include "world/lookups/pinches.h"
#include "world/lookups/ranking.h"

// An obstacle lists this many bodies with one walk. More take more walks, and so need no allocation.
enum { BATCH = 256 };

bool ht_sees(const Query* query, uint32_t id, TileFilter* filter, Posed* posed) {
  return ht_sees_inline(query, id, filter, posed);
}

Walk ht_query_walk(const Query* query, Vec move, void (*visit)(Walk* walk, uint32_t id)) {
  Box box = ht_extent(query->posed.shape, &query->posed.matrix);
  if (ht_box_is_empty(box)) return (Walk){.visit = visit, .move = move, .limit = HT_STOP};
  return (Walk){.visit = visit, .box = ht_bounds_around(box), .move = move, .limit = 1};
}

// The lowest ids from `first` on among the bodies that a walk finds, in order.
typedef struct {
  Walk walk;
  uint32_t first;
  int count;
  uint32_t* ids;
} Batch;

static void add_to_batch(Walk* walk, uint32_t id) {
  Batch* batch = (Batch*)walk;
  if (id < batch->first || (batch->count == BATCH && id > batch->ids[BATCH - 1])) return;
  batch->count = ht_min_int(batch->count + 1, BATCH);
  int at = batch->count - 1;
  for (; at > 0 && batch->ids[at - 1] > id; at--) batch->ids[at] = batch->ids[at - 1];
  batch->ids[at] = id;
}

bool ht_each_body(const Query* query, Vec offset, Vec move, BodyVisitor visit, void* context) {
  Query moved = *query;
  moved.posed.matrix.shift = moved.posed.matrix.shift + offset;
  uint32_t ids[BATCH];
  Batch batch = {.walk = ht_query_walk(&moved, move, add_to_batch), .ids = ids};
  for (;; batch.first = ids[BATCH - 1] + 1, batch.count = 0) {
    ht_walk(query->world, query->collides_with, &batch.walk);
    for (int i = 0; i < batch.count; i++) {
      TileFilter filter;
      Posed posed;
      if (ht_sees(query, ids[i], &filter, &posed) && visit(ids[i], &posed, context)) return true;
    }
    if (batch.count < BATCH) return false;
  }
}

typedef struct {
  const Query* query;
  PairVisitor visit;
  void* context;
} Pairing;

static bool visit_as_pair(uint32_t id, const Posed* posed, void* context) {
  (void)id;
  const Pairing* pairing = context;
  Pair pair;
  ht_pair(&pair, &pairing->query->posed, posed, false);
  return pairing->visit(&pair, pairing->context);
}

static bool each_pair(const Obstacle* obstacle, Vec offset, PairVisitor visit, void* context) {
  Pairing pairing = {.query = obstacle->source, .visit = visit, .context = context};
  return ht_each_body(pairing.query, offset, obstacle->sweep, visit_as_pair, &pairing);
}

Obstacle ht_world_obstacle(const Query* query, double tolerance) {
  return (Obstacle){.each_pair = each_pair, .source = query, .tolerance = tolerance};
}

typedef struct {
  Walk walk;
  const Query* query;
  enum { ANY, OVERLAPS, CONTAINS } wanted;
  int count;
  uint32_t body;
  double radius; // if the query is a circle about its position, or else NaN
  uint32_t own;  // the body whose shape and pose stand in for a query that has no shape
} Finding;

static double radius_of(const Posed* posed) {
  const Convex* convex = (const Convex*)posed->shape;
  bool centred = posed->shape->kind == HT_CONVEX && convex->count == 1 && convex->hole < 0 &&
                 ht_is_zero(convex->points[0]);
  return centred && ht_is_unturned(&posed->matrix) ? convex->radius : NAN;
}

// Two circles are mostly settled by a body's proxy. In a large world its record and shape are seldom in the
// cache.
static Verdict circles_overlap(const Finding* finding, uint32_t id) {
  const Query* query = finding->query;
  const World* world = query->world;
  const Vec between = world->position[id] - query->posed.matrix.shift;
  const double radii = finding->radius + world->proxy[id].radius,
               excess = ht_dot(between, between) - radii * radii;
  if (!(fabs(excess) > (radii + HT_CIRCLE_DOUBT) * HT_CIRCLE_DOUBT)) return HT_UNDECIDED;
  HT_FAST_PATH("query circles");
  return ht_verdict(excess < 0 && ht_may_see(query, id) &&
                    (query->sensors || !(world->flags[id] & HT_SENSOR)));
}

static bool is_found(const Finding* finding, uint32_t id) {
  const Query* query = finding->query;
  Verdict verdict = circles_overlap(finding, id);
  if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed)) return false;
  if (finding->wanted == CONTAINS) return ht_contains(&posed, query->posed.matrix.shift);
  if (query->posed.shape) return ht_overlaps(&query->posed, &posed, query->touching);
  Posed own = ht_body_posed(query->world, finding->own, NULL);
  return ht_overlaps(&own, &posed, query->touching);
}

static void find(Walk* walk, uint32_t id) {
  Finding* finding = (Finding*)walk;
  const Query* query = finding->query;
  if ((finding->wanted == ANY && id > finding->body) || !is_found(finding, id)) return;
  if (finding->wanted == ANY) {
    finding->body = id;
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
  Finding finding = {.walk = ht_query_walk(query, (Vec){0, 0}, find),
                     .query = query,
                     .wanted = ANY,
                     .body = HT_NO_BODY,
                     .radius = radius_of(&query->posed)};
  ht_walk(query->world, query->collides_with, &finding.walk);
  if (finding.body == HT_NO_BODY) return HT_NO_BODY;
  Posed posed = ht_body_posed(query->world, finding.body, NULL);
  *tolerance = ht_tolerance(&query->posed, &posed);
  return finding.body;
}

static int list_found(Finding* finding) {
  World* world = finding->query->world;
  world->found.count = 0;
  ht_walk(world, finding->query->collides_with, &finding->walk);
  if (finding->count > 1) ht_sort(world->found.items, (uint32_t)finding->count);
  return finding->count;
}

int ht_find_overlaps(const Query* query, bool pick) {
  Finding finding = {.walk = ht_query_walk(query, (Vec){0, 0}, find),
                     .query = query,
                     .wanted = pick ? CONTAINS : OVERLAPS,
                     .radius = radius_of(&query->posed)};
  return list_found(&finding);
}

int ht_find_overlaps_of_body(Query* query, uint32_t id) {
  const World* world = query->world;
  if (!ht_has_extent(world, id)) return 0;
  query->posed.shape = NULL;
  query->posed.matrix.shift = world->position[id];
  Finding finding = {.walk = {.visit = find, .box = ht_body_bounds(world, id), .limit = 1},
                     .query = query,
                     .wanted = OVERLAPS,
                     .radius = world->proxy[id].radius,
                     .own = id};
  return list_found(&finding);
}

BodyHit ht_hit_body(const Query* query, Vec move, uint32_t id) {
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed)) return ht_no_body_hit();
  BodyHit found = {.hit = ht_first_hit(&query->posed, move, &posed, query->touching), .body = id};
  ht_complete_hit(&found.hit, &query->posed, &posed);
  return found;
}

typedef struct {
  Walk walk;
  const Query* query;
  Path path;
  Ranking ranking;
  BodyHit best;
} Earliest;

// The hit of shapes that start apart, unless it is well after `limit`. Where pieces tie, a search that is cut
// short may choose another than a whole one. So the short search only tells whether there is a hit.
static bool cast_until(const Pair* pair, const Path* path, double limit, Hit* hit) {
  *hit = ht_no_hit();
  hit->time = limit;
  if (!ht_cast(pair, path, hit)) return false;
  if (limit == 1 || (pair->a.posed.shape->kind == HT_CONVEX && pair->b.posed.shape->kind == HT_CONVEX))
    return true;
  *hit = ht_no_hit();
  return ht_cast(pair, path, hit);
}

static void keep_first(Walk* walk, uint32_t id) {
  Earliest* earliest = (Earliest*)walk;
  const Query* query = earliest->query;
  BodyHit* best = &earliest->best;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(query, id, &filter, &posed) || (best->hit.inside && id > best->body)) return;
  Hit hit = {.inside = ht_bounds_meet(walk->box, ht_body_bounds(query->world, id)) &&
                       ht_overlaps(&query->posed, &posed, query->touching)};
  double tolerance = ht_tolerance(&query->posed, &posed), rounding = tolerance * earliest->path.slowness;
  if (!hit.inside) {
    if (best->hit.inside || ht_is_still(walk->move)) return;
    Pair pair;
    ht_pair(&pair, &query->posed, &posed, query->touching);
    double limit = ht_ranking_limit(&earliest->ranking, HT_KERNEL_MARGIN * rounding);
    if (!cast_until(&pair, &earliest->path, limit, &hit)) return;
  }
  if (ht_takes_lead(&earliest->ranking, &hit, id, HT_PROBE_ACROSS * rounding))
    *best = (BodyHit){.hit = hit, .body = id, .tolerance = tolerance};
  walk->limit = ht_ranking_limit(&earliest->ranking, HT_KERNEL_MARGIN * rounding);
}

BodyHit ht_first_body(const Query* query, Vec move) {
  Earliest earliest = {.walk = ht_query_walk(query, move, keep_first),
                       .query = query,
                       .path = {.move = move},
                       .ranking = ht_ranking(1),
                       .best = ht_no_body_hit()};
  if (!ht_is_still(move)) earliest.path = ht_path((Vec){0, 0}, move);
  do {
    earliest.ranking = ht_ranking(earliest.ranking.earliest);
    ht_walk(query->world, query->collides_with, &earliest.walk);
  } while (earliest.ranking.unsettled);
  BodyHit* best = &earliest.best;
  if (best->hit.inside) return ht_hit_body(query, move, best->body);
  ht_keep_first_pinch(query, move, best);
  Obstacle obstacle = ht_world_obstacle(query, best->tolerance);
  ht_settle_corner(&obstacle, move * best->hit.time, &best->hit.touch.surface);
  return *best;
}
