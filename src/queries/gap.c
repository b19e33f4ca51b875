// Chooses between the fast paths and the search for a gap.
#include "queries/gap.h"

#include "queries/convex/convex_pair.h"
#include "queries/convex/rounded_pair.h"

Gap ht_find_gap(const Posed* a, const Posed* b) {
  Gap gap;
  RoundedPair pair;
  if (ht_rounded_pair(a, b, &pair) ? ht_rounded_distance(&pair, &gap)
                                   : ht_are_polygons(a, b) && ht_polygon_gap(a, b, &gap))
    return gap;
  return ht_distance(a, b);
}
