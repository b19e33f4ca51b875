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
  if (!clone) return NULL;
  clone->threshold = mask->threshold;
  copy_bits(&clone->bitmap, &mask->bitmap, 0, 0);
  return clone;
}

static void drop_summaries(Mask* mask) {
  ht_release(mask->row_ends);
  ht_release(mask->clearances);
  mask->row_ends = NULL;
  mask->clearances = NULL;
  mask->uses = 0;
  mask->hull.count = 0;
}

void ht_mask_free(Mask* mask) {
  ht_bitmap_free(&mask->bitmap);
  drop_summaries(mask);
  ht_array_free(&mask->hull);
  ht_mask_free_spare(mask);
}

typedef struct SpareBitmap {
  Bitmap bitmap;
  int left, top;
} SpareBitmap;

void ht_mask_free_spare(Mask* mask) {
  if (mask->spare) ht_bitmap_free(&mask->spare->bitmap);
  ht_release(mask->spare);
  mask->spare = NULL;
}

void ht_mask_use_layout(Mask* mask, bool cropped) {
  drop_summaries(mask);
  if (cropped == ht_mask_is_cropped(mask) || !mask->spare) return;
  SpareBitmap next = *mask->spare;
  *mask->spare = (SpareBitmap){.bitmap = mask->bitmap, .left = mask->left, .top = mask->top};
  mask->bitmap = next.bitmap;
  mask->left = next.left;
  mask->top = next.top;
  mask->origin = mask->container.extent.min + (Vec){next.left, next.top};
}

// Gives a cropped mask a whole bitmap of the same pixels as its spare. False when memory is out.
static bool make_spare(Mask* mask) {
  mask->spare = ht_allocate_zeroed(1, sizeof(SpareBitmap));
  if (!mask->spare || !ht_bitmap_init(&mask->spare->bitmap, mask->width, mask->height)) {
    ht_mask_free_spare(mask);
    return false;
  }
  copy_bits(&mask->spare->bitmap, &mask->bitmap, mask->left, mask->top);
  return true;
}

bool ht_mask_begin_change(Mask* mask, Rect region) {
  if (ht_rect_is_empty(region)) return true;
  if (ht_mask_is_cropped(mask) && !mask->spare && !make_spare(mask)) return false;
  if (!ht_begin_change(&mask->container.shape, region)) return false;
  ht_mask_use_layout(mask, false);
  if (!mask->history.newest) ht_mask_free_spare(mask);
  return true;
}

void ht_mask_end_change(Mask* mask, Rect region) {
  ht_bitmap_refresh(&mask->bitmap, region);
  ht_end_change(&mask->container.shape, region);
}
