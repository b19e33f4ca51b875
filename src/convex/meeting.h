// Contact points: where two pieces touch or overlap.
#pragma once

#include "convex/clearance.h"

// The point on b's surface at which `a`, moved by `offset`, touches it; the middle, where two faces touch.
// `surface` is that of their difference at `offset`.
Vec ht_touch_point(const Piece* a, const Piece* b, Vec offset, const Surface* surface, double tolerance);

// A point in both of two pieces that overlap or touch. `surface` is that of their difference at no offset.
Vec ht_common_point(const Piece* a, const Piece* b, const Surface* surface, double tolerance);

// The same for pieces without radius that overlap.
Vec ht_common_to_cores(const Piece* a, const Piece* b, double tolerance);

// A disc, or a ring if its hole is larger than 0.
typedef struct {
  Vec centre;
  double radius, hole;
} Disc;

// The middle of those radii from `low` to `high` that lie within a disc or ring.
static inline double ht_middle_radius(double low, double high, Disc disc) {
  return (ht_larger((Vec){low, disc.hole}) + ht_smaller((Vec){high, disc.radius})) / 2;
}

// ht_common_point for two discs or rings, given the distance and direction from one's centre to the other's.
// It picks a concentric circle within each shape such that the two cross, and intersects them.
static inline Vec ht_common_to_discs(Disc one, Disc other, double apart, Vec direction) {
  // Rounding matters least with the smaller of the two as the base.
  const bool swapped = other.radius < one.radius;
  const Disc a = swapped ? other : one, b = swapped ? one : other;
  if (swapped && apart > HT_NO_DIRECTION) direction = -direction;
  double in_a = ht_middle_radius(ht_larger((Vec){apart - b.radius, b.hole - apart}), apart + b.radius, a);
  double in_b = ht_middle_radius(fabs(apart - in_a), apart + in_a, b);
  double ahead =
      apart > 0 ? ht_clamp((apart + (in_a - in_b) * (in_a + in_b) / apart) / 2, -in_a, in_a) : in_a;
  double aside = sqrt(ht_max((in_a - ahead) * (in_a + ahead), 0));
  return ht_along(ht_along(a.centre, direction, ahead), ht_perpendicular(direction), aside);
}
