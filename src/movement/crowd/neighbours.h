// Lists the pairs of a crowd's bodies that overlap, or are so near that a push may make them overlap.
#pragma once

#include "movement/crowd/crowd.h"

typedef struct {
  uint32_t a, b; // ids, the lower first
} Neighbours;

// The pairs lie in the world's `crowd_pairs`, and last until the next search.
typedef struct {
  Neighbours* pairs;
  uint32_t count;
  void* spare; // room for HT_SPARE_PER_PAIR bytes for each pair, and for one more
} NeighbourList;

enum { HT_SPARE_PER_PAIR = 32 + 2 * sizeof(void*) };

// Two bodies are neighbours if the gap between them is less than the sum of their margins. A body's margin is
// this share of its shorter side. A wider margin calms a crowd under more pressure, and costs more pairs.
// With weights, a light body may take the whole of a push instead of half, and so needs twice the margin.
HT_INLINE double ht_margin_share(const World* world) { return world->weighted_count > 0 ? 0.2 : 0.1; }

HT_INLINE double ht_margin(const World* world, uint32_t id) {
  Box extent = ht_bounds_box(world->extent[id]);
  return ht_margin_share(world) * ht_smaller(extent.max - extent.min);
}

// The same bodies, with their extents grown by their margins. Those lie in the crowd's `extent`.
BodyList ht_with_margins(const Crowd* crowd, BodyList bodies);

// Finds all neighbours among some bodies whose extents have their margins, and some pairs that are farther
// apart. Each body meets its neighbours in rising order of their ids, as in a plain double loop. After the
// last pair comes one of a body with itself, for loops that take two at a time.
Status ht_find_neighbours(const Crowd* crowd, BodyList bodies, NeighbourList* found);

// Finds, in any order, all overlaps of a body in one list with a body in the other, and some other pairs.
Status ht_find_neighbours_between(const Crowd* crowd, BodyList some, BodyList others, NeighbourList* found);
