// Tests the pairs of bodies that a broad phase proposes, and lists those that collide.
#pragma once

#include "world/world.h"

enum { HT_BATCH = 512 };

// Two ids, with the marks of their entries.
typedef struct {
  uint32_t a, b;
} Proposal;

// A round of the sweep may run past a full batch.
typedef struct {
  World* world;
  Status status;
  uint32_t count;
  Proposal batch[HT_BATCH + 32];
} Candidates;

// Appends the colliding ones to the world's spare pairs and empties the batch.
void ht_test_candidates(Candidates* candidates);

HT_INLINE void ht_propose(Candidates* candidates, uint32_t a, uint32_t b) {
  candidates->batch[candidates->count] = (Proposal){a, b};
  if (++candidates->count >= HT_BATCH) ht_test_candidates(candidates);
}

// Two bodies as they see each other: a grid shows only the tiles that the other collides with.
typedef struct {
  Posed a, b;
  TileFilter tiles_a, tiles_b;
} PosedPair;

void ht_pose_pair(PosedPair* posed, const World* world, uint32_t a, uint32_t b);

// The record of two bodies that meet while `a` makes `move`. A grid's layers in it are those of the tiles
// met.
BodyPair ht_body_pair(const World* world, uint32_t a, uint32_t b, const PosedPair* posed, Vec move);

// Makes room for `more` spare pairs.
Status ht_reserve_pairs(World* world, uint32_t more);
