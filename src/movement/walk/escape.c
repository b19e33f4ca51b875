// Searches for a short way out for a body that starts inside something.
#include "movement/walk/escape.h"

// The way up out of ground is at most so many times the shortest way, however steep ground may be.
static const double STEEPEST_EXIT = 4;

// A body whose centre is in the open goes at most so many of its own sizes: out of a wedge of one degree.
static const double LONGEST_EXIT = 64;

// How often the search for a pocket halves its squares: everywhere, and within the body's bounds.
enum { COARSE_SPLITS = 3, FINE_SPLITS = 5 };

// How many pieces a trial push is projected out of in turn, and how many directions a buried body tries.
enum { PROJECTIONS = 4, FAN = 16 };

// Among so many barriers, listing the fences pays.
enum { MANY_BARRIERS = 8 };

// Iterative projection: pushes out of the deepest piece, then out of the one that is deepest there, and so
// on. Where two faces in a row form a corner it goes straight to that corner. This finds even a slot with no
// room to spare.
static void try_projecting(Escape* escape, Vec push, Surface surface) {
  push = ht_along(push, surface.normal, -surface.distance);
  for (int i = 0; i < PROJECTIONS && ht_length(push) < escape->length; i++) {
    Vec along = ht_perpendicular(surface.normal);
    if (!ht_deepest_at(escape->around, escape->from + push, &surface)) {
      ht_try_direction(escape, ht_unit(push));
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
  if (ht_length(middle) - radius >= escape->length || ht_is_shortest(escape)) return;
  Surface deepest;
  if (!ht_deepest_at(escape->around, escape->from + middle, &deepest))
    ht_try_direction(escape, ht_unit(middle));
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
      if ((unsettled >> i & 1) && (ht_try_direction(escape, direction) || escape->found ||
                                   ht_crosses_solid(escape, escape->mover->view, direction * reach)))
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
  if (length > limit || !ht_is_open_push(escape, rules->up * length) ||
      !ht_drop(escape->mover, ht_along(escape->from, rules->up, length), 0, &below))
    return false;
  escape->push = rules->up * length;
  return escape->found = true;
}

static void find_shortest(Escape* escape, Surface deepest) {
  double farthest = 2 * ht_length(escape->half);
  if (escape->buried) {
    escape->length = 4 * ht_max(escape->least, 1);
    ht_try_direction(escape, deepest.normal);
    try_fan(escape);
    if (!escape->found) escape->length = farthest;
    try_projecting(escape, (Vec)0, deepest);
    return;
  }
  escape->length = LONGEST_EXIT * ht_max(farthest, escape->tolerance);
  try_projecting(escape, (Vec)0, deepest);
  Vec axis = {0, -1};
  for (int i = 0; i < 4; i++, axis = ht_perpendicular(axis)) ht_try_direction(escape, axis);
  // A way out that is longer than the body is large counts only if no shorter push ends the overlap at all.
  if (escape->length > ht_max(farthest, escape->shortest_shut)) escape->found = false;
  if (!escape->found) escape->length = farthest;
  search_square(escape, (Vec)0, ht_min(escape->length, farthest), 0);
}

bool ht_find_way_out(const Mover* mover, Vec* end) {
  Surroundings* around = mover->around;
  const Box bounds = ht_tight_box(&mover->view->mover);
  Barrier fences[HT_MOST_FENCES];
  Escape escape = {.mover = mover,
                   .around = around,
                   .from = mover->position,
                   .centre = mover->position + ht_box_centre(bounds),
                   .half = (bounds.max - bounds.min) / 2,
                   .shortest_shut = INFINITY,
                   .fences = fences,
                   .tolerance = 2 * HT_TOLERANCE * (ht_magnitude(mover->position) + around->largest)};
  // A body in a heap of hundreds is walled in and has to walk out, unless they are nearly on one spot.
  if (around->barrier_count == HT_MOST_BARRIERS && around->whole_count > HT_FEW_BODIES &&
      2 * ht_count_loose_buriers(&escape) < HT_MOST_BARRIERS + around->whole_count)
    return false;
  // A shape without area can lie in a seam, and be in no one piece.
  Surface deepest;
  if (!ht_deepest_at(around, escape.from, &deepest)) deepest = (Surface){.normal = {0, -1}};
  escape.least = -deepest.distance;
  const uint32_t overlaps = ht_count_loose_overlaps(around, escape.from);
  escape.buried = ht_is_buried(&escape);

  const uint32_t pile = escape.buried ? ht_size_of_pile(&escape, overlaps) : 0;
  if (pile > 0) {
    ht_leave_pile(&escape, pile);
  } else if (!leaves_ground(&escape, escape.least)) {
    // A wider margin spares most of the search's probes a gathering of their own.
    double margin = around->margin;
    const bool is_crowded = overlaps > 0 && around->barrier_count > 2;
    around->margin =
        ht_min(margin + 2 * escape.least + (is_crowded ? 2 * ht_larger(escape.half) : 0), around->longest);
    if (is_crowded) ht_gather(around, escape.from, (Vec)0);
    if (is_crowded || around->barrier_count >= MANY_BARRIERS) ht_list_fences(&escape);
    find_shortest(&escape, deepest);
    if (escape.found && !ht_is_shortest(&escape)) leaves_ground(&escape, escape.length);
    around->margin = margin;
  }
  *end = ht_tidied(around, escape.from + escape.push);
  return escape.found;
}
