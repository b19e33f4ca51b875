// Intersects a line with a convex piece. Positions are measured along the line and across it, rather than by
// solving a quadratic, which stays accurate far from the origin and over long moves.
#include "convex/span.h"

#include "convex/clearance.h"

typedef struct {
  double from, to;
} Interval;

static const Interval NEVER = {INFINITY, -INFINITY};

static inline bool exists(Interval interval) { return interval.from <= interval.to; }

static inline Interval hull(Interval a, Interval b) {
  return (Interval){ht_min(a.from, b.from), ht_max(a.to, b.to)};
}

// When the line is in a disc. If it misses by no more than `slop`, it counts as a tangent.
static inline Interval through_disc(Vec centre, double radius, const Path* path, double slop) {
  Vec to = centre - path->from;
  double beside = fabs(ht_cross(path->direction, to));
  if (beside > radius + slop) return NEVER;
  double ahead = ht_dot(path->direction, to), half = sqrt(ht_max((radius - beside) * (radius + beside), 0));
  return (Interval){(ahead - half) * path->slowness, (ahead + half) * path->slowness};
}

// When the line is in the core grown by `radius`, whose outline is an arc at each corner and each edge moved
// outward.
static Interval through_arcs_and_edges(const Piece* piece, double radius, const Path* path, double slop) {
  Interval inside = NEVER;
  for (int i = 0; i < piece->count; i++) {
    inside = hull(inside, through_disc(piece->points[i], radius, path, slop));
    Vec normal = piece->normals[i], corner = piece->points[i] - path->from;
    Vec start = ht_along(corner, normal, radius);
    Vec end = ht_along(piece->points[ht_next_point(piece, i)] - path->from, normal, radius);
    double closing = ht_dot(normal, path->move);
    if ((ht_cross(path->direction, start) < 0) == (ht_cross(path->direction, end) < 0) || closing == 0)
      continue;
    // For a line nearly parallel to the edge the division is ill-conditioned, so clamp it to the edge's ends.
    double a = ht_dot(path->direction, start) * path->slowness,
           b = ht_dot(path->direction, end) * path->slowness;
    double time = (ht_dot(normal, corner) + radius) / closing, slack = slop * path->slowness;
    time = ht_clamp(time, ht_min(a, b) - slack, ht_max(a, b) + slack);
    inside = hull(inside, (Interval){time, time});
  }
  return inside;
}

static inline Interval through_rounded(const Piece* piece, double radius, const Path* path, double slop) {
  return piece->count == 1 ? through_disc(piece->points[0], radius, path, slop)
                           : through_arcs_and_edges(piece, radius, path, slop);
}

// When the line is in the core with every edge moved inward `by` a length: the clipping of Cyrus and Beck
// ("Generalized Two- and Three-Dimensional Clipping", 1978).
static Interval through_shrunk(const Piece* piece, double by, const Path* path) {
  if (piece->count < 3) return NEVER;
  Interval inside = {-INFINITY, INFINITY};
  for (int i = 0; i < piece->count; i++) {
    double room = ht_dot(piece->normals[i], piece->points[i] - path->from) - by;
    double closing = ht_dot(piece->normals[i], path->move);
    if (closing < 0)
      inside.from = ht_max(inside.from, room / closing);
    else if (closing > 0)
      inside.to = ht_min(inside.to, room / closing);
    else if (room <= 0)
      return NEVER;
  }
  return inside;
}

// When the line is within `radius` of all the points.
static Interval through_hole(const Piece* piece, double radius, const Path* path, double slop) {
  Interval inside = {-INFINITY, INFINITY};
  for (int i = 0; i < piece->count; i++) {
    Interval disc = through_disc(piece->points[i], radius, path, slop);
    inside = (Interval){ht_max(inside.from, disc.from), ht_min(inside.to, disc.to)};
  }
  return inside;
}

// How a piece lies across a line.
typedef struct {
  double straddle; // how far it reaches past the line, on the side where it reaches less; negative for a miss
  double nearest;  // the distance from the line to the nearest corner of its core
  int enter, leave; // the edges of the core that the line crosses, if it does
} Sides;

static inline Sides sides_of(const Piece* piece, const Path* path) {
  const Vec *points = piece->points, from = path->from, direction = path->direction;
  Sides sides = {0};
  Vec reach = -INFINITY, nearest = INFINITY;
  int last = piece->count - 1;
  bool was_left = ht_cross(direction, points[last] - from) < 0;
  for (int i = 0; i < piece->count; last = i++) {
    const Vec products = direction * (points[i] - from).yx, beside = products - products.yx;
    const bool left = beside.x < 0;
    sides.enter = left > was_left ? last : sides.enter;
    sides.leave = left < was_left ? last : sides.leave;
    reach = ht_most(reach, beside);
    nearest = ht_least(nearest, ht_abs(beside));
    was_left = left;
  }
  sides.straddle = ht_smaller(reach) + piece->radius;
  sides.nearest = nearest.x;
  return sides;
}

