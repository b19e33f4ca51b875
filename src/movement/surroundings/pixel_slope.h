// The slope that a mask's pixel steps stand for.
#pragma once

#include "movement/surroundings/surroundings.h"

// A straight stretch of a mask's outline.
typedef struct {
  Vec normal;
  Vec span;     // from one end to the other
  double pixel; // the size of one
  double doubt; // how far rounding to pixels can have turned the normal, in radians
} PixelSlope;

// The stretch through a hit. False if the hit is not on a mask, or is on a level run of pixels or a sharp
// corner, or if the pixels are so large that they are blocks to the mover.
bool ht_find_pixel_slope(const Surroundings* around, const Advance* found, PixelSlope* slope);
