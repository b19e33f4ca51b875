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

// Games wrap an angle to within a whole turn of zero, so two such angles are joined the shorter way. An angle
// beyond that has been left to grow, and its whole change counts.
static double turn_between(double from, double to) {
  // Rounded to a 32-bit float, as in a game's Float32Array, a whole turn is a little larger.
  const double whole = (float)HT_WHOLE_TURN, change = to - from;
  bool wrapped = fabs(from) <= whole && fabs(to) <= whole && fabs(change) > whole / 2;
  return wrapped ? change - HT_WHOLE_TURN * rint(change / HT_WHOLE_TURN) : change;
}

static void add_turn(World* world, uint32_t id, double turn) {
  double sum = world->body[id].turn + turn;
  world->body[id].turn = isfinite(sum) ? sum : 0;
  ht_body_restart_at_step(world, id);
}

static void place(World* world, uint32_t id, const Matrix* matrix, Factors factors) {
  world->body[id].rotation = factors.rotation;
  HT_ASSERT(world->extras || ht_both(factors.scale == 1));
  if (world->extras) world->extras[id].scale = factors.scale;
  ht_body_place(world, id, world->body[id].shape, matrix);
}

void ht_body_set_pose(World* world, uint32_t id, const Matrix* matrix, Factors factors) {
  if (world->flags[id] & HT_TURNING) {
    const Body* body = world->body + id;
    double turn = turn_between(body->rotation, factors.rotation);
    add_turn(world, id, isnan(turn) ? shorter_turn(body, matrix) : turn);
  }
  place(world, id, matrix, factors);
}

// A body's matrix at another position and rotation.
static Matrix matrix_at(const World* world, uint32_t id, Vec position, double rotation) {
  Vec scale = ht_extras(world, id)->scale;
  if (!isnan(scale.x)) return ht_placement(position, rotation, scale);
  // A matrix may be skewed, so its axes are turned rather than made anew.
  const Body* body = world->body + id;
  double angle = rotation - ht_body_rotation(world, id);
  Matrix by = ht_placement(position, isfinite(angle) ? angle : 0, (Vec){1, 1});
  return ht_snap_quarter_turn(ht_matrix(ht_turn(&by, body->x_axis), ht_turn(&by, body->y_axis), position));
}

void ht_body_set_placement(World* world, uint32_t id, Vec position, double rotation) {
  if (rotation == world->body[id].rotation) {
    ht_body_move(world, id, position);
    return;
  }
  Matrix matrix = matrix_at(world, id, position, rotation);
  ht_body_set_pose(world, id, &matrix, (Factors){.scale = ht_extras(world, id)->scale, .rotation = rotation});
}

void ht_body_turn(World* world, uint32_t id, double angle) {
  if (angle == 0) return;
  double rotation = ht_body_rotation(world, id) + angle;
  Matrix matrix = matrix_at(world, id, world->position[id], rotation);
  if (world->flags[id] & HT_TURNING) add_turn(world, id, angle);
  place(world, id, &matrix, (Factors){.scale = ht_extras(world, id)->scale, .rotation = rotation});
}
