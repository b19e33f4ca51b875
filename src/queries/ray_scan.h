// Finds the stretches of a ray that come near a mask's solid pixels.
#pragma once

#include "queries/search.h"
#include "shapes/mask.h"

typedef struct {
  const Bitmap* bitmap;
  Vec from, move; // among the bitmap's columns and rows
  double time, limit;
} RayScan;

// False unless `a` is a point and `b` a mask.
bool ht_scan_begin(RayScan* scan, const Pair* pair, const Path* path, double limit);

// The next stretch, a few pixels long. Nothing is met before it. False at the limit.
bool ht_scan_next(RayScan* scan, double* start, double* end);
