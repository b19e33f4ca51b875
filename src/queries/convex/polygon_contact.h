// The shortest push of a point out of a polygon of many pieces.
#pragma once

#include "queries/search/nearest.h"

// For a pair of a point and an HT_POLYGON that holds it. False if it declines.
bool ht_polygon_point_contact(const Pair* pair, Touch* touch);
