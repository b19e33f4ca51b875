// The pixels of a mask that lie under another shape: to set them, clear them or count them.
#pragma once

#include "shapes/mask.h"
#include "shapes/nodes.h"

// How many pixels, and their bounds in the mask.
typedef struct {
  uint32_t count;
  Rect bounds;
} Change;

// Sets or clears the pixels whose centres lie in a shape posed in pixel coordinates. The shape may be, or
// hold, the mask itself. False when memory is out.
bool ht_mask_paint(Mask* mask, const Posed* shape, bool solid, Change* change);

// The solid pixels that a shape overlaps. False when memory is out.
bool ht_mask_covered(const Posed* mask, const Posed* shape, Change* change);
