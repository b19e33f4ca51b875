// Successive over-relaxation. The pusher makes its stroke again a little at a time, and each overlap that
// this causes is undone in turn until there are none. The bodies of the heap may sink into each other and
// into the pusher meanwhile, but they move by sliding, and so never enter a wall.
#include "movement/push/heap.h"

#include "queries/turning/turning.h"
#include "world/bodies/bodies.h"

// How far the pusher advances at first and at most, as shares of the narrowest body's width.
static const double FIRST_ADVANCE = 1.0 / 32, LONGEST_ADVANCE = 1.0 / 4;

// Each overlap is undone with this share of that width to spare, or the rounds would approach the answer for
// ever.
static const double CLEARANCE = 1.0 / 512;

// In the first rounds after an advance, the body farther from the pusher gives way by the whole overlap,
// which settles a row at once. After those the two share it, and overshoot, which works a wedge loose far
// sooner.
enum { OUTWARD_ROUNDS = 4 };
static const double OVERSHOOT = 1.8;

// The heap is jammed if the pusher cannot advance for so many rounds, or if an overlap grows to this share of
// the width, past which a body could come out on the wrong side.
enum { MOST_ROUNDS = 96 };
static const double DEEPEST = 0.5;

typedef struct {
  Vec start;
  uint32_t id;
  bool overtaken; // it meets the pusher as that advances. The others keep clear of where it ends
  bool on_ledges; // the pusher's one-way parts are solid to it
} Member;

// The pusher and the members are HT_IGNORED, so that slides pass through them.
typedef struct {
  MoveCall call;
  uint32_t pusher;
  int count, slides;
  double width;   // of the narrowest member
  double deepest; // of the overlaps of this round
  bool stirred;   // something has moved in this round
  Member members[HT_LONGEST_CHAIN];
} Heap;

static bool find_overlap(const Heap* heap, uint32_t id, uint32_t other, bool one_ways, Shove* out) {
  World* world = heap->call.world;
  Query query = ht_solids_query(world, id, world->proxy[id].collides_with);
  query.one_ways = one_ways;
  world->flags[other] &= ~HT_IGNORED;
  bool found = ht_find_way_out(&query, other, out);
  world->flags[other] |= HT_IGNORED;
  return found;
}

// The pusher must be at its end.
static void join(Heap* heap, uint32_t id) {
  World* world = heap->call.world;
  if (heap->count == HT_LONGEST_CHAIN || (world->flags[id] & (HT_STATIC | HT_IGNORED))) return;
  Shove out;
  heap->members[heap->count++] = (Member){.start = world->position[id],
                                          .id = id,
                                          .overtaken = find_overlap(heap, id, heap->pusher, false, &out),
                                          .on_ledges = !find_overlap(heap, id, heap->pusher, true, &out)};
  world->flags[id] |= HT_IGNORED;
  Box bounds = ht_bounds_box(world->extent[id]);
  heap->width = ht_min(heap->width, ht_smaller(bounds.max - bounds.min));
}

// Slides a member along a unit direction, and returns how far it got. The loose bodies that it meets join.
static double give_way(Heap* heap, uint32_t id, Vec way, double distance) {
  if (distance <= 0) return 0;
  World* world = heap->call.world;
  Vec before = world->position[id];
  MoveHit hits[HT_MAX_TURNS + 1];
  MoveResult result;
  ht_move_body(&heap->call,
               &(MoveRequest){.move = way * distance,
                              .yield = way,
                              .rules = &HT_FROM_ABOVE,
                              .hits = hits,
                              .id = id,
                              .layers = world->proxy[id].collides_with,
                              .cause = HT_FORCED},
               &result);
  heap->slides--;
  int count = heap->count;
  for (uint32_t i = 0; i < result.hit_count; i++) join(heap, hits[i].body);
  if (heap->count > count) {
    // They must give way to it, instead of turning it aside.
    ht_body_move(world, id, before);
    return give_way(heap, id, way, distance);
  }
  double gone = ht_dot(world->position[id] - before, way);
  heap->stirred |= gone > HT_STANDING;
  return gone;
}

