// A sweep line moves down the outlines, as in the Shamos-Hoey test for crossing segments. The edges that it
// meets (the active sides) are kept in order from left to right. In a valid outline they alternate between
// left and right sides of the interior, and each left side has a trapezoid open to its right neighbour. The
// trapezoid is closed, and another opened, whenever that neighbour changes. Only new neighbours are checked
// for crossing.
#include "shapes/trapezoids.h"

#include <string.h>

#include "base/sort.h"
#include "convex/piece.h"

static const uint32_t NONE = UINT32_MAX;

// An edge, with its ends ordered by y.
typedef struct {
  Vec top, bottom;
  double since;     // for a left side: the y at which its open trapezoid starts
  uint32_t partner; // for a left side: that trapezoid's right side, or NONE
  bool left, active, changed;
} Side;

typedef struct {
  Side* sides;
  uint32_t *active, active_count;
  uint32_t *changed, changed_count; // sides with a new neighbour on this line
  double y, tolerance;
  Array* trapezoids;
  uint32_t crossing[2];
  Status status;
} Sweep;

// -1 if a point lies left of a side, 1 if right, 0 if on it. The point's y must be within the side's range.
static int beside(const Sweep* sweep, const Side* side, Vec point) {
  if (point.x < ht_min(side->top.x, side->bottom.x) - sweep->tolerance) return -1;
  if (point.x > ht_max(side->top.x, side->bottom.x) + sweep->tolerance) return 1;
  double distance = ht_cross(point - side->top, ht_unit(side->bottom - side->top));
  return (distance > sweep->tolerance) - (distance < -sweep->tolerance);
}

// -1 if `a` is left of `b` at the y where the first of them ends, 1 if right, 0 if they meet there.
static int heading(const Sweep* sweep, const Side* a, const Side* b) {
  return a->bottom.y <= b->bottom.y ? beside(sweep, b, a->bottom) : -beside(sweep, a, b->bottom);
}

static Vec point_at(const Side* side, double y) { return (Vec){ht_x_at(side->top, side->bottom, y), y}; }

