// Compares the entries of a table of strips, eight at a time.
#pragma once

#include "world/broad_phase/strips.h"

typedef struct {
  U16x8 x0, y0, x1, y1;
} EightBoxes;

// The edges of a run of entries.
typedef struct {
  const uint16_t *x0, *y0, *x1, *y1;
} EdgeArrays;

HT_INLINE EdgeArrays edges_from(const Strips* strips, uint32_t first) {
  return (EdgeArrays){
      .x0 = strips->x0 + first, .y0 = strips->y0 + first, .x1 = strips->x1 + first, .y1 = strips->y1 + first};
}

HT_INLINE EightBoxes eight_at(EdgeArrays run, int offset) {
  return (EightBoxes){.x0 = *(const U16x8*)(run.x0 + offset),
                      .y0 = *(const U16x8*)(run.y0 + offset),
                      .x1 = *(const U16x8*)(run.x1 + offset),
                      .y1 = *(const U16x8*)(run.y1 + offset)};
}

// How far each box of `b` reaches past each edge of the box in the same lane of `a`. Edges wrap round, so
// only such differences mean anything. The boxes meet if none is negative.
HT_INLINE EightBoxes depths(const EightBoxes* a, EightBoxes b) {
  return (EightBoxes){.x0 = b.x1 - a->x0, .y0 = b.y1 - a->y0, .x1 = a->x1 - b.x0, .y1 = a->y1 - b.y0};
}

// Negative in the lanes in which the boxes do not meet.
HT_INLINE I16x8 apart(EightBoxes depth) { return (I16x8)(depth.x0 | depth.x1 | depth.y0 | depth.y1); }
