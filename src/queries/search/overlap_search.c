// Searches for one pair of pieces that overlap, or for a thin piece that lies in a seam.
#include "queries/search/overlap_search.h"

#include "queries/search/seams.h"

typedef struct {
  Search search;
  bool touching;
} Overlap;

static void test_pieces(Search* search, const Leaves* leaves) {
  double tolerance = search->tolerance,
         distance = ht_clearance(&leaves->difference, search->offset, tolerance).distance;
  if (ht_hits(distance, tolerance, ((Overlap*)search)->touching) ||
      (distance <= tolerance && ht_in_seam(leaves, search->offset, tolerance))) {
    search->limit = HT_STOP;
  }
}

bool ht_overlaps_at(const Pair* pair, Vec offset) {
  Overlap overlap = {.search = ht_touch_search(test_pieces, offset, pair->tolerance),
                     .touching = pair->touching};
  ht_search(&overlap.search, &pair->a, &pair->b);
  return overlap.search.limit == HT_STOP;
}
