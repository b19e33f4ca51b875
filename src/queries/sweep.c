// Time of impact: casts a ray against the Minkowski difference of each pair of pieces, and keeps the
// earliest.
#include "queries/sweep.h"

#include "queries/contact.h"
#include "queries/mask_sweep.h"
#include "queries/overlap.h"
#include "queries/ray_scan.h"
#include "queries/seams.h"

typedef struct {
  Search search;
  const Pair* pair;
  Hit* best;
  double slack; // times this close are the same time
  bool found;
  double horizon; // later hits are left for a later search, which may find an earlier one
} Cast;

// Keeps the hit of `span` if it is earlier than the best so far, or as early on a feature that wins the tie.
static void keep_if_earlier(Cast* cast, const Leaves* leaves, const Span* span, bool seam) {
  const Path* path = cast->search.path;
  Hit* best = cast->best;
  double time = ht_clamp(span->enter, 0, 1);
  if (time > ht_min(best->time, cast->horizon) + cast->slack || best->inside) return;
  Vec offset = ht_path_at(path, time);
  Surface surface = ht_blocking_surface(&leaves->difference, offset, path->move, cast->search.tolerance);
  if (seam) surface.feature = HT_SEAM;
  if (time >= best->time - cast->slack && surface.feature >= best->touch.surface.feature) return;
  best->touch.surface = surface;
  ht_locate(&best->touch, cast->pair, leaves, offset);
  best->time = time;
  best->exit = span->exit;
  best->instant = span->instant;
  cast->found = true;
  // Nothing at the same time beats a face.
  cast->search.limit = time + (surface.feature == HT_FACE ? -cast->slack : cast->slack);
}

static void cast_pieces(Search* search, const Leaves* leaves) {
  Cast* cast = (Cast*)search;
  bool touching = cast->pair->touching;
  Span spans[2];
  for (int i = 0, count = ht_spans(&leaves->difference, search->path, search->tolerance, touching, spans);
       i < count; i++) {
    if (spans[i].first > 1 || spans[i].last <= 0) continue;
    keep_if_earlier(cast, leaves, spans + i, false);
    return;
  }
  if (!touching && (ht_is_thin(&leaves->a) || ht_is_thin(&leaves->b)) &&
      ht_enters_seam(leaves, search->path, search->tolerance, spans)) {
    keep_if_earlier(cast, leaves, spans, true);
  }
}

bool ht_cast(const Pair* pair, const Path* path, Hit* best) {
  double slack = HT_PROBE_ACROSS * pair->tolerance * path->slowness;
  double limit = ht_min(best->time + slack, 1);
  Cast cast = {.search = {.visit = cast_pieces, .path = path, .limit = limit, .tolerance = pair->tolerance},
               .pair = pair,
               .best = best,
               .slack = slack,
               .horizon = 1};
  Search* search = &cast.search;
  // A ray searches a mask only round the pixels that it comes near.
  RayScan scan;
  if (ht_scan_begin(&scan, pair, path, limit)) {
    HT_FAST_PATH("ray scan");
    while (!cast.found && ht_scan_next(&scan, &search->start, &cast.horizon)) {
      search->limit = cast.horizon + slack;
      ht_search(search, &pair->a, &pair->b);
    }
    return cast.found;
  }
  ht_search(search, &pair->a, &pair->b);
  return cast.found;
}

Hit ht_first_hit(const Posed* a, Vec move, const Posed* b, bool touching) {
  Hit hit = ht_no_hit();
  if (ht_overlaps(a, b, touching)) return (Hit){.inside = true};
  if (ht_is_still(move) || ht_is_collapsed(&a->matrix)) return hit;
  if (a->shape->kind == HT_MASK && b->shape->kind == HT_MASK && !touching &&
      ht_mask_sweep(a, move, b, &hit) != HT_UNDECIDED) {
    HT_FAST_PATH("mask sweep");
    return hit;
  }
  Pair pair;
  ht_pair(&pair, a, b, touching);
  Path path = ht_path((Vec){0, 0}, move);
  if (!ht_cast(&pair, &path, &hit)) return hit;
  HT_ASSERT(hit.time >= 0 && hit.time <= 1);
  pair.touching = false;
  Obstacle obstacle = ht_pair_obstacle(&pair);
  ht_settle_corner(&obstacle, ht_path_at(&path, hit.time), &hit.touch.surface);
  return hit;
}

void ht_complete_hit(Hit* hit, const Posed* a, const Posed* b) {
  if (!hit->inside) return;
  hit->touch = ht_contact(a, b);
  // The contact's point is where the shapes would touch once pushed apart. A sweep reports a point that they
  // share now.
  hit->touch.point = a->shape == HT_POINT ? a->matrix.shift : ht_distance(a, b).on_b;
}

bool ht_overlap_times(const Posed* a, Vec move, const Posed* b, bool touching, double* enter, double* exit) {
  Hit hit = ht_first_hit(a, move, b, touching);
  if (!ht_is_hit(&hit)) return false;
  *enter = -INFINITY;
  *exit = INFINITY;
  if (ht_is_still(move)) return true;
  Pair pair;
  ht_pair(&pair, a, b, touching);
  Obstacle obstacle = ht_pair_obstacle(&pair);
  Path forward = ht_path((Vec){0, 0}, move), back = ht_path((Vec){0, 0}, -move);
  *enter = hit.inside ? -ht_escape(&obstacle, &back, 0, INFINITY) : hit.time;
  // A hit on a seam or on something thin has no duration. Look a little further for an overlap that follows.
  double way_in = hit.instant || hit.touch.surface.feature == HT_SEAM
                      ? 4 * HT_PROBE_ALONG * pair.tolerance * forward.slowness
                      : 0;
  double start = ht_max(hit.exit, hit.time) + way_in;
  *exit = ht_escape(&obstacle, &forward, start, INFINITY);
  if (way_in > 0 && *exit == start) *exit = hit.time;
  return true;
}
