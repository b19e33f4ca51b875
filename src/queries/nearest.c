// Searches for the nearest pieces.
#include "queries/nearest.h"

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

static double demerit(const Surface* surface, Vec favoured) {
  return surface->feature - ht_dot(surface->normal, favoured);
}

static void keep_nearest(Search* search, const Leaves* leaves) {
  Nearest* nearest = (Nearest*)search;
  Surface surface = ht_clearance(&leaves->difference, search->offset, search->tolerance),
          *best = &nearest->best->surface;
  if (surface.distance > best->distance + search->tolerance) return;
  if (surface.distance >= best->distance - search->tolerance &&
      demerit(&surface, nearest->favoured) >= demerit(best, nearest->favoured)) {
    return;
  }
  *best = surface;
  nearest->found = true;
  ht_locate(nearest->best, nearest->pair, leaves,
            ht_along(search->offset, surface.normal, -surface.distance));
  // Ties matter only between pieces that touch.
  search->limit =
      surface.distance + (fabs(surface.distance) <= 2 * search->tolerance ? 1 : -1) * search->tolerance;
}

bool ht_nearest(const Pair* pair, Vec offset, Vec favoured, Touch* best) {
  Search search = {keep_nearest, NULL, offset, best->surface.distance + pair->tolerance, pair->tolerance, 0};
  Nearest nearest = {search, pair, favoured, best, false};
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
    Vec common = ht_common_point(&leaves->a, &leaves->b, search->tolerance);
    *gap = (Gap){0, common, common};
    search->limit = HT_STOP;
  } else if (surface.distance < gap->distance) {
    Vec across = surface.normal * surface.distance;
    Vec on_b = ht_touch_point(&leaves->a, &leaves->b, -across, &surface, search->tolerance);
    *gap = (Gap){surface.distance, on_b + across, on_b};
    search->limit = ht_max(surface.distance - search->tolerance, search->tolerance);
  }
}

Gap ht_distance(const Posed* a, const Posed* b) {
  Pair pair;
  ht_pair(&pair, a, b, true);
  Distance found = {{keep_gap, NULL, {0, 0}, INFINITY, pair.tolerance, 0}, {INFINITY, {0, 0}, {0, 0}}};
  ht_search(&found.search, &pair.a, &pair.b);
  Gap gap = found.gap;
  if (gap.distance == INFINITY) return (Gap){INFINITY, a->matrix.shift, b->matrix.shift};
  return (Gap){gap.distance, gap.on_a + pair.origin, gap.on_b + pair.origin};
}
