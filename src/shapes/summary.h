// Lookup tables that speed up tests between two small masks. A table is built only once a mask has been
// tested often enough to repay the cost, so a mask that is edited every frame never builds one.
#pragma once

#include "shapes/mask.h"

enum {
  HT_ROW_PAD = 8,     // empty rows before and after, so that vector loops need no tail
  HT_NO_RUN = 0x3fff, // the left end of an empty row; its right end is the negation
};

// For each row of the bitmap, the first solid column and the last.
typedef struct RowEnds {
  int16_t *left, *right;
  float low[8], high[8]; // a 16-sided hull (k-DOP): the range of the pixels' top left corners on each axis
} RowEnds;

// The axes of that hull, about a sixteenth of a turn apart. They are not of unit length.
static const float HT_SIDES_X[8] = {1, 2, 1, 1, 0, -1, -1, -2}, HT_SIDES_Y[8] = {0, 1, 1, 2, 1, 2, 1, 1};

// A distance field over the mask's solid bounds, with one byte for each square of 2 x 2 pixels: 0 if the
// square is all solid, else 1 plus the chessboard distance, in squares, to the nearest one with any solid
// pixel.
typedef struct Clearances {
  int columns;
  uint8_t squares[];
} Clearances;

// Builds the table at once, for a mask that passes ht_is_sprite and lacks it. NULL when memory is out.
RowEnds* ht_row_ends_now(const Mask* mask);

// The table, built at once if need be. NULL if the mask is no sprite, or when memory is out.
const Clearances* ht_clearances_now(const Mask* mask);

// These count one use and build the table once there have been enough. NULL until then, or when memory is
// out.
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
