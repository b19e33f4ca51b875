// Shapes that move in straight lines. `a` makes the move and `b` is still; subtract b's own move first.
#pragma once

#include "queries/obstacle.h"

typedef struct {
  Touch touch;  // its distance is what rounding, or a start within the tolerance, leaves at `time`
  double time;  // from 0 to 1
  double exit;  // when the two pieces that met part again
  bool instant; // they have no thickness between them
  bool inside;  // the shapes overlap at the start, and `touch` is not filled in
} Hit;

// What ht_cast starts from.
static inline Hit ht_no_hit(void) { return (Hit){.touch = ht_within(0), .time = 1}; }
static inline bool ht_is_hit(const Hit* hit) {
  return hit->inside || hit->touch.surface.feature != HT_NOTHING;
}

// Replaces `best` if shapes that start apart meet earlier on the path, or as early on a more telling feature.
// Corners are left unsettled.
bool ht_cast(const Pair* pair, const Path* path, Hit* best);

// The first hit from any start, leaving out the costly contact of an overlap at the start.
Hit ht_first_hit(const Posed* a, Vec move, const Posed* b, bool touching);

// Fills in that contact.
void ht_complete_hit(Hit* hit, const Posed* a, const Posed* b);

// The first unbroken overlap that meets the move, not clamped to it.
bool ht_overlap_times(const Posed* a, Vec move, const Posed* b, bool touching, double* enter, double* exit);
