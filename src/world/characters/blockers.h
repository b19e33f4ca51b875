// What stops a body that moves: solid bodies and tiles, and one-way ones from their own side.
#pragma once

#include "world/lookups/lookup.h"

// The first blocker on a move. The query sees no sensors or one-way bodies, and overlaps nothing that it
// sees.
BodyHit ht_first_blocker(const Query* query, Vec move);

// The same, with one body as the only blocker.
BodyHit ht_blocker_hit(const Query* query, Vec move, uint32_t id);

// How far along a unit direction a shape begins.
double ht_lowest(const Posed* posed, Vec direction);
