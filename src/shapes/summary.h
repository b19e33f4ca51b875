// Tables that speed up the tests between two small masks. Each is made once a mask has had enough of the
// tests that it serves to pay for it.
#pragma once

#include "shapes/mask.h"

enum {
  HT_ROW_PAD = 8,     // empty rows before and after, so that vector loops need no tail
  HT_NO_RUN = 0x3fff, // the left end of an empty row; its right end is the negation
};

// For each row of the bitmap, the first solid column and the last.
typedef struct RowEnds {
  int16_t *left, *right;
  float low[8], high[8]; // how far the pixels' top left corners reach along HT_SIDES_X and HT_SIDES_Y
} RowEnds;

// Directions every sixteenth of a turn, or near it.
static const float HT_SIDES_X[8] = {1, 2, 1, 1, 0, -1, -1, -2}, HT_SIDES_Y[8] = {0, 1, 1, 2, 1, 2, 1, 1};

// For each square of 2 x 2 pixels of the solid bounds: 0 if it is all solid, else 1 more than the number of
// squares, along the farther axis, to one with a solid pixel.
typedef struct Clearances {
  int columns;
  uint8_t squares[];
} Clearances;

// NULL when memory is out. The mask must be a sprite without the table.
RowEnds* ht_row_ends_now(const Mask* mask);

// These count a use, and give NULL until the table is worth having, or when memory is out.
const RowEnds* ht_make_row_ends(const Mask* mask);
const Clearances* ht_make_clearances(const Mask* mask);

static inline const RowEnds* ht_row_ends(const Mask* mask) {
  return mask->row_ends ? mask->row_ends : ht_make_row_ends(mask);
}
static inline const Clearances* ht_clearances(const Mask* mask) {
  return mask->clearances ? mask->clearances : ht_make_clearances(mask);
}

// Whether a mask is small enough for the tables. Larger ones have the pyramid, and are edited more often.
static inline bool ht_is_sprite(const Mask* mask) {
  return mask->bitmap.width <= 512 && mask->bitmap.height <= 512 && mask->bitmap.count > 0;
}
