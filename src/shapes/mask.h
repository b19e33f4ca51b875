// A pixel mask: the union of one unit square for each set bit of a bitmap.
#pragma once

#include "shapes/history.h"

// A corner of a pixel, in the bitmap's columns and rows.
typedef struct {
  uint16_t x, y;
} HullCorner;

typedef struct {
  Container container; // the extent is the whole rectangle, so its minimum is the corner of pixel (0, 0)
  // The stored pixels; bit (0, 0) is pixel (left, top). Usually that is the whole mask. One that is read
  // from bytes of format 1 may be cropped to its solid pixels, until its first edit.
  Bitmap bitmap;
  int left, top;
  Vec origin; // where the corner of the bitmap's first bit lies in the mask's coordinates
  int width, height;
  uint8_t threshold; // the one it was made with; only kept, for later updates
  // Lookup tables built on demand (see summary.h). Every edit frees them.
  struct RowEnds* row_ends;
  struct Clearances* clearances;
  uint32_t uses; // how many tests since the last edit have asked for a table that was not built
  Array hull;    // of HullCorner, see hull.h; empty until it is needed, and again after every edit
  History history;
  // Pixels are grouped and rounded differently in a cropped bitmap. So if a cropped mask is edited while it
  // has versions, it keeps both bitmaps, and this is the one not in use.
  struct SpareBitmap* spare;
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

// Call before changing any pixels of `region`, which lies inside the mask. It frees the lookup tables, grows
// a cropped bitmap to the whole mask, and calls ht_begin_change. False when memory is out.
bool ht_mask_begin_change(Mask* mask, Rect region);

// Refreshes the bitmap, and does what ht_end_change does.
void ht_mask_end_change(Mask* mask, Rect region);

// For history.c: frees the lookup tables, and swaps in the spare bitmap if that is the layout asked for.
void ht_mask_use_layout(Mask* mask, bool cropped);
void ht_mask_free_spare(Mask* mask);

static inline bool ht_mask_is_cropped(const Mask* mask) {
  return mask->bitmap.width != mask->width || mask->bitmap.height != mask->height;
}

// Thresholds pixels into the bits of `to`, which lies inside the bitmap. The bitmap needs a refresh
// afterwards.
void ht_pack(Bitmap* bitmap, Rect to, const Pixels* pixels);

static inline bool ht_mask_get(const Mask* mask, int x, int y) {
  return ht_bitmap_get(&mask->bitmap, x - mask->left, y - mask->top);
}
