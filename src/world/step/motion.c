// Sweeps two bodies leg by leg: between the bends of either one, both move in straight lines, and
// turn evenly.
#include "world/step/motion.h"

#include "queries/turning.h"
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

// A step cannot refuse a turn past the limit, so it sweeps the last part of it.
static double turn_of(const World* world, uint32_t id) {
  return ht_clamp(world->body[id].turn, -HT_MAX_SWEPT_ANGLE, HT_MAX_SWEPT_ANGLE);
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

// As ht_body_pair, for bodies that turn.
static BodyPair turning_pair(const World* world, const Stretch* s, const PosedPair* posed, RigidMove of_a,
                             RigidMove of_b) {
  uint32_t layers[2] = {0, 0};
  if (posed->a.filter || posed->b.filter) {
    ht_add_turning_layers(&posed->a, of_a, &posed->b, of_b, world->touching, layers);
    // Something on a seam overlaps the grid but only touches the tiles.
    if (!(layers[0] | layers[1])) ht_add_turning_layers(&posed->a, of_a, &posed->b, of_b, true, layers);
  }
  return (BodyPair){.a = s->a,
                    .b = s->b,
                    .layer_a = layers[0] ? layers[0] : world->proxy[s->a].layer,
                    .layer_b = layers[1] ? layers[1] : world->proxy[s->b].layer};
}

// The first stretch in which they meet adds their pair. Later ones add to its layers, for a grid's tiles.
static Status sweep_stretch(World* world, const Stretch* s, bool* met) {
  Vec move = s->move_a - s->move_b;
  double turn_a = 0, turn_b = 0;
  bool turning = (world->flags[s->a] | world->flags[s->b]) & HT_TURNING;
  if (turning) turn_a = turn_of(world, s->a), turn_b = turn_of(world, s->b);
  turning = turn_a != 0 || turn_b != 0;
  if (!turning && !bounds_meet_in_time(ht_bounds_at(s->from_a, world->extent[s->a]),
                                       ht_bounds_at(s->from_b, world->extent[s->b]), move))
    return HT_OK;
  Impact start = {.time = s->begin,
                  .inside = true,
                  .starts = {s->from_a, s->from_b},
                  .turns = {turn_a * (s->begin - 1), turn_b * (s->begin - 1)}};
  RigidMove of_a = {s->move_a, turn_a * (s->end - s->begin)},
            of_b = {s->move_b, turn_b * (s->end - s->begin)};
  PosedPair posed;
  ht_pose_pair(&posed, world, s->a, s->b);
  ht_pose_at_impact(&posed, &start, false);
  Hit hit = ht_first_turning_hit(&posed.a, of_a, &posed.b, of_b, world->touching);
  if (!ht_is_hit(&hit)) return HT_OK;
  BodyPair pair =
      turning ? turning_pair(world, s, &posed, of_a, of_b) : ht_body_pair(world, s->a, s->b, &posed, move);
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
  if (hit.inside) {
    *impact = start;
    return HT_OK;
  }
  *impact = (Impact){.time = ht_min(s->begin + (s->end - s->begin) * hit.time, s->end),
                     .point = hit.touch.point,
                     .normal = hit.touch.surface.normal,
                     .in_a = hit.touch.in_a,
                     .in_b = hit.touch.in_b};
  return HT_OK;
}

Status ht_sweep_bodies(World* world, uint32_t a, uint32_t b) {
  bool met = false;
  Stretch s = {.a = a, .b = b, .from_a = world->start[a], .from_b = world->start[b], .end = 1};
  if (world->body[a].trail == HT_NO_TRAIL && world->body[b].trail == HT_NO_TRAIL) {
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
