// Averages over a mask's pixels.
#pragma once

#include "shapes/mask.h"
#include "shapes/nodes.h"

// The mean of the solid pixels' centres, in the mask's coordinates. The mask must not be empty.
Vec ht_mask_centroid(const Mask* mask);

// The direction in which a mask, blurred over `radius` of its pixels, thins out at a world point. Where the
// blur is even, it is the exact normal of the nearest surface.
Vec ht_mask_normal(const Posed* mask, Vec point, double radius);
