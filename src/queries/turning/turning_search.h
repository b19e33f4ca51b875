// The search for the first hit of two shapes that turn, over their trees and over time.
#pragma once

#include "queries/search/hit.h"
#include "queries/turning/turning_motion.h"

// Boxes are grown by this many tolerances, so that their pieces are still apart when their interval begins.
static const double HT_BOX_MARGIN = 16;

// An interval of time, from x to y. As a vector it is passed in a register.
typedef Vec Times;

typedef struct {
  RelativeMotion motion;
  double limit;     // no later hit matters
  double budget;    // how many more pairs of nodes it may visit. It gives up if this falls below zero
  Hit best;         // its point is measured from b's pivot
  uint32_t* layers; // unless NULL, the search gathers the tile layers of every hit, and keeps no best one
} TurningSearch;

// The nodes are in their sides' coordinates. Their shapes must not have hit each other before `times`.
void ht_search_turning(TurningSearch* search, const Node* a, const Node* b, Times times);

// The same for two leaves, a's first.
void ht_sweep_leaves(TurningSearch* search, const Node* const nodes[2], Times times);

static inline bool ht_has_tile_layers(const Posed* posed) {
  return posed->filter && (((const Grid*)posed->shape)->options & HT_TILE_LAYER);
}
