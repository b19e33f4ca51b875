// If the first bodies to leave a pile stopped at its edge, they would wall the others in. So each goes as far
// as leaves room for the rest, in a direction of its own: the pile becomes a sunflower's spiral, from the
// outside in.
#include "movement/walk/escape.h"

enum { DIRECTIONS = 16 };

// A buried body is in a pile if so many loose bodies bury its centre, or if it overlaps so many.
enum { DEEP_PILE = 5, WIDE_PILE = 8 };

// A pile spreads over a disc whose radius is this many of the body's sizes, times the root of their number.
static const double PILE_SPREAD = 0.7;

// The bodies within so many of its sizes count towards that number.
static const double PILE_REACH = 2;

static const double GOLDEN_ANGLE = 2.399963229728653;

static Vec fan_direction(double first, int index) {
  return ht_placement((Vec)0, first + 2 * HT_PI / DIRECTIONS * index, (Vec)1).x_axis;
}

uint32_t ht_count_loose_buriers(const Escape* escape) {
  const Viewpoint* view = escape->mover->view;
  if (view->scope != HT_ALL_BODIES) return 0;
  uint32_t found = 0;
  for (uint32_t i = 0, count = ht_list_blockers(view, (Box){escape->centre, escape->centre}, (Vec)0);
       i < count; i++)
    found += ht_is_loose_and_holds(view, view->world->nearby[i], escape->centre);
  return found;
}

// The radius of a fan that is as large as a disc, where walls shut off some directions: up to twice as much,
// in a corner.
static double widened(const Escape* escape, double radius) {
  Viewpoint walls = *escape->mover->view;
  walls.scope = HT_STATIC_BODIES;
  walls.shortlist = NULL;
  int open = 0;
  for (int i = 0; i < DIRECTIONS; i++)
    open += !ht_crosses_solid(escape, &walls, fan_direction(0, i) * radius);
  return radius * sqrt(DIRECTIONS / ht_max(open, DIRECTIONS / 4.0));
}

// The loose bodies within a few of the mover's sizes.
static uint32_t count_neighbours(const Escape* escape) {
  const Viewpoint* view = escape->mover->view;
  const Box near =
      ht_box_grow((Box){escape->centre, escape->centre}, PILE_REACH * 2 * ht_larger(escape->half));
  uint32_t found = 0;
  for (uint32_t i = 0, count = ht_list_blockers(view, near, (Vec)0); i < count; i++)
    found += !(view->world->flags[view->world->nearby[i]] & HT_STATIC);
  return found;
}

uint32_t ht_size_of_pile(const Escape* escape, uint32_t overlaps) {
  const uint32_t buriers = ht_count_loose_buriers(escape);
  if (buriers < DEEP_PILE && overlaps < WIDE_PILE) return 0;
  // Where most of the overlapped bodies bury the centre, they are about on one spot. Any other pile may be
  // wider than the mover can touch.
  return 2 * buriers > overlaps ? buriers : count_neighbours(escape);
}

void ht_leave_pile(Escape* escape, uint32_t rest) {
  const double radius = widened(escape, PILE_SPREAD * 2 * ht_larger(escape->half) * sqrt(rest));
  Vec best = {0, 0};
  bool found = false;
  ht_list_fences(escape);
  for (int i = 0; i < DIRECTIONS; i++) {
    const Vec direction = fan_direction(GOLDEN_ANGLE * rest, i);
    escape->found = false;
    escape->length = radius + 2 * ht_length(escape->half);
    ht_try_direction(escape, direction);
    if (!escape->found) continue;
    Advance onward;
    bool blocked = ht_advance(escape->around, escape->from + escape->push,
                              direction * ht_max(radius - escape->length, 0), &onward);
    if (!found || ht_length(onward.end - escape->from) > ht_length(best)) best = onward.end - escape->from;
    found = true;
    if (!blocked) break;
  }
  escape->found = found;
  escape->push = best;
}
