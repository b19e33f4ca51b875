// Tests the pairs of bodies that a broad phase proposes, and lists those that collide.
#pragma once

#include "world/broad_phase/candidates.h"

typedef struct {
  Candidates candidates;
  // Unless NULL, the proposals include fast bodies, none of them a circle, whose pairs are passed on to this.
  Candidates* sweeps;
} Overlaps;

// The test of an Overlaps. It takes a batch of candidates, and appends the pairs that collide to the world's
// spare pairs.
Status ht_test_overlaps(Candidates* candidates, uint32_t count);

// Two bodies as they see each other: a grid shows only the tiles that the other collides with.
typedef struct {
  Posed a, b;
  TileFilter tiles_a, tiles_b;
} PosedPair;

void ht_pose_pair(PosedPair* posed, const World* world, uint32_t a, uint32_t b);

// As ht_pose_pair, but a grid shows no sensor or one-way tiles.
void ht_pose_solids(PosedPair* posed, const World* world, uint32_t a, uint32_t b);

// The pair of two bodies that meet while `a` makes `move`. For a grid, the pair has the layers of the tiles
// that are met.
BodyPair ht_body_pair(const World* world, uint32_t a, uint32_t b, const PosedPair* posed, Vec move);

// Makes room for `more` spare pairs.
Status ht_reserve_pairs(World* world, uint32_t more);
