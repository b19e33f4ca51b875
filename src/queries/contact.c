// Finds a short push out of an overlap. For two convex shapes the Minkowski difference gives the shortest.
// For others, candidate directions are each followed exactly to the end of the overlap, so every candidate
// separates the shapes, and the heuristics only choose among them.
#include "queries/contact.h"

#include "base/memory.h"
#include "convex/meeting.h"
#include "queries/cells/cell_contact.h"
#include "queries/cells/cell_layout.h"
#include "queries/convex/rounded_pair.h"
#include "queries/overlap.h"

enum { RELAXATIONS = 4, DIRECTION_BITS = 5, REFINEMENTS = 3, FOLLOWED_FACES = 3, STACK_POINTS = 512 };

// The shortest push found so far. Until one is found, `depth` is how far to look.
typedef struct {
  const Obstacle* obstacle;
  Vec direction;
  double depth;
  double least; // a lower bound: the penetration of the deepest pair of pieces
  bool found;
} Push;

static bool is_shortest(const Push* push) {
  return push->found && push->depth <= push->least + 4 * push->obstacle->tolerance;
}

// Keeps the push along `direction` if it is the shortest yet, and says whether it was.
static bool try_direction(Push* push, Vec direction) {
  if (is_shortest(push) || ht_is_still(direction)) return false;
  Path path = ht_path((Vec){0, 0}, ht_unit(direction));
  double limit = push->depth - 4 * push->obstacle->tolerance,
         depth = ht_escape(push->obstacle, &path, 0, limit);
  if (depth > limit) return false;
  push->direction = path.move;
  push->depth = depth;
  push->found = true;
  return true;
}

// Follows a direction only if a push shorter by `saving` ends in the clear. That one overlap test rules out
// most directions cheaply.
static bool try_if_clear(Push* push, Vec direction, double saving) {
  return !ht_blocks(push->obstacle, direction * (push->depth * (1 - saving))) &&
         try_direction(push, direction);
}

static Vec turned(Vec direction, double angle) {
  Matrix rotation = ht_placement((Vec){0, 0}, angle, (Vec){1, 1});
  return ht_turn(&rotation, direction);
}

// Iterative projection: pushes out of the deepest piece, then out of the one that is deepest there, and so
// on. Where two successive faces form a corner it goes straight to that corner. This finds pockets that are
// too narrow for the sampled directions.
static void try_relaxing(Push* push, Surface surface) {
  Vec offset = surface.normal * -surface.distance;
  for (int i = 0; i < RELAXATIONS && !is_shortest(push); i++) {
    Touch next;
    if (!ht_deepest(push->obstacle, offset, surface.normal, &next) ||
        next.surface.distance >= -push->obstacle->tolerance) {
      try_direction(push, offset);
      return;
    }
    Vec along = ht_perpendicular(surface.normal);
    double rate = ht_dot(along, next.surface.normal);
    surface = next.surface;
    offset = fabs(rate) > HT_NEARLY_PARALLEL ? ht_along(offset, along, -surface.distance / rate)
                                             : ht_along(offset, surface.normal, -surface.distance);
  }
}

// Samples directions evenly round the circle, then bisects round the best.
static void try_all_round(Push* push) {
  const double step = 6.283185307179586 / (1 << DIRECTION_BITS);
  Vec first = push->direction;
  // Coarse to fine, so that the push to beat shrinks early.
  for (int stride = 1 << (DIRECTION_BITS - 1); stride > 0; stride /= 2) {
    for (int i = stride; i < 1 << DIRECTION_BITS; i += 2 * stride)
      try_if_clear(push, turned(first, i * step), HT_WORTHWHILE_PUSH);
  }
  for (int i = 1; i <= REFINEMENTS; i++) {
    double angle = step / (1 << i), saving = HT_WORTHWHILE_PUSH / (2 << i);
    if (!try_if_clear(push, turned(push->direction, angle), saving))
      try_if_clear(push, turned(push->direction, -angle), saving);
  }
}

