// The move that `separate` makes of a push.
#pragma once

#include "world/world.h"

// Where a body ends if it starts at `from`, leaves the static solids that it is in, and slides by `move`
// along them, as seen from above. It changes no body.
Vec ht_slide_past_statics(World* world, uint32_t id, Vec from, Vec move);
