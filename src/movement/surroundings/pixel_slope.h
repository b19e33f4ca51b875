// The slope that a mask's pixel steps stand for.
#pragma once

#include "movement/surroundings/surroundings.h"

typedef struct {
  int x, y;
} Pixel;

// Some columns of a mask's outline, seen with `out` as up. Their top pixels are at the heights for which
// mu <= a column - b height < mu + b, both counted from `start`.
typedef struct {
  Pixel start, out, along;
  Pixel ends[2];  // as (column, height)
  int seed_width; // 1, or 2 if the stretch grew from the start and the next pixel along
  int a, b, mu;
  int heights, moment;     // the sums of height, and of column times height
  bool steps_beside_start; // one of the two columns next to the start is higher or lower
} Stretch;

// A straight stretch of a mask's outline, in the world.
typedef struct {
  Vec normal;
  Vec span;     // from one end to the other
  double pixel; // the size of one
  double doubt; // how far rounding to pixels can have turned the normal, in radians
  Stretch stretch;
  uint32_t body; // whose own mask this is, or HT_NO_BODY
} PixelSlope;

// Finds the slope through a hit. False if the hit is not on a mask, or is on a level run of pixels or a sharp
// corner, or if the pixels are so large that they are blocks to the mover. `slope` holds the last one found
// in this move, which is kept if the hit lies near its middle.
bool ht_find_pixel_slope(const Surroundings* around, const Advance* found, PixelSlope* slope);