Touch ht_push_out(const Obstacle* obstacle, const Matrix* axes) {
  const Vec here = {0, 0}, up = {0, -1};
  Touch touch;
  ht_deepest(obstacle, here, up, &touch);
  Surface deepest = touch.surface;
  if (deepest.distance >= -obstacle->tolerance && !ht_blocks(obstacle, here)) {
    ht_settle_corner(obstacle, here, &touch.surface);
    touch.surface.distance = 0;
    return touch;
  }
  Push push = {.obstacle = obstacle,
               .direction = up,
               .depth = ht_max(-deepest.distance, 1),
               .least = -deepest.distance};
  // Iterative deepening, so that a long way out, such as along a floor, is not followed to its end.
  while (!push.found) {
    push.depth *= 4;
    for (int i = 0; i < 4; i++)
      try_direction(&push, ht_turn(axes, (Vec){(i == 2) - (i == 1), (i == 3) - (i == 0)}));
    try_direction(&push, deepest.normal);
  }
  try_relaxing(&push, deepest);
  if (!is_shortest(&push)) try_all_round(&push);
  // If the push ends on a face, one perpendicular to that face may be shorter.
  for (int i = 0;
       ht_deepest(obstacle, push.direction * push.depth, push.direction, &touch) && i < FOLLOWED_FACES; i++) {
    if (ht_dot(touch.surface.normal, push.direction) > 1 - HT_SAME_DIRECTION ||
        !try_direction(&push, touch.surface.normal))
      break;
  }
  HT_ASSERT(push.depth >= 0);
  touch.surface = (Surface){.distance = -push.depth, .normal = push.direction};
  return touch;
}

// False if the shapes are not both convex. Also if memory is out, as the general push needs none.
static bool convex_contact(const Pair* pair, Touch* touch) {
  size_t count_a = ht_whole_count(pair->a.posed.shape), count_b = ht_whole_count(pair->b.posed.shape);
  if (!count_a || !count_b) return false;
  Vec on_stack[4 * STACK_POINTS];
  size_t points = count_a + count_b;
  Vec* storage = points <= STACK_POINTS ? on_stack : ht_allocate(4 * points, sizeof(Vec));
  if (!storage) return false;
  Piece a = ht_whole_piece(&pair->a, storage), b = ht_whole_piece(&pair->b, storage + 2 * count_a);
  Piece difference = ht_difference(&a, &b, storage + 2 * points);
  Surface surface = ht_clearance(&difference, (Vec){0, 0}, pair->tolerance);
  if (surface.distance >= -pair->tolerance) surface.distance = 0;
  Vec point = ht_touch_point(&a, &b, surface.normal * -surface.distance, &surface, pair->tolerance);
  *touch = (Touch){
      .surface = surface, .point = point + pair->origin, .in_a = pair->a.where, .in_b = pair->b.where};
  if (storage != on_stack) ht_release(storage);
  return true;
}

static bool is_point_in_cells(const Posed* point, const Posed* cells) {
  return (point->shape->traits & HT_THIN) && ht_has_cells(cells->shape);
}

// False if no fast path for masks and grids answers.
static bool cell_contact(const Posed* a, const Posed* b, Touch* touch) {
  if (a->shape->kind == HT_MASK && b->shape->kind == HT_MASK)
    return ht_mask_contact(a, b, touch) || ht_turned_mask_contact(a, b, touch);
  if (is_point_in_cells(a, b)) return ht_point_contact(a, b, touch);
  if (!is_point_in_cells(b, a) || !ht_point_contact(b, a, touch)) return false;
  // The mask or grid moves instead of the point, the opposite way.
  touch->point += touch->surface.normal * touch->surface.distance;
  touch->surface.normal = -touch->surface.normal;
  touch->in_a = touch->in_b;
  touch->in_b = ht_nowhere();
  return true;
}

HT_NOINLINE static Touch contact_of_any(const Posed* a, const Posed* b) {
  Touch touch;
  if (cell_contact(a, b, &touch)) return touch;
  Pair pair;
  ht_pair(&pair, a, b, false);
  if (convex_contact(&pair, &touch)) return touch;
  Obstacle obstacle = ht_pair_obstacle(&pair);
  return ht_push_out(&obstacle, a->shape->kind > b->shape->kind ? &a->matrix : &b->matrix);
}

static Verdict figure_contact(const Posed* a, const Posed* b, Touch* touch) {
  RoundedPair pair;
  return ht_rounded_pair(a, b, &pair) ? ht_rounded_contact(&pair, touch) : HT_UNDECIDED;
}

Touch ht_contact(const Posed* a, const Posed* b) {
  Touch touch;
  return figure_contact(a, b, &touch) == HT_HIT ? touch : contact_of_any(a, b);
}

bool ht_find_contact(const Posed* a, const Posed* b, bool touching, Touch* touch) {
  Verdict verdict = figure_contact(a, b, touch);
  if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  if (!ht_overlaps(a, b, touching)) return false;
  *touch = contact_of_any(a, b);
  return true;
}
