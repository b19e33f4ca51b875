// Sweeps a shape that may turn through a world.
#pragma once

#include "queries/turning/turning.h"
#include "world/lookups/lookup.h"

// Of hits at the same time, it takes that of the lowest id.
BodyHit ht_first_turning_body(const Query* query, RigidMove move);

// The hit on each body on the way. They are left in the world's `found` as BodyHit items, in no order.
// Returns their number, or -1 when memory is out.
int ht_find_turning_hits(const Query* query, RigidMove move);