// Binary search: how many active sides lie left of a point. A side through the point counts too, unless
// `side` is given and goes on to the left of it.
static uint32_t rank(const Sweep* sweep, Vec point, const Side* side) {
  uint32_t low = 0, high = sweep->active_count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    const Side* other = sweep->sides + sweep->active[middle];
    int order = beside(sweep, other, point);
    if (order == 0 && side) order = heading(sweep, side, other);
    if (order >= 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// The index of an active side in the list. Sides that meet on the sweep line tie in the binary search, so it
// looks outward from there.
static uint32_t place_of(const Sweep* sweep, uint32_t id) {
  uint32_t near = rank(sweep, point_at(sweep->sides + id, sweep->y), NULL);
  for (uint32_t step = 0;; step++) {
    HT_ASSERT(step <= sweep->active_count);
    if (step < near && sweep->active[near - step - 1] == id) return near - step - 1;
    if (near + step < sweep->active_count && sweep->active[near + step] == id) return near + step;
  }
}

// Queues `count` active sides, from index `first` on, for finish_line. Indices outside the list are skipped,
// which includes a `first` of -1.
static void mark(Sweep* sweep, uint32_t first, uint32_t count) {
  for (uint32_t place = first; count-- > 0; place++) {
    if (place >= sweep->active_count || sweep->sides[sweep->active[place]].changed) continue;
    sweep->sides[sweep->active[place]].changed = true;
    sweep->changed[sweep->changed_count++] = sweep->active[place];
  }
}

static void fail(Sweep* sweep, uint32_t a, uint32_t b) {
  if (sweep->status != HT_OK) return;
  sweep->status = HT_SELF_CROSSING;
  sweep->crossing[0] = a;
  sweep->crossing[1] = b;
}

bool ht_add_trapezoid(Array* trapezoids, const Vec corners[4], Vec right_normal, Vec left_normal) {
  Vec normals[4] = {{0, -1}, right_normal, {0, 1}, left_normal};
  bool kept[4] = {corners[1].x > corners[0].x, true, corners[2].x > corners[3].x, true};
  if (!kept[0] && !kept[2]) return true;
  Trapezoid* made = ht_array_push(trapezoids, sizeof(Trapezoid));
  if (!made) return false;
  made->count = 0;
  for (int i = 0; i < 4; i++) {
    if (!kept[i]) continue;
    made->points[made->count] = corners[i];
    made->normals[made->count++] = normals[i];
  }
  return true;
}

static void close_trapezoid(Sweep* sweep, const Side* left) {
  if (left->partner == NONE || !sweep->trapezoids) return;
  const Side* right = sweep->sides + left->partner;
  Vec corners[4] = {point_at(left, left->since), point_at(right, left->since), point_at(right, sweep->y),
                    point_at(left, sweep->y)};
  if (!ht_add_trapezoid(sweep->trapezoids, corners, ht_edge_normal(right->top, right->bottom),
                        ht_edge_normal(left->bottom, left->top)))
    sweep->status = HT_OUT_OF_MEMORY;
}

static void end_side(Sweep* sweep, uint32_t id) {
  uint32_t place = place_of(sweep, id);
  close_trapezoid(sweep, sweep->sides + id);
  sweep->sides[id].active = false;
  memmove(sweep->active + place, sweep->active + place + 1,
          (--sweep->active_count - place) * sizeof(uint32_t));
  mark(sweep, place - 1, 2);
}

static void start_side(Sweep* sweep, uint32_t id) {
  Side* side = sweep->sides + id;
  uint32_t place = rank(sweep, side->top, side);
  memmove(sweep->active + place + 1, sweep->active + place,
          (sweep->active_count++ - place) * sizeof(uint32_t));
  sweep->active[place] = id;
  side->active = true;
  mark(sweep, place - 1, 3);
}

// A horizontal edge is never active. It crosses any active side that passes strictly between its ends.
static void check_horizontal_edge(Sweep* sweep, uint32_t id) {
  const Side* edge = sweep->sides + id;
  bool rightwards = edge->top.x < edge->bottom.x;
  uint32_t next = rank(sweep, rightwards ? edge->top : edge->bottom, NULL);
  if (next == sweep->active_count) return;
  if (beside(sweep, sweep->sides + sweep->active[next], rightwards ? edge->bottom : edge->top) > 0) {
    fail(sweep, id, sweep->active[next]);
  }
}

// Whether the side at this index is what alternation demands: left sides at even indices, right ones at odd.
static bool in_turn(const Sweep* sweep, uint32_t place) {
  return sweep->sides[sweep->active[place]].left == (place % 2 == 0);
}

// Two coincident sides can be listed in either order. Swaps such a pair if that restores alternation.
static bool try_swap(Sweep* sweep, uint32_t place) {
  if (place >= sweep->active_count - 1 || in_turn(sweep, place) || in_turn(sweep, place + 1)) return false;
  uint32_t a = sweep->active[place], b = sweep->active[place + 1];
  if (heading(sweep, sweep->sides + a, sweep->sides + b) != 0) return false;
  if (beside(sweep, sweep->sides + a, point_at(sweep->sides + b, sweep->y)) != 0) return false;
  sweep->active[place] = b;
  sweep->active[place + 1] = a;
  mark(sweep, place - 1, 4);
  return true;
}

// After the last event at one y: checks the sides that have new neighbours, and starts their new trapezoids.
static void finish_line(Sweep* sweep) {
  for (uint32_t i = 0; i < sweep->changed_count; i++) {
    if (!sweep->sides[sweep->changed[i]].active) continue;
    uint32_t place = place_of(sweep, sweep->changed[i]);
    if (!in_turn(sweep, place) && !try_swap(sweep, place) && !try_swap(sweep, place - 1)) {
      fail(sweep, sweep->changed[i], sweep->active[place > 0 ? place - 1 : 1]);
    }
  }
  for (uint32_t i = 0; i < sweep->changed_count && sweep->status == HT_OK; i++) {
    Side* side = sweep->sides + sweep->changed[i];
    side->changed = false;
    uint32_t place = side->active ? place_of(sweep, sweep->changed[i]) : NONE;
    if (place >= sweep->active_count - 1 || !side->active) continue;
    uint32_t next = sweep->active[place + 1];
    if (heading(sweep, side, sweep->sides + next) > 0) fail(sweep, sweep->changed[i], next);
    if (!side->left || side->partner == next) continue;
    close_trapezoid(sweep, side);
    side->partner = next;
    side->since = sweep->y;
  }
  sweep->changed_count = 0;
}

// An event's index is its edge's, plus 0 for an end, `count` for a horizontal edge or 2 * count for a start.
// Events at one y are sorted by index, so they happen in that order.
static void run(Sweep* sweep, const Edge* edges, uint32_t count, Ranked* events) {
  uint32_t total = 0;
  for (uint32_t i = 0; i < count; i++) {
    bool left = edges[i].to.y < edges[i].from.y;
    Side side = {.top = left ? edges[i].to : edges[i].from,
                 .bottom = left ? edges[i].from : edges[i].to,
                 .partner = NONE,
                 .left = left};
    sweep->sides[i] = side;
    bool horizontal = side.top.y == side.bottom.y;
    events[total++] = (Ranked){.key = side.top.y, .index = (horizontal ? count : 2 * count) + i};
    if (!horizontal) events[total++] = (Ranked){.key = side.bottom.y, .index = i};
  }
  ht_sort(events, total);
  for (uint32_t i = 0; i < total && sweep->status == HT_OK; i++) {
    uint32_t index = events[i].index;
    sweep->y = events[i].key;
    if (index < count)
      end_side(sweep, index);
    else if (index < 2 * count)
      check_horizontal_edge(sweep, index - count);
    else
      start_side(sweep, index - 2 * count);
    if (i + 1 == total || events[i + 1].key != sweep->y) finish_line(sweep);
  }
}

Status ht_trapezoids(const Edge* edges, uint32_t count, double tolerance, Array* trapezoids,
                     uint32_t crossing[2]) {
  Side* sides = ht_allocate(count, sizeof(Side) + 2 * sizeof(Ranked) + 2 * sizeof(uint32_t));
  if (!sides) return HT_OUT_OF_MEMORY;
  Ranked* events = (Ranked*)(sides + count);
  uint32_t* lists = (uint32_t*)(events + 2 * (size_t)count);
  Sweep sweep = {.sides = sides,
                 .active = lists,
                 .changed = lists + count,
                 .tolerance = tolerance,
                 .trapezoids = trapezoids};
  run(&sweep, edges, count, events);
  ht_release(sides);
  crossing[0] = sweep.crossing[0];
  crossing[1] = sweep.crossing[1];
  return sweep.status;
}
