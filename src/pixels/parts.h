// The connected parts of a mask. Pixels that share a corner are connected.
#pragma once

#include "base/memory.h"
#include "shapes/mask.h"

// Fills an empty array with a new mask for each part, in order of their first pixels. Each is cropped to its
// pixels, and lies where it does in the mask. On failure it stays empty.
Status ht_mask_parts(const Mask* mask, Array* parts);
