// Finds a short way out for a body that starts inside something. Candidate directions are each followed
// exactly to where the overlap ends, and a candidate counts only if the body's centre gets there without
// entering a solid.
#include "movement/walk/stages.h"
#include "queries/overlap.h"
#include "queries/sweep.h"

// The way up out of ground is at most so many times the shortest way, however steep ground may be.
static const double STEEPEST_EXIT = 4;

// A body whose centre is in the open goes at most so many of its own sizes: out of a wedge of one degree.
static const double LONGEST_EXIT = 64;

// How often the search for a pocket halves its squares: everywhere, and within the body's bounds.
enum { COARSE_SPLITS = 3, FINE_SPLITS = 5 };

// How many pieces a trial push is projected out of in turn, and how many directions a buried body tries.
enum { PROJECTIONS = 4, FAN = 16 };

// A body among so many barriers, or whose centre so many loose bodies bury, is in a pile.
enum { PILE = 8, DEEP_PILE = 5 };

// A pile spreads over a disc whose radius is this many of the body's sizes, times the root of their number.
static const double PILE_SPREAD = 0.7;
static const double GOLDEN_ANGLE = 2.399963229728653;

typedef struct {
  const Mover* mover;
  Surroundings* around;
  Vec from;
  Vec centre, half; // of the mover's bounds
  double tolerance;
  double least; // no way out is shorter: the depth in the deepest piece
  bool buried;  // the centre is in a solid
  bool is_in_pile;
  bool found;
  Vec push;             // the shortest way out so far
  double length;        // of that push; until one is found, how far to look
  double shortest_shut; // of the pushes that end the overlap but are not open
} Escape;

static Posed point_at(Vec position) { return (Posed){.shape = HT_POINT, .matrix = ht_translation(position)}; }

