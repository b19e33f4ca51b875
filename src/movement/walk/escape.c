// The stages for a body that starts inside something: back onto its ground, out of solids, or else squeezed.
#include "movement/walk/pixel_slope.h"
#include "movement/walk/stages.h"
#include "queries/contact.h"
#include "world/bodies/bodies.h"

// The way up out of ground is at most so many times the shortest way, however steep ground may be.
static const double STEEPEST_EXIT = 4;

// How often the search for a way out halves its squares: everywhere, and within the body's bounds.
enum { COARSE_SPLITS = 3, FINE_SPLITS = 5 };

// So many probes leave no gap of 17 degrees; and a squeezed body has so many sizes.
enum { BURIAL_PROBES = 22, SIZES = 256 };

double ht_depth_in_ground(const Query* query, const MoveRules* rules) {
  const World* world = query->world;
  const Body* body = world->body + query->id;
  uint32_t ground = body->ground;
  Vec up = rules->up;
  if (!ht_is_body(world, ground) || !(world->flags[ground] & HT_ENABLED) || ht_is_zero(up)) return 0;
  bool ledges = ht_has_ledges(world, ground);
  if (body->airborne && !ledges) return 0;
  double rise = ht_max(ht_dot(world->position[ground] - body->ground_position, up), 0);
  Query probe = *query;
  probe.one_ways = true;
  bool sunk =
      ledges && !body->airborne && ht_overlaps_body(&probe, ground) && !ht_overlaps_body(query, ground);
  if (rise == 0 && !sunk) return 0;
  // Even a point is given a pixel of height.
  double height = ht_max(-ht_lowest(&query->posed, -up) - ht_lowest(&query->posed, up), 1);
  if (rise > HT_FASTEST_GROUND * height) return 0;

  // Come down on it from where the body would be had it risen too, and then from higher and higher.
  probe.one_ways = false;
  double gap = ht_standing_gap(query), extra = gap;
  for (;;) {
    double lift = rise + extra;
    probe.posed.matrix.shift = ht_along(query->posed.matrix.shift, up, lift);
    if (!ht_overlaps_body(&probe, ground)) {
      BodyHit top = ht_blocker_hit(&probe, rules, up * -(lift + gap), ground);
      double depth = lift - top.hit.time * (lift + gap);
      if (top.body != HT_NO_BODY) return depth > top.tolerance / 2 ? depth : 0;
    }
    if (!sunk || extra >= height / 2) return 0;
    extra = ht_min(4 * extra, height / 2);
  }
}

void ht_regain_ground(Mover* mover) {
  double depth = ht_depth_in_ground(&mover->query, mover->rules);
  if (depth == 0) return;
  World* world = mover->query.world;
  uint32_t ground = world->body[mover->query.id].ground;
  BodyHit above;
  world->flags[ground] |= HT_IGNORED;
  ht_advance(mover, mover->rules->up * depth, &above);
  world->flags[ground] &= ~HT_IGNORED;
  ht_tidy(mover);
  ht_note_contact(mover->call, mover->query.id, ground);
}

typedef struct {
  const Mover* mover;
  Obstacle solids;
  Query centre; // of the mover's bounds, as a point
  Vec half;     // of their size
  bool buried;  // that point is in something solid
} Overlap;

static double depth_at(const Overlap* overlap, Vec offset) {
  Touch touch;
  ht_deepest(&overlap->solids, offset, (Vec){0, -1}, &touch);
  return -touch.surface.distance;
}

typedef struct {
  Walk walk;
  const Overlap* overlap;
  Vec push;
} CentrePath;

// Ends the walk if the centre's path enters a body. The path may first leave a body that buries the centre.
static void cross_body(Walk* walk, uint32_t id) {
  const CentrePath* own = (const CentrePath*)walk;
  TileFilter filter;
  Posed solid, centre = own->overlap->centre.posed;
  if (!ht_sees(&own->overlap->centre, id, &filter, &solid)) return;
  Pair pair;
  ht_pair(&pair, &centre, &solid, true);
  Obstacle obstacle = ht_pair_obstacle(&pair);
  Path path = ht_path((Vec){0, 0}, own->push);
  double left = ht_escape(&obstacle, &path, 0, 1) + HT_PROBE_ALONG * pair.tolerance * path.slowness;
  if (left >= 1) return;
  centre.matrix.shift += own->push * left;
  Hit hit = ht_first_hit(&centre, own->push * (1 - left), &solid, true);
  if (ht_is_hit(&hit)) walk->limit = HT_STOP;
}

static bool leaves_only_what_buries(const Overlap* overlap, Vec push) {
  if (ht_is_still(push)) return true;
  CentrePath path = {
      .walk = ht_query_walk(&overlap->centre, push, cross_body), .overlap = overlap, .push = push};
  ht_walk(overlap->centre.world, overlap->centre.collides_with, &path.walk);
  return path.walk.limit != HT_STOP;
}

