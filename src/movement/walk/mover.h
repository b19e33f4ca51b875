// Moves a body until it is blocked, and on along what blocks it. docs/characters.md states the rules.
#pragma once

#include "movement/call.h"

typedef struct {
  Touch touch;
  double time; // as a share of the whole move
  uint32_t body;
  HtSide side;
} MoveHit;

typedef struct {
  MoveHit* hits; // the caller sets this: NULL, or room for HT_MAX_TURNS + 1
  Vec end, velocity;
  uint32_t hit_count;
  uint32_t flags;  // HT_ON_GROUND and the like
  uint32_t ground; // the body of the last ground hit
} MoveResult;

// A move of any response but a push, as the game asked for it. It changes the world.
void ht_move_body(MoveCall* call, uint32_t id, uint32_t layers, const MoveRules* rules, Vec move,
                  MoveResult* result);

// Where a move from `from` would end. The world stays as it is, apart from the mover's trail and any crates.
void ht_plan_move(MoveCall* call, const Viewpoint* view, Vec from, Vec move, MoveResult* result);

// The viewpoint of a body that is carried or shoved, which is blocked by what blocked its own last move.
// `remembered` gets the bodies which that move ignored, and must last as long as the viewpoint.
Viewpoint ht_passive_viewpoint(World* world, uint32_t id, const MoveRules* rules, const Override* overrides,
                               Override* remembered);

// Carries or shoves a body, and puts it where that ends.
void ht_displace_body(MoveCall* call, uint32_t id, const MoveRules* rules, const Override* overrides,
                      Vec move);
