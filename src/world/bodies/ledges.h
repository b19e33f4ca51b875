// Where each ledge was before it was moved by hand, so that a move can catch a body that the ledge has
// passed. A ledge is a one-way body, or a grid with one-way tiles.
//
// The world's `ledge_clock` puts ledges' changes and bodies' moves in order. A ledge that changes makes the
// clock odd, and a body that sees the ledges makes it even. It stays 0 in a world whose ledges never move.
#pragma once

#include "world/world.h"

// Call it just before a ledge's pose is overwritten. Of several changes in a row, the first one counts.
static inline void ht_note_ledge_pose(World* world, uint32_t ledge) {
  Extras* extras = world->extras + ledge;
  world->ledge_clock |= 1;
  if (extras->moved_at == world->ledge_clock) return;
  extras->moved_at = world->ledge_clock;
  extras->former = ht_body_matrix(world, ledge);
}

// Takes any body. If it is a ledge, its changes so far were jumps, and catch no body.
static inline void ht_forget_ledge_pose(World* world, uint32_t id) {
  if (world->extras) world->extras[id].moved_at = 0;
}

// Notes that a body has allowed for all that the ledges have done so far. Call it at the end of its own move.
HT_INLINE void ht_see_ledges(World* world, uint32_t id) {
  world->ledge_clock += world->ledge_clock & 1;
  if (world->body[id].saw_ledges_at == world->ledge_clock) return;
  world->body[id].saw_ledges_at = world->ledge_clock;
  ht_wake(world, id);
}

// Since the body last saw them.
HT_INLINE bool ht_ledges_have_moved(const World* world, uint32_t id) {
  return world->ledge_clock != world->body[id].saw_ledges_at;
}

// The pose that a ledge had before its latest changes, or NULL if body `id` has seen those. `ledge` may be
// any body.
static inline const Matrix* ht_former_ledge_pose(const World* world, uint32_t ledge, uint32_t id) {
  const Extras* extras = ht_extras(world, ledge);
  return extras->moved_at > world->body[id].saw_ledges_at ? &extras->former : NULL;
}
