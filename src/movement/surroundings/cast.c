// Finds the first thing that blocks a mover on a straight move through its surroundings.
#include "queries/search/cast.h"

#include "convex/meeting.h"
#include "movement/surroundings/ledges.h"
#include "movement/surroundings/surroundings.h"
#include "queries/cells/cells.h"
#include "queries/overlap.h"
#include "queries/search/corner.h"
#include "queries/search/obstacle.h"

// The search for the first hit.
typedef struct {
  Surroundings* around;
  Cast cast;
  Advance* best;
  const Barrier* unlocated; // the barrier of the best hit, if that has no point yet
  bool ledges_only;
  bool passing_through; // the mover starts inside a ledge
  bool above_feet;      // the best hit is on a ledge, higher than the mover's feet
  bool feet_only;       // such hits do not count
} Race;

// Times of impact that differ by less than this are a tie.
HT_INLINE double slack_of(const Race* race, double tolerance) {
  return HT_PROBE_ACROSS * tolerance * race->cast.path.slowness;
}

// Ranks hits that tie, lowest first: a face before a corner, then a floor before a wall, and then the more
// head-on. None of these depends on how the level is cut into pieces, or changes in a mirror.
static double rank_tie(const Race* race, const Surface* surface) {
  return 8 * surface->feature - 2 * ht_dot(surface->normal, race->around->view->rules->up) +
         ht_dot(surface->normal, race->cast.path.direction) / 4;
}

// How long a face of a rounded box the mover touches: negative if it touches a corner.
HT_INLINE double contact_length(const Barrier* barrier, Vec position) {
  return ht_larger(ht_least(position - barrier->core.min, barrier->core.max - position));
}

HT_INLINE void offer(Race* race, const Hit* hit, uint32_t body, double tolerance, const Barrier* barrier,
                     bool above_feet) {
  Advance* best = race->best;
  double slack = slack_of(race, tolerance);
  if (hit->time > best->hit.time + slack) return;
  if (best->body != HT_NO_BODY && hit->time >= best->hit.time - slack) {
    double lead = rank_tie(race, &best->hit.touch.surface) - rank_tie(race, &hit->touch.surface);
    if (fabs(lead) <= HT_SAME_DIRECTION) {
      const Barrier* rival = race->unlocated;
      Vec position = ht_path_at(&race->cast.path, hit->time);
      lead = (double)best->body - body;
      if (lead == 0 && barrier && rival && !barrier->pieces && !rival->pieces)
        lead = contact_length(barrier, position) - contact_length(rival, position);
    }
    if (lead <= 0) return;
  }
  if (barrier) {
    best->hit.time = hit->time;
    best->hit.instant = hit->instant;
    best->last_cell = barrier->last_cell;
    best->hit.touch.surface = hit->touch.surface;
  } else {
    best->hit = *hit;
    best->last_cell = hit->touch.in_b.cell;
  }
  best->body = body;
  best->tolerance = tolerance;
  race->unlocated = barrier;
  race->above_feet = above_feet;
}

// Fills in the point and the place of a hit on a barrier.
HT_INLINE void locate(const Race* race, const Barrier* barrier, Hit* hit) {
  const Surroundings* around = race->around;
  Touch* touch = &hit->touch;
  Vec position = ht_path_at(&race->cast.path, hit->time), normal = touch->surface.normal;
  if (barrier->pieces) {
    touch->point = ht_touch_point(&barrier->pieces->mover, &barrier->pieces->blocker, position,
                                  &touch->surface, barrier->tolerance);
  } else {
    // Where two faces touch, the point is the middle of the part that they share.
    Box mover = ht_box_shift(around->core, position);
    Box blocker = ht_blocker_core(around, barrier);
    Vec middle = (ht_most(mover.min, blocker.min) + ht_least(mover.max, blocker.max)) * 0.5;
    middle = ht_least(ht_most(middle, blocker.min), blocker.max);
    touch->point = ht_choose(normal == 0, middle, ht_choose(normal > 0, blocker.max, blocker.min)) +
                   normal * (barrier->radius - around->radius);
  }
  touch->in_a = barrier->in_mover;
  touch->in_b = barrier->in_blocker;
}

Cell ht_cell_of(const Viewpoint* view, const Advance* found) {
  Cell first = found->hit.touch.in_b.cell, last = found->last_cell;
  if (first.column == last.column && first.row == last.row) return first;
  TileFilter filter;
  Posed grid = ht_blocker_posed(view, found->body, false, &filter);
  Vec at = ht_floor(ht_untransform(&grid.matrix, found->hit.touch.point) / ((const Grid*)grid.shape)->cell);
  I32x4 cell = ht_whole(ht_least(ht_most(at, (Vec){first.column, first.row}), (Vec){last.column, last.row}));
  return (Cell){cell[0], cell[2]};
}

