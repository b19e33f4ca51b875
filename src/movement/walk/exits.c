// Follows a direction exactly to where the overlap ends. That is a way out only if the body's centre gets
// there without entering a solid.
#include "movement/walk/escape.h"
#include "queries/overlap.h"
#include "queries/sweep.h"

static Posed point_at(Vec position) { return (Posed){.shape = HT_POINT, .matrix = ht_translation(position)}; }

// A point on a surface is not buried, but one on the seam between two bodies is. The probes round the centre
// are at an angle of one radian, along which no seam of a level runs.
bool ht_is_buried(const Escape* escape) {
  Vec step = (Vec){0.5403023058681398, 0.8414709848078965} * (HT_PROBE_ALONG * escape->tolerance);
  for (int i = 0; i < 4; i++, step = ht_perpendicular(step)) {
    Posed probe = point_at(escape->centre + step);
    if (!ht_is_in_solid(escape->mover->view, &probe)) return false;
  }
  return true;
}

static bool ray_hits(Vec from, Vec move, const Posed* solid, bool touching) {
  Posed point = point_at(from);
  Hit hit = ht_first_hit(&point, move, solid, touching);
  return ht_is_hit(&hit);
}

// Whether the centre, having left a solid that buries it, comes to that solid again.
static bool enters_again(Vec centre, Vec push, const Posed* solid) {
  if (solid->shape->kind == HT_CONVEX && ((const Convex*)solid->shape)->hole < 0) return false;
  Posed point = point_at(centre);
  Pair pair;
  ht_pair(&pair, &point, solid, false);
  Obstacle obstacle = ht_pair_obstacle(&pair);
  Path path = ht_path((Vec)0, push);
  double left = ht_escape(&obstacle, &path, 0, 1);
  return left < 1 && ray_hits(ht_along(centre, push, left), push * (1 - left), solid, false);
}

bool ht_crosses_solid(const Escape* escape, const Viewpoint* view, Vec push) {
  const Vec centre = escape->centre;
  const Posed point = point_at(centre);
  bool left = false, right = false;
  for (uint32_t i = 0, count = ht_list_blockers(view, (Box){centre, centre}, push); i < count; i++) {
    uint32_t id = view->world->nearby[i];
    if ((view->world->flags[id] & HT_ONE_WAY) ||
        (i > 0 && ht_are_twins(view, id, view->world->nearby[i - 1])))
      continue;
    TileFilter filter;
    Posed solid = ht_blocker_posed(view, id, false, &filter);
    if (escape->buried && ht_overlaps(&point, &solid, true)) {
      if (enters_again(centre, push, &solid)) return true;
    } else if (ray_hits(centre, push, &solid, true)) {
      Vec aside = ht_perpendicular(ht_unit(push)) * (HT_PROBE_ACROSS * ht_tolerance(&point, &solid));
      // The rays beside the path start a little way along it, clear of a surface that the centre starts on.
      Vec start = centre + ht_perpendicular(aside) * -HT_PROBE_ALONG;
      left = left || ray_hits(start + aside, push, &solid, false);
      right = right || ray_hits(start - aside, push, &solid, false);
      if ((left && right) || ray_hits(centre, push, &solid, false)) return true;
    }
  }
  return false;
}

static double depth_at(const Escape* escape, Vec push) {
  Surface deepest;
  return ht_deepest_at(escape->around, escape->from + push, &deepest) ? -deepest.distance : 0;
}

bool ht_is_open_push(const Escape* escape, Vec push) {
  if (ht_is_still(push)) return true;
  // A long push is fair out of a wedge, where the overlap shrinks all the way, but not along a tunnel.
  if (!escape->buried && !ht_both(ht_abs(push) <= escape->half + escape->tolerance) &&
      (depth_at(escape, push * 0.5) > 0.6 * escape->least ||
       depth_at(escape, push * 0.9) > 0.25 * escape->least))
    return false;
  return !ht_crosses_solid(escape, escape->mover->view, push) &&
         !ht_meets_ledge(escape->around, escape->from, push);
}

// A quick proof, from the barriers at hand, that a direction is no way out: the centre comes to another
// convex body before the mover has left those that it starts in. In a pile of bodies that holds for most
// directions.
static bool is_surely_shut(const Escape* escape, Vec direction) {
  const Surroundings* around = escape->around;
  const Barrier *first = around->barriers, *end = first + around->barrier_count;
  const double length = ht_pass_barriers(around, escape->from, direction, 0);
  if (length == 0) return false;
  const Cast cast = ht_cast_of(escape->centre, direction * length);
  for (const Barrier* barrier = first; barrier < end; barrier++) {
    Barrier solid;
    Hit hit;
    if (ht_is_zero(barrier->way) && ht_blocker_of(around, barrier, &solid) &&
        ht_boxes_overlap(solid.inner, cast.swept) &&
        around->view->world->body[barrier->body].shape->kind == HT_CONVEX &&
        ht_enter_barrier(&solid, &cast, 1, &hit) && hit.time * length > HT_PROBE_ALONG * solid.tolerance)
      return true;
  }
  return false;
}

bool ht_is_shortest(const Escape* escape) {
  return escape->found && escape->length <= escape->least + HT_PROBE_ACROSS * escape->tolerance;
}

bool ht_try_direction(Escape* escape, Vec direction) {
  if (ht_is_shortest(escape) || (escape->is_in_pile && is_surely_shut(escape, direction))) return true;
  double limit = escape->length - HT_PROBE_ACROSS * escape->tolerance;
  double length = ht_exit_along(escape->around, escape->from, direction, limit);
  if (length > limit) return false;
  if (ht_is_open_push(escape, direction * length)) {
    escape->push = direction * length;
    escape->length = length;
    escape->found = true;
  } else {
    escape->shortest_shut = ht_min(escape->shortest_shut, length);
  }
  return true;
}
