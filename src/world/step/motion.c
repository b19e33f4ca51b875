// Sweeps two bodies leg by leg: between the bends of either one, both move in straight lines, and
// turn evenly.
#include "world/step/motion.h"

#include "queries/turning/turning_disc.h"
#include "world/bodies/rotation.h"
#include "world/bodies/trail.h"

// One straight stretch of a body's way.
typedef struct {
  const World* world;
  uint32_t id;
  const TrailEntry* entry; // at which it ends, or NULL for the last leg
  Vec from, to;
  double begin, end;     // times
  double covered, total; // lengths of the way: up to `to`, and all of it
} Leg;

static const TrailEntry* next_point(const World* world, uint32_t id, const TrailEntry* entry) {
  do entry = ht_trail_next(world, id, entry);
  while (entry && entry->contact != HT_NO_BODY);
  return entry;
}

static void next_leg(Leg* leg) {
  leg->entry = next_point(leg->world, leg->id, leg->entry);
  leg->from = leg->to;
  leg->to = leg->entry ? leg->entry->point : leg->world->position[leg->id];
  leg->begin = leg->end;
  if (leg->entry) leg->covered += ht_length(leg->to - leg->from);
  leg->end = leg->entry && leg->covered < leg->total ? leg->covered / leg->total : 1;
}

static Leg first_leg(const World* world, uint32_t id) {
  Leg leg = {.world = world, .id = id, .to = world->start[id]};
  Vec at = leg.to;
  for (const TrailEntry* entry = NULL; (entry = next_point(world, id, entry)); at = entry->point)
    leg.total += ht_length(entry->point - at);
  leg.total += ht_length(world->position[id] - at);
  next_leg(&leg);
  return leg;
}

static Vec position_at(const Leg* leg, double time) {
  if (time >= leg->end) return leg->to;
  return ht_along(leg->from, leg->to - leg->from, (time - leg->begin) / (leg->end - leg->begin));
}

// A step cannot refuse a turn past the limit. It leaves out whole turns, so the sweep still starts and ends
// where the body did.
static double turn_of(const World* world, uint32_t id) {
  double turn = world->body[id].turn, excess = fabs(turn) - HT_MAX_SWEPT_ANGLE;
  if (excess <= 0) return turn;
  return copysign(HT_MAX_SWEPT_ANGLE - HT_WHOLE_TURN + fmod(excess, HT_WHOLE_TURN), turn);
}

Box ht_swept_box(const World* world, uint32_t id, Vec drift) {
  Box way = {.min = world->start[id], .max = world->start[id]};
  for (Leg leg = first_leg(world, id);; next_leg(&leg)) {
    way = ht_box_include(way, leg.to - drift * leg.end);
    if (leg.end == 1) break;
  }
  Box extent = ht_bounds_box(world->extent[id]);
  if (world->body[id].turn != 0) {
    Posed posed = ht_body_posed(world, id, NULL);
    posed.matrix.shift = (Vec){0, 0};
    extent = ht_bounds_box(ht_bounds_around(ht_turning_extent(&posed, -turn_of(world, id))));
  }
  return (Box){.min = way.min + extent.min, .max = way.max + extent.max};
}

// Whether the bodies' bounds meet at one time, and not merely in one place: a separating axis test of the
// relative move against the Minkowski difference of the bounds.
static bool bounds_meet_in_time(Bounds a, Bounds b, Vec move) {
  Box offsets = ht_box_difference(ht_bounds_box(a), ht_bounds_box(b));
  Box path = ht_box_sweep((Box){0}, move);
  if (ht_box_gap(ht_box_difference(path, offsets), (Vec){0, 0}) > 0) return false;
  Vec half = (offsets.max - offsets.min) * 0.5;
  return fabs(ht_cross(move, ht_box_centre(offsets))) <= fabs(move.x) * half.y + fabs(move.y) * half.x;
}

// What two bodies do between two times.
typedef struct {
  uint32_t a, b;
  Vec from_a, from_b, move_a, move_b;
  double begin, end;
} Stretch;

