// How a mover overlaps its surroundings: whether it does, how deeply, and where that ends.
#include "queries/overlap.h"

#include "movement/surroundings/surroundings.h"
#include "queries/search/obstacle.h"

// Pairs the mover with one of the bodies that are left whole. False if that body is a ledge.
static bool pair_with_whole(const Surroundings* around, uint32_t index, Vec position, TileFilter* filter,
                            Pair* pair) {
  uint32_t id = around->whole[index];
  if (around->view->world->flags[id] & HT_ONE_WAY) return false;
  Posed mover = ht_mover_at(around->view, position),
        solid = ht_blocker_posed(around->view, id, false, filter);
  ht_pair(pair, &mover, &solid, false);
  return true;
}

uint32_t ht_solid_at(Surroundings* around, Vec position) {
  ht_cover(around, position, (Vec)0);
  for (int i = 0; i < around->barrier_count; i++) {
    if (ht_is_in_solid_barrier(around->barriers + i, position)) return around->barriers[i].body;
  }
  for (uint32_t i = 0; i < around->whole_count; i++) {
    uint32_t id = around->whole[i];
    TileFilter filter;
    Posed mover = ht_mover_at(around->view, position),
          solid = ht_blocker_posed(around->view, id, false, &filter);
    if (!(around->view->world->flags[id] & HT_ONE_WAY) && ht_overlaps(&mover, &solid, false)) return id;
  }
  return HT_NO_BODY;
}

uint32_t ht_count_loose_overlaps(const Surroundings* around, Vec position) {
  uint32_t count = 0, last = HT_NO_BODY;
  for (const Barrier* barrier = around->barriers; barrier < around->barriers + around->barrier_count;
       barrier++) {
    if (barrier->body == last || (around->view->world->flags[barrier->body] & HT_STATIC) ||
        !ht_is_in_solid_barrier(barrier, position))
      continue;
    last = barrier->body;
    count++;
  }
  return count;
}

const Barrier* ht_deepest_barrier(const Surroundings* around, Vec position, Surface* deepest) {
  const Barrier* found = NULL;
  deepest->distance = 0;
  for (int i = 0; i < around->barrier_count; i++) {
    const Barrier* barrier = around->barriers + i;
    if (!ht_is_in_solid_barrier(barrier, position)) continue;
    if (!barrier->pieces) {
      double gap = ht_box_gap(barrier->core, position);
      if (gap > 0) gap = ht_length(ht_away_from(barrier->core, position));
      if (gap - barrier->radius >= deepest->distance) continue;
    }
    Vec corners[4];
    Piece piece = ht_barrier_piece(barrier, corners);
    Surface own = ht_clearance(&piece, position, barrier->tolerance);
    if (own.distance < deepest->distance) *deepest = own, found = barrier;
  }
  return found;
}

bool ht_deepest_at(Surroundings* around, Vec position, Surface* surface) {
  ht_cover(around, position, (Vec)0);
  Touch deepest = ht_within(0);
  ht_deepest_barrier(around, position, &deepest.surface);
  for (uint32_t i = 0; i < around->whole_count; i++) {
    TileFilter filter;
    Pair pair;
    Touch own = deepest;
    if (pair_with_whole(around, i, position, &filter, &pair) &&
        ht_nearest(&pair, (Vec)0, (Vec){0, -1}, &own) && own.surface.distance < -pair.tolerance)
      deepest = own;
  }
  *surface = deepest.surface;
  return surface->feature != HT_NOTHING;
}

double ht_pass_barriers(const Surroundings* around, Vec from, Vec direction, double gone) {
  for (int i = 0; i < around->barrier_count; i++) {
    Vec position = ht_along(from, direction, gone);
    if (ht_is_in_solid_barrier(around->barriers + i, position))
      gone += ht_leave_barrier(around->barriers + i, position, direction);
  }
  return gone;
}

// The same for all solids.
static double pass_solids(const Surroundings* around, Vec from, Vec direction, double gone, double limit) {
  gone = ht_pass_barriers(around, from, direction, gone);
  for (uint32_t i = 0; i < around->whole_count && gone <= limit; i++) {
    TileFilter filter;
    Pair pair;
    if (!pair_with_whole(around, i, from, &filter, &pair)) continue;
    Obstacle solid = ht_pair_obstacle(&pair);
    Path path = ht_path((Vec)0, direction);
    gone = ht_escape(&solid, &path, gone, limit);
  }
  return gone;
}

double ht_exit_along(Surroundings* around, Vec from, Vec direction, double limit) {
  double gone = 0, stride = ht_max(around->margin, around->longest / 8);
  for (;;) {
    double end = ht_min(gone + stride, limit), before;
    ht_cover(around, ht_along(from, direction, gone), direction * (end - gone));
    do {
      before = gone;
      gone = pass_solids(around, from, direction, gone, limit);
    } while (gone > before && gone <= end);
    if (gone <= end || gone > limit) return gone;
    stride *= 2;
  }
}

bool ht_search_ledges(const Surroundings* around, Vec position, uint32_t body) {
  for (int i = 0; i < around->barrier_count; i++) {
    const Barrier* barrier = around->barriers + i;
    if (barrier->body == body && !ht_is_zero(barrier->way) && ht_is_in_barrier(barrier, position))
      return true;
  }
  return around->whole_count > 0 && ht_has_ledges(around->view->world, body);
}
