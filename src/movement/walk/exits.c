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

void ht_list_fences(Escape* escape) {
  const Surroundings* around = escape->around;
  escape->fence_count = 0;
  for (const Barrier *barrier = around->barriers, *end = barrier + around->barrier_count;
       barrier < end && escape->fence_count < HT_MOST_FENCES; barrier++) {
    Barrier* fence = escape->fences + escape->fence_count;
    escape->fence_count += ht_is_zero(barrier->way) && ht_blocker_of(around, barrier, fence) &&
                           around->view->world->body[barrier->body].shape->kind == HT_CONVEX &&
                           !ht_is_in_barrier(fence, escape->centre);
  }
}

// How far the centre can go before it comes to a fence: INFINITY if that is beyond `limit`, and any distance
// up to `enough` if it is no farther.
static double room_for_centre(const Escape* escape, Vec direction, double enough, double limit) {
  const Cast cast = ht_cast_of(escape->centre, direction * limit);
  double time = INFINITY;
  for (int i = 0; i < escape->fence_count && time * limit >= enough; i++) {
    const Barrier* fence = escape->fences + i;
    Hit hit;
    if (ht_boxes_overlap(fence->inner, cast.swept) && ht_enter_barrier(fence, &cast, time, &hit) &&
        hit.time * limit > HT_PROBE_ALONG * fence->tolerance)
      time = hit.time;
  }
  return time * limit;
}

bool ht_is_shortest(const Escape* escape) {
  return escape->found && escape->length <= escape->least + HT_PROBE_ACROSS * escape->tolerance;
}

bool ht_try_direction(Escape* escape, Vec direction) {
  if (ht_is_shortest(escape)) return true;
  const double limit = escape->length - HT_PROBE_ACROSS * escape->tolerance;
  double room = INFINITY;
  if (escape->fence_count > 0 && limit > 0) {
    const double least = ht_pass_barriers(escape->around, escape->from, direction, 0);
    room = room_for_centre(escape, direction, least, limit);
    if (least > room) return true;
  }
  const double length = ht_exit_along(escape->around, escape->from, direction, ht_min(limit, room));
  if (length > room) return true;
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
