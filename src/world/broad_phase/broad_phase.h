// What the broad phase keeps from one call to the next. It affects speed, and never an answer.
#pragma once

#include "world/broad_phase/strips.h"

// All zeros is the state of a new world.
typedef struct {
  // The table of the static bodies, which lasts until one of them changes.
  Strips static_strips;
  Array static_storage;
  Array static_ids;         // the oversized ones first
  uint32_t static_searches; // of the static tree since a static body changed, by cost

  // Working memory.
  Array ids;     // of the bodies in play
  Array extents; // of Bounds, by id: for bodies that cover more than their own bounds
} BroadPhase;

// Drops the table of the static bodies. Call it when a static body joins, leaves or changes its bounds.
HT_INLINE void ht_broad_phase_invalidate(BroadPhase* broad) { broad->static_searches = 0; }

static inline void ht_broad_phase_free(BroadPhase* broad) {
  Array* arrays[] = {&broad->static_storage, &broad->static_ids, &broad->ids, &broad->extents};
  for (size_t i = 0; i < sizeof arrays / sizeof(Array*); i++) ht_array_free(arrays[i]);
}
