// Keeps track of rotations. atan2 is compiled into the module, so it is the same in every engine.
#include "world/bodies/rotation.h"

#include "world/bodies/bodies.h"

static double angle_between(Vec from, Vec to) { return atan2(ht_cross(from, to), ht_dot(from, to)); }

double ht_body_rotation(const World* world, uint32_t id) {
  const Body* body = world->body + id;
  return isnan(body->rotation) ? angle_between((Vec){1, 0}, body->x_axis) : body->rotation;
}

// The shorter way from a body's axes to those of a matrix. A flip reverses one axis, and is no turn.
static double shorter_turn(const Body* body, const Matrix* matrix) {
  double of_x = angle_between(body->x_axis, matrix->x_axis),
         of_y = angle_between(body->y_axis, matrix->y_axis);
  double areas = ht_cross(body->x_axis, body->y_axis) * ht_determinant(matrix);
  if (areas == 0) return 0;
  return areas < 0 && fabs(of_y) < fabs(of_x) ? of_y : of_x;
}

void ht_body_set_pose(World* world, uint32_t id, const Matrix* matrix, Factors factors) {
  Body* body = world->body + id;
  if (world->flags[id] & HT_TURNING) {
    double change = factors.rotation - body->rotation;
    body->turn += isnan(change) ? shorter_turn(body, matrix) : change;
    if (!isfinite(body->turn)) body->turn = 0;
    ht_body_restart_at_step(world, id);
  }
  body->rotation = factors.rotation;
  HT_ASSERT(world->extras || ht_both(factors.scale == 1));
  if (world->extras) world->extras[id].scale = factors.scale;
  ht_body_place(world, id, body->shape, matrix);
}

void ht_body_set_placement(World* world, uint32_t id, Vec position, double rotation) {
  const Body* body = world->body + id;
  if (rotation == body->rotation) {
    ht_body_move(world, id, position);
    return;
  }
  Vec scale = ht_extras(world, id)->scale;
  Matrix matrix;
  if (isnan(scale.x)) {
    // A matrix may be skewed, so its axes are turned rather than made anew.
    double angle = rotation - ht_body_rotation(world, id);
    Matrix by = ht_placement(position, isfinite(angle) ? angle : 0, (Vec){1, 1});
    matrix =
        ht_snap_quarter_turn(ht_matrix(ht_turn(&by, body->x_axis), ht_turn(&by, body->y_axis), position));
  } else {
    matrix = ht_placement(position, rotation, scale);
  }
  ht_body_set_pose(world, id, &matrix, (Factors){.scale = scale, .rotation = rotation});
}

void ht_body_turn(World* world, uint32_t id, double angle) {
  // With a rotation of its own from here on, the body can turn by more than the shorter way.
  world->body[id].rotation = ht_body_rotation(world, id);
  ht_body_set_placement(world, id, world->position[id], world->body[id].rotation + angle);
}
