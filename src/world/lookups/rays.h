// Rays against all the bodies of a world. The query's shape is the point at which the ray starts.
#pragma once

#include "world/lookups/lookup.h"

// Writes the first hit, if there is one. Of bodies that hold the start, it takes that of the lowest id.
bool ht_first_ray_hit(const Query* query, Vec move, BodyHit* first);

// The same, when only the time and the body are wanted.
bool ht_first_ray_time(const Query* query, Vec move, BodyHit* first);

bool ht_ray_is_blocked(const Query* query, Vec move);