static void offer_ledge(Race* race, const LedgeMeeting* meeting, Hit* hit, uint32_t body) {
  LedgeVerdict verdict = ht_judge_ledge(race->around->view, meeting, hit);
  if (verdict == HT_BLOCKS_FEET || (verdict == HT_BLOCKS_HIGHER && !race->feet_only))
    offer(race, hit, body, meeting->tolerance, NULL, verdict == HT_BLOCKS_HIGHER);
}

HT_NOINLINE static void meet_ledge_barrier(Race* race, const Barrier* barrier, double latest) {
  const Path* path = &race->cast.path;
  Hit hit;
  if (ht_is_in_barrier(barrier, path->from)) {
    race->passing_through = true;
  } else if (ht_enter_barrier(barrier, &race->cast, latest, &hit)) {
    locate(race, barrier, &hit);
    offer_ledge(race, &(LedgeMeeting){.path = path, .way = barrier->way, .tolerance = barrier->tolerance},
                &hit, barrier->body);
  }
}

HT_INLINE void meet_barriers(Race* race, int first) {
  const Surroundings* around = race->around;
  const Box swept = race->cast.swept;
  for (const Barrier *barrier = around->barriers + first, *end = around->barriers + around->barrier_count;
       barrier < end; barrier++) {
    if (!ht_boxes_overlap(barrier->inner, swept)) continue;
    double latest = race->best->hit.time + slack_of(race, barrier->tolerance);
    Hit hit;
    if (!ht_is_zero(barrier->way))
      meet_ledge_barrier(race, barrier, latest);
    else if (!race->ledges_only && ht_enter_barrier(barrier, &race->cast, latest, &hit))
      offer(race, &hit, barrier->body, barrier->tolerance, barrier, false);
  }
}

// One of the bodies that are left whole.
typedef struct {
  Race* race;
  Posed mover; // at the start of the cast
  Path path;   // of offsets from there
  uint32_t body;
} WholeBody;

static void meet_whole_ledge(const WholeBody* whole, const Posed* ledge, Vec way, Cell cell) {
  Race* race = whole->race;
  if (ht_overlaps(&whole->mover, ledge, false)) {
    race->passing_through = true;
    return;
  }
  Pair pair;
  ht_pair(&pair, &whole->mover, ledge, false);
  Hit hit = ht_no_hit();
  if (!ht_cast(&pair, &whole->path, &hit)) return;
  if (cell.column >= 0) hit.touch.in_b = (Where){.cell = cell, .part = -1};
  const Viewpoint* view = race->around->view;
  bool walks_on_pixels = ledge->shape->kind == HT_MASK && view->world->body[view->id].ground == whole->body;
  LedgeMeeting meeting = {.path = &race->cast.path,
                          .way = way,
                          .tolerance = pair.tolerance,
                          .pixel = walks_on_pixels ? ht_stretch(&ledge->matrix) : 0};
  offer_ledge(race, &meeting, &hit, whole->body);
}

static bool meet_tile(Cell cell, const Tile* tile, const Posed* posed, void* context) {
  const WholeBody* whole = context;
  Vec ways[HT_SIDE_COUNT];
  int count = ht_tile_ways(tile, ht_body_way(whole->race->around->view->world, whole->body), ways);
  for (int i = 0; i < count && !ht_is_zero(ways[i]); i++) meet_whole_ledge(whole, posed, ways[i], cell);
  return false;
}

// All the solid bodies that are left whole, as an Obstacle: a point cannot pass between two that touch.
static bool each_whole_solid(const Obstacle* obstacle, Vec offset, PairVisitor visit, void* context) {
  (void)offset;
  const WholeBody* whole = obstacle->source;
  const Surroundings* around = whole->race->around;
  for (uint32_t i = 0; i < around->whole_count; i++) {
    if (around->view->world->flags[around->whole[i]] & HT_ONE_WAY) continue;
    TileFilter filter;
    Posed solid = ht_blocker_posed(around->view, around->whole[i], false, &filter);
    Pair pair;
    ht_pair(&pair, &whole->mover, &solid, false);
    if (visit(&pair, context)) return true;
  }
  return false;
}

HT_NOINLINE static void meet_whole_bodies(Race* race) {
  const Surroundings* around = race->around;
  const Viewpoint* view = around->view;
  WholeBody whole = {.race = race, .mover = ht_mover_at(view, race->cast.path.from), .path = race->cast.path};
  whole.path.from = (Vec)0;
  for (uint32_t i = 0; i < around->whole_count; i++) {
    uint32_t id = whole.body = around->whole[i];
    TileFilter filter;
    Posed posed = ht_blocker_posed(view, id, false, &filter);
    if (!race->ledges_only && !(view->world->flags[id] & HT_ONE_WAY)) {
      Pair pair;
      ht_pair(&pair, &whole.mover, &posed, false);
      Obstacle others = {.each_pair = each_whole_solid, .source = &whole, .tolerance = pair.tolerance};
      Hit hit = ht_no_hit();
      hit.time = race->best->hit.time;
      if (ht_cast_among(&pair, &others, &whole.path, &hit))
        offer(race, &hit, id, pair.tolerance, NULL, false);
    }
    if (view->rules->drop_through || !ht_has_ledges(view->world, id)) continue;
    filter.one_ways = true;
    if (posed.shape->kind == HT_GRID)
      ht_each_cell(&whole.mover, whole.path.move * race->best->hit.time, &posed, meet_tile, &whole);
    else
      meet_whole_ledge(&whole, &posed, ht_body_way(view->world, id), (Cell){-1, -1});
  }
}