// Whether a push that ends the overlap gets there without taking the body through a solid.
static bool is_open(const Overlap* overlap, Vec push) {
  if (overlap->buried) return leaves_only_what_buries(overlap, push);
  if (ht_first_body(&overlap->centre, push).body != HT_NO_BODY) return false;
  if (ht_both(ht_abs(push) <= overlap->half + overlap->solids.tolerance)) return true;
  // A longer push is fair out of a wedge, where the overlap shrinks all the way, but not along a tunnel.
  double depth = depth_at(overlap, (Vec){0, 0});
  return depth_at(overlap, push * 0.5) <= 0.6 * depth && depth_at(overlap, push * 0.9) <= 0.25 * depth;
}

// Sets `push` if the overlap ends within `limit` along a unit direction, and that way is open.
static bool find_exit(const Overlap* overlap, Vec direction, double limit, Vec* push) {
  Path path = ht_path((Vec){0, 0}, direction);
  double length = ht_escape(&overlap->solids, &path, 0, limit);
  if (length > limit || !is_open(overlap, direction * length)) return false;
  *push = direction * length;
  return true;
}

// A body leaves ground along `up`. The shortest way would make it creep downhill.
static bool find_exit_from_ground(const Overlap* overlap, uint32_t body, const Touch* shortest, Vec* push) {
  Mover probe = *overlap->mover;
  const MoveRules* rules = probe.rules;
  if (ht_is_zero(rules->up)) return false;
  double depth = -shortest->surface.distance, pixel = ht_pixel_size(probe.query.world, body, shortest);
  double limit =
      depth * ht_min(1 / rules->least_rise, STEEPEST_EXIT) + HT_PROBE_ALONG * overlap->solids.tolerance;
  if (depth > HT_PIXEL_ROUNDING * pixel) limit += 2 * pixel;
  if (!find_exit(overlap, rules->up, limit, push)) return false;
  *ht_position(&probe) += *push;
  Blocker below;
  return ht_drop(&probe, 0, &below);
}

// Looks in a square of pushes for an open way out that is shorter than `*limit`, by branch and bound: no push
// within its depth of one that overlaps can be clear. That finds room in a pocket that a fan of directions
// misses.
static void search_square(const Overlap* overlap, Vec middle, double half, int splits, double* limit,
                          Vec* push) {
  double radius = half / HT_DIAGONAL;
  if (ht_length(middle) - radius >= *limit) return;
  Touch deepest;
  double depth = ht_deepest(&overlap->solids, middle, (Vec){0, -1}, &deepest) ? -deepest.surface.distance : 0;
  if (depth > radius) return;
  // Aiming just past the deepest piece finds even a slot with no room to spare.
  Vec aim = ht_along(middle, deepest.surface.normal, depth);
  bool roomy = !ht_blocks(&overlap->solids, aim);
  if (roomy && find_exit(overlap, ht_unit(aim), *limit, push)) *limit = ht_length(*push);
  bool fine = ht_both(ht_abs(middle) - half < overlap->half);
  Vec corner = {half / 2, half / 2};
  for (int i = 0; i < 4 && splits < (fine ? FINE_SPLITS : COARSE_SPLITS);
       i++, corner = ht_perpendicular(corner))
    search_square(overlap, middle + corner, half / 2, splits + 1, limit, push);
}

static bool find_any_exit(const Overlap* overlap, Vec* push) {
  double farthest = 2 * ht_length(overlap->half), limit = farthest;
  search_square(overlap, (Vec){0, 0}, farthest, 0, &limit, push);
  if (limit < farthest) return true;
  limit = INFINITY;
  Vec axis = {0, -1};
  for (int i = 0; overlap->buried && i < 4; i++, axis = ht_perpendicular(axis)) {
    if (find_exit(overlap, axis, limit, push)) limit = ht_length(*push);
  }
  return limit < INFINITY;
}

typedef struct {
  Walk walk;
  const Query* query;
  uint32_t body;
} LowestOverlap;

static void keep_lowest(Walk* walk, uint32_t id) {
  LowestOverlap* lowest = (LowestOverlap*)walk;
  if (id < lowest->body && ht_overlaps_body(lowest->query, id)) lowest->body = id;
}

// Of the bodies that a query overlaps, the one with the lowest id, so that the order of a tree decides
// nothing.
static uint32_t first_overlap(const Query* query) {
  LowestOverlap lowest = {
      .walk = ht_query_walk(query, (Vec){0, 0}, keep_lowest), .query = query, .body = HT_NO_BODY};
  ht_walk(query->world, query->collides_with, &lowest.walk);
  return lowest.body;
}

