// Builds a mask's lookup tables. They are caches, so they are written through a const mask.
#include "shapes/summary.h"

#include "base/memory.h"

// How many tests without a table cost about as much as making it.
enum { USES_FOR_ROW_ENDS = 32, USES_FOR_CLEARANCES = 16 };

RowEnds* ht_row_ends_now(const Mask* mask) {
  HT_ASSERT(ht_is_sprite(mask) && !mask->row_ends);
  const Bitmap* bitmap = &mask->bitmap;
  int rows = bitmap->height + 2 * HT_ROW_PAD;
  RowEnds* ends = ht_allocate(1, sizeof(RowEnds) + 2 * (size_t)rows * sizeof(int16_t));
  if (!ends) return NULL;
  ends->left = (int16_t*)(ends + 1) + HT_ROW_PAD;
  ends->right = ends->left + rows;
  for (int i = 0; i < 8; i++) ends->low[i] = INFINITY, ends->high[i] = -INFINITY;
  for (int y = -HT_ROW_PAD; y < rows - HT_ROW_PAD; y++) {
    int left = HT_NO_RUN, right = -HT_NO_RUN;
    for (int x = 0; x < bitmap->width; x += 64) {
      uint64_t word = ht_bitmap_read(bitmap, x, y);
      if (word) left = ht_min_int(left, x + __builtin_ctzll(word)), right = x + 63 - __builtin_clzll(word);
    }
    ends->left[y] = (int16_t)left;
    ends->right[y] = (int16_t)right;
    for (int i = 0; i < 16 && left <= right; i++) {
      float along = HT_SIDES_X[i / 2] * (float)(i % 2 ? left : right) + HT_SIDES_Y[i / 2] * (float)y;
      if (along < ends->low[i / 2]) ends->low[i / 2] = along;
      if (along > ends->high[i / 2]) ends->high[i / 2] = along;
    }
  }
  return ((Mask*)mask)->row_ends = ends;
}

const RowEnds* ht_make_row_ends(const Mask* mask) {
  return ht_is_sprite(mask) && ++((Mask*)mask)->uses > USES_FOR_ROW_ENDS ? ht_row_ends_now(mask) : NULL;
}

// One pass of the two-pass chessboard distance transform (Rosenfeld and Pfaltz, "Sequential Operations in
// Digital Picture Processing", 1966). `step` is 1 or -1.
static void spread(uint8_t* first, int columns, int rows, int step) {
  uint8_t* square = first;
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++, square += step) {
      int least = x > 0 ? square[-step] : UINT8_MAX;
      for (int dx = -(x > 0); y > 0 && dx <= (x + 1 < columns); dx++)
        least = ht_min_int(least, square[(ptrdiff_t)(dx - columns) * step]);
      *square = (uint8_t)ht_min_int(*square, ht_max_int(least, 1) + 1);
    }
  }
}

const Clearances* ht_clearances_now(const Mask* mask) {
  if (mask->clearances || !ht_is_sprite(mask)) return mask->clearances;
  const Bitmap* bitmap = &mask->bitmap;
  Rect solid = bitmap->solid;
  int columns = (solid.x1 - solid.x0 + 1) / 2, rows = (solid.y1 - solid.y0 + 1) / 2;
  Clearances* made = ht_allocate(1, sizeof(Clearances) + (size_t)columns * (size_t)rows);
  if (!made) return NULL;
  made->columns = columns;
  uint8_t* square = made->squares;
  for (int y = solid.y0; y < solid.y1; y += 2) {
    for (int x = solid.x0; x < solid.x1; x += 2) {
      uint64_t bits = (ht_bitmap_read(bitmap, x, y) & 3) | (ht_bitmap_read(bitmap, x, y + 1) & 3) << 2;
      *square++ = bits ? bits != 15 : UINT8_MAX;
    }
  }
  spread(made->squares, columns, rows, 1);
  spread(square - 1, columns, rows, -1);
  return ((Mask*)mask)->clearances = made;
}

const Clearances* ht_make_clearances(const Mask* mask) {
  return ht_is_sprite(mask) && ++((Mask*)mask)->uses > USES_FOR_CLEARANCES ? ht_clearances_now(mask) : NULL;
}
