// Hill climbing over neighbouring features, as in Lin and Canny, "A Fast Algorithm for Incremental Distance
// Calculation", 1991. A corner of the difference is a corner of each polygon, and its next edge is whichever
// of their next edges turns less.
#include "convex/outline_walk.h"

#include "convex/meeting.h"

typedef struct {
  const Piece *a, *b;
  int of_a, of_b; // the corner
  Vec point;
  Vec normal;   // of the edge that led to it
  bool along_a; // whether that is an edge of `a`
} OutlineWalk;

static inline int farthest_corner(const Piece* piece, Vec direction) {
  int farthest = 0;
  double most = -INFINITY;
  for (int i = 0; i < piece->count; i++) {
    double along = ht_dot(piece->points[i], direction);
    farthest = along > most ? i : farthest;
    most = ht_max(most, along);
  }
  return farthest;
}

static inline OutlineWalk start_towards(const Piece* a, const Piece* b, Vec direction) {
  int of_a = farthest_corner(a, -direction), of_b = farthest_corner(b, direction);
  return (OutlineWalk){
      .a = a, .b = b, .of_a = of_a, .of_b = of_b, .point = b->points[of_b] - a->points[of_a]};
}

// Goes to the next corner, or to the one before.
static inline OutlineWalk stepped(OutlineWalk walk, bool forward) {
  const Piece *a = walk.a, *b = walk.b;
  const int next_a = forward ? ht_next_point(a, walk.of_a) : (walk.of_a ? walk.of_a : a->count) - 1;
  const int next_b = forward ? ht_next_point(b, walk.of_b) : (walk.of_b ? walk.of_b : b->count) - 1;
  const Vec from_a = -a->normals[forward ? walk.of_a : next_a],
            from_b = b->normals[forward ? walk.of_b : next_b];
  const bool takes_a = (ht_cross(from_a, from_b) > 0) == forward;
  walk.along_a = takes_a;
  walk.of_a = takes_a ? next_a : walk.of_a;
  walk.of_b = takes_a ? walk.of_b : next_b;
  walk.normal = ht_choose((Comparison) - (int64_t)takes_a, from_a, from_b);
  walk.point = b->points[walk.of_b] - a->points[walk.of_a];
  return walk;
}

static inline bool has_edge_along(const Piece* piece, int corner, Vec normal) {
  const Vec sines = {ht_cross(normal, piece->normals[corner]),
                     ht_cross(normal, piece->normals[(corner ? corner : piece->count) - 1])};
  return !ht_both(ht_abs(sines) > HT_NEARLY_PARALLEL);
}

// The point on `b` that `a` touches at `offset`, which lies on the edge that the walk has just gone along.
// That is the other polygon's corner, unless two faces meet.
static inline Vec touch_point(const OutlineWalk* walk, Vec offset, double tolerance) {
  const Piece* other = walk->along_a ? walk->b : walk->a;
  const int corner = walk->along_a ? walk->of_b : walk->of_a;
  if (has_edge_along(other, corner, walk->normal))
    return ht_touch_point(walk->a, walk->b, offset, &(Surface){.normal = walk->normal}, tolerance);
  return other->points[corner] + offset * !walk->along_a;
}

bool ht_walk_to_nearest(const Piece* a, const Piece* b, Vec guess, double tolerance, Vec* across, Vec* on_b) {
  const double margin = HT_KERNEL_MARGIN * tolerance;
  HT_ASSERT(a->count > 2 && b->count > 2);
  OutlineWalk here = start_towards(a, b, guess);
  // A cross product with an edge's normal measures along that edge.
  const bool forward = ht_cross(stepped(here, true).normal, here.point) < 0;
  const double way = forward ? -1 : 1;
  for (int left = a->count + b->count; left > 0; left--) {
    const OutlineWalk next = stepped(here, forward);
    if (way * ht_cross(next.normal, here.point) <= 0) {
      *across = -here.point;
      *on_b = b->points[here.of_b];
      return ht_magnitude(here.point) > margin;
    }
    if (way * ht_cross(next.normal, next.point) < 0) {
      const double distance = -ht_dot(next.normal, here.point);
      *across = next.normal * distance;
      *on_b = touch_point(&next, -*across, tolerance);
      return distance > margin;
    }
    here = next;
  }
  return false;
}

RayHit ht_walk_to_impact(const Piece* a, const Piece* b, Vec move, double tolerance, Vec* on_b) {
  const double margin = HT_KERNEL_MARGIN * tolerance;
  HT_ASSERT(a->count > 2 && b->count > 2);
  OutlineWalk here = start_towards(a, b, -move);
  const bool forward = ht_cross(move, here.point) > 0;
  const Vec across = forward ? move : -move;
  const double clear = margin * (fabs(move.x) + fabs(move.y));
  // Each edge that faces the move brings the walk nearer to its line.
  for (double beside = ht_cross(across, here.point); beside > clear;) {
    here = stepped(here, forward);
    const double closing = -ht_dot(here.normal, move), start = -ht_dot(here.normal, here.point);
    if (closing <= 0) return ht_ray_miss();
    beside = ht_cross(across, here.point);
    if (beside >= -clear) continue;
    if (start < -margin) return ht_ray_inside();
    if (start - closing > margin) return ht_ray_miss();
    if (start <= margin || closing - start <= margin) break;
    const double time = start / closing;
    *on_b = touch_point(&here, move * time, tolerance);
    return (RayHit){.normal = here.normal, .time = time, .feature = HT_FACE};
  }
  return ht_ray_unsure(0);
}
