// A rectangle of bits: the pixels of a mask, or which cells of a grid are occupied.
//
// Over the bits lies an occupancy pyramid, a quadtree stored level by level like a mipmap. Level 0 has a
// Block for each square of 32 x 32 bits, each level above doubles the side, and the top level is one Block.
// With it a query skips empty areas and treats solid ones as single rectangles.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/simd.h"

// Columns x0 to x1 - 1 of rows y0 to y1 - 1.
typedef struct {
  int x0, y0, x1, y1;
} Rect;

typedef enum { HT_EMPTY, HT_MIXED, HT_FULL } Occupancy;

// The tight bounds of the set bits in one square of the pyramid, or all zeros if it has none. y1 also carries
// HT_BLOCK_FULL.
typedef struct {
  uint16_t x0, y0, x1, y1;
} Block;

enum {
  HT_BITMAP_PAD = 4,      // rows of zeros above and below each strip, so that vector loops need no tail
  HT_BLOCK_SHIFT = 5,     // the lowest squares of the pyramid are 32 bits a side, which costs 8% more memory
  HT_PYRAMID_LEVELS = 11, // enough for HT_MAX_SIDE
  HT_BLOCK_FULL = 0x8000, // in Block.y1: every bit within the block's bounds is set
};

// The bits lie in vertical strips 64 columns wide, one word to a row, with the leftmost column in the lowest
// bit. A strip's rows are consecutive in memory. So a vector holds several rows that all need the same shift,
// however narrow the bitmap is. Bits past the width are zero.
typedef struct {
  uint64_t* words;
  int width, height;
  Rect solid;     // the tight bounds of the set bits, as of the last refresh
  uint32_t count; // of set bits
  int levels;
  Block* blocks; // the pyramid, each level row by row; in the same allocation as `words`
  uint32_t level_start[HT_PYRAMID_LEVELS]; // indices into `blocks`
} Bitmap;

// Makes a bitmap with every bit clear. False when memory is out.
bool ht_bitmap_init(Bitmap* bitmap, int width, int height);
void ht_bitmap_free(Bitmap* bitmap);

// Replaces those of the 64 bits from (x, y) rightwards that `which` selects; they must lie inside. The
// pyramid is stale until a refresh.
void ht_bitmap_write(Bitmap* bitmap, int x, int y, uint64_t bits, uint64_t which);

// Sets columns x0 to x1 - 1 of a row. The pyramid is stale until a refresh.
void ht_bitmap_set_run(Bitmap* bitmap, int x0, int x1, int y);

// Brings the pyramid and the tight bounds up to date after writes within `changed`.
void ht_bitmap_refresh(Bitmap* bitmap, Rect changed);

// The 64 bits from (x, y) rightwards. Zeros outside.
uint64_t ht_bitmap_read(const Bitmap* bitmap, int x, int y);

// The first column from x on in row y whose bit equals `set`, or the width if there is none.
int ht_bitmap_find(const Bitmap* bitmap, int x, int y, bool set);

// Shrinks `rect`, which lies inside the bitmap, without losing any of its set bits, and classifies what is
// left. HT_EMPTY and HT_FULL are exact. HT_MIXED means "split it and ask again": a large rect is judged by
// the pyramid alone and may yet prove empty or full. A single bit is never mixed.
Occupancy ht_bitmap_tighten(const Bitmap* bitmap, Rect* rect);

// Splits the longer side of a rect of more than one bit, at the coarsest block boundary that crosses it.
void ht_rect_halve(Rect rect, Rect halves[2]);

// The word of row 0 in a strip.
static inline uint64_t* ht_strip(const Bitmap* bitmap, int strip) {
  return bitmap->words + HT_BITMAP_PAD + (size_t)strip * (size_t)(bitmap->height + HT_BITMAP_PAD);
}

static inline bool ht_bitmap_get(const Bitmap* bitmap, int x, int y) {
  return x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height &&
         (ht_strip(bitmap, x >> 6)[y] >> (x & 63) & 1);
}

// A word with its lowest `count` bits set.
static inline uint64_t ht_low_bits(int count) {
  return count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

static inline bool ht_rect_is_empty(Rect r) { return r.x0 >= r.x1 || r.y0 >= r.y1; }
static inline int ht_rect_area(Rect r) { return (r.x1 - r.x0) * (r.y1 - r.y0); }
static inline Box ht_rect_box(Rect r) { return (Box){{r.x0, r.y0}, {r.x1, r.y1}}; }
static inline Rect ht_rect_shift(Rect r, int x, int y) {
  return (Rect){r.x0 + x, r.y0 + y, r.x1 + x, r.y1 + y};
}

static inline Rect ht_rect_clip(Rect a, Rect b) {
  return (Rect){ht_max_int(a.x0, b.x0), ht_max_int(a.y0, b.y0), ht_min_int(a.x1, b.x1),
                ht_min_int(a.y1, b.y1)};
}

static inline Rect ht_rect_union(Rect a, Rect b) {
  if (ht_rect_is_empty(a)) return b;
  return (Rect){ht_min_int(a.x0, b.x0), ht_min_int(a.y0, b.y0), ht_max_int(a.x1, b.x1),
                ht_max_int(a.y1, b.y1)};
}

// The unit squares of `within` that meet a box, touching included.
Rect ht_rect_under(Box box, Rect within);
