// Time of impact by the general search: casts a ray against the Minkowski difference of each pair of pieces,
// and keeps the earliest hit.
#include "queries/search/cast.h"

#include "queries/search/seams.h"

typedef struct {
  Search search;
  const Pair* pair;
  const Obstacle* others; // see ht_cast_among; or NULL
  Hit* best;
  double slack; // times this close are the same time
  bool found;
  double horizon; // later hits are left for a later search, which may find an earlier one
} Cast;

// Of the two sides of a seam, the one that opposes the move more wins.
static bool wins_tie(const Surface* surface, const Surface* rival, Vec direction) {
  if (surface->feature != HT_SEAM || rival->feature != HT_SEAM) return surface->feature < rival->feature;
  return ht_dot(surface->normal - rival->normal, direction) < -HT_SAME_DIRECTION;
}

// Keeps the hit of `span` if it is earlier than the best so far, or as early on a feature that wins the tie.
static void keep_if_earlier(Cast* cast, const Leaves* leaves, const Span* span, bool seam) {
  const Path* path = cast->search.path;
  Hit* best = cast->best;
  double time = ht_clamp(span->enter, 0, 1);
  if (time > ht_min(best->time, cast->horizon) + cast->slack || best->inside) return;
  Vec offset = ht_path_at(path, time);
  Surface surface = ht_blocking_surface(&leaves->difference, offset, path->move, cast->search.tolerance);
  if (seam) {
    // A curve that is grazed has no side that faces the move.
    if (ht_dot(surface.normal, path->direction) > -HT_SAME_DIRECTION) surface.normal = -path->direction;
    surface.feature = HT_SEAM;
  }
  if (time >= best->time - cast->slack && !wins_tie(&surface, &best->touch.surface, path->direction)) return;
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
      ht_enters_seam_among(leaves, cast->others, search->path, search->tolerance, spans)) {
    keep_if_earlier(cast, leaves, spans, true);
  }
}

bool ht_cast_between(const Pair* pair, const Obstacle* others, const Path* path, double start, double end,
                     Hit* best) {
  double slack = HT_PROBE_ACROSS * pair->tolerance * path->slowness;
  double limit = ht_min(ht_min(best->time, end) + slack, 1);
  Cast cast = {.search = {.visit = cast_pieces,
                          .path = path,
                          .limit = limit,
                          .tolerance = pair->tolerance,
                          .start = start,
                          .end = ht_min(end + slack, 1)},
               .pair = pair,
               .others = others,
               .best = best,
               .slack = slack,
               .horizon = end};
  ht_search(&cast.search, &pair->a, &pair->b);
  return cast.found;
}
