// Runs the queries between two shapes on the bodies that a walk finds.
#include "world/lookup.h"

#include "base/sort.h"
#include "queries/overlap.h"

bool ht_sees(const Seeker* seeker, uint32_t id, TileFilter* filter, Posed* posed) {
  const World* world = seeker->world;
  if (!(world->tag[id].layer & seeker->collides_with) || (world->flags[id] & HT_IGNORED) || id == seeker->id)
    return false;
  if (seeker->id != HT_NO_BODY && !(world->tag[id].collides_with & world->tag[seeker->id].layer))
    return false;
  if (!seeker->one_ways && (world->form[id].one_way[0] || world->form[id].one_way[1])) return false;
  *filter =
      (TileFilter){.layers = seeker->collides_with, .sensors = seeker->sensors, .one_ways = seeker->one_ways};
  *posed = ht_body_posed(world, id, filter);
  return posed->filter || seeker->sensors || !(world->flags[id] & HT_SENSOR);
}

Walk ht_seeker_walk(const Seeker* seeker, Vec move, void (*visit)(Walk* walk, uint32_t id)) {
  Box box = ht_extent(seeker->posed.shape, &seeker->posed.matrix);
  if (ht_box_is_empty(box)) return (Walk){visit, ht_splat(0), move, HT_STOP};
  return (Walk){visit, ht_rough(box), move, 1};
}

typedef struct {
  Walk walk;
  const Seeker* seeker;
  PairVisitor visit;
  void* context;
} PairWalk;

static void visit_as_pair(Walk* walk, uint32_t id) {
  const PairWalk* pairs = (const PairWalk*)walk;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(pairs->seeker, id, &filter, &posed)) return;
  Pair pair;
  ht_pair(&pair, &pairs->seeker->posed, &posed, false);
  if (pairs->visit(&pair, pairs->context)) walk->limit = HT_STOP;
}

static bool each_body(const Obstacle* obstacle, Vec offset, PairVisitor visit, void* context) {
  const Seeker* seeker = obstacle->source;
  Seeker moved = *seeker;
  moved.posed.matrix.shift = moved.posed.matrix.shift + offset;
  PairWalk pairs = {ht_seeker_walk(&moved, (Vec){0, 0}, visit_as_pair), seeker, visit, context};
  ht_walk(seeker->world, seeker->collides_with, &pairs.walk);
  return pairs.walk.limit == HT_STOP;
}

Obstacle ht_world_obstacle(const Seeker* seeker, double tolerance) {
  return (Obstacle){each_body, seeker, tolerance};
}

typedef struct {
  Walk walk;
  const Seeker* seeker;
  enum { ANY, OVERLAPS, CONTAINS, HITS } wanted;
  int count;
  uint32_t body;
  double tolerance;
} Finding;

static void find(Walk* walk, uint32_t id) {
  Finding* finding = (Finding*)walk;
  const Seeker* seeker = finding->seeker;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(seeker, id, &filter, &posed)) return;
  double key = 0;
  if (finding->wanted == HITS) {
    Hit hit = ht_first_hit(&seeker->posed, walk->move, &posed, seeker->touching);
    if (!ht_is_hit(&hit)) return;
    key = hit.time;
  } else if (finding->wanted == CONTAINS ? !ht_contains(&posed, seeker->posed.matrix.shift)
                                         : !ht_overlaps(&seeker->posed, &posed, seeker->touching)) {
    return;
  }
  if (finding->wanted == ANY) {
    finding->body = id;
    finding->tolerance = ht_tolerance(&seeker->posed, &posed);
    walk->limit = HT_STOP;
    return;
  }
  Array* found = &seeker->world->found;
  if (ht_array_reserve(found, found->count + sizeof(Ranked), 1)) {
    ((Ranked*)found->items)[finding->count++] = (Ranked){key, id};
    found->count += sizeof(Ranked);
  } else {
    finding->count = -1;
    walk->limit = HT_STOP;
  }
}

uint32_t ht_any_overlap(const Seeker* seeker, double* tolerance) {
  Finding finding = {ht_seeker_walk(seeker, (Vec){0, 0}, find), seeker, ANY, 0, HT_NO_BODY, 0};
  ht_walk(seeker->world, seeker->collides_with, &finding.walk);
  *tolerance = finding.tolerance;
  return finding.body;
}

static int find_all(Finding finding) {
  World* world = finding.seeker->world;
  world->found.count = 0;
  ht_walk(world, finding.seeker->collides_with, &finding.walk);
  if (finding.count > 1) ht_sort(world->found.items, (uint32_t)finding.count);
  return finding.count;
}

int ht_find_overlaps(const Seeker* seeker, bool pick) {
  return find_all(
      (Finding){ht_seeker_walk(seeker, (Vec){0, 0}, find), seeker, pick ? CONTAINS : OVERLAPS, 0, 0, 0});
}

int ht_find_hits(const Seeker* seeker, Vec move) {
  return find_all((Finding){ht_seeker_walk(seeker, move, find), seeker, HITS, 0, 0, 0});
}

BodyHit ht_hit_body(const Seeker* seeker, Vec move, uint32_t id) {
  TileFilter filter;
  Posed posed;
  if (!ht_sees(seeker, id, &filter, &posed)) return ht_no_body_hit();
  BodyHit found = {ht_first_hit(&seeker->posed, move, &posed, seeker->touching), id, 0};
  ht_complete_hit(&found.hit, &seeker->posed, &posed);
  return found;
}

BodyHit ht_cast_at(const Seeker* seeker, const Path* path, uint32_t id, const Posed* posed,
                   const BodyHit* best) {
  BodyHit found = ht_no_body_hit();
  found.hit.time = best->hit.time;
  Pair pair;
  ht_pair(&pair, &seeker->posed, posed, seeker->touching);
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
  const Seeker* seeker;
  Path path;
  BodyHit best;
} Earliest;

static void keep_first(Walk* walk, uint32_t id) {
  Earliest* earliest = (Earliest*)walk;
  const Seeker* seeker = earliest->seeker;
  BodyHit* best = &earliest->best;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(seeker, id, &filter, &posed) || (best->hit.inside && id > best->body)) return;
  if (ht_roughs_meet(walk->box, ht_body_rough(seeker->world, id)) &&
      ht_overlaps(&seeker->posed, &posed, seeker->touching)) {
    *best = (BodyHit){{.inside = true}, id, 0};
    walk->limit = 0;
  } else if (!best->hit.inside && !ht_is_still(walk->move)) {
    BodyHit hit = ht_cast_at(seeker, &earliest->path, id, &posed, best);
    ht_keep_earlier(best, &hit, &earliest->path, walk);
  }
}

BodyHit ht_first_body(const Seeker* seeker, Vec move) {
  Earliest earliest = {
      ht_seeker_walk(seeker, move, keep_first), seeker, {{0, 0}, move, {0, 0}, 0}, ht_no_body_hit()};
  if (!ht_is_still(move)) earliest.path = ht_path((Vec){0, 0}, move);
  ht_walk(seeker->world, seeker->collides_with, &earliest.walk);
  BodyHit* best = &earliest.best;
  if (best->hit.inside) return ht_hit_body(seeker, move, best->body);
  Obstacle obstacle = ht_world_obstacle(seeker, best->tolerance);
  ht_settle_corner(&obstacle, move * best->hit.time, &best->hit.touch.surface);
  return *best;
}
