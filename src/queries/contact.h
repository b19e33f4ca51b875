// The push that ends an overlap.
#pragma once

#include "queries/obstacle.h"

// For shapes that overlap, or touch. Moving `a` by -distance along the contact's normal ends the overlap, and
// no shorter move in that direction does. For two convex shapes no shorter move does at all.
Touch ht_contact(const Posed* a, const Posed* b);

// The same against any obstacle, which must use the strict rule. `axes` is a pose whose axes are worth
// trying.
Touch ht_push_out(const Obstacle* obstacle, const Matrix* axes);
