// A fast path for a blade among circles: a convex body that turns, against bodies that their proxies describe
// in full. What concerns the blade alone is worked out once for all its circles.
#pragma once

#include "queries/turning/turning_disc.h"
#include "world/world.h"

// All zeros but for an `id` of HT_NO_BODY is no blade yet.
typedef struct {
  uint32_t id;
  bool usable;   // the body is one that this path takes
  Turner turner; // from where its sweep starts
  Vec move;
  Vec unturn; // the rotation that undoes its whole turn, in its own coordinates
  Box box;    // around its shape, in its own coordinates
} Blade;

// Sweeps a turning body and a circle, neither of which has a trail. `blade` is kept from call to call within
// one step. On HT_HIT it fills in `hit`, with the normal out of the blade.
Verdict ht_sweep_blade(Blade* blade, const World* world, uint32_t id, uint32_t circle, Hit* hit);
