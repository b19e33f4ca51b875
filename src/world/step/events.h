// What changed between the last two steps. It is worked out only when asked for.
#pragma once

#include "queries/sweep.h"
#include "world/world.h"

// Marks in the top bits of a pair's ids. js/core/pairs.js has the same bits.
enum {
  HT_PAIR_ID = (1 << 29) - 1,
  HT_SEVERED =
      1
      << 30, // on `a`: one of the bodies has been disabled since, so the pair ends even if it is found again
  HT_UNSEEN = 1 << 30, // on `b`, set by the wrapper: nobody was told that the pair began, so it has no end
};

static const uint32_t HT_NO_PAIR = UINT32_MAX;

// A pair that began, ended or changed its layers: its places in `pairs` and `old_pairs`, or HT_NO_PAIR.
typedef struct {
  uint32_t now, before;
} Event;

// Fills the world's events: those with a pair now, in the order of the pairs, and then those that only ended.
bool ht_find_events(World* world);

// Comes just before the pairs become the old pairs.
void ht_sever_restarted_pairs(World* world);

// Where two bodies, which may have been removed since, met in the last step. No hit if they did not.
Status ht_impact(World* world, uint32_t a, uint32_t b, Hit* hit);
