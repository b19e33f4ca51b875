// Two masks whose pixels do not line up.
#pragma once

#include "queries/search/search.h"
#include "queries/search/verdict.h"
#include "shapes/summary.h"

typedef struct {
  const Mask *a, *b;
  Matrix to_b, to_a; // between the columns and rows of the two bitmaps
  // Two pixels overlap if their centres are this near along b's two axes, and across a's. The units are b's
  // pixels, times the length of a's axis for `across`.
  Vec reach, across;
  Vec reach_doubt, across_doubt; // pixels within this much of those limits only touch
  bool touched;                  // a search has seen such pixels
  Cell in_a, in_b;               // the pixels that a search has found to overlap
} TurnedMasks;

// Sets up everything but the doubts.
void ht_turned_masks(TurnedMasks* masks, const Posed* a, const Posed* b);

// Whether the pixels are of sizes that ht_find_turned_overlap is quick for.
bool ht_pixels_are_alike(const TurnedMasks* masks);

// Looks for two solid pixels that overlap. Both masks must have their Clearances.
bool ht_find_turned_overlap(TurnedMasks* masks);

Verdict ht_turned_mask_overlap(const Posed* a, const Posed* b);
