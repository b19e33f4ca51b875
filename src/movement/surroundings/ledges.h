// One-way bodies and tiles, called ledges: from which side each one blocks, and which hits count.
#pragma once

#include "movement/surroundings/viewpoint.h"
#include "queries/search/hit.h"

// The side from which a body blocks, of any length, or zero for a solid body.
HT_INLINE Vec ht_body_way(const World* world, uint32_t id) {
  const int16_t* way = world->body[id].one_way;
  return (Vec){way[0], way[1]};
}

// The same for a tile, which may have several such sides. Returns how many it wrote.
int ht_tile_ways(const Tile* tile, Vec body_way, Vec ways[HT_SIDE_COUNT]);

// Where a cast first meets a ledge that it starts outside of.
typedef struct {
  const Path* path; // of the mover's position
  Vec way;
  double tolerance;
  double pixel; // the size of a pixel if the mover is walking on this ledge and it is a mask, else 0
} LedgeMeeting;

typedef enum { HT_PASSES, HT_BLOCKS_FEET, HT_BLOCKS_HIGHER } LedgeVerdict;

// At a corner it also gives the hit the normal of the side that blocks.
LedgeVerdict ht_judge_ledge(const Viewpoint* view, const LedgeMeeting* meeting, Hit* hit);