// Whether the core is no thicker than a few roundings.
static bool is_sliver(const Piece* piece, double tolerance) {
  for (int i = 1; i < piece->count; i++) {
    if (ht_dot(piece->normals[0], piece->points[0] - piece->points[i]) > HT_PROBE_ALONG * tolerance)
      return false;
  }
  return true;
}

// The span for crossing something with no thickness. Callers set `counted` a tolerance early, so that a point
// that ends a move on a segment hits it in that move, and not again when it leaves in the next.
static Span crossing(double enter, double exit, double counted) {
  return (Span){
      .enter = enter, .exit = ht_max(enter, exit), .first = counted, .last = counted, .instant = true};
}

// Splits spans[0] in two if the line passes through the ring's hole. Returns the number of spans.
static int cut_hole(const Piece* piece, const Path* path, double tolerance, bool touching, Span spans[2]) {
  Interval free = through_hole(piece, piece->hole + (touching ? -tolerance : tolerance), path, 0);
  if (!exists(free)) return 1;
  Interval hole = through_hole(piece, ht_max(piece->hole, 0), path, tolerance);
  if (!exists(hole)) hole.from = hole.to = (free.from + free.to) / 2;
  Span whole = spans[0];
  spans[0] = (Span){
      .enter = whole.enter, .exit = ht_max(whole.enter, hole.from), .first = whole.first, .last = free.from};
  spans[1] =
      (Span){.enter = ht_min(hole.to, whole.exit), .exit = whole.exit, .first = free.to, .last = whole.last};
  for (int i = 0; i < 2; i++) {
    if (spans[i].first >= spans[i].last) spans[i] = crossing(spans[i].enter, spans[i].exit, spans[i].last);
  }
  return 2;
}

// The span through a polygon whose corners are all well clear of the line. False if the polygon is a sliver
// there.
static bool through_edges(const Piece* piece, const Path* path, const Sides* sides, double tolerance,
                          bool touching, Span* span) {
  const Vec in = piece->normals[sides->enter], out = piece->normals[sides->leave];
  const Vec room = {ht_dot(in, piece->points[sides->enter] - path->from),
                    ht_dot(out, piece->points[sides->leave] - path->from)};
  const Vec closing = {ht_dot(in, path->move), ht_dot(out, path->move)};
  if (!ht_both(closing * (Vec){-1, 1} * path->slowness > HT_NEARLY_PARALLEL)) return false;
  const Vec outline = room / closing;
  const Vec counted =
      touching ? outline + (Vec){-1, 1} * (tolerance * path->slowness) : (room - tolerance) / closing;
  *span = (Span){.enter = outline.x, .exit = outline.y, .first = counted.x, .last = counted.y};
  return outline.y - outline.x > HT_KERNEL_MARGIN * tolerance * path->slowness;
}

int ht_spans(const Piece* piece, const Path* path, double tolerance, bool touching, Span spans[2]) {
  HT_ASSERT(!ht_is_still(path->move));
  const Sides sides = sides_of(piece, path);
  if (!ht_hits(-sides.straddle, tolerance, touching)) return 0;
  if (piece->radius == 0 && sides.nearest > HT_KERNEL_MARGIN * tolerance &&
      through_edges(piece, path, &sides, tolerance, touching, spans))
    return 1;
  Interval outline = through_rounded(piece, piece->radius, path, tolerance);
  if (!exists(outline)) return 0;
  double slack = tolerance * path->slowness;
  Interval counted = {outline.from - slack, outline.to + slack};
  if (!touching) {
    double radius = piece->radius - tolerance;
    counted = radius > 0 ? through_rounded(piece, radius, path, 0) : through_shrunk(piece, -radius, path);
  }
  if (!exists(counted)) {
    double steepness = piece->count > 1 ? fabs(ht_dot(piece->normals[0], path->direction)) : 1;
    // The line meets the outline but not the shrunk one. It crosses a sliver, or else only grazes a corner.
    if (!is_sliver(piece, tolerance)) return 0;
    spans[0] =
        crossing(outline.from, outline.to, outline.from - slack / ht_max(steepness, HT_SAME_DIRECTION));
    return 1;
  }
  spans[0] = (Span){.enter = outline.from, .exit = outline.to, .first = counted.from, .last = counted.to};
  return piece->hole < -tolerance ? 1 : cut_hole(piece, path, tolerance, touching, spans);
}
