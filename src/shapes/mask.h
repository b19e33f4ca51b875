// A pixel mask: the union of one unit square for each set bit of a bitmap.
#pragma once

#include "shapes/bitmap.h"
#include "shapes/shape.h"

typedef struct {
  Container container; // the extent is the whole rectangle, so its minimum is the corner of pixel (0, 0)
  // The stored pixels; bit (0, 0) is pixel (left, top). Usually that is the whole mask. A mask that
  // ht_mask_parts made stores only the bounds of its part, until its first edit.
  Bitmap bitmap;
  int left, top;
  Vec origin; // where the corner of the bitmap's first bit lies in the mask's coordinates
  int width, height;
  // Lookup tables built on demand (see summary.h). Every edit frees them.
  struct RowEnds* row_ends;
  struct Clearances* clearances;
  uint32_t uses; // how many tests since the last edit have asked for a table that was not built
} Mask;

// Rows of RGBA or alpha bytes. Up to 63 pixels past the end of the last row are read and ignored.
typedef struct {
  const uint8_t* bytes;
  int stride; // in bytes
  bool rgba;
  uint8_t threshold;
} Pixels;

// An empty mask with its top left at `corner`, and storage for the pixels in `stored`. NULL when memory is
// out.
Mask* ht_mask(int width, int height, Vec corner, Rect stored);
Mask* ht_mask_clone(const Mask* mask);
void ht_mask_free(Mask* mask);

// Call before every edit. Frees the lookup tables and grows the bitmap to the whole mask. False when memory
// is out.
bool ht_mask_begin_edit(Mask* mask);

// Thresholds pixels into the bits of `to`, which lies inside the bitmap. The bitmap needs a refresh
// afterwards.
void ht_pack(Bitmap* bitmap, Rect to, const Pixels* pixels);

static inline bool ht_mask_get(const Mask* mask, int x, int y) {
  return ht_bitmap_get(&mask->bitmap, x - mask->left, y - mask->top);
}
