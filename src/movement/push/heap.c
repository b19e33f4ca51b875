// Successive over-relaxation. The pusher makes its stroke again a little at a time, and each overlap that
// this causes is undone in turn until there are none. The heap's members may sink into each other and into
// the pusher meanwhile, but they move by sliding, and so never enter a wall.
#include "movement/push/heap.h"

#include "queries/turning/turning.h"
#include "world/bodies/bodies.h"

// How far the pusher advances at first and at most, as shares of the narrowest member's width.
static const double FIRST_ADVANCE = 1.0 / 32, LONGEST_ADVANCE = 1.0 / 4;

// Each overlap is undone with this share of that width to spare, or the rounds would approach the answer for
// ever.
static const double CLEARANCE = 1.0 / 512;

// In the first rounds after an advance, the member farther from the pusher gives way by the whole overlap,
// which settles a row at once. After those the two share it, and overshoot, which works a wedge loose far
// sooner.
enum { OUTWARD_ROUNDS = 4 };
static const double OVERSHOOT = 1.8;

// Those first rounds can drive a member into a dead end. A push that involves up to so many bodies is cheap
// enough to try again without them.
enum { SMALL_HEAP = 8 };

// The heap is jammed if the pusher cannot advance for so many rounds. Most jams show sooner: the rounds
// repeat themselves, so that over a spell of them no member drifts by this share of the deepest overlap.
enum { MOST_ROUNDS = 192, SPELL = 6 };
static const double LEAST_DRIFT = 0.05;

// It is jammed too if an overlap grows to this share of the width, past which a member could come out on the
// wrong side.
static const double DEEPEST = 0.5;

// A member lists the blockers within this share of that width.
static const double SHORTLIST_REACH = 0.125;

typedef struct {
  Matrix pose;         // where the member is on trial
  Vec point, normal;   // where it was first pressed, and which way
  Vec mark;            // where it was at the start of this spell of rounds
  Bounds bounds;       // at that pose
  uint32_t pressed_in; // the last round in which it was pressed or joined
  Shortlist others;    // the blockers near it that are not members
  bool overtaken; // it keeps clear of the advancing pusher. The others keep clear of the pusher's end pose
  bool on_ledges; // the pusher's one-way parts are solid to it
} Member;

typedef struct {
  MoveCall* call;
  const Stroke* stroke;
  Override hidden; // the pusher and the members, which slides pass through
  int count;
  HeapEffort effort;
  uint32_t round;
  int outward_rounds;
  double width;   // of the narrowest member
  double deepest; // of the overlaps of this round
  bool stirred;   // something has moved in this round
  bool met_pixels, keeps_pixel_steps;
  uint32_t ids[HT_LONGEST_CHAIN + 1]; // the pusher's, and then the members'
  Member members[HT_LONGEST_CHAIN];
} Heap;

HT_INLINE uint32_t id_of(const Heap* heap, int member) { return heap->ids[member + 1]; }

static bool find_overlap(const Heap* heap, int member, const uint32_t* other, const Matrix* pose, bool ledges,
                         Shove* out) {
  Override only;
  Viewpoint view = ht_facing(heap->call->world, id_of(heap, member), &HT_FROM_ABOVE, other, pose, &only);
  return ht_find_overlap(&view, heap->members[member].pose.shift, ledges, out);
}

static void place(Heap* heap, int index, Vec position) {
  Member* member = heap->members + index;
  member->pose.shift = position;
  member->bounds = ht_bounds_at(position, heap->call->world->extent[id_of(heap, index)]);
  member->pressed_in = heap->round;
}

static void strike_off(Shortlist* list, uint32_t id) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < list->count; i++) {
    if (list->ids[i] != id) list->ids[kept++] = list->ids[i];
  }
  list->count = kept;
}

// A body that is crushed has nowhere to go, so it is a wall to the heap. So is a ledge, as members would sink
// through one that had joined. False if the body does not join.
static bool join(Heap* heap, uint32_t id, Vec point, Vec normal) {
  const World* world = heap->call->world;
  if (heap->count == HT_LONGEST_CHAIN || (world->flags[id] & HT_STATIC) ||
      (heap->count > 0 && ht_has_ledges(world, id)))
    return false;
  const Displaced* record = ht_find_displaced(heap->call, id);
  if ((record && record->crushed) || ht_find_override(&heap->hidden, id)) return false;
  for (int i = 0; i < heap->count; i++) strike_off(&heap->members[i].others, id);
  int index = heap->count++;
  heap->ids[heap->hidden.count++] = id;
  Member* member = heap->members + index;
  *member = (Member){
      .pose = ht_body_matrix(world, id), .point = point, .normal = normal, .others.box = ht_empty_box()};
  member->mark = member->pose.shift;
  place(heap, index, member->mark);
  Shove out;
  member->overtaken = find_overlap(heap, index, heap->ids, &heap->stroke->end, false, &out);
  member->on_ledges = !find_overlap(heap, index, heap->ids, &heap->stroke->end, true, &out);
  Box bounds = ht_bounds_box(world->extent[id]);
  heap->width = ht_min(heap->width, ht_smaller(bounds.max - bounds.min));
  return true;
}

