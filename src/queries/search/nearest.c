// Searches for the nearest pieces.
#include "queries/search/nearest.h"

#include "convex/meeting.h"

void ht_locate(Touch* touch, const Pair* pair, const Leaves* leaves, Vec offset) {
  Vec point = ht_touch_point(&leaves->a, &leaves->b, offset, &touch->surface, pair->tolerance);
  touch->in_a = ht_where(leaves->node_a, point - offset);
  touch->in_b = ht_where(leaves->node_b, point);
  touch->point = point + pair->origin;
}

typedef struct {
  Search search;
  const Pair* pair;
  Vec favoured;
  Touch* best;
  bool found;
} Nearest;

// Ranks surfaces that are equally near: the lowest wins.
static double tie_rank(const Surface* surface, Vec favoured) {
  return surface->feature - ht_dot(surface->normal, favoured);
}

static void keep_nearest(Search* search, const Leaves* leaves) {
  Nearest* nearest = (Nearest*)search;
  Surface surface = ht_clearance(&leaves->difference, search->offset, search->tolerance),
          *best = &nearest->best->surface;
  if (surface.distance > best->distance + search->tolerance) return;
  if (surface.distance >= best->distance - search->tolerance &&
      tie_rank(&surface, nearest->favoured) >= tie_rank(best, nearest->favoured)) {
    return;
  }
  *best = surface;
  nearest->found = true;
  ht_locate(nearest->best, nearest->pair, leaves,
            ht_along(search->offset, surface.normal, -surface.distance));
  // Equally near pieces are still visited if these touch, as only then does the tie-break matter.
  search->limit =
      surface.distance + (fabs(surface.distance) <= 2 * search->tolerance ? 1 : -1) * search->tolerance;
}

bool ht_nearest(const Pair* pair, Vec offset, Vec favoured, Touch* best) {
  Search search = {.visit = keep_nearest,
                   .offset = offset,
                   .limit = best->surface.distance + pair->tolerance,
                   .tolerance = pair->tolerance};
  Nearest nearest = {.search = search, .pair = pair, .favoured = favoured, .best = best};
  ht_search(&nearest.search, &pair->a, &pair->b);
  return nearest.found;
}

typedef struct {
  Search search;
  Gap gap;
} Distance;

static void keep_gap(Search* search, const Leaves* leaves) {
  Gap* gap = &((Distance*)search)->gap;
  Surface surface = ht_clearance(&leaves->difference, search->offset, search->tolerance);
  if (surface.distance <= search->tolerance) {
    Vec common = ht_common_point(&leaves->a, &leaves->b, &surface, search->tolerance);
    *gap = (Gap){.distance = 0, .on_a = common, .on_b = common};
    search->limit = HT_STOP;
  } else if (surface.distance < gap->distance) {
    Vec across = surface.normal * surface.distance;
    Vec on_b = ht_touch_point(&leaves->a, &leaves->b, -across, &surface, search->tolerance);
    *gap = (Gap){.distance = surface.distance, .on_a = on_b + across, .on_b = on_b};
    search->limit = ht_max(surface.distance - search->tolerance, search->tolerance);
  }
}

Gap ht_distance(const Posed* a, const Posed* b) {
  Pair pair;
  ht_pair(&pair, a, b, true);
  Distance found = {.search = {.visit = keep_gap, .limit = INFINITY, .tolerance = pair.tolerance},
                    .gap = {.distance = INFINITY}};
  ht_search(&found.search, &pair.a, &pair.b);
  Gap gap = found.gap;
  if (gap.distance == INFINITY)
    return (Gap){.distance = INFINITY, .on_a = a->matrix.shift, .on_b = b->matrix.shift};
  return (Gap){.distance = gap.distance, .on_a = gap.on_a + pair.origin, .on_b = gap.on_b + pair.origin};
}
