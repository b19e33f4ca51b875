// The narrow phase of pairs with a fast body: sweeps the pairs that a broad phase proposes, and lists those
// that meet in the world's `fast_pairs` and `fast_impacts`.
#pragma once

#include "world/broad_phase/candidates.h"

typedef struct {
  Candidates candidates;
  bool skips_moved_statics; // they are proposed with the moving bodies instead
  Proposal batch[HT_BATCH_ROOM];
} Sweeps;

// Empties the lists.
void ht_begin_sweeps(Sweeps* sweeps, World* world);

// Sweeps the pairs that are still waiting. The broad phase must have finished.
Status ht_end_sweeps(Sweeps* sweeps);

HT_INLINE bool ht_is_moved_static(const World* world, uint32_t id) {
  const uint32_t wanted = HT_PENDING | HT_MEMBER << HT_STATIC_SET;
  return (world->flags[id] & wanted) == wanted && ht_has_moved(world, id);
}
