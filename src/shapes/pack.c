// Thresholds the alpha of pixels into a bitmap, 64 pixels at a time with SIMD.
#include "shapes/mask.h"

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
  HT_ASSERT(to.x0 >= 0 && to.y0 >= 0 && to.x1 <= bitmap->width && to.y1 <= bitmap->height);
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
