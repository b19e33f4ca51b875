// Lists the pairs of a crowd's bodies that overlap, or are so near that a push may make them overlap.
#pragma once

#include "movement/crowd/crowd.h"

// Two bodies are neighbours if the gap between them is less than the sum of their margins. A body's margin is
// this share of its shorter side. A wider margin calms a crowd under more pressure, and costs more pairs.
static const double HT_MARGIN_SHARE = 0.1;

// The margin of a circle, as a share of its radius.
static const double HT_MARGIN_OF_CIRCLES = 2 * HT_MARGIN_SHARE;

typedef struct {
  uint32_t a, b; // ids, the lower first
} Neighbours;

// The pairs lie in the world's `crowd_pairs`, and last until the next search.
typedef struct {
  Neighbours* pairs;
  uint32_t count;
  void* spare; // room for HT_SPARE_PER_PAIR bytes for each pair, and for one more
} NeighbourList;

enum { HT_SPARE_PER_PAIR = 32 };

HT_INLINE double ht_margin(const World* world, uint32_t id) {
  Box extent = ht_bounds_box(world->extent[id]);
  return HT_MARGIN_SHARE * ht_smaller(extent.max - extent.min);
}

// Finds all neighbours among some bodies, and some pairs that are farther apart. Each body meets its
// neighbours in rising order of their ids, as in a plain double loop.
Status ht_find_neighbours(const Crowd* crowd, BodyList bodies, NeighbourList* found);

// Finds, in any order, all overlaps of a body in one list with a body in the other, and some other pairs.
Status ht_find_neighbours_between(const Crowd* crowd, BodyList some, BodyList others, NeighbourList* found);
