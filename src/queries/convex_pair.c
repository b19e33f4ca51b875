// Circles, upright boxes and polygons against their own kind.
#include "queries/convex_pair.h"

Verdict ht_convex_overlap(const Posed* a, const Posed* b, bool touching) {
  (void)a, (void)b, (void)touching;
  return HT_UNDECIDED;
}