HT_INLINE Bounds bounds_of(const Heap* heap, int member) { return heap->members[member].bounds; }

// Whether a move is clear of the bounds of all but members, as most of a heap's small moves are.
static bool is_in_the_open(Heap* heap, int index, Vec move) {
  World* world = heap->call->world;
  Shortlist* others = &heap->members[index].others;
  const Box swept = ht_box_grow(ht_box_sweep(ht_bounds_box(bounds_of(heap, index)), move), 4 * HT_STANDING);
  if (!ht_box_holds(others->box, swept)) {
    Override remembered;
    Viewpoint view =
        ht_passive_viewpoint(world, id_of(heap, index), &HT_FROM_ABOVE, &heap->hidden, &remembered);
    ht_make_shortlist(&view, ht_box_grow(swept, SHORTLIST_REACH * heap->width), others);
    if (!ht_box_holds(others->box, swept)) return false;
  }
  for (uint32_t i = 0; i < others->count; i++) {
    if (ht_bounds_meet(ht_bounds_around(swept), ht_body_bounds(world, others->ids[i]))) return false;
  }
  return true;
}

static void slide(Heap* heap, int index, const MoveRules* rules, Vec move, MoveResult* result) {
  Member* member = heap->members + index;
  Override remembered;
  Viewpoint view =
      ht_passive_viewpoint(heap->call->world, id_of(heap, index), rules, &heap->hidden, &remembered);
  view.shortlist = &member->others;
  ht_plan_move(heap->call, &view, member->pose.shift, move, result);
  heap->met_pixels |= result->hit_count > 0 && heap->call->around.has_pixels;
}

// Where a member gets to as it slides along a unit direction. The loose bodies that it meets join the heap.
HT_NOINLINE static Vec slide_among_others(Heap* heap, int member, Vec way, double distance) {
  MoveRules rules = HT_FROM_ABOVE;
  rules.yield = way;
  rules.keeps_pixel_steps = heap->keeps_pixel_steps;
  MoveHit hits[HT_MAX_TURNS + 1];
  MoveResult result = {.hits = hits};
  // New members must give way to this one, instead of turning it aside.
  for (int count = -1; count < heap->count;) {
    count = heap->count;
    slide(heap, member, &rules, way * distance, &result);
    for (uint32_t i = 0; i < result.hit_count; i++)
      join(heap, hits[i].body, hits[i].touch.point, -hits[i].touch.surface.normal);
    heap->effort -= count < heap->count;
  }
  // A wedge speeds a slide up, which must not take the member deep into the next one.
  const double length = ht_length(result.end - heap->members[member].pose.shift),
               longest = ht_max(distance, LONGEST_ADVANCE * heap->width);
  if (length > longest * (1 + HT_SAME_DIRECTION))
    slide(heap, member, &rules, way * (distance * longest / length), &result);
  return result.end;
}

