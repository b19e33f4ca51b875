// The bounds of a turned mask, from the convex hull of its pixels.
#pragma once

#include "shapes/mask.h"

// The tight bounds of a mask under `matrix`. The hull is kept until the next edit; if memory is out it is not
// kept, and the answer is the same.
Box ht_mask_hull_box(const Mask* mask, const Matrix* matrix);
