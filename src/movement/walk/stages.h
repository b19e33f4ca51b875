// The state of a move in progress, and the stages that mover.c runs on it. For this folder only.
#pragma once

#include "movement/walk/mover.h"

// A slope of pixels that a mover follows, and whose steps it hops over.
typedef struct {
  Vec normal;    // of the smooth slope
  Vec lift;      // the move that surely clears a step
  double level;  // of the mover along the normal, when it met the slope
  uint32_t body; // HT_NO_BODY if there is no such slope
  // What the slope changed, for ht_stop_smoothing to undo.
  Vec velocity;
  double spent;
  uint32_t hit_count, flags;
} RoughSlope;

// Where an advance ended, and what the surface there is to the mover.
typedef struct {
  Advance found; // on a slope of pixels its normal is that of the smooth slope
  HtSide side;
  double roughness; // on a slope of pixels, how far its steps stand out along the normal; else 0
} Blocker;

typedef struct {
  MoveCall* call;
  Surroundings* around;
  const Viewpoint* view;
  const MoveRules* rules;
  MoveResult* result;
  Vec asked; // the whole move
  Vec position;
  Vec velocity;    // the move, as surfaces have turned it
  Vec last_normal; // of the surface that the mover still touches, or zero
  Vec last_bounce; // the normal of the last surface that it bounced off, or zero
  // The mover goes by its velocity less the part along this vector: all of that part if the vector is of unit
  // length, as it is across a gap that the mover just fits.
  Vec held_back;
  Vec stood_at; // where it last met ground
  RoughSlope rough;
  double spent;       // the share of the move that is behind
  double bounce_time; // `spent` at the last bounce
  double foothold;    // how high the mover touched its last ground
  double roughness;   // of the last slope of pixels that it has met, or 0
  double nudge;       // how much of that option is left
  bool smooths;       // it takes pixel steps for the slope that they stand for
  bool has_hopped;
  Advance prop; // the last hit on a surface that faces up but is no ground; its body is HT_NO_BODY if none
  // Only for a mover that is stuck.
  Viewpoint stuck_view;
  Vec centre;
  Setbacks setbacks;
} Mover;

HT_INLINE Vec ht_sideways(const Mover* mover) { return ht_perpendicular(mover->rules->up); }
HT_INLINE double ht_height(const Mover* mover, Vec v) { return ht_dot(v, mover->rules->up); }
HT_INLINE bool ht_met_ground(const Mover* mover) { return mover->result->flags & HT_ON_GROUND; }
HT_INLINE Vec ht_normal_of(const Blocker* blocker) { return blocker->found.hit.touch.surface.normal; }

#ifdef HT_CHECKED
// guarantee.c: aborts if a straight leg of a move takes the mover's centre into or across a solid that it did
// not start in, or if a move ends in a solid without being stuck.
void ht_check_leg(const Viewpoint* view, Vec from, Vec to);
void ht_check_end(const Viewpoint* view, const MoveResult* result);
#endif

// Takes the mover straight to a position that an advance has shown it can reach.
HT_INLINE void ht_go(Mover* mover, Vec to) {
#ifdef HT_CHECKED
  ht_check_leg(mover->view, mover->position, to);
#endif
  mover->position = to;
  ht_note_bend(mover->call, mover->view->id, to);
}

// Gathers anew, after another body has used the call's surroundings or has moved.
void ht_look_around(Mover* mover);

// ---- footing.c: what a surface is to the mover

// Fills in the rest of a blocker, given what was found. `smooths` takes pixel steps for the slope that they
// stand for.
void ht_classify(const Mover* mover, bool smooths, Blocker* blocker);

// Goes from `from` along a unit direction by `depth`, or to whatever is nearer. True if that is ground.
bool ht_sink(const Mover* mover, Vec from, Vec direction, double depth, Blocker* below);

HT_INLINE bool ht_drop(const Mover* mover, Vec from, double depth, Blocker* below) {
  return ht_sink(mover, from, -mover->rules->up, depth, below);
}

// Adds a hit to the result.
void ht_record_hit(Mover* mover, const Advance* found, HtSide side);

HT_INLINE void ht_record(Mover* mover, const Blocker* blocker) {
  ht_record_hit(mover, &blocker->found, blocker->side);
}

// ---- response.c: how a surface turns the move

void ht_respond(Mover* mover, const Blocker* blocker);

// Makes all responses so far final.
HT_INLINE void ht_keep_response(Mover* mover) {
  mover->rough.velocity = mover->velocity;
  mover->rough.spent = mover->spent;
  mover->rough.hit_count = mover->result->hit_count;
  mover->rough.flags = mover->result->flags;
}

// For a mover that cannot follow its rough slope. It undoes the response to the slope, and for the rest of
// the move the faces of pixels count as they are.
void ht_stop_smoothing(Mover* mover);

// The velocity of a walk along ground.
Vec ht_along_ground(const Mover* mover, Vec normal);

// Whether a move that does not rise follows the ground, instead of only being turned by it.
HT_INLINE bool ht_follows_ground(const Mover* mover) {
  double rise = ht_height(mover, mover->asked);
  return rise < 0 || (rise == 0 && mover->rules->pace != HT_NATURAL_PACE);
}

// A ball that rolls slowly from one side of a valley on to the other stops there, or it would rock for ever.
bool ht_settles_in_valley(const Mover* mover, Vec normal);

// The velocity after a bounce off a surface.
Vec ht_bounced(const MoveRules* rules, Vec velocity, Vec normal);

// ---- The stages, in order

// ground.c: puts the mover back on ground that has been raised into it by hand.
void ht_regain_ground(Mover* mover);

// escape.c: finds where the mover is clear of the solids that it overlaps. False if it has no way out.
bool ht_find_way_out(const Mover* mover, Vec* end);

// travel.c, which tries the detours below at each wall or ceiling.
void ht_travel(Mover* mover, bool ground_sank);

// crates.c: shoves the body that an advance has met, if it is a crate. `distance` is along the unit direction
// `way`. True if the crate gave way.
bool ht_shove_crate(Mover* mover, const Advance* found, Vec way, double distance);

// climb.c and nudge.c. Each returns false, and leaves the mover where it is, if it is of no help.
bool ht_step_up(Mover* mover, Vec wall);
bool ht_nudge(Mover* mover, const Blocker* blocker);

// How a hop over a pixel step of the rough slope ends. With the second, `landing` gets the surface that is in
// the way.
typedef enum { HT_HOPPED, HT_LANDS_BADLY, HT_NO_ROOM } HopOutcome;
HopOutcome ht_hop(Mover* mover, Vec heading, Blocker* landing);
