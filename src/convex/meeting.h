// Contact points: where two pieces touch or overlap.
#pragma once

#include "convex/clearance.h"

// The point on b's surface at which `a`, moved by `offset`, touches it; the middle, where two faces touch.
// `surface` is that of their difference at `offset`.
Vec ht_touch_point(const Piece* a, const Piece* b, Vec offset, const Surface* surface, double tolerance);

// A point in both of two pieces that overlap or touch.
Vec ht_common_point(const Piece* a, const Piece* b, double tolerance);

// A disc, or a ring if it has a hole.
typedef struct {
  Vec centre;
  double radius, hole;
} Disc;

// ht_common_point for two of those.
Vec ht_common_to_discs(Disc one, Disc other);
