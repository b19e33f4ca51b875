// The result of a sweep or a ray.
#pragma once

#include "queries/search/nearest.h"

typedef struct {
  Touch touch; // its distance is the gap left at `time` by rounding, or by a start within the tolerance
  double time; // of impact, from 0 to 1
  // Only ht_cast sets these two.
  double exit;  // when the two pieces that met part again
  bool instant; // the pieces have no thickness along the move, so they cross without ever overlapping

  bool inside; // the shapes overlap at the start, and `touch` is not filled in
} Hit;

// A miss. It is also the initial `best` of ht_cast.
static inline Hit ht_no_hit(void) { return (Hit){.touch = ht_within(0), .time = 1}; }

static inline bool ht_is_hit(const Hit* hit) {
  return hit->inside || hit->touch.surface.feature != HT_NOTHING;
}
