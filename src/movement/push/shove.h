// What a pusher's motion asks of one other body.
#pragma once

#include "movement/walk/mover.h"

// A straight move, or one short piece of a move that turns.
typedef struct {
  uint32_t pusher;
  uint32_t number;   // of a lift's stroke, counted from 1
  Matrix start, end; // the pusher's poses
  Vec move;
  double angle;
  Matrix turn; // by that angle, unless it is 0
} Stroke;

typedef struct {
  Vec move;
  Vec point, normal; // where the two meet, and the normal out of the pusher
  double time;       // the share of the stroke before they meet
  bool in_the_way;   // else the body only rides
} Shove;

// False if the body is left alone. Without `carry` that is so unless the body is in the way.
bool ht_find_shove(MoveCall* call, const MoveRules* rules, const Stroke* stroke, uint32_t id, bool carry,
                   Shove* shove);

// How one body at a position sees another alone, under a pose. `only` must last as long as the viewpoint.
Viewpoint ht_facing(World* world, uint32_t id, const MoveRules* rules, const uint32_t* other,
                    const Matrix* pose, Override* only);

// The shortest shove that gets a body out of the one that it faces. False if it is not inside. One-way parts
// count only with `ledges`.
bool ht_find_overlap(const Viewpoint* facing, Vec position, bool ledges, Shove* shove);