// How far to part two bodies that overlap.
static double parting(Heap* heap, const Shove* out, bool outward) {
  double depth = ht_length(out->move), spare = ht_max(CLEARANCE * heap->width, 2 * HT_STANDING);
  heap->deepest = ht_max(heap->deepest, depth + spare);
  return (outward ? depth : OVERSHOOT * depth) + spare;
}

// One round: each member leaves the pusher, and then parts from the members that joined after it.
static void relax(Heap* heap, const Stroke* stroke, const Matrix* so_far, bool outward) {
  World* world = heap->call.world;
  heap->deepest = 0;
  heap->stirred = false;
  for (const Member* member = heap->members; member < heap->members + heap->count; member++) {
    uint32_t id = member->id;
    Shove out;
    if (member->overtaken) ht_pose_pusher(world, heap->pusher, so_far);
    bool inside = find_overlap(heap, id, heap->pusher, member->on_ledges, &out);
    ht_pose_pusher(world, heap->pusher, &stroke->end);
    if (inside) give_way(heap, id, out.normal, parting(heap, &out, outward));
    for (const Member* other = member + 1; other < heap->members + heap->count; other++) {
      if (!ht_bounds_meet(ht_body_bounds(world, id), ht_body_bounds(world, other->id)) ||
          !find_overlap(heap, id, other->id, false, &out))
        continue;
      double distance = parting(heap, &out, outward);
      distance -= give_way(heap, other->id, -out.normal, outward ? distance : distance / 2);
      give_way(heap, id, out.normal, distance);
    }
  }
}

// True if the pusher gets from `time` to the end of its stroke, and leaves no overlap.
static bool follow_stroke(Heap* heap, const Stroke* stroke, double time) {
  World* world = heap->call.world;
  Box around = ht_box_shift(ht_bounds_box(ht_body_bounds(world, heap->members[0].id)), -stroke->end.shift);
  double length = ht_length(stroke->move) + fabs(stroke->angle) * ht_box_reach(around);
  double advance = FIRST_ADVANCE;
  for (int rounds = 0; rounds < MOST_ROUNDS && heap->slides > 0; rounds++) {
    Matrix so_far =
        ht_pose_after(&stroke->end, (RigidMove){.move = stroke->move, .turn = stroke->angle}, time - 1);
    relax(heap, stroke, time < 1 ? &so_far : &stroke->end, rounds < OUTWARD_ROUNDS);
    if (time == 1 && heap->deepest == 0) return true;
    if (time < 1 && heap->deepest < heap->width * FIRST_ADVANCE / 2) {
      time = ht_min(time + advance * heap->width / length, 1);
      if (heap->stirred) advance = ht_min(2 * advance, LONGEST_ADVANCE);
      heap->slides--;
      rounds = -1;
    } else if (!heap->stirred || heap->deepest > heap->width * DEEPEST) {
      break;
    }
  }
  return false;
}

bool ht_rearrange_heap(const MoveCall* call, const Stroke* stroke, uint32_t id, const Vec* start,
                       int* slides) {
  World* world = call->world;
  // Two shapes with no thickness can cross between two advances without ever overlapping.
  if (start && (world->body[id].shape->traits & world->body[stroke->pusher].shape->traits & HT_THIN))
    return false;
  // Its trial slides are no part of a fast body's trail.
  Heap heap = {.call = {.world = world}, .pusher = stroke->pusher, .slides = *slides, .width = INFINITY};
  world->flags[heap.pusher] |= HT_IGNORED;
  join(&heap, id);
  heap.members[0].overtaken = start;
  if (start) {
    // The shove may have driven it into a dead end that a gradual push would not.
    ht_slide_body(world, id, world->proxy[id].collides_with, *start - world->position[id]);
    heap.members[0].on_ledges = true;
  }
  bool freed = follow_stroke(&heap, stroke, start ? 0 : 1);
  *slides = heap.slides;
  world->flags[heap.pusher] &= ~HT_IGNORED;
  for (const Member* member = heap.members; member < heap.members + heap.count; member++) {
    world->flags[member->id] &= ~HT_IGNORED;
    if (freed) {
      ht_note_bend(call, member->id, member->start);
      ht_note_bend(call, member->id, world->position[member->id]);
      ht_note_contact(call, member->id, heap.pusher);
    } else {
      ht_body_move(world, member->id, member->start);
    }
  }
  return freed;
}