// Moves a body's matrix to `position`, and turns it by `turn`.
static void put_back(Matrix* matrix, Vec position, double turn) {
  if (turn != 0) *matrix = ht_pose_after(matrix, (RigidMove){.turn = turn}, 1);
  matrix->shift = position;
}

void ht_pose_at_impact(PosedPair* posed, const Impact* impact, bool swapped) {
  put_back(&posed->a.matrix, impact->starts[swapped], impact->turns[swapped]);
  put_back(&posed->b.matrix, impact->starts[!swapped], impact->turns[!swapped]);
}

// How far a body turns in a stretch. It reads the body itself, which is seldom in the cache, only if need be.
HT_INLINE double turn_between(const World* world, uint32_t id, double begin, double end) {
  return world->flags[id] & HT_TURNING ? turn_of(world, id) * (end - begin) : 0;
}

// The impact of bodies that overlap when a stretch begins.
HT_INLINE Impact impact_at_start(const World* world, const Stretch* s) {
  return (Impact){.time = s->begin,
                  .inside = true,
                  .starts = {s->from_a, s->from_b},
                  .turns = {turn_between(world, s->a, 1, s->begin), turn_between(world, s->b, 1, s->begin)}};
}

// The first stretch in which two bodies meet adds their pair. Later ones add to its layers, for a grid's
// tiles.
static Status add_hit(World* world, const Stretch* s, BodyPair pair, const Hit* hit, bool* met) {
  if (*met) {
    BodyPair* added = (BodyPair*)world->spare_pairs.items + world->spare_pairs.count - 1;
    added->layer_a |= pair.layer_a;
    added->layer_b |= pair.layer_b;
    return HT_OK;
  }
  Status status = ht_reserve_pairs(world, 1);
  if (status != HT_OK) return status;
  Impact* impact = ht_array_push(&world->spare_impacts, sizeof(Impact));
  if (!impact) return HT_OUT_OF_MEMORY;
  ((BodyPair*)world->spare_pairs.items)[world->spare_pairs.count++] = pair;
  *met = true;
  if (hit->inside) {
    *impact = impact_at_start(world, s);
    return HT_OK;
  }
  *impact = (Impact){.time = ht_min(s->begin + (s->end - s->begin) * hit->time, s->end),
                     .point = hit->touch.point,
                     .normal = hit->touch.surface.normal,
                     .in_a = hit->touch.in_a,
                     .in_b = hit->touch.in_b};
  return HT_OK;
}

// A fast path for a convex body that turns and a circle, which its proxy describes in full.
HT_INLINE Verdict sweep_past_circle(const World* world, const Stretch* s, Hit* hit) {
  bool a_turns = isnan(world->proxy[s->a].radius);
  uint32_t id = a_turns ? s->a : s->b;
  const Body* body = world->body + id;
  Vec move = a_turns ? s->move_a : s->move_b;
  MovingDisc disc = {.centre = a_turns ? s->from_b : s->from_a,
                     .move = (a_turns ? s->move_b : s->move_a) - move,
                     .radius = world->proxy[a_turns ? s->b : s->a].radius};
  double turn = turn_of(world, id);
  if (!(disc.radius > 0) || turn == 0 || !isnan(world->proxy[id].radius) || body->shape->kind != HT_CONVEX)
    return HT_UNDECIDED;
  disc.largest = ht_magnitude(disc.centre) + 2 * disc.radius;
  Vec back = ht_heading_after((Vec){1, 0}, turn * (s->begin - 1));
  Posed posed = {.shape = body->shape,
                 .matrix = ht_matrix(ht_rotate(back, body->x_axis), ht_rotate(back, body->y_axis),
                                     a_turns ? s->from_a : s->from_b)};
  Verdict verdict = ht_sweep_disc(&posed, turn * (s->end - s->begin), &disc, hit);
  if (verdict != HT_HIT || hit->inside) return verdict;
  hit->touch.point = ht_along(hit->touch.point, move, hit->time);
  if (a_turns) hit->touch.surface.normal = -hit->touch.surface.normal;
  return verdict;
}