// A point on a surface is not buried, but one on the seam between two bodies is. The probes round the centre
// are at an angle of one radian, along which no seam of a level runs.
static bool is_buried(const Escape* escape) {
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

// Whether a push takes the centre into a solid other than by leaving one that buries it. A path that grazes
// solids on both sides may run along a seam between two bodies, and counts too.
static bool crosses_solid(const Escape* escape, const Viewpoint* view, Vec push) {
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

// Whether a push that ends the overlap may be made.
static bool is_open(const Escape* escape, Vec push) {
  if (ht_is_still(push)) return true;
  // A long push is fair out of a wedge, where the overlap shrinks all the way, but not along a tunnel.
  if (!escape->buried && !ht_both(ht_abs(push) <= escape->half + escape->tolerance) &&
      (depth_at(escape, push * 0.5) > 0.6 * escape->least ||
       depth_at(escape, push * 0.9) > 0.25 * escape->least))
    return false;
  return !crosses_solid(escape, escape->mover->view, push) &&
         !ht_meets_ledge(escape->around, escape->from, push);
}

// A quick proof, from the barriers at hand, that a direction is no way out: the centre comes to another
// convex body before the mover has left those that it starts in. In a pile of bodies that holds for most
// directions.
static bool is_surely_shut(const Escape* escape, Vec direction) {
  const Surroundings* around = escape->around;
  const Barrier *first = around->barriers, *end = first + around->barrier_count;
  double length = 0;
  for (const Barrier* barrier = first; barrier < end; barrier++) {
    Vec position = ht_along(escape->from, direction, length);
    if (ht_is_zero(barrier->way) && ht_is_in_barrier(barrier, position))
      length += ht_leave_barrier(barrier, position, direction);
  }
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

static bool is_shortest(const Escape* escape) {
  return escape->found && escape->length <= escape->least + HT_PROBE_ACROSS * escape->tolerance;
}

// Keeps the way out along a unit direction if it is open and the shortest yet. False if the overlap goes on
// beyond the length that is of interest.
static bool try_direction(Escape* escape, Vec direction) {
  if (is_shortest(escape) || (escape->is_in_pile && is_surely_shut(escape, direction))) return true;
  double limit = escape->length - HT_PROBE_ACROSS * escape->tolerance;
  double length = ht_exit_along(escape->around, escape->from, direction, limit);
  if (length > limit) return false;
  if (is_open(escape, direction * length)) {
    escape->push = direction * length;
    escape->length = length;
    escape->found = true;
  } else {
    escape->shortest_shut = ht_min(escape->shortest_shut, length);
  }
  return true;
}

// Iterative projection: pushes out of the deepest piece, then out of the one that is deepest there, and so
// on. Where two faces in a row form a corner it goes straight to that corner. This finds even a slot with no
// room to spare.
static void try_projecting(Escape* escape, Vec push, Surface surface) {
  push = ht_along(push, surface.normal, -surface.distance);
  for (int i = 0; i < PROJECTIONS && ht_length(push) < escape->length; i++) {
    Vec along = ht_perpendicular(surface.normal);
    if (!ht_deepest_at(escape->around, escape->from + push, &surface)) {
      try_direction(escape, ht_unit(push));
      return;
    }
    double rate = ht_dot(along, surface.normal);
    push = fabs(rate) > HT_NEARLY_PARALLEL ? ht_along(push, along, -surface.distance / rate)
                                           : ht_along(push, surface.normal, -surface.distance);
  }
}

// Looks for a shorter way out in a square of pushes, by branch and bound: no push within its depth of one
// that overlaps can be clear. That finds room in a pocket that a fan of directions misses.
static void search_square(Escape* escape, Vec middle, double half, int splits) {
  double radius = half / HT_DIAGONAL;
  if (ht_length(middle) - radius >= escape->length || is_shortest(escape)) return;
  Surface deepest;
  if (!ht_deepest_at(escape->around, escape->from + middle, &deepest))
    try_direction(escape, ht_unit(middle));
  else if (-deepest.distance > radius)
    return;
  else
    try_projecting(escape, middle, deepest);
  bool fine = !escape->found && ht_both(ht_abs(middle) - half < escape->half);
  Vec corner = {half / 2, half / 2};
  for (int i = 0; i < 4 && splits < (fine ? FINE_SPLITS : COARSE_SPLITS);
       i++, corner = ht_perpendicular(corner))
    search_square(escape, middle + corner, half / 2, splits + 1);
}

// Tries directions all round, the axes first. By iterative deepening, a long way out, such as along a floor,
// is not followed to its end when another is short.
static void try_fan(Escape* escape) {
  // The directions of a quarter turn, from straight up.
  static const Vec QUARTER[FAN / 4] = {{0, -1},
                                       {0.7071067811865476, -0.7071067811865476},
                                       {0.3826834323650898, -0.9238795325112867},
                                       {0.9238795325112867, -0.3826834323650898}};
  uint32_t unsettled = (1U << FAN) - 1;
  for (double reach = 4 * ht_max(escape->least, 1); unsettled && reach < 16.0 * HT_MAX_COORDINATE;
       reach *= 4) {
    if (!escape->found) escape->length = reach;
    Vec direction;
    for (int i = 0; i < FAN; i++) {
      direction = i % 4 ? ht_perpendicular(direction) : QUARTER[i / 4];
      if ((unsettled >> i & 1) && (try_direction(escape, direction) || escape->found ||
                                   crosses_solid(escape, escape->mover->view, direction * reach)))
        unsettled &= ~(1U << i);
    }
    if (escape->found) return;
  }
}

// A body leaves ground along `up`, as the shortest way would make it creep downhill. `shortest` is the length
// of that.
static bool leaves_ground(Escape* escape, double shortest) {
  const MoveRules* rules = escape->mover->rules;
  if (ht_is_zero(rules->up)) return false;
  double limit = shortest * ht_min(1 / rules->least_rise, STEEPEST_EXIT) + HT_PROBE_ALONG * escape->tolerance;
  // On pixels the way up may be over a step.
  if (escape->around->has_pixels && shortest > HT_PIXEL_ROUNDING) limit += 2;
  double length = ht_exit_along(escape->around, escape->from, rules->up, limit);
  Blocker below;
  if (length > limit || !is_open(escape, rules->up * length) ||
      !ht_drop(escape->mover, ht_along(escape->from, rules->up, length), 0, &below))
    return false;
  escape->push = rules->up * length;
  return escape->found = true;
}

static void find_shortest(Escape* escape, Surface deepest) {
  double farthest = 2 * ht_length(escape->half);
  if (escape->buried) {
    escape->length = 4 * ht_max(escape->least, 1);
    try_direction(escape, deepest.normal);
    try_fan(escape);
    if (!escape->found) escape->length = farthest;
    try_projecting(escape, (Vec)0, deepest);
    return;
  }
  escape->length = LONGEST_EXIT * ht_max(farthest, escape->tolerance);
  try_projecting(escape, (Vec)0, deepest);
  Vec axis = {0, -1};
  for (int i = 0; i < 4; i++, axis = ht_perpendicular(axis)) try_direction(escape, axis);
  // A way out that is longer than the body is large counts only if no shorter push ends the overlap at all.
  if (escape->length > ht_max(farthest, escape->shortest_shut)) escape->found = false;
  if (!escape->found) escape->length = farthest;
  search_square(escape, (Vec)0, ht_min(escape->length, farthest), 0);
}

static Vec fan_direction(double first, int index) {
  return ht_placement((Vec)0, first + 2 * HT_PI / FAN * index, (Vec)1).x_axis;
}

static uint32_t count_loose_buriers(const Escape* escape) {
  const Viewpoint* view = escape->mover->view;
  uint32_t found = 0;
  for (uint32_t i = 0, count = ht_list_blockers(view, (Box){escape->centre, escape->centre}, (Vec)0);
       i < count; i++)
    found += ht_is_loose_and_holds(view, view->world->nearby[i], escape->centre);
  return found;
}

// The radius of a fan that is as large as a disc, where walls shut off some directions: up to twice as much,
// in a corner.
static double widened(const Escape* escape, double radius) {
  Viewpoint walls = *escape->mover->view;
  walls.scope = HT_STATIC_BODIES;
  walls.shortlist = NULL;
  int open = 0;
  for (int i = 0; i < FAN; i++) open += !crosses_solid(escape, &walls, fan_direction(0, i) * radius);
  return radius * sqrt(FAN / ht_max(open, FAN / 4.0));
}

// If the first bodies to leave a pile stopped at its edge, they would wall the others in. So each goes as far
// as leaves room for the `rest`, in a direction of its own: the pile becomes a sunflower's spiral, from the
// outside in.
static void leave_pile(Escape* escape, uint32_t rest) {
  const double radius = widened(escape, PILE_SPREAD * 2 * ht_larger(escape->half) * sqrt(rest));
  Vec best = {0, 0};
  bool found = false;
  escape->is_in_pile = true;
  for (int i = 0; i < FAN; i++) {
    const Vec direction = fan_direction(GOLDEN_ANGLE * rest, i);
    escape->found = false;
    escape->length = radius + 2 * ht_length(escape->half);
    try_direction(escape, direction);
    if (!escape->found) continue;
    Advance onward;
    bool blocked = ht_advance(escape->around, escape->from + escape->push,
                              direction * ht_max(radius - escape->length, 0), &onward);
    if (!found || ht_length(onward.end - escape->from) > ht_length(best)) best = onward.end - escape->from;
    found = true;
    if (!blocked) break;
  }
  escape->found = found;
  escape->push = best;
}

bool ht_find_way_out(const Mover* mover, Vec* end) {
  Surroundings* around = mover->around;
  const Box bounds = ht_tight_box(&mover->view->mover);
  Escape escape = {.mover = mover,
                   .around = around,
                   .from = mover->position,
                   .centre = mover->position + ht_box_centre(bounds),
                   .half = (bounds.max - bounds.min) / 2,
                   .shortest_shut = INFINITY,
                   .tolerance = 2 * HT_TOLERANCE * (ht_magnitude(mover->position) + around->largest)};
  const uint32_t buriers = mover->view->scope == HT_ALL_BODIES ? count_loose_buriers(&escape) : 0;
  // A body in a heap of hundreds is walled in and has to walk out, unless they are nearly on one spot.
  if (around->barrier_count == HT_MOST_BARRIERS && around->whole_count > HT_FEW_BODIES &&
      2 * buriers < HT_MOST_BARRIERS + around->whole_count)
    return false;
  // A shape without area can lie in a seam, and be in no one piece.
  Surface deepest;
  if (!ht_deepest_at(around, escape.from, &deepest)) deepest = (Surface){.normal = {0, -1}};
  escape.least = -deepest.distance;
  escape.is_in_pile = around->barrier_count >= PILE;
  escape.buried = is_buried(&escape);

  if (escape.buried && buriers >= DEEP_PILE) {
    leave_pile(&escape, buriers);
  } else if (!leaves_ground(&escape, escape.least)) {
    // A wider margin spares most of the search's probes a gathering of their own.
    double margin = around->margin;
    around->margin = ht_min(margin + 2 * escape.least, around->longest);
    find_shortest(&escape, deepest);
    if (escape.found && !is_shortest(&escape)) leaves_ground(&escape, escape.length);
    around->margin = margin;
  }
  *end = ht_tidied(around, escape.from + escape.push);
  return escape.found;
}
