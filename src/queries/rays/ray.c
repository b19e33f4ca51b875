// Answers a ray by the general search, from wherever the ray kernels became unsure.
#include "queries/rays/ray.h"

#include "queries/cells/cell_overlap.h"
#include "queries/search/cast.h"
#include "queries/search/overlap_search.h"

// The kernels' doubt is mostly settled within a few pixels, and a search of a mask or grid costs less the
// shorter its path. So the search takes a stretch of this many pixels, and then ever longer ones.
static const double FIRST_STRETCH = 4, STRETCH_GROWTH = 8;

static bool starts_inside(const Pair* pair, const Posed* posed, Vec from) {
  Verdict verdict =
      ht_has_cells(posed->shape) ? ht_point_in_cells(posed, from, pair->tolerance) : HT_UNDECIDED;
  return verdict == HT_UNDECIDED ? ht_overlaps_at(pair, (Vec){0, 0}) : verdict == HT_HIT;
}

bool ht_search_ray(const Ray* ray, const Posed* posed, double start, double limit, Hit* hit) {
  Posed point = {.shape = HT_POINT, .matrix = ht_translation(ray->from)};
  if (ht_is_collapsed(&posed->matrix)) return false;
  Pair pair;
  ht_pair(&pair, &point, posed, false);
  if (start == 0 && starts_inside(&pair, posed, ray->from)) {
    *hit = (Hit){.inside = true};
    return true;
  }
  if (ht_is_still(ray->move)) return false;
  Path path = ht_path((Vec){0, 0}, ray->move);
  Hit best = ht_no_hit();
  best.time = limit;
  double stretch = posed->shape->kind >= HT_MASK ? FIRST_STRETCH * path.slowness : 1;
  while (!ht_cast_between(&pair, NULL, &path, start, start + stretch, &best)) {
    start += stretch;
    stretch *= STRETCH_GROWTH;
    if (start >= limit) return false;
  }
  *hit = best;
  return true;
}
