// Sweeps one shape against another by the general search.
#pragma once

#include "queries/search/hit.h"

// As ht_cast, for hits up to the time `end`. The caller knows that there is none before `start`.
bool ht_cast_between(const Pair* pair, const Path* path, double start, double end, Hit* best);

// Replaces `best` if shapes that start apart meet earlier on the path, or at the same time on a feature that
// wins the tie. The caller chooses between a corner's normals, with ht_settle_corner.
static inline bool ht_cast(const Pair* pair, const Path* path, Hit* best) {
  return ht_cast_between(pair, path, 0, 1, best);
}
