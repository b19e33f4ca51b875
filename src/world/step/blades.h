// A fast path for blades among circles: a convex body that turns, against a body that its proxy describes in
// full. What concerns a blade alone is worked out once in a step, and kept in the world's `blades`.
#pragma once

#include "world/step/sweeps.h"

// Makes the slots for blades, unless this step has them already. False when memory is out.
bool ht_reserve_blades(World* world);

// Sweeps those proposals that it can, moves the others to the front of the batch, and counts them. The lists
// of fast pairs must have room for all.
uint32_t ht_sweep_blades(const Sweeps* sweeps, Proposal* batch, uint32_t count);
