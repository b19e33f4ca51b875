// The area that a path of lines fills, as pixel coverage or as convex pieces. The lines may cross freely.
#pragma once

#include "paths/path.h"

typedef struct {
  Path lines;
  bool non_zero; // else even-odd
  bool clipped;
  Path clip; // if clipped, only what also lies in the non-zero fill of these lines counts
} Fill;

// Writes `width` bytes for each of `height` rows: how much of each pixel from `corner` on is filled, out of
// 255.
Status ht_cover(const Fill* fill, Vec corner, uint32_t width, uint32_t height, uint8_t* coverage);

// Appends Bands that tile the area, ordered by their tops and then from left to right. Gives HT_TOO_LARGE
// when the lines are so tangled that this would take more than a few seconds.
Status ht_cut_into_bands(const Fill* fill, Array* bands);
