// A short push out of any overlap, by the general search.
#pragma once

#include "queries/search/obstacle.h"

// As ht_contact, against an obstacle for which touching is no hit. The first directions tried are the axes of
// the pose `axes`.
Touch ht_push_out(const Obstacle* obstacle, const Matrix* axes);
