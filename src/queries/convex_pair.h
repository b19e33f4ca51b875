// The overlap test for two shapes of one piece each, without a search.
#pragma once

#include "queries/search.h"
#include "queries/verdict.h"

// For shapes that are only moved and turned: what circles about their positions settle, whatever their
// angles. `largest` is the sum of the positions' magnitudes.
HT_INLINE Verdict ht_rigid_verdict(const Convex* a, const Convex* b, Vec between, double largest) {
  Circles of_a = ht_circles(a), of_b = ht_circles(b);
  Vec off_centre = ht_abs(of_a.centre) + ht_abs(of_b.centre), radii = of_a.radii + of_b.radii;
  double doubt = off_centre.x + off_centre.y + HT_PROBE_ACROSS * HT_TOLERANCE * (largest + radii.x),
         apart = ht_length(between);
  return fabs(apart - (radii.x + radii.y) / 2) > (radii.x - radii.y) / 2 + doubt ? ht_verdict(apart < radii.x)
                                                                                 : HT_UNDECIDED;
}

bool ht_convex_overlap(const Posed* a, const Posed* b, bool touching);
