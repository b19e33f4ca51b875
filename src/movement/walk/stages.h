// The state of a move in progress, and the stages that mover.c runs on it. For this folder only.
#pragma once

#include "movement/walk/mover.h"

// Stages try things out on a copy, and keep the copy if they work.
typedef struct {
  Query query; // its pose is where the mover has got to
  MoveCall* call;
  const MoveRequest* request;
  const MoveRules* rules;
  MoveResult* result;
  Vec inset;        // from the body's position to the query's; zero unless it is squeezed
  Vec velocity;     // the move, as surfaces have turned it
  Vec last_normal;  // of the surface that it still touches, or zero
  double spent;     // the share of the move that is behind
  double pace;      // the sideways speed that it wants on ground
  double top_speed; // along ground
  double footing;   // how high it was when it last met ground
  double foothold;  // how high it touched that ground
  double nudge;     // how much of that option is left
  bool even_pace;   // `pace` is measured along the ground instead
  bool on_pixels;   // `pace` has been set to suit a slope of pixels
} Mover;

// A hit, and what it is to the mover.
typedef struct {
  BodyHit found;
  HtSide side;
  Vec slip; // on one pixel's ledge in a cliff, the sideways move that gets off it; else zero
} Blocker;

HT_INLINE Vec* ht_position(Mover* mover) { return &mover->query.posed.matrix.shift; }
HT_INLINE Vec ht_sideways(const Mover* mover) { return ht_perpendicular(mover->rules->up); }
HT_INLINE double ht_height(const Mover* mover, Vec v) { return ht_dot(v, mover->rules->up); }
HT_INLINE bool ht_met_ground(const Mover* mover) { return mover->result->flags & HT_ON_GROUND; }

static inline void ht_bend_here(const Mover* mover) {
  ht_note_bend(mover->call, mover->query.id, mover->query.posed.matrix.shift - mover->inset);
}

// Puts a position that is within `slack` of a multiple of 1/256 on it, so that a body that lands on y = 200
// has y = 200.
HT_INLINE Vec ht_tidied(Vec position, double slack) {
  Vec round = ht_floor(position * 256 + 0.5) / 256;
  Comparison near = ht_abs(position - round) <= slack;
  return (Vec)(((Comparison)round & near) | ((Comparison)position & ~near));
}

// ---- probes.c: what the stages are made of

void ht_tidy(Mover* mover);

// Goes as far as nothing blocks. True if that is any distance to speak of.
bool ht_advance(Mover* mover, Vec move, BodyHit* found);

// Fills in the rest of a blocker that the mover touches.
void ht_classify(const Mover* mover, Blocker* blocker);

// Goes down by `depth`, or to whatever is nearer. True if that is ground.
bool ht_drop(Mover* mover, double depth, Blocker* below);

bool ht_is_standing(const Mover* mover);
void ht_record(Mover* mover, const Blocker* blocker);

// ---- The stages, in order

// escape.c
void ht_regain_ground(Mover* mover);
bool ht_get_out(Mover* mover); // false if it is stuck
bool ht_squeeze(Mover* mover); // false if it cannot move at all

// travel.c, which tries the detours below at each wall or ceiling
void ht_set_pace(Mover* mover);
void ht_travel(Mover* mover);
void ht_keep_footing(Mover* mover, const Mover* at_start, bool ground_sank);

// detours.c. Each returns false, and changes nothing, if it is of no help.
bool ht_shove_crate(Mover* mover, const Blocker* blocker);
bool ht_step_up(Mover* mover, Vec wall, Blocker* landing);
bool ht_nudge(Mover* mover, const Blocker* blocker);
