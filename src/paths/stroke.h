// The outline of a stroke.
#pragma once

#include "paths/path.h"

// How the outline gets round an end or the outside of a bend. A flat one is a butt cap or a bevel join.
typedef enum { HT_CORNER_ROUND, HT_CORNER_FLAT, HT_CORNER_SQUARE, HT_CORNER_MITER } CornerStyle;

typedef struct {
  double radius;
  double miter_limit; // a longer miter, in widths of the stroke, is bevelled
  double tolerance;   // of round corners
  CornerStyle cap, join;
} Pen;

// Appends outlines whose non-zero fill is the stroke of `lines`, which ht_flatten made. A subpath that ends
// where it began has a join there instead of caps.
void ht_outline_stroke(Path lines, const Pen* pen, PathBuilder* outline);
