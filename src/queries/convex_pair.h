// The overlap test for two shapes of one piece each, without a search.
#pragma once

#include "queries/search.h"

bool ht_convex_overlap(const Posed* a, const Posed* b, bool touching);
