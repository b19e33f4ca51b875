// Moves a body until it is blocked, and on along what blocks it. docs/characters.md states the rules.
#pragma once

#include "movement/walk/blockers.h"

// The most bodies that one move shoves, and the longest chain that a push passes along.
enum { HT_LONGEST_CHAIN = 48 };

// Ground that rises by more than so many of its rider's heights at once has jumped elsewhere, and leaves it.
static const double HT_FASTEST_GROUND = 8;

// What the moves of one public call share.
typedef struct {
  World* world;
  uint32_t trail_limit; // the world's trails have room for so many entries; later bends are cut short
  uint32_t moved_count;
  uint32_t moved[HT_LONGEST_CHAIN + 1]; // a body that pushes crates, and those that it has pushed
} MoveCall;

// Reserves what `moves` moves need, so that none can fail. False when memory is out.
bool ht_begin_moves(MoveCall* call, World* world, uint32_t moves, bool moves_others);

// These add to a fast body's trail: see bodies/trail.h.
void ht_note_bend(const MoveCall* call, uint32_t id, Vec position);
void ht_note_contact(const MoveCall* call, uint32_t id, uint32_t other);

// Why a body moves.
typedef enum {
  HT_OWN_MOVE,
  HT_CARRIED, // by what it stands on
  HT_CRATE,   // a walker shoves it, and it keeps pace on slopes
  HT_FORCED,  // a lift shoves it, and it slides along anything that lets it yield
} MoveCause;

typedef struct {
  Touch touch;
  double time; // as a share of the whole move
  uint32_t body;
  HtSide side;
} MoveHit;

typedef struct {
  Vec move;
  Vec yield; // for the last two causes: the unit direction in which it must give way
  const MoveRules* rules;
  MoveHit* hits; // NULL, or room for HT_MAX_TURNS + 1
  uint32_t id, layers;
  MoveCause cause;
} MoveRequest;

typedef struct {
  Vec velocity;
  uint32_t hit_count;
  uint32_t flags;  // HT_ON_GROUND and the like
  uint32_t ground; // the body of the last ground hit
} MoveResult;

// Makes a move of any response but a push.
void ht_move_body(MoveCall* call, const MoveRequest* request, MoveResult* result);

// Slides a body along what blocks it, as seen from above. It needs no memory, and leaves no trail.
void ht_slide_body(World* world, uint32_t id, uint32_t layers, Vec move);

// How far a body must rise to stand again on the ground that it last stood on, if that has come up into it
// since, or it has sunk into that ledge. Else 0. It walks no tree.
double ht_depth_in_ground(const Query* query, const MoveRules* rules);
