// What the moves of one public call share: working memory, the trails of fast bodies, and a record of the
// bodies that the mover has displaced.
#pragma once

#include "base/sort.h"
#include "movement/surroundings/pixel_slope.h"
#include "world/bodies/trail.h"

// The most crates that one walk shoves, and the longest chain that a push passes along.
enum { HT_LONGEST_CHAIN = 48 };

// A body that the mover has shoved or carried, directly or through others.
typedef struct {
  Vec origin;        // its position when the move began
  Vec point, normal; // where it was first met, and the normal out of what met it
  Vec before_stroke; // its position when `stroke` began
  uint32_t id;
  uint32_t stroke; // the last stroke of a push that moved it, counted from 1
  bool held;       // in that stroke it could not get out of the pusher's way
  bool crushed;
} Displaced;

typedef struct {
  World* world;
  const Override* ignored; // by the call's filter, or NULL
  uint32_t mover;
  uint32_t trail_limit; // the world's trails have room for so many entries; later bends are cut short

  // A sparse set (Briggs and Torczon, 1993), which needs no clearing: `slots` has an entry for each member of
  // the moving set, which counts only if the record that it names is that body's.
  Displaced* displaced;
  uint32_t* slots;
  uint32_t displaced_count, displaced_room;

  Ranked* queue; // for a push: the bodies that wait to be shoved
  uint32_t queue_room;

  // Of whichever body is moving now.
  PixelSlope last_slope;
  Surroundings around;
} MoveCall;

// A call that displaces nothing and leaves no trail needs no memory.
HT_INLINE void ht_open_plain_call(MoveCall* call, World* world) {
  call->world = world;
  call->ignored = NULL;
  call->mover = HT_NO_BODY;
  call->trail_limit = call->displaced_count = call->displaced_room = 0;
}

// Reserves all that `moves` moves need, so that none can fail. False when memory is out.
bool ht_open_call(MoveCall* call, World* world, uint32_t moves, const MoveRules* rules);

// The record of a moving body, or NULL if it has not been displaced.
HT_INLINE Displaced* ht_find_displaced(const MoveCall* call, uint32_t id) {
  uint32_t slot = call->displaced_count > 0 ? call->slots[call->world->body[id].index] : 0;
  return slot < call->displaced_count && call->displaced[slot].id == id ? call->displaced + slot : NULL;
}

// The record of a moving body that is about to be displaced, which is made if there is none. There must be
// room.
Displaced* ht_note_displaced(MoveCall* call, uint32_t id, Vec point, Vec normal);

// These add to a fast body's trail: see world/bodies/trail.h.
HT_INLINE void ht_note_bend(const MoveCall* call, uint32_t id, Vec position) {
  if (call->world->trails.count < call->trail_limit) ht_trail_add_point(call->world, id, position);
}

HT_INLINE void ht_note_contact(const MoveCall* call, uint32_t id, uint32_t other) {
  if (call->world->trails.count < call->trail_limit) ht_trail_add_contact(call->world, id, other);
}
