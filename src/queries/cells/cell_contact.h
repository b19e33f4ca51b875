// Fast paths that find the shortest push out of a mask or grid from its rows of bits. Each returns false if
// it declines, as it does for shapes that only touch.
#pragma once

#include "queries/search/nearest.h"
#include "queries/search/shortest_push.h"

// For a point that is inside a mask, or inside a grid without tiles.
bool ht_point_contact(const Posed* point, const Posed* cells, Touch* touch);

// For two masks that overlap, and whose pixels line up.
bool ht_mask_contact(const Posed* a, const Posed* b, Touch* touch);

// For two masks that overlap, in any poses. The push is the shortest of some 160 directions.
bool ht_turned_mask_contact(const Posed* a, const Posed* b, Touch* touch);
