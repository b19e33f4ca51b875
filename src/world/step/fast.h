// The pairs of fast bodies, found along their lines of motion.
#pragma once

#include "queries/sweep.h"
#include "world/step/narrow.h"

// Where a pair with a fast body met.
typedef struct {
  double time;
  // Bodies that overlap at the start keep their positions instead, as their contact is costly and seldom
  // wanted.
  bool inside;
  union {
    struct {
      Vec point, normal;
      Where in_a, in_b;
    };
    Vec starts[2];
  };
} Impact;

// A body that is both static and fast is swept only as other bodies are, by the fast ones that move.
static inline bool ht_is_fast(const World* world, uint32_t id) {
  return (world->flags[id] & (HT_FAST | HT_STATIC)) == HT_FAST;
}

// Fills the empty spare pairs and impacts, earliest first.
Status ht_find_fast_pairs(World* world);
