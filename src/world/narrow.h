// Tests the pairs of bodies that a broad phase proposes, and lists those that collide.
#pragma once

#include "world/world.h"

enum { HT_BATCH = 512 };

// Vector stores may run a few entries past a full batch.
typedef struct {
  World* world;
  Status status;
  uint32_t count;
  uint32_t a[HT_BATCH + 32], b[HT_BATCH + 32];
} Candidates;

// The top bit of an id in a batch is the broad phase's own.
static const uint32_t HT_ID_BITS = INT32_MAX;

// Appends the colliding ones to the world's spare pairs and empties the batch.
void ht_test_candidates(Candidates* candidates);

// Two bodies as they see each other: a grid shows only the tiles that the other collides with.
typedef struct {
  Posed a, b;
  TileFilter tiles_a, tiles_b;
} Facing;

void ht_face(Facing* facing, const World* world, uint32_t a, uint32_t b);

// The record of two bodies that meet while `a` makes `move`. A grid's layers in it are those of the tiles
// met.
BodyPair ht_body_pair(const World* world, uint32_t a, uint32_t b, const Facing* facing, Vec move);

// Makes room for `more` spare pairs.
Status ht_reserve_pairs(World* world, uint32_t more);
