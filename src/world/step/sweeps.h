// The narrow phase of pairs with a fast body: sweeps the pairs that a broad phase proposes, and lists those
// that meet in the world's `fast_pairs` and `fast_impacts`.
#pragma once

#include "world/broad_phase/candidates.h"

typedef struct {
  Candidates candidates;
  bool skips_moved_statics; // they are proposed with the moving bodies instead
  bool any_turning;
  Proposal batch[HT_BATCH_ROOM];
} Sweeps;

// Empties the lists. Each pair that is proposed has one of the `fast` bodies.
void ht_begin_sweeps(Sweeps* sweeps, World* world, BodyList fast);

// Sweeps the pairs that are still waiting. The broad phase must have finished.
Status ht_end_sweeps(Sweeps* sweeps);

HT_INLINE bool ht_is_moved_static(const World* world, uint32_t id) {
  const uint32_t wanted = HT_PENDING | HT_MEMBER << HT_STATIC_SET;
  return (world->flags[id] & wanted) == wanted && ht_has_moved(world, id);
}

// Whether nothing but their ways keeps two bodies that have been proposed from pairing.
HT_INLINE bool ht_may_pair(const Sweeps* sweeps, uint32_t a, uint32_t b) {
  const World* world = sweeps->candidates.world;
  return ht_layers_meet(world->proxy + a, world->proxy + b) && !ht_same_group(world, a, b) &&
         !(world->flags[a] & world->flags[b] & HT_STATIC) &&
         !(sweeps->skips_moved_statics && (ht_is_moved_static(world, a) || ht_is_moved_static(world, b)));
}