// A point on a surface is not buried, but one on the seam between two bodies is. So it probes all round, in
// steps of one radian, which never fall along a seam.
static bool is_buried(Query point, double reach) {
  Vec centre = point.posed.matrix.shift;
  for (int angle = 1; angle <= BURIAL_PROBES; angle++) {
    double tolerance;
    point.posed.matrix.shift = ht_along(centre, ht_placement((Vec){0, 0}, angle, (Vec){1, 1}).x_axis, reach);
    if (ht_any_overlap(&point, &tolerance) == HT_NO_BODY) return false;
  }
  return true;
}

bool ht_get_out(Mover* mover) {
  uint32_t body = first_overlap(&mover->query);
  if (body == HT_NO_BODY) return true;
  Posed solid = ht_body_posed(mover->query.world, body, NULL);
  double tolerance = ht_tolerance(&mover->query.posed, &solid);
  Box bounds = ht_tight_box(&mover->query.posed);
  Overlap overlap = {.mover = mover,
                     .solids = ht_world_obstacle(&mover->query, tolerance),
                     .centre = mover->query,
                     .half = (bounds.max - bounds.min) / 2};
  overlap.centre.posed = (Posed){.shape = HT_POINT, .matrix = ht_translation(ht_box_centre(bounds))};
  overlap.buried = is_buried(overlap.centre, HT_PROBE_ALONG * tolerance);

  Matrix upright = ht_translation((Vec){0, 0});
  Touch shortest = ht_push_out(&overlap.solids, &upright);
  Vec push;
  if (!find_exit_from_ground(&overlap, body, &shortest, &push)) {
    push = shortest.surface.normal * -shortest.surface.distance;
    if (!is_open(&overlap, push) && !find_any_exit(&overlap, &push)) return false;
  }
  *ht_position(mover) += push;
  ht_tidy(mover);
  ht_note_contact(mover->call, mover->query.id, body);
  return true;
}

// A way to shrink a shape: the axes that it shrinks along, and the point of its bounds that stays, from -1
// to 1.
typedef struct {
  int8_t along_x, along_y, pivot_x, pivot_y;
} Shrinking;

static Matrix shrunk(const Posed* posed, Box bounds, Shrinking how, int size) {
  double loss = 1 - (double)size / SIZES;
  Vec scale = 1 - (posed->shape->traits & HT_ROUND ? (Vec){1, 1} : (Vec){how.along_x, how.along_y}) * loss;
  Vec pivot = ht_box_centre(bounds) + (bounds.max - bounds.min) / 2 * (Vec){how.pivot_x, how.pivot_y};
  const Matrix* m = &posed->matrix;
  return ht_matrix(m->x_axis * scale, m->y_axis * scale, pivot + (m->shift - pivot) * scale);
}

// A stuck body moves as the largest shrunken copy of itself that fits. That copy starts as far ahead within
// the body's bounds as it can get, so the body never sinks deeper into what it is moving towards.
bool ht_squeeze(Mover* mover) {
  static const Shrinking WAYS[] = {{0, 1, 0, 1},  {0, 1, 0, -1}, {0, 1, 0, 0}, {1, 0, 1, 0},
                                   {1, 0, -1, 0}, {1, 0, 0, 0},  {1, 1, 0, 0}};
  Query probe = mover->query;
  const Posed whole = probe.posed;
  Box bounds = ht_tight_box(&whole);
  int best = 0;
  for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
    // The copy must hold the body's centre, or that could end up buried.
    int fits = ht_max_int(best, WAYS[i].pivot_x || WAYS[i].pivot_y ? SIZES / 2 : 0), too_large = SIZES;
    // Most ways are no better than the best so far, which the first try shows.
    for (int size = fits + 1; size < too_large; size = (fits + too_large + 1) / 2) {
      double tolerance;
      probe.posed.matrix = shrunk(&whole, bounds, WAYS[i], size);
      if (ht_any_overlap(&probe, &tolerance) != HT_NO_BODY) {
        too_large = size;
        continue;
      }
      best = fits = size;
      mover->query.posed = probe.posed;
    }
  }
  if (best == 0) return false;
  Vec axis = ht_is_zero(mover->rules->up) ? (Vec){0, -1} : mover->rules->up;
  for (int i = 0; i < 4; i++, axis = ht_perpendicular(axis)) {
    if (ht_dot(mover->request->move, axis) <= 0) continue;
    BodyHit found;
    ht_advance(mover, axis * (ht_lowest(&mover->query.posed, -axis) - ht_lowest(&whole, -axis)), &found);
    // A copy that is held short of the body's side would slide on, and take that side into whatever it
    // touches.
    if (found.body != HT_NO_BODY) mover->velocity -= axis * ht_dot(mover->velocity, axis);
  }
  mover->inset = *ht_position(mover) - whole.matrix.shift;
  return true;
}