HT_INLINE bool find_first_inline(Surroundings* around, Vec from, Vec move, bool ledges_only, Advance* best) {
  best->body = HT_NO_BODY;
  best->hit.time = 1;
  if (ht_is_still(move)) return false;
  ht_cover(around, from, move);
  const Box swept = ht_box_sweep((Box){from, from}, move);
  int first = 0;
  while (first < around->barrier_count && !ht_boxes_overlap(around->barriers[first].inner, swept)) first++;
  if (first == around->barrier_count && around->whole_count == 0) return false;
  Race race = {.around = around, .cast = ht_cast_of(from, move), .best = best, .ledges_only = ledges_only};
  for (;;) {
    meet_barriers(&race, first);
    if (around->whole_count > 0) meet_whole_bodies(&race);
    // Halfway through a ledge of several pieces, a round or pointed mover must not land on the next one's
    // corner.
    if (!race.passing_through || !race.above_feet) break;
    race.feet_only = true;
    race.above_feet = false;
    race.unlocated = NULL;
    best->body = HT_NO_BODY;
    best->hit.time = 1;
  }
  if (race.unlocated) locate(&race, race.unlocated, &best->hit);
  return best->body != HT_NO_BODY;
}

// For the seldom-run callers.
HT_NOINLINE static bool find_first(Surroundings* around, Vec from, Vec move, bool ledges_only,
                                   Advance* best) {
  return find_first_inline(around, from, move, ledges_only, best);
}

static bool blocks(const void* around, Vec position) {
  return ht_solid_at((Surroundings*)around, position) != HT_NO_BODY;
}

void ht_expose_face(Surroundings* around, Vec position, double tolerance, Surface* surface) {
  ht_choose_open_face(blocks, around, position, tolerance, surface);
}

// A point that rested on a segment could leave it on either side, so the point stops short. Returns its
// travel. It backs off along its path, as any other way could take it across a second segment that meets the
// first.
HT_NOINLINE static Vec stop_short(Surroundings* around, Vec from, Vec move, const Advance* advance) {
  const Surface* surface = &advance->hit.touch.surface;
  double gap = HT_SHORT_OF_SEGMENT * advance->tolerance, closing = -ht_dot(move, surface->normal);
  double lacking = gap - surface->distance - closing * advance->hit.time;
  if (lacking < 0) return move * (advance->hit.time - (gap - surface->distance) / closing);
  Advance other;
  return find_first(around, from, surface->normal * lacking, false, &other) ? (Vec)0
                                                                            : surface->normal * lacking;
}

// The same as find_first, for a mover without area. If its move ended a hair short of a segment, the next one
// could count as starting on that segment, and pass it. So such an end is a hit too.
HT_NOINLINE static bool find_first_for_thin(Surroundings* around, Vec from, Vec move, Advance* best) {
  if (ht_is_still(move)) return find_first(around, from, move, false, best);
  const double hair =
      HT_PROBE_ALONG * HT_TOLERANCE * (ht_magnitude(from) + ht_magnitude(move) + around->largest);
  if (!find_first(around, from, move + ht_unit(move) * hair, false, best)) return false;
  const Advance beyond = *best;
  if (find_first(around, from, move, false, best) || !beyond.hit.instant) return best->body != HT_NO_BODY;
  *best = beyond;
  best->hit.time = 1;
  return true;
}

bool ht_advance(Surroundings* around, Vec from, Vec move, Advance* advance) {
  if (!((around->view->mover.shape->traits & HT_THIN)
            ? find_first_for_thin(around, from, move, advance)
            : find_first_inline(around, from, move, false, advance))) {
    advance->end = from + move;
    advance->went = !ht_is_still(move);
    return false;
  }
  Surface* surface = &advance->hit.touch.surface;
  double tolerance = advance->tolerance, across = HT_PROBE_ACROSS * tolerance;
  Vec travel = move * advance->hit.time;
  if (!ht_is_zero(surface->other)) ht_expose_face(around, from + travel, tolerance, surface);
  // Taking out what rounding left keeps it from adding up over the frames.
  if (advance->hit.instant)
    travel = stop_short(around, from, move, advance);
  else
    travel -= surface->normal * ht_clamp(surface->distance, -across, across);
  double length = ht_magnitude(travel);
  advance->end = length > tolerance / 2 ? ht_tidied(around, from + travel) : from;
  advance->went = length > HT_PROBE_ALONG * tolerance;
  return true;
}

bool ht_meets_ledge(Surroundings* around, Vec from, Vec move) {
  Advance first;
  return find_first(around, from, move, true, &first);
}
