// Averages over a mask's pixels.
#pragma once

#include "shapes/mask.h"
#include "shapes/nodes.h"

// The mean of the solid pixels' centres, in the mask's coordinates. The mask must not be empty.
Vec ht_mask_centroid(const Mask* mask);

// A smoothed surface normal at a world point: the direction away from the weighted mean of the solid pixels
// within `radius` pixels. Where that has no direction (deep inside, or far outside), it is the exact normal
// of the nearest surface.
Vec ht_mask_normal(const Posed* mask, Vec point, double radius);
