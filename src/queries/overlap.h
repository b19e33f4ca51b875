// Whether shapes overlap, and whether a shape contains a point.
#pragma once

#include "queries/search/overlap_search.h"

// `touching` says whether shapes that only touch count. Takes a fast path where there is one.
bool ht_overlaps(const Posed* a, const Posed* b, bool touching);

bool ht_contains(const Posed* posed, Vec point);

// Boxes, pixels and cells contain their top and left edges only, so that neighbours never share a point.
// Other pieces contain their whole outline.
bool ht_leaf_contains(const Node* leaf, const Piece* piece, Vec point, double tolerance);
