// Rules most circles out by the chord of their path in the blade's coordinates, and sweeps the rest.
#include "world/step/blades.h"

#include "queries/turning/turning_disc.h"
#include "world/step/legs.h"
#include "world/step/motion.h"

// In pixels. A circle that may pass nearer than this gets the full sweep. It exceeds the tolerance at the
// largest coordinates.
static const double CLEAR_MISS = 0x1p-8;

// The blades are a direct-mapped cache, by id, of at most this many slots.
enum { MOST_SLOTS = 512 };

typedef struct {
  uint32_t id;   // or HT_NO_BODY in an empty slot
  bool usable;   // the body is one that this path takes
  Turner turner; // from where the body's sweep starts
  Vec move;
  Vec unturn; // the rotation that undoes the whole turn, in the blade's own coordinates
  Box box;    // around the shape, in its own coordinates
} Blade;

bool ht_reserve_blades(World* world) {
  if (world->blades.count > 0) return true;
  uint32_t count = 4;
  while (count < MOST_SLOTS && count < 2 * world->fast_count) count *= 2;
  if (!ht_array_reserve(&world->blades, count, sizeof(Blade))) return false;
  for (uint32_t i = 0; i < count; i++) ((Blade*)world->blades.items)[i].id = HT_NO_BODY;
  world->blades.count = count;
  return true;
}

HT_NOINLINE static void take_blade(Blade* blade, const World* world, uint32_t id) {
  const Body* body = world->body + id;
  double turn = ht_swept_turn(world, id);
  blade->id = id;
  blade->usable = body->shape->kind == HT_CONVEX && turn != 0 && !ht_has_trail(world, id);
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

HT_INLINE const Blade* blade_of(const World* world, uint32_t id) {
  Blade* blade = (Blade*)world->blades.items + (id & (world->blades.count - 1));
  if (blade->id != id) take_blade(blade, world, id);
  return blade;
}

HT_INLINE MovingDisc disc_of(const World* world, uint32_t circle, const Blade* blade) {
  return (MovingDisc){.centre = world->start[circle],
                      .move = ht_sweep_move(world, circle) - blade->move,
                      .radius = world->proxy[circle].radius};
}

// In the blade's coordinates the circle's centre follows a curve, which strays from its chord by at most an
// eighth of its greatest acceleration. So the circle misses if the chord's box is that far clear of the
// blade's.
HT_INLINE bool may_hit(const Blade* blade, MovingDisc disc) {
  const Turner* turner = &blade->turner;
  Vec start = ht_turn(&turner->inverse, disc.centre - turner->pose.shift),
      move = ht_turn(&turner->inverse, disc.move);
  Vec end = ht_rotate(blade->unturn, start + move);
  // The sum of a vector's components bounds its length, and needs no root.
  const double turn = fabs(turner->turn);
  Vec stray = ht_abs(start) * (turn * turn / 8) + ht_abs(move) * (turn * (turn + 2) / 8);
  Vec clearance = stray + stray.yx + (disc.radius + CLEAR_MISS) * turner->shrink;
  return ht_both(ht_most(ht_least(start, end) - blade->box.max, blade->box.min - ht_most(start, end)) <=
                 clearance);
}

// False if the sweep declines.
static bool sweep(World* world, uint32_t id, uint32_t circle) {
  const Blade* blade = blade_of(world, id);
  MovingDisc disc = disc_of(world, circle, blade);
  disc.largest = ht_magnitude(disc.centre) + 2 * disc.radius;
  Hit hit;
  Verdict verdict = ht_sweep_disc(&blade->turner, &disc, &hit);
  if (verdict != HT_UNDECIDED) HT_FAST_PATH("turning past a circle");
  if (verdict != HT_HIT) return verdict == HT_MISS;
  if (!hit.inside) {
    hit.touch.point = ht_along(hit.touch.point, blade->move, hit.time);
    if (id < circle) hit.touch.surface.normal = -hit.touch.surface.normal;
  }
  ht_add_plain_hit(world, id < circle ? id : circle, id < circle ? circle : id, &hit);
  return true;
}

uint32_t ht_sweep_blades(World* world, Proposal* batch, uint32_t count) {
  Proposal *left = batch, near[HT_BATCH_ROOM], *next = near;
  for (const Proposal* pair = batch; pair < batch + count; pair++) {
    bool swapped = !isnan(world->proxy[pair->a].radius);
    uint32_t id = swapped ? pair->b : pair->a, circle = id ^ pair->a ^ pair->b;
    bool suits = (world->flags[id] & HT_TURNING) && isnan(world->proxy[id].radius) &&
                 world->proxy[circle].radius > 0 && ht_is_straight(world, circle);
    const Blade* blade = suits ? blade_of(world, id) : NULL;
    if (blade && blade->usable) {
      *next = (Proposal){.a = id, .b = circle};
      bool hits = may_hit(blade, disc_of(world, circle, blade));
      if (!hits) HT_FAST_PATH("turning past a circle");
      next += hits;
    } else {
      *left++ = *pair;
    }
  }
  for (const Proposal* pair = near; pair < next; pair++) {
    if (!sweep(world, pair->a, pair->b))
      *left++ = pair->a < pair->b ? *pair : (Proposal){.a = pair->b, .b = pair->a};
  }
  return (uint32_t)(left - batch);
}
