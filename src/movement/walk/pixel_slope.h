// The slope that a mask's pixel steps stand for.
#pragma once

#include "movement/walk/blockers.h"

// The side of a pixel of the mask that was touched, or 0 if that is no mask.
double ht_pixel_size(const World* world, uint32_t id, const Touch* touch);

// A straight stretch of a mask's outline.
typedef struct {
  Vec uphill;       // a unit vector at right angles to `up`
  double run, rise; // its length along that and along `up`. The run is 0 if there is no stretch.
  double doubt;     // how far rounding to pixels can have changed the rise
} PixelSlope;

// The stretch through a hit on the top of a mask's pixel. With `only_steep`, it may give none instead of one
// of 45 degrees or less.
PixelSlope ht_pixel_slope(const Query* query, Vec up, const BodyHit* found, bool only_steep);
