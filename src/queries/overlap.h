// Whether shapes overlap, and whether a shape contains a point.
#pragma once

#include "queries/search.h"

// Takes a fast path where there is one.
bool ht_overlaps(const Posed* a, const Posed* b, bool touching);

// The general path.
bool ht_overlaps_at(const Pair* pair, Vec offset);

bool ht_contains(const Posed* posed, Vec point);

// Rectangles own their top and left edges; other pieces own their whole outline.
bool ht_leaf_contains(const Node* leaf, const Piece* piece, Vec point, double tolerance);
