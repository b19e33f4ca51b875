// Sweeps two bodies stretch by stretch. Within a stretch neither way bends, so both bodies move in straight
// lines and turn evenly.
#include "world/step/motion.h"

#include "queries/turning/turning.h"
#include "world/lookups/pinches.h"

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

// The impact of bodies that overlap when a stretch begins.
HT_INLINE Impact impact_at_start(const World* world, const Stretch* s) {
  return (Impact){
      .time = s->begin,
      .inside = true,
      .starts = {s->from_a, s->from_b},
      .turns = {ht_turn_between(world, s->a, 1, s->begin), ht_turn_between(world, s->b, 1, s->begin)}};
}

Status ht_reserve_fast_pairs(World* world, uint32_t more) {
  size_t count = world->fast_pairs.count;
  if (count > HT_MAX_PAIRS) return HT_TOO_MANY_PAIRS;
  return ht_array_reserve(&world->fast_pairs, count + more, sizeof(BodyPair)) &&
                 ht_array_reserve(&world->fast_impacts, count + more, sizeof(Impact))
             ? HT_OK
             : HT_OUT_OF_MEMORY;
}

// The first stretch in which two bodies meet adds their pair. Later stretches add the layers of any other
// tiles that they meet.
static Status add_hit(World* world, const Stretch* s, BodyPair pair, const Hit* hit, bool* met) {
  if (*met) {
    BodyPair* added = (BodyPair*)world->fast_pairs.items + world->fast_pairs.count - 1;
    added->layer_a |= pair.layer_a;
    added->layer_b |= pair.layer_b;
    return HT_OK;
  }
  Status status = ht_reserve_fast_pairs(world, 1);
  if (status != HT_OK) return status;
  Impact* impact = (Impact*)world->fast_impacts.items + world->fast_impacts.count++;
  ((BodyPair*)world->fast_pairs.items)[world->fast_pairs.count++] = pair;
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

static Status sweep_turning(World* world, const Stretch* s, bool* met) {
  PosedPair posed;
  ht_pose_pair(&posed, world, s->a, s->b);
  Impact start = impact_at_start(world, s);
  ht_pose_at_impact(&posed, &start, false);
  RigidMove of_a = {s->move_a, ht_turn_between(world, s->a, s->begin, s->end)},
            of_b = {s->move_b, ht_turn_between(world, s->b, s->begin, s->end)};
  Hit hit = ht_first_turning_hit(&posed.a, of_a, &posed.b, of_b, world->touching);
  if (!ht_is_hit(&hit)) return HT_OK;
  // A grid's layers are those of the tiles met. A shape on a seam overlaps the grid, but only touches the
  // tiles.
  uint32_t layers[2] = {0, 0};
  for (int touching = world->touching; touching < 2 && !(layers[0] | layers[1]); touching++)
    ht_add_turning_layers(&posed.a, of_a, &posed.b, of_b, touching, layers);
  BodyPair pair = {.a = s->a,
                   .b = s->b,
                   .layer_a = layers[0] ? layers[0] : world->proxy[s->a].layer,
                   .layer_b = layers[1] ? layers[1] : world->proxy[s->b].layer};
  return add_hit(world, s, pair, &hit, met);
}

// Replaces the hit of a fast point or segment with an earlier one, at which it would slip between the other
// body and a third that touches it. The hit is as the other body sees it from where the stretch begins.
static void keep_pinch(World* world, const Stretch* s, const PosedPair* posed, Hit* hit) {
  bool a_is_thin = ht_is_thin_and_fast(world, s->a);
  uint32_t thin = a_is_thin ? s->a : s->b, wall = a_is_thin ? s->b : s->a;
  Posed standing = a_is_thin ? posed->b : posed->a;
  Query query = {.world = world,
                 .posed = a_is_thin ? posed->a : posed->b,
                 .collides_with = world->proxy[thin].collides_with,
                 .id = thin,
                 .sensors = world->flags[wall] & HT_SENSOR,
                 .one_ways = true};
  // Lookups see the third body where it is now, so the pair is shifted to where the wall is now.
  Vec shift = world->position[wall] - standing.matrix.shift, move = s->move_a - s->move_b;
  query.posed.matrix.shift += shift;
  standing.matrix.shift = world->position[wall];
  BodyHit first = {.hit = *hit, .body = HT_NO_BODY};
  ht_keep_pinch(&query, a_is_thin ? move : -move, wall, &standing, &first);
  if (first.body == HT_NO_BODY) return;
  *hit = first.hit;
  hit->touch.point -= shift;
  if (a_is_thin) return;
  hit->touch.point = ht_along(hit->touch.point, move, hit->time);
  hit->touch.surface.normal = -hit->touch.surface.normal;
  hit->touch.in_a = first.hit.touch.in_b;
  hit->touch.in_b = first.hit.touch.in_a;
}

static Status sweep_straight(World* world, const Stretch* s, bool* met) {
  Vec move = s->move_a - s->move_b;
  PosedPair posed;
  ht_pose_pair(&posed, world, s->a, s->b);
  posed.a.matrix.shift = s->from_a;
  posed.b.matrix.shift = s->from_b;
  Hit hit = ht_first_hit(&posed.a, move, &posed.b, world->touching);
  if (ht_is_thin_and_fast(world, s->a) || ht_is_thin_and_fast(world, s->b))
    keep_pinch(world, s, &posed, &hit);
  if (!ht_is_hit(&hit)) return HT_OK;
  hit.touch.point = ht_along(hit.touch.point, s->move_b, hit.time);
  return add_hit(world, s, ht_body_pair(world, s->a, s->b, &posed, move), &hit, met);
}

Status ht_sweep_bodies(World* world, uint32_t a, uint32_t b) {
  bool met = false, turns = ht_turn_between(world, a, 0, 1) != 0 || ht_turn_between(world, b, 0, 1) != 0;
  Status (*sweep)(World*, const Stretch*, bool*) = turns ? sweep_turning : sweep_straight;
  Stretch s = {.a = a, .b = b, .from_a = world->start[a], .from_b = world->start[b], .end = 1};
  if (!ht_has_trail(world, a) && !ht_has_trail(world, b)) {
    s.move_a = world->position[a] - s.from_a;
    s.move_b = world->position[b] - s.from_b;
    return sweep(world, &s, &met);
  }
  if (ht_trail_has_contact(world, a, b) || ht_trail_has_contact(world, b, a)) {
    s = (Stretch){
        .a = a, .b = b, .from_a = world->position[a], .from_b = world->position[b], .begin = 1, .end = 1};
    return sweep(world, &s, &met);
  }
  for (Leg of_a = ht_first_leg(world, a), of_b = ht_first_leg(world, b);;) {
    s.end = ht_min(of_a.end, of_b.end);
    Vec to_a = ht_position_on_leg(&of_a, s.end), to_b = ht_position_on_leg(&of_b, s.end);
    s.move_a = to_a - s.from_a;
    s.move_b = to_b - s.from_b;
    bool near = turns || ht_may_meet(world, a, b, s.from_b - s.from_a, s.move_a - s.move_b);
    Status status = near ? sweep(world, &s, &met) : HT_OK;
    if (status != HT_OK || s.end == 1) return status;
    if (of_a.end == s.end) ht_next_leg(&of_a);
    if (of_b.end == s.end) ht_next_leg(&of_b);
    s.begin = s.end;
    s.from_a = to_a;
    s.from_b = to_b;
  }
}
