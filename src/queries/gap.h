// The gap between two shapes.
#pragma once

#include "queries/search/nearest.h"

// As ht_distance. Takes a fast path where there is one.
Gap ht_find_gap(const Posed* a, const Posed* b);
