// Where the broad phase sends the pairs that it proposes. The pairs are tested in batches.
#pragma once

#include "world/world.h"

enum {
  HT_BATCH = 256,
  HT_BURST = 256,                          // the most proposals that the sweep adds at once
  HT_BATCH_ROOM = HT_BATCH + HT_BURST + 4, // a test in fours may run past the end
};

HT_INLINE Bounds ht_bounds_in(BodyList list, uint32_t id) {
  return ht_bounds_at(list.position[id], list.extent[id]);
}

// Two ids in either order, with the marks of their entries.
typedef struct {
  uint32_t a, b;
} Proposal;

// Two bodies that cross several strips meet in each. This holds for exactly one of those proposals.
HT_INLINE bool ht_is_first_meeting(Proposal proposal) { return (proposal.a & proposal.b) <= HT_ID_BITS; }

// A test that needs more data has this as the first member of its own struct.
typedef struct Candidates {
  // May overwrite the batch, but not the world's scratch.
  Status (*test)(struct Candidates* candidates, uint32_t count);
  World* world;
  Status status; // after a failure, nothing more is tested
  uint32_t count;
  Proposal* batch; // of HT_BATCH_ROOM
} Candidates;

// Tests and empties the batch.
static inline void ht_flush(Candidates* candidates) {
  if (candidates->count > 0 && candidates->status == HT_OK)
    candidates->status = candidates->test(candidates, candidates->count);
  candidates->count = 0;
}

HT_INLINE void ht_propose(Candidates* candidates, uint32_t a, uint32_t b) {
  candidates->batch[candidates->count] = (Proposal){.a = a, .b = b};
  if (++candidates->count >= HT_BATCH) ht_flush(candidates);
}
