// Makes masks, and readies them for edits.
#include "shapes/mask.h"

#include "base/memory.h"

Mask* ht_mask(int width, int height, Vec corner, Rect stored) {
  HT_ASSERT(stored.x0 >= 0 && stored.y0 >= 0 && stored.x1 <= width && stored.y1 <= height);
  Mask* mask = ht_container(HT_MASK, sizeof(Mask), (Box){corner, corner + (Vec){width, height}});
  if (!mask) return NULL;
  mask->width = width;
  mask->height = height;
  mask->left = stored.x0;
  mask->top = stored.y0;
  mask->origin = corner + (Vec){stored.x0, stored.y0};
  if (ht_bitmap_init(&mask->bitmap, stored.x1 - stored.x0, stored.y1 - stored.y0)) return mask;
  ht_shape_release(&mask->container.shape);
  return NULL;
}

static void copy_bits(Bitmap* to, const Bitmap* from, int left, int top) {
  for (int x = 0; x < from->width; x += 64) {
    for (int y = from->solid.y0; y < from->solid.y1; y++) {
      uint64_t bits = ht_strip(from, x >> 6)[y];
      ht_bitmap_write(to, left + x, top + y, bits, bits);
    }
  }
  ht_bitmap_refresh(to, ht_rect_shift(from->solid, left, top));
}

Mask* ht_mask_clone(const Mask* mask) {
  Rect stored = ht_rect_shift((Rect){0, 0, mask->bitmap.width, mask->bitmap.height}, mask->left, mask->top);
  Mask* clone = ht_mask(mask->width, mask->height, mask->container.extent.min, stored);
  if (clone) copy_bits(&clone->bitmap, &mask->bitmap, 0, 0);
  return clone;
}

static void drop_summaries(Mask* mask) {
  ht_release(mask->row_ends);
  ht_release(mask->clearances);
  mask->row_ends = NULL;
  mask->clearances = NULL;
  mask->uses = 0;
}

void ht_mask_free(Mask* mask) {
  ht_bitmap_free(&mask->bitmap);
  drop_summaries(mask);
}

bool ht_mask_begin_edit(Mask* mask) {
  if (mask->bitmap.width != mask->width || mask->bitmap.height != mask->height) {
    Bitmap whole;
    if (!ht_bitmap_init(&whole, mask->width, mask->height)) return false;
    copy_bits(&whole, &mask->bitmap, mask->left, mask->top);
    ht_bitmap_free(&mask->bitmap);
    mask->bitmap = whole;
    mask->left = mask->top = 0;
    mask->origin = mask->container.extent.min;
  }
  drop_summaries(mask);
  return true;
}
