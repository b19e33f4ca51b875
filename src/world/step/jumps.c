// Finds the bodies that have moved too far for their size, and asks whether the world scrolled with them.
#include "world/step/jumps.h"

#include "base/sort.h"

// A jump is longer than this many times the longer side of the body's bounds.
static const double JUMP_SIZES = 6;

// In pixels. A smaller body counts as this large, so that a point can still move without jumping.
static const double LEAST_SIZE = 4;

enum { SCROLL_SAMPLES = 9 };

typedef struct {
  Vec start; // of the body's sweep, before it was restarted
  uint32_t id;
} Jump;

HT_INLINE bool is_too_far(const World* world, uint32_t id, Vec move) {
  const double squared = ht_dot(move, move), shortest = JUMP_SIZES * LEAST_SIZE;
  if (squared <= shortest * shortest) return false;
  Box extent = ht_bounds_box(world->extent[id]);
  double longest = JUMP_SIZES * ht_larger(extent.max - extent.min);
  return squared > longest * longest;
}

// The median move, on each axis, of the lowest ids that have moved. The order of the list must not matter.
static Vec likely_scroll(const World* world, BodyList slow) {
  uint32_t lowest[SCROLL_SAMPLES + 1], count = 0;
  for (uint32_t i = 0; i < slow.count; i++) {
    uint32_t id = slow.ids[i], at = count;
    if ((count == SCROLL_SAMPLES && id > lowest[count - 1]) || ht_is_zero(ht_sweep_move(world, id))) continue;
    for (; at > 0 && lowest[at - 1] > id; at--) lowest[at] = lowest[at - 1];
    lowest[at] = id;
    count += count < SCROLL_SAMPLES;
  }
  Ranked x[SCROLL_SAMPLES], y[SCROLL_SAMPLES];
  for (uint32_t i = 0; i < count; i++) {
    Vec move = ht_sweep_move(world, lowest[i]);
    x[i] = (Ranked){.key = move.x, .index = i};
    y[i] = (Ranked){.key = move.y, .index = i};
  }
  ht_sort(x, count);
  ht_sort(y, count);
  return count > 0 ? (Vec){x[count / 2].key, y[count / 2].key} : (Vec){0, 0};
}

// How many bodies went along with a scroll, and how many stayed behind.
typedef struct {
  uint32_t along, behind;
} Tally;

// A body went along if its move is nearer to the scroll than to standing still. A body that has only just
// appeared may have missed the scroll, and does not count against it.
static Tally tally(const World* world, BodyList list, Vec scroll) {
  Tally found = {0};
  for (uint32_t i = 0; i < list.count; i++) {
    uint32_t id = list.ids[i];
    if (2 * ht_dot(ht_sweep_move(world, id), scroll) > ht_dot(scroll, scroll))
      found.along++;
    else if (!(world->flags[id] & (HT_ADDED | HT_DISABLED)))
      found.behind++;
  }
  return found;
}

// The world has scrolled if all its slow bodies went along, and they are more than one. Shots may outrun a
// scroll, so in that case they have no say. Otherwise most fast bodies, and most bodies in all, must have
// gone along: then a player who is fixed to the screen does not spoil a scroll, and a row of enemies that
// wraps round does not pass for one.
static bool has_scrolled(const World* world, BodyList fast, BodyList slow, Vec scroll) {
  Tally of_slow = tally(world, slow, scroll), of_fast = tally(world, fast, scroll);
  // The static bodies that are not listed have stood still, unless they are new.
  of_slow.behind += world->sets[HT_STATIC_SET].count;
  for (uint32_t i = 0; i < world->pending_count; i++) {
    uint32_t id = world->pending[i], flags = world->flags[id];
    if ((flags & HT_MEMBER << HT_STATIC_SET) &&
        (ht_has_moved(world, id) || (flags & (HT_ADDED | HT_DISABLED))))
      of_slow.behind--;
  }
  if (of_slow.behind == 0 && of_slow.along > 1) return true;
  return of_fast.along > of_fast.behind && of_slow.along + of_fast.along > of_slow.behind;
}

// Zero unless a scroll explains the move of at least one body that seemed to jump.
static Vec find_scroll(const World* world, BodyList fast, BodyList slow) {
  Vec scroll = likely_scroll(world, slow);
  const Jump* jumps = world->jumps.items;
  for (uint32_t i = 0; i < world->jumps.count; i++) {
    if (!is_too_far(world, jumps[i].id, ht_sweep_move(world, jumps[i].id) - scroll))
      return has_scrolled(world, fast, slow, scroll) ? scroll : (Vec){0, 0};
  }
  return (Vec){0, 0};
}

static double longest_among(const World* world, BodyList list) {
  const Vec *position = world->position, *start = world->start;
  Vec longest[2] = {{0}};
  // Two at a time, since each maximum waits for the one before.
  for (uint32_t i = 0, last = list.count - 1; 2 * i < list.count; i++) {
    uint32_t a = list.ids[i], b = list.ids[last - i];
    longest[0] = ht_most(longest[0], ht_abs(position[a] - start[a]));
    longest[1] = ht_most(longest[1], ht_abs(position[b] - start[b]));
  }
  return ht_larger(ht_most(longest[0], longest[1]));
}

bool ht_skip_jumps(World* world, BodyList fast, BodyList slow, double* longest_move) {
  *longest_move = longest_among(world, slow);
  // A diagonal move is under 1.5 times as long as its longer component.
  if (*longest_move * 1.5 <= JUMP_SIZES * LEAST_SIZE) return true;
  for (uint32_t i = 0; i < slow.count; i++) {
    uint32_t id = slow.ids[i];
    if (!is_too_far(world, id, ht_sweep_move(world, id))) continue;
    Jump* jump = ht_array_push(&world->jumps, sizeof(Jump));
    if (!jump) return false;
    *jump = (Jump){.start = world->start[id], .id = id};
  }
  if (world->jumps.count == 0) return true;
  Vec scroll = find_scroll(world, fast, slow);
  const Jump* jumps = world->jumps.items;
  for (uint32_t i = 0; i < world->jumps.count; i++) {
    uint32_t id = jumps[i].id;
    if (is_too_far(world, id, ht_sweep_move(world, id) - scroll))
      world->start[id] = world->position[id] - scroll;
  }
  *longest_move = longest_among(world, slow);
  return true;
}

void ht_undo_jumps(World* world) {
  const Jump* jumps = world->jumps.items;
  for (uint32_t i = 0; i < world->jumps.count; i++) world->start[jumps[i].id] = jumps[i].start;
}
