// What a pusher's motion asks of one other body.
#pragma once

#include "movement/walk/mover.h"

// A straight move, or one short piece of a move that turns. The pusher is still at its start.
typedef struct {
  uint32_t pusher;
  Vec move;
  double angle; // the rest is set only unless this is 0
  Matrix turn;  // by that angle
  Matrix end;   // the pusher's pose
} Stroke;

typedef struct {
  Vec move;
  Vec normal;      // of the pusher, where the two meet
  bool in_the_way; // else it only rides
} Shove;

// False if the body is left alone. Without `carry` that is so unless it is in the way. It walks no tree.
bool ht_find_shove(World* world, const MoveRules* rules, const Stroke* stroke, uint32_t id, bool carry,
                   Shove* shove);

// The shove that gets a body out of a solid pusher. False if it is not inside.
bool ht_find_way_out(const Query* query, uint32_t pusher, Shove* shove);

// Sets a pusher's pose for the tests above, but not its bounds. The caller puts the true pose back.
static inline void ht_pose_pusher(World* world, uint32_t id, const Matrix* matrix) {
  world->body[id].x_axis = matrix->x_axis;
  world->body[id].y_axis = matrix->y_axis;
  world->position[id] = matrix->shift;
}
