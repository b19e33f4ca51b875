// Chooses between the fast paths and the search for a sweep, and completes what they find.
#include "queries/sweep.h"

#include "queries/cells/mask_sweep.h"
#include "queries/contact.h"
#include "queries/convex/convex_pair.h"
#include "queries/convex/rounded_pair.h"
#include "queries/gap.h"
#include "queries/overlap.h"
#include "queries/rays/ray.h"

HT_NOINLINE static void settle_corner(const Posed* a, Vec move, const Posed* b, Hit* hit) {
  Pair pair;
  ht_pair(&pair, a, b, false);
  Obstacle obstacle = ht_pair_obstacle(&pair);
  ht_settle_corner(&obstacle, move * hit->time, &hit->touch.surface);
}

// `hit` starts as a miss. Unlike the kernels, this also finds the hit's `exit` and `instant`.
HT_NOINLINE static void find_hit_in_general(const Posed* a, Vec move, const Posed* b, bool touching,
                                            Hit* hit) {
  if (a->shape->kind == HT_MASK && b->shape->kind == HT_MASK && !touching &&
      ht_mask_sweep(a, move, b, hit) != HT_UNDECIDED)
    return;
  if (ht_overlaps(a, b, touching)) {
    hit->inside = true;
    hit->time = 0;
    return;
  }
  if (ht_is_still(move) || ht_is_collapsed(&a->matrix)) return;
  Pair pair;
  ht_pair(&pair, a, b, touching);
  Path path = ht_path((Vec){0, 0}, move);
  if (ht_cast(&pair, &path, hit) && !ht_is_zero(hit->touch.surface.other)) settle_corner(a, move, b, hit);
  HT_ASSERT(hit->time >= 0 && hit->time <= 1);
}

Hit ht_first_hit(const Posed* a, Vec move, const Posed* b, bool touching) {
  Hit hit = ht_no_hit();
  if (a->shape != HT_POINT || touching) {
    RoundedPair pair;
    if (ht_rounded_pair(a, b, &pair) && ht_rounded_sweep(&pair, move, &hit) != HT_UNDECIDED) return hit;
    if (ht_are_polygons(a, b) && ht_polygon_sweep(a, move, b, touching, &hit) != HT_UNDECIDED) return hit;
    find_hit_in_general(a, move, b, touching, &hit);
    return hit;
  }
  Ray ray = ht_ray(a->matrix.shift, move);
  int grazes = 0;
  if (ht_ray_first_hit(&ray, b, 1, &hit, &grazes) && !ht_is_zero(hit.touch.surface.other))
    settle_corner(a, move, b, &hit);
  return hit;
}

void ht_complete_hit(Hit* hit, const Posed* a, const Posed* b) {
  if (!hit->inside) return;
  hit->touch = ht_contact(a, b);
  // The contact's point is where the shapes would touch once pushed apart. A sweep reports a point that they
  // share now.
  hit->touch.point = a->shape == HT_POINT ? a->matrix.shift : ht_find_gap(a, b).on_b;
}

HT_NOINLINE static bool times_in_general(const Posed* a, Vec move, const Posed* b, bool touching,
                                         double* enter, double* exit) {
  Hit hit = ht_no_hit();
  find_hit_in_general(a, move, b, touching, &hit);
  if (!ht_is_hit(&hit)) return false;
  *enter = -INFINITY;
  *exit = INFINITY;
  if (ht_is_still(move)) return true;
  Pair pair;
  ht_pair(&pair, a, b, touching);
  Obstacle obstacle = ht_pair_obstacle(&pair);
  Path forward = ht_path((Vec){0, 0}, move), back = ht_path((Vec){0, 0}, -move);
  *enter = hit.inside ? -ht_escape(&obstacle, &back, 0, INFINITY) : hit.time;
  // A hit on something thin has no duration. Look a little further for an overlap that follows.
  double way_in = hit.instant ? 4 * HT_PROBE_ALONG * pair.tolerance * forward.slowness : 0;
  double start = ht_max(hit.exit, hit.time) + way_in;
  // The ends of a seam only touch the shape, so its middle stands for it.
  if (hit.touch.surface.feature == HT_SEAM && !hit.instant) start = (hit.time + hit.exit) / 2;
  *exit = ht_escape(&obstacle, &forward, start, INFINITY);
  if (way_in > 0 && *exit == start) *exit = hit.time;
  return true;
}

bool ht_overlap_times(const Posed* a, Vec move, const Posed* b, bool touching, double* enter, double* exit) {
  if (ht_is_collapsed(&a->matrix) || ht_is_collapsed(&b->matrix)) return false;
  if (a->shape->kind == HT_CONVEX && b->shape->kind == HT_CONVEX && !ht_is_still(move)) {
    Verdict verdict = ht_convex_times(a, move, b, touching, enter, exit);
    if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  }
  return times_in_general(a, move, b, touching, enter, exit);
}
