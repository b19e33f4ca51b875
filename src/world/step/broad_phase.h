// What the broad phase keeps from one step to the next. It affects speed, and never an answer.
#pragma once

#include "world/step/strips.h"

// All zeros is the state of a new world. See broad.c.
typedef struct {
  Strips moving_strips, static_strips;
  Array static_storage;
  int static_width;         // of the widest entry
  uint32_t static_searches; // of the static tree since a static body last changed
  Tree paths;               // the boxes that moving bodies swept, for fast ones to be tested against
} BroadPhase;

// Forgets all that is cached about the bodies. Call it when a static body changes, and after a restore.
HT_INLINE void ht_broad_phase_invalidate(BroadPhase* broad) { broad->static_searches = 0; }

static inline void ht_broad_phase_free(BroadPhase* broad) {
  ht_array_free(&broad->static_storage);
  ht_tree_free(&broad->paths);
}
