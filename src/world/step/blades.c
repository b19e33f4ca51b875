// Rules most circles out by the chord of their path in the blade's coordinates, and sweeps the rest.
#include "world/step/blades.h"

#include "world/step/legs.h"

// In pixels. A circle that may pass nearer than this gets the full sweep. It exceeds the tolerance at the
// largest coordinates.
static const double CLEAR_MISS = 0x1p-8;

HT_NOINLINE static void take_blade(Blade* blade, const World* world, uint32_t id) {
  const Body* body = world->body + id;
  double turn = ht_swept_turn(world, id);
  blade->id = id;
  blade->usable = body->shape->kind == HT_CONVEX && isnan(world->proxy[id].radius) && turn != 0;
  if (!blade->usable) return;
  Vec back = ht_heading_after((Vec){1, 0}, -turn);
  Posed start = {
      .shape = body->shape,
      .matrix = ht_matrix(ht_rotate(back, body->x_axis), ht_rotate(back, body->y_axis), world->start[id])};
  blade->usable = ht_take_turner(&blade->turner, &start, turn);
  blade->move = ht_sweep_move(world, id);
  blade->unturn = ht_determinant(&start.matrix) < 0 ? ht_conjugate(back) : back;
  Matrix unturned = ht_translation((Vec){0, 0});
  blade->box = ht_extent(body->shape, &unturned);
}

// In the blade's coordinates the circle's centre follows a curve, which strays from its chord by at most an
// eighth of its greatest acceleration. So the circle misses if the chord's box is that far clear of the
// blade's.
HT_INLINE bool surely_misses(const Blade* blade, const MovingDisc* disc) {
  const Turner* turner = &blade->turner;
  Vec start = ht_turn(&turner->inverse, disc->centre - turner->pose.shift),
      move = ht_turn(&turner->inverse, disc->move);
  Vec end = ht_rotate(blade->unturn, start + move);
  // The sum of a vector's components bounds its length, and needs no root.
  double speed = ht_dot(ht_abs(move), (Vec)1), farthest = ht_dot(ht_abs(start), (Vec)1) + speed,
         turn = fabs(turner->turn);
  double clearance = (disc->radius + CLEAR_MISS) * turner->shrink + turn * (turn * farthest + 2 * speed) / 8;
  return ht_larger(ht_most(ht_least(start, end) - blade->box.max, blade->box.min - ht_most(start, end))) >
         clearance;
}

Verdict ht_sweep_blade(Blade* blade, const World* world, uint32_t id, uint32_t circle, Hit* hit) {
  if (blade->id != id) take_blade(blade, world, id);
  if (!blade->usable || !(world->proxy[circle].radius > 0)) return HT_UNDECIDED;
  MovingDisc disc = {.centre = world->start[circle],
                     .move = ht_sweep_move(world, circle) - blade->move,
                     .radius = world->proxy[circle].radius};
  if (surely_misses(blade, &disc)) return HT_MISS;
  disc.largest = ht_magnitude(disc.centre) + 2 * disc.radius;
  Verdict verdict = ht_sweep_disc(&blade->turner, &disc, hit);
  if (verdict == HT_HIT && !hit->inside)
    hit->touch.point = ht_along(hit->touch.point, blade->move, hit->time);
  return verdict;
}
