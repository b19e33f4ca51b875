// Moves a body until it is blocked, and on along what blocks it.
#pragma once

#include "world/characters/blockers.h"

typedef struct {
  HtResponse response;
  Vec up;            // of unit length, or zero for a view from above
  double least_rise; // ground's normal has at least this much of `up`
  double step_height, snap;
} MoveRules;

MoveRules ht_move_rules(const HtMoveInput* input);

typedef struct {
  Touch touch;
  double time; // as a share of the whole move
  uint32_t body;
  HtSide side;
} MoveHit;

typedef struct {
  Vec position, velocity;
  int count;
  MoveHit hits[HT_MAX_TURNS + 1];
} Movement;

// A body as it sees what blocks it.
Query ht_mover(World* world, uint32_t id, uint32_t collides_with);

// Works out a move of any response but a push. It changes no body.
void ht_plan_move(Query query, Vec move, const MoveRules* rules, Movement* movement);

static inline bool ht_is_ground(Vec normal, const MoveRules* rules) {
  return ht_dot(normal, rules->up) >= rules->least_rise;
}
