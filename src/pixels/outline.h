// The outlines of a mask as polygons.
#pragma once

#include "base/memory.h"
#include "shapes/mask.h"

// Appends, as HtCorner items, each part's outer loop and then its holes. Outer loops turn from the x axis
// towards the y axis and holes the other way. The loops of a part stay within `tolerance` of the pixels'
// edges and never cross.
Status ht_mask_outline(const Mask* mask, double tolerance, Array* corners);
