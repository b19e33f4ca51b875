// Sweeps one shape against another by the general search.
#pragma once

#include "queries/search/hit.h"
#include "queries/search/obstacle.h"

// As ht_cast_among, for hits up to the time `end`. The caller knows that there is none before `start`.
bool ht_cast_between(const Pair* pair, const Obstacle* others, const Path* path, double start, double end,
                     Hit* best);

// Replaces `best` if shapes that start apart meet earlier on the path, or at the same time on a feature that
// wins the tie. The caller chooses between a corner's normals, with ht_settle_corner.
static inline bool ht_cast(const Pair* pair, const Path* path, Hit* best) {
  return ht_cast_between(pair, NULL, path, 0, 1, best);
}

// The same for one shape of several that are one wall where they touch. `others` pairs the mover with all of
// them, this pair's included. A point, or a segment that moves along itself, also hits this shape where it
// begins to graze it and is pinched: see pinch.h. Such a hit has the feature HT_SEAM, and is `instant` if the
// pinch has no length. For other movers this is ht_cast, at no more cost.
static inline bool ht_cast_among(const Pair* pair, const Obstacle* others, const Path* path, Hit* best) {
  return ht_cast_between(pair, others, path, 0, 1, best);
}
