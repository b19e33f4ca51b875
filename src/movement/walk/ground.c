// Puts a body back on top of ground that has come up into it since its last move.
#include "movement/walk/ground.h"

#include "movement/walk/stages.h"
#include "queries/overlap.h"
#include "world/bodies/ledges.h"

// Ground that rises by more than so many of its rider's heights at once has jumped elsewhere, and leaves it.
static const double FASTEST_GROUND = 8;

// Even a point is given a pixel of height.
static double height_of(const Viewpoint* view) {
  return ht_max(ht_reach_along(view, view->rules->up) + ht_reach_along(view, -view->rules->up), 1);
}

// Whether the mover overlaps the ledges of the one body that a viewpoint sees, and none of its solid.
static bool is_only_in_ledge(const Viewpoint* view, Vec position) {
  TileFilter filter;
  Posed mover = ht_mover_at(view, position),
        ground = ht_blocker_posed(view, view->overrides->ids[0], true, &filter);
  return ht_overlaps(&mover, &ground, false) && !ht_is_in_solid(view, &mover);
}

HT_NOINLINE double ht_depth_in_ground(const Viewpoint* view, Vec position, uint32_t ground,
                                      const Matrix* pose, double rise, bool sunk) {
  const Override only = {.ids = &ground, .count = 1, .pose = pose};
  Viewpoint of_ground = *view;
  of_ground.overrides = &only;
  of_ground.scope = HT_ONE_BODY;
  sunk = sunk && is_only_in_ledge(&of_ground, position);
  double height = height_of(view);
  if ((rise == 0 && !sunk) || rise > FASTEST_GROUND * height) return 0;

  // Come down on it from where the body would be had it risen too, and then from higher and higher.
  Surroundings around;
  ht_open_surroundings(&around, &of_ground, 0);
  const Vec up = view->rules->up;
  const double gap = ht_standing_gap(view, position);
  for (double extra = gap;; extra = ht_min(4 * extra, height / 2)) {
    double lift = rise + extra;
    Vec above = ht_along(position, up, lift);
    Advance top;
    if (ht_solid_at(&around, above) == HT_NO_BODY && ht_advance(&around, above, up * -(lift + gap), &top)) {
      double depth = ht_dot(top.end - position, up);
      return depth > top.tolerance / 2 ? depth : 0;
    }
    if (!sunk || extra >= height / 2) return 0;
  }
}

// How far a ledge has risen under the mover's feet, at the side where that is most, since it had the pose
// `former`.
static double rise_under_feet(const Mover* mover, const Matrix* former, const Matrix* pose) {
  const Vec up = mover->rules->up, side = ht_sideways(mover);
  if (ht_both((former->x_axis == pose->x_axis) & (former->y_axis == pose->y_axis)))
    return ht_dot(pose->shift - former->shift, up);
  if (ht_is_collapsed(former)) return 0;
  Vec feet = ht_along(mover->position, up, -ht_reach_along(mover->view, -up));
  double rise = 0;
  for (int sign = -1; sign <= 1; sign += 2) {
    Vec foot = ht_along(feet, side * sign, ht_reach_along(mover->view, side * sign));
    rise = ht_max(rise, ht_dot(ht_transform(pose, ht_untransform(former, foot)) - foot, up));
  }
  return rise;
}

// Solid ground holds only a body that it has risen into. One that it has passed would have to cross it.
HT_NOINLINE static bool is_in_ground(const Viewpoint* view, Vec position, uint32_t ground) {
  TileFilter filter;
  Posed mover = ht_mover_at(view, position), posed = ht_blocker_posed(view, ground, false, &filter);
  return ht_overlaps(&mover, &posed, false);
}

typedef struct {
  double depth;
  uint32_t body;
} Sinking;

// Any ledge that has risen past the mover's feet catches it, whether or not the mover has stood there.
HT_NOINLINE static void find_risen_ledge(const Mover* mover, Sinking* deepest) {
  const Viewpoint* view = mover->view;
  World* world = view->world;
  Box body = ht_box_grow(ht_box_shift(mover->around->bounds, mover->position), HT_STANDING);
  Box column = ht_box_sweep(body, mover->rules->up * (FASTEST_GROUND * height_of(view)));
  // A depth is found against one body, which overwrites only the first entry of the list.
  for (uint32_t i = 0, count = ht_list_blockers(view, column, (Vec)0); i < count; i++) {
    uint32_t id = world->nearby[i];
    const Matrix* former = ht_has_ledges(world, id) ? ht_former_ledge_pose(world, id, view->id) : NULL;
    if (!former) continue;
    Matrix pose = ht_body_matrix(world, id);
    double rise = rise_under_feet(mover, former, &pose);
    double depth = rise > 0 ? ht_depth_in_ground(view, mover->position, id, &pose, rise, false) : 0;
    if (depth > deepest->depth) *deepest = (Sinking){.depth = depth, .body = id};
  }
}

HT_NOINLINE static void rise_to(Mover* mover, Sinking sinking) {
  const Override hidden = {.ids = &sinking.body, .count = 1, .next = mover->view->overrides};
  const Viewpoint* whole_view = mover->view;
  Viewpoint without_ground = *whole_view;
  without_ground.overrides = &hidden;
  mover->view = &without_ground;
  ht_look_around(mover);
  Advance above;
  if (ht_solid_at(mover->around, mover->position) == HT_NO_BODY)
    ht_advance(mover->around, mover->position, mover->rules->up * sinking.depth, &above);
  else
    above.end = mover->position;
  // The ground has swept the body along, so a fast body's trail has no bend here.
  mover->position = ht_tidied(mover->around, above.end);
  ht_note_contact(mover->call, whole_view->id, sinking.body);
  mover->view = whole_view;
  ht_look_around(mover);
}

void ht_regain_ground(Mover* mover) {
  const Viewpoint* view = mover->view;
  const World* world = view->world;
  const Body* body = world->body + view->id;
  if (ht_is_zero(mover->rules->up) || ht_box_is_empty(mover->around->bounds)) return;
  Sinking deepest = {.depth = 0, .body = body->ground};
  if (ht_is_body(world, body->ground) && (world->flags[body->ground] & HT_ENABLED)) {
    double rise = ht_max(ht_height(mover, world->position[body->ground] - body->ground_position), 0);
    bool sunk = ht_may_be_in_ledge(mover->around, mover->position, body->ground);
    if ((rise > 0 || sunk) && !ht_find_override(view->overrides, body->ground) &&
        (sunk || is_in_ground(view, mover->position, body->ground))) {
      Matrix pose = ht_body_matrix(world, body->ground);
      deepest.depth = ht_depth_in_ground(view, mover->position, body->ground, &pose, rise, sunk);
    }
  }
  if (ht_ledges_have_moved(world, view->id) && !mover->rules->drop_through) find_risen_ledge(mover, &deepest);
  if (deepest.depth > 0) rise_to(mover, deepest);
}
