// Whether two shapes overlap, by the general search.
#pragma once

#include "queries/search/search.h"

// With `a` moved by `offset`.
bool ht_overlaps_at(const Pair* pair, Vec offset);
