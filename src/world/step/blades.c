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
  Matrix to_end;                        // from the world's directions to its own, at the end of the turn
  Box box;                              // around the shape, in its own coordinates
  Vec stray_by_distance, stray_by_move; // see may_hit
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
  blade->usable = body->shape->kind == HT_CONVEX && isnan(world->proxy[id].radius) && turn != 0 &&
                  !ht_has_trail(world, id);
  if (!blade->usable) return;
  Vec back = ht_heading_after((Vec){1, 0}, -turn);
  Posed start = {
      .shape = body->shape,
      .matrix = ht_matrix(ht_rotate(back, body->x_axis), ht_rotate(back, body->y_axis), world->start[id])};
  blade->usable = ht_take_turner(&blade->turner, &start, turn);
  blade->move = ht_sweep_move(world, id);
  const Matrix end = ht_body_matrix(world, id);
  blade->to_end = ht_inverse_turn(&end);
  blade->stray_by_distance = (Vec)(turn * turn / 8);
  blade->stray_by_move = (Vec)(fabs(turn) * (fabs(turn) + 2) / 8);
  Matrix unturned = ht_translation((Vec){0, 0});
  blade->box = ht_extent(body->shape, &unturned);
}

HT_INLINE const Blade* blade_of(const World* world, uint32_t id) {
  Blade* blade = (Blade*)world->blades.items + (id & (world->blades.count - 1));
  if (blade->id != id) take_blade(blade, world, id);
  return blade;
}

// A proposal of a blade and a circle, with what is read of the circle.
typedef struct {
  Vec centre, move;
  double radius;
  Proposal pair; // the blade first
} Meeting;

// In the blade's coordinates the circle's centre follows a curve, which strays from its chord by at most an
// eighth of its greatest acceleration. So the circle misses if the chord's box is that far clear of the
// blade's.
HT_INLINE bool may_hit(const Blade* blade, const Meeting* meeting) {
  const Turner* turner = &blade->turner;
  const Vec between = meeting->centre - turner->pose.shift, move = meeting->move - blade->move;
  const Vec start = ht_turn(&turner->inverse, between), end = ht_turn(&blade->to_end, between + move);
  // The sum of a vector's components bounds its length, and needs no root.
  const Vec stray = ht_abs(between) * blade->stray_by_distance + ht_abs(move) * blade->stray_by_move;
  const Vec clearance = (stray + stray.yx + (meeting->radius + CLEAR_MISS)) * turner->shrink;
  return ht_both(ht_most(ht_least(start, end) - blade->box.max, blade->box.min - ht_most(start, end)) <=
                 clearance);
}

// False if the sweep declines.
static bool sweep(World* world, const Meeting* meeting) {
  const uint32_t id = meeting->pair.a & HT_ID_BITS, circle = meeting->pair.b & HT_ID_BITS;
  const Blade* blade = blade_of(world, id);
  if (!blade->usable) return false;
  const MovingDisc disc = {.centre = meeting->centre,
                           .move = meeting->move - blade->move,
                           .radius = meeting->radius,
                           .largest = ht_magnitude(meeting->centre) + 2 * meeting->radius};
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

// Takes the proposals of a turning body and a circle out of the batch, and counts them. The loop is short, so
// that its reads wait for memory together.
static uint32_t fetch_meetings(const World* world, Proposal* batch, uint32_t count, Meeting* meetings) {
  const Proxy* proxies = world->proxy;
  const Vec *start = world->start, *position = world->position;
  Proposal* left = batch;
  Meeting* next = meetings;
  for (const Proposal* pair = batch; pair < batch + count; pair++) {
    // Which of the two comes first cannot be predicted, so it is settled without a branch.
    const uint32_t swap = (pair->a ^ pair->b) & -(uint32_t)(proxies[pair->a & HT_ID_BITS].radius > 0);
    const Proposal ordered = {.a = pair->a ^ swap, .b = pair->b ^ swap};
    const uint32_t circle = ordered.b & HT_ID_BITS;
    if ((world->flags[ordered.a & HT_ID_BITS] & HT_TURNING) && proxies[circle].radius > 0 &&
        ht_is_straight(world, circle))
      *next++ = (Meeting){.centre = start[circle],
                          .move = position[circle] - start[circle],
                          .radius = proxies[circle].radius,
                          .pair = ordered};
    else
      *left++ = ordered;
  }
  return (uint32_t)(next - meetings);
}

uint32_t ht_sweep_blades(const Sweeps* sweeps, Proposal* batch, uint32_t count) {
  World* world = sweeps->candidates.world;
  Meeting meetings[HT_BATCH_ROOM];
  const Meeting *end = meetings + fetch_meetings(world, batch, count, meetings), *near[HT_BATCH_ROOM],
                **next = near;
  Proposal* left = batch + count - (end - meetings);
  for (const Meeting* meeting = meetings; meeting < end; meeting++) {
    const Blade* blade = blade_of(world, meeting->pair.a & HT_ID_BITS);
    const bool is_near = !blade->usable || may_hit(blade, meeting);
    if (!is_near) HT_FAST_PATH("turning past a circle");
    *next = meeting;
    next += is_near;
  }
  for (const Meeting** meeting = near; meeting < next; meeting++) {
    const Proposal pair = (*meeting)->pair;
    if (ht_is_first_meeting(pair) && ht_may_pair(sweeps, pair.a & HT_ID_BITS, pair.b & HT_ID_BITS) &&
        !sweep(world, *meeting))
      *left++ = pair;
  }
  return (uint32_t)(left - batch);
}