HT_NOINLINE static Status sweep_turning(World* world, const Stretch* s, bool* met) {
  Hit hit;
  Verdict verdict = sweep_past_circle(world, s, &hit);
  BodyPair pair = {
      .a = s->a, .b = s->b, .layer_a = world->proxy[s->a].layer, .layer_b = world->proxy[s->b].layer};
  if (verdict != HT_UNDECIDED) {
    HT_FAST_PATH("turning past a circle");
    return verdict == HT_HIT ? add_hit(world, s, pair, &hit, met) : HT_OK;
  }
  PosedPair posed;
  ht_pose_pair(&posed, world, s->a, s->b);
  Impact start = impact_at_start(world, s);
  ht_pose_at_impact(&posed, &start, false);
  RigidMove of_a = {s->move_a, turn_between(world, s->a, s->begin, s->end)},
            of_b = {s->move_b, turn_between(world, s->b, s->begin, s->end)};
  hit = ht_first_turning_hit(&posed.a, of_a, &posed.b, of_b, world->touching);
  if (!ht_is_hit(&hit)) return HT_OK;
  // A grid's layers are those of the tiles met. Something on a seam overlaps the grid but only touches them.
  uint32_t layers[2] = {0, 0};
  for (int touching = world->touching; touching < 2 && !(layers[0] | layers[1]); touching++)
    ht_add_turning_layers(&posed.a, of_a, &posed.b, of_b, touching, layers);
  if (layers[0]) pair.layer_a = layers[0];
  if (layers[1]) pair.layer_b = layers[1];
  return add_hit(world, s, pair, &hit, met);
}

static Status sweep_stretch(World* world, const Stretch* s, bool* met) {
  if (turn_between(world, s->a, 0, 1) != 0 || turn_between(world, s->b, 0, 1) != 0)
    return sweep_turning(world, s, met);
  Vec move = s->move_a - s->move_b;
  if (!bounds_meet_in_time(ht_bounds_at(s->from_a, world->extent[s->a]),
                           ht_bounds_at(s->from_b, world->extent[s->b]), move))
    return HT_OK;
  PosedPair posed;
  ht_pose_pair(&posed, world, s->a, s->b);
  posed.a.matrix.shift = s->from_a;
  posed.b.matrix.shift = s->from_b;
  Hit hit = ht_first_hit(&posed.a, move, &posed.b, world->touching);
  if (!ht_is_hit(&hit)) return HT_OK;
  hit.touch.point = ht_along(hit.touch.point, s->move_b, hit.time);
  return add_hit(world, s, ht_body_pair(world, s->a, s->b, &posed, move), &hit, met);
}

Status ht_sweep_bodies(World* world, uint32_t a, uint32_t b) {
  bool met = false;
  Stretch s = {.a = a, .b = b, .from_a = world->start[a], .from_b = world->start[b], .end = 1};
  if (world->trails.count == 0 ||
      (world->body[a].trail == HT_NO_TRAIL && world->body[b].trail == HT_NO_TRAIL)) {
    s.move_a = world->position[a] - s.from_a;
    s.move_b = world->position[b] - s.from_b;
    return sweep_stretch(world, &s, &met);
  }
  if (ht_trail_has_contact(world, a, b) || ht_trail_has_contact(world, b, a)) {
    s = (Stretch){
        .a = a, .b = b, .from_a = world->position[a], .from_b = world->position[b], .begin = 1, .end = 1};
    return sweep_stretch(world, &s, &met);
  }
  for (Leg of_a = first_leg(world, a), of_b = first_leg(world, b);;) {
    s.end = ht_min(of_a.end, of_b.end);
    Vec to_a = position_at(&of_a, s.end), to_b = position_at(&of_b, s.end);
    s.move_a = to_a - s.from_a;
    s.move_b = to_b - s.from_b;
    Status status = sweep_stretch(world, &s, &met);
    if (status != HT_OK || s.end == 1) return status;
    if (of_a.end == s.end) next_leg(&of_a);
    if (of_b.end == s.end) next_leg(&of_b);
    s.begin = s.end;
    s.from_a = to_a;
    s.from_b = to_b;
  }
}
