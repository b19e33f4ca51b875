// The outlines of a mask as polygons.
#pragma once

#include "base/memory.h"
#include "shapes/mask.h"

typedef enum { HT_SAME_LOOP, HT_NEW_PART, HT_NEW_HOLE } LoopStart;

// A corner of an outline, in the columns and rows of the mask.
typedef struct {
  int32_t x, y;
  int32_t start; // a LoopStart
} Corner;

// Appends each part's outer loop and then its holes. Outer loops turn from the x axis towards the y axis and
// holes the other way. The loops of a part stay within `tolerance` of the pixels' edges and never cross.
Status ht_mask_outline(const Mask* mask, double tolerance, Array* corners);
