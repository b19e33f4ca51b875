// The ray kernels that are too long to inline.
#include "convex/ray_kernels.h"

// The line enters by the edge whose ends change from one side of it to the other, and leaves by the edge
// whose ends change back. So only one edge needs a division.
RayHit ht_ray_polygon(const Ray* ray, const Piece* piece) {
  HT_ASSERT(piece->count >= 2);
  const Vec *points = piece->points, from = ray->from, move = ray->move;
  const int count = piece->count;
  int enter = -1, leave = -1, last = count - 1;
  Vec nearest = (Vec)INFINITY;
  bool was_left = ht_cross(move, points[last] - from) < 0;
  for (int i = 0; i < count; last = i++) {
    double beside = ht_cross(move, points[i] - from);
    bool left = beside < 0;
    enter = left > was_left ? last : enter;
    leave = left < was_left ? last : leave;
    nearest = ht_least(nearest, ht_abs((Vec)beside));
    was_left = left;
  }
  if (nearest.x <= ray->margin * (fabs(move.x) + fabs(move.y))) return ht_ray_unsure(0);
  if (enter < 0) return ht_ray_miss();
  Vec normal = piece->normals[enter];
  double start = ht_dot(normal, from - points[enter]), closing = -ht_dot(normal, move);
  if (start > ray->margin) {
    if (start - closing > ray->margin) return ht_ray_miss();
    if (closing - start <= ray->margin) return ht_ray_unsure(0);
    return (RayHit){.normal = normal, .time = start / closing, .feature = HT_FACE};
  }
  double beyond = ht_dot(piece->normals[leave], from - points[leave]);
  if (beyond > ray->margin) return ht_ray_miss();
  return ht_max(start, beyond) < -ray->margin ? ht_ray_inside() : ht_ray_unsure(0);
}

// Casts against the box with square corners. Only a ray that arrives in one of those needs a disc.
RayHit ht_ray_rounded_box(const Ray* ray, Box core, double radius) {
  RayHit hit = ht_ray_box(ray, ht_box_grow(core, radius));
  if (hit.time == INFINITY || hit.feature == HT_NOTHING) return hit;
  Vec point = ht_along(ray->from, ray->move, ht_max(hit.time, 0));
  if (!ht_both(ht_most(core.min - point, point - core.max) > -ray->margin)) return hit;
  return ht_ray_disc(ray, ht_least(ht_most(point, core.min), core.max), radius);
}

// A capsule is the union of a disc at each end and the rectangle between them.
static RayHit ray_capsule(const Ray* ray, const Piece* piece) {
  Vec side = piece->normals[0], aside = side * piece->radius, along = ht_perpendicular(side);
  const Vec* ends = piece->points;
  Vec corners[4] = {ends[0] + aside, ends[1] + aside, ends[1] - aside, ends[0] - aside};
  Vec normals[4] = {side, along, -side, -along};
  RayHit best = ht_ray_polygon(ray, &(Piece){.points = corners, .normals = normals, .count = 4});
  for (int i = 0; i < 2; i++) ht_keep_first(&best, ht_ray_disc(ray, ends[i], piece->radius), ray);
  return best;
}

RayHit ht_ray_piece(const Ray* ray, const Piece* piece) {
  if (piece->count == 1) {
    RayHit hit = ht_ray_disc(ray, piece->points[0], piece->radius);
    // From outside, a ring is a disc.
    bool in_doubt = piece->hole > 0 && (hit.time < 0 || piece->radius - piece->hole <= ray->margin);
    return in_doubt ? ht_ray_unsure(0) : hit;
  }
  if (piece->radius == 0) return ht_ray_polygon(ray, piece);
  return piece->count == 2 ? ray_capsule(ray, piece) : ht_ray_unsure(0);
}
