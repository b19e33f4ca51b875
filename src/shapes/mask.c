// Makes masks and packs alpha into them.
#include "shapes/mask.h"

#include "base/memory.h"
#include "base/simd.h"

Mask* ht_mask(int width, int height, Vec corner, Rect stored) {
  Mask* mask = ht_container(HT_MASK, sizeof(Mask), (Box){corner, ht_add(corner, (Vec){width, height})});
  if (!mask) return NULL;
  mask->width = width;
  mask->height = height;
  mask->left = stored.x0;
  mask->top = stored.y0;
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
  }
  drop_summaries(mask);
  return true;
}

static inline uint64_t pack_word(const uint8_t* bytes, bool rgba, uint8_t threshold) {
  uint64_t bits = 0;
#pragma unroll
  for (size_t i = 0; i < 64; i += 16) {
    bits |= (uint64_t)(rgba ? ht_solid_rgba(bytes + 4 * i, threshold) : ht_solid_alpha(bytes + i, threshold))
            << i;
  }
  return bits;
}

void ht_pack(Bitmap* bitmap, Rect to, const Pixels* pixels) {
  Pixels from = *pixels;
  uint32_t count = bitmap->count;
  for (int x = to.x0; x < to.x1; x = (x | 63) + 1) {
    int shift = x & 63;
    uint64_t which = ht_low_bits(to.x1 - x) << shift, *words = ht_strip(bitmap, x >> 6);
    const uint8_t* bytes = from.bytes + (size_t)(x - to.x0) * (from.rgba ? 4 : 1);
    for (int y = to.y0; y < to.y1; y++, bytes += from.stride) {
      uint64_t word = (words[y] & ~which) | (pack_word(bytes, from.rgba, from.threshold) << shift & which);
      count += (uint32_t)(__builtin_popcountll(word) - __builtin_popcountll(words[y]));
      words[y] = word;
    }
  }
  bitmap->count = count;
}
