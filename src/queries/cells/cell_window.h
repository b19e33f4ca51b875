// A few cells of a bitmap in one word, as a chess program's bitboard: a byte for each row, the top row in the
// lowest byte, and the leftmost column in its lowest bit.
#pragma once

#include "shapes/bitmap.h"

typedef uint64_t CellWindow;

// The most rows and columns that a window holds.
enum { HT_WINDOW_SIDE = 7 };

static const CellWindow HT_FIRST_ROW = 0xff, HT_FIRST_COLUMN = 0x0101010101010101;

// The cells between two corners, which have their column and row in lanes 0 and 2, as from ht_whole.
HT_INLINE CellWindow ht_cells_between(I32x4 first, I32x4 last) {
  return ht_bit_range(first[0], last[0]) * (HT_FIRST_COLUMN & ht_bit_range(8 * first[2], 8 * last[2]));
}

// The window with its first cell at `corner`, and `last` as its own last. Cells outside the bitmap are clear.
HT_INLINE CellWindow ht_read_window(const Bitmap* bitmap, I32x4 corner, I32x4 last) {
  const int x = corner[0], y = corner[2];
  CellWindow window = 0;
  if ((unsigned)x < (unsigned)bitmap->width && (unsigned)y < (unsigned)bitmap->height &&
      (x & 63) + last[0] < 64 && last[2] < HT_BITMAP_PAD) {
    const uint64_t* rows = ht_strip(bitmap, x >> 6) + y;
#pragma unroll
    for (int row = 0; row < HT_BITMAP_PAD; row++) window |= (rows[row] >> (x & 63) & HT_FIRST_ROW) << 8 * row;
  } else {
    for (int row = 0; row <= last[2]; row++)
      window |= (ht_bitmap_read(bitmap, x, y + row) & HT_FIRST_ROW) << 8 * row;
  }
  return window & ht_cells_between(ht_splat_int(0), last);
}