// Moves a member along a unit direction, and returns how far it got.
static double give_way(Heap* heap, int member, Vec way, double distance) {
  if (distance <= 0) return 0;
  const Vec from = heap->members[member].pose.shift;
  const Vec to = is_in_the_open(heap, member, way * distance)
                     ? from + way * distance
                     : slide_among_others(heap, member, way, distance);
  const double gone = ht_dot(to - from, way);
  place(heap, member, to);
  heap->effort--;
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
static void relax(Heap* heap, const Matrix* so_far, bool outward) {
  heap->deepest = 0;
  heap->stirred = false;
  const uint32_t last_round = heap->round++;
  for (int i = 0; i < heap->count; i++) {
    const Member* member = heap->members + i;
    Shove out;
    if (find_overlap(heap, i, heap->ids, member->overtaken ? so_far : &heap->stroke->end, member->on_ledges,
                     &out))
      give_way(heap, i, out.normal, parting(heap, &out, outward));
    for (int k = i + 1; k < heap->count; k++) {
      // Two that were apart in the last round, and have not been pressed since, still are.
      if (!ht_bounds_meet(bounds_of(heap, i), bounds_of(heap, k)) ||
          (member->pressed_in < last_round && heap->members[k].pressed_in < last_round) ||
          !find_overlap(heap, i, heap->ids + k + 1, &heap->members[k].pose, false, &out))
        continue;
      double distance = parting(heap, &out, outward);
      distance -= give_way(heap, k, -out.normal, outward ? distance : distance / 2);
      give_way(heap, i, out.normal, distance);
    }
  }
}

// How far any member has gone since this was last asked.
static double take_drift(Heap* heap) {
  double drift = 0;
  for (Member* member = heap->members; member < heap->members + heap->count; member++) {
    drift = ht_max(drift, ht_magnitude(member->pose.shift - member->mark));
    member->mark = member->pose.shift;
  }
  return drift;
}

// True if the pusher gets to the end of its stroke, and leaves no overlap.
static bool follow_stroke(Heap* heap) {
  const Stroke* stroke = heap->stroke;
  Box around = ht_box_shift(ht_bounds_box(bounds_of(heap, 0)), -stroke->end.shift);
  double length = ht_length(stroke->move) + fabs(stroke->angle) * ht_box_reach(around);
  double advance = FIRST_ADVANCE, time = 0;
  for (int rounds = 0; rounds < MOST_ROUNDS && heap->effort > 0; rounds++) {
    Matrix so_far =
        ht_pose_after(&stroke->end, (RigidMove){.move = stroke->move, .turn = stroke->angle}, time - 1);
    relax(heap, time < 1 ? &so_far : &stroke->end, rounds < heap->outward_rounds);
    if (time == 1 && heap->deepest == 0) return true;
    if (time < 1 && heap->deepest < heap->width * FIRST_ADVANCE / 2) {
      time = ht_min(time + advance * heap->width / length, 1);
      if (heap->stirred) advance = ht_min(2 * advance, LONGEST_ADVANCE);
      heap->effort--;
      rounds = -1;
    } else if (!heap->stirred || heap->deepest > heap->width * DEEPEST ||
               (rounds % SPELL == 0 && take_drift(heap) < LEAST_DRIFT * heap->deepest && rounds > 0)) {
      break;
    }
  }
  return false;
}

static void commit(const Heap* heap) {
  MoveCall* call = heap->call;
  for (int i = 0; i < heap->count; i++) {
    const Member* member = heap->members + i;
    uint32_t id = id_of(heap, i);
    ht_note_displaced(call, id, member->point, member->normal);
    ht_note_bend(call, id, call->world->position[id]);
    ht_body_move(call->world, id, member->pose.shift);
    ht_note_bend(call, id, member->pose.shift);
    ht_note_contact(call, id, heap->stroke->pusher);
  }
}

// The stroke's shoves may have driven a member into a dead end that a gradual push would not, so the member
// goes back to where it was before them. Any body that has taken its place joins, and goes back too. False if
// one cannot.
static bool take_back(Heap* heap, int index) {
  World* world = heap->call->world;
  Member* member = heap->members + index;
  const Displaced* record = ht_find_displaced(heap->call, id_of(heap, index));
  if (!record || record->stroke != heap->stroke->number) return true;
  member->mark = record->before_stroke;
  place(heap, index, member->mark);
  Shove out;
  member->overtaken = true;
  member->on_ledges = !find_overlap(heap, index, heap->ids, &heap->stroke->start, true, &out);
  Override remembered;
  Viewpoint view =
      ht_passive_viewpoint(world, id_of(heap, index), &HT_FROM_ABOVE, &heap->hidden, &remembered);
  for (uint32_t i = 0, count = ht_list_blockers(&view, ht_bounds_box(bounds_of(heap, index)), (Vec)0);
       i < count; i++) {
    uint32_t other = world->nearby[i];
    Matrix pose = ht_body_matrix(world, other);
    if (!(world->flags[other] & HT_STATIC) && find_overlap(heap, index, &other, &pose, false, &out) &&
        !join(heap, other, out.point, -out.normal))
      return false;
  }
  return true;
}

// Starts the heap anew from one body.
static bool try_heap(Heap* heap, uint32_t id) {
  heap->hidden = (Override){.ids = heap->ids, .count = 1, .next = heap->call->ignored};
  heap->ids[0] = heap->stroke->pusher;
  heap->count = 0;
  heap->width = INFINITY;
  if (!join(heap, id, (Vec)0, (Vec)0)) return false;
  for (int i = 0; i < heap->count; i++) {
    if (!take_back(heap, i)) return false;
  }
  return follow_stroke(heap);
}

bool ht_rearrange_heap(MoveCall* call, const Stroke* stroke, uint32_t id, HeapEffort* effort) {
  const World* world = call->world;
  // Two shapes with no thickness can cross between two advances without ever overlapping.
  if (world->body[id].shape->traits & world->body[stroke->pusher].shape->traits & HT_THIN) return false;
  Heap heap;
  heap.call = call;
  heap.stroke = stroke;
  heap.effort = *effort;
  heap.round = 0;
  heap.outward_rounds = OUTWARD_ROUNDS;
  heap.met_pixels = heap.keeps_pixel_steps = false;
  // Trial slides are no part of a fast body's trail.
  uint32_t trail_limit = call->trail_limit;
  call->trail_limit = 0;
  bool freed = try_heap(&heap, id);
  // The faces and corners of pixels may let a body slip out where their smooth slope would not.
  heap.keeps_pixel_steps = true;
  if (!freed && heap.met_pixels) freed = try_heap(&heap, id);
  heap.outward_rounds = 0;
  if (!freed && heap.count > 1 && heap.count <= SMALL_HEAP && call->displaced_count <= SMALL_HEAP)
    freed = try_heap(&heap, id);
  *effort = heap.effort;
  call->trail_limit = trail_limit;
  if (freed) commit(&heap);
  return freed;
}
