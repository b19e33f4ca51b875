// The visibility polygon: all that a lamp lights.
#pragma once

#include "world/lookups/lookup.h"

// The lamp is the query's point. It leaves the corners in the world's
// `found` as Vec items, turning from x towards y, and returns their number or a failure.
int ht_visibility(const Query* query, const HtRange* range);
