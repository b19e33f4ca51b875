// Candidate directions are each followed exactly to the end of the overlap. So every candidate separates the
// shapes, and the heuristics only choose among them.
#include "queries/search/push_out.h"

enum { RELAXATIONS = 4, DIRECTION_BITS = 5, REFINEMENTS = 3, FOLLOWED_FACES = 3 };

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
