// The union of a bitmap's solid unit squares.
#pragma once

#include "shapes/bitmap.h"
#include "shapes/shape.h"

typedef struct {
  Container container; // the extent is the whole rectangle, so its minimum is the corner of pixel (0, 0)
  // The pixels from (left, top) on. Until it is edited, a part of a larger mask stores only its own bounds.
  Bitmap bitmap;
  int left, top;
  Vec origin; // where the corner of the bitmap's first bit lies in the mask's coordinates
  int width, height;
  // See summary.h. Every edit drops them.
  struct RowEnds* row_ends;
  struct Clearances* clearances;
  uint32_t uses; // tests since the last edit that a summary would have sped up
} Mask;

// Rows of RGBA or alpha bytes. Up to 63 pixels past the end of the last row are read and ignored.
typedef struct {
  const uint8_t* bytes;
  int stride; // in bytes
  bool rgba;
  uint8_t threshold;
} Pixels;

// An empty mask that stores the pixels of `stored`.
Mask* ht_mask(int width, int height, Vec corner, Rect stored);
Mask* ht_mask_clone(const Mask* mask);
void ht_mask_free(Mask* mask);

// Comes before every edit; after it the bitmap is the whole mask. False when memory is out.
bool ht_mask_begin_edit(Mask* mask);

// Packs pixels into `to`, which lies inside the bitmap. The bitmap needs a refresh afterwards.
void ht_pack(Bitmap* bitmap, Rect to, const Pixels* pixels);

static inline bool ht_mask_get(const Mask* mask, int x, int y) {
  return ht_bitmap_get(&mask->bitmap, x - mask->left, y - mask->top);
}
