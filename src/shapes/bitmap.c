// Reads and writes bits, and keeps the occupancy pyramid.
#include "shapes/bitmap.h"

#include "base/memory.h"
#include "base/simd.h"
#include "base/status.h"

// A rect up to this tall, within one strip, is quicker to read bit by bit than through the pyramid.
enum { SCAN_ROWS = 1 << HT_BLOCK_SHIFT };

static inline int blocks_along(int side, int level) {
  return ((ht_max_int(side, 1) - 1) >> (HT_BLOCK_SHIFT + level)) + 1;
}

static inline Block* block_at(const Bitmap* bitmap, int level, int column, int row) {
  return bitmap->blocks + bitmap->level_start[level] + (row * blocks_along(bitmap->width, level) + column);
}

static inline Rect block_rect(Block block) {
  return (Rect){block.x0, block.y0, block.x1, block.y1 & ~HT_BLOCK_FULL};
}

bool ht_bitmap_init(Bitmap* bitmap, int width, int height) {
  HT_ASSERT(width >= 0 && height >= 0 && width <= HT_MAX_SIDE && height <= HT_MAX_SIDE);
  Bitmap made = {.width = width, .height = height};
  uint32_t blocks = 0, in_level = 0;
  while (in_level != 1) {
    in_level = (uint32_t)(blocks_along(width, made.levels) * blocks_along(height, made.levels));
    made.level_start[made.levels++] = blocks;
    blocks += in_level;
  }
  size_t words = HT_BITMAP_PAD + (size_t)((width + 63) / 64) * (size_t)(height + HT_BITMAP_PAD);
  made.words = ht_allocate_zeroed(words + blocks, sizeof(uint64_t));
  if (!made.words) return false;
  made.blocks = (Block*)(made.words + words);
  *bitmap = made;
  return true;
}

void ht_bitmap_free(Bitmap* bitmap) { ht_release(bitmap->words); }

static inline void write_word(Bitmap* bitmap, uint64_t* word, uint64_t bits, uint64_t which) {
  bitmap->count += (uint32_t)(__builtin_popcountll(bits & which) - __builtin_popcountll(*word & which));
  *word = (*word & ~which) | (bits & which);
}

void ht_bitmap_write(Bitmap* bitmap, int x, int y, uint64_t bits, uint64_t which) {
  HT_ASSERT(!which ||
            (x >= 0 && y >= 0 && y < bitmap->height && x + 64 - __builtin_clzll(which) <= bitmap->width));
  int shift = x & 63;
  if (which << shift) write_word(bitmap, ht_strip(bitmap, x >> 6) + y, bits << shift, which << shift);
  if (shift && which >> (64 - shift)) {
    write_word(bitmap, ht_strip(bitmap, (x >> 6) + 1) + y, bits >> (64 - shift), which >> (64 - shift));
  }
}

void ht_bitmap_set_run(Bitmap* bitmap, int x0, int x1, int y) {
  for (int x = x0; x < x1; x += 64) ht_bitmap_write(bitmap, x, y, UINT64_MAX, ht_low_bits(x1 - x));
}

uint64_t ht_bitmap_read(const Bitmap* bitmap, int x, int y) {
  if (y < 0 || y >= bitmap->height || x <= -64 || x >= bitmap->width) return 0;
  int shift = x & 63, strip = x >> 6;
  uint64_t bits = strip >= 0 ? ht_strip(bitmap, strip)[y] >> shift : 0;
  if (shift && (strip + 1) * 64 < bitmap->width) bits |= ht_strip(bitmap, strip + 1)[y] << (64 - shift);
  return bits;
}

int ht_bitmap_find(const Bitmap* bitmap, int x, int y, bool set) {
  for (; x < bitmap->width; x = (x | 63) + 1) {
    uint64_t word = ht_strip(bitmap, x >> 6)[y], found = (set ? word : ~word) >> (x & 63);
    if (found) return ht_min_int(x + __builtin_ctzll(found), bitmap->width);
  }
  return bitmap->width;
}

// ht_bitmap_tighten for a rect within one strip: exact, from the OR and the AND of its rows.
static Occupancy scan(const Bitmap* bitmap, Rect* rect) {
  const uint64_t* rows = ht_strip(bitmap, rect->x0 >> 6);
  uint64_t columns = ht_low_bits(rect->x1 - rect->x0) << (rect->x0 & 63);
  int top = rect->y0, last = rect->y1 - 1;
  while (top <= last && !(rows[top] & columns)) top++;
  if (top > last) return HT_EMPTY;
  while (!(rows[last] & columns)) last--;
  U64x2 any = {rows[last], rows[last]}, all = any;
  for (int y = top; y < last; y += 2) {
    any |= *(const U64x2*)(rows + y);
    all &= *(const U64x2*)(rows + y);
  }
  uint64_t used = (any[0] | any[1]) & columns;
  int left = __builtin_ctzll(used), right = 64 - __builtin_clzll(used), base = rect->x0 & ~63;
  *rect = (Rect){base + left, top, base + right, last + 1};
  return (all[0] & all[1] & columns) == ht_low_bits(right - left) << left ? HT_FULL : HT_MIXED;
}

// ht_bitmap_tighten from one level of the pyramid: the union of the blocks' bounds, each clipped to the rect.
static Occupancy gather(const Bitmap* bitmap, int level, Rect* rect) {
  int shift = HT_BLOCK_SHIFT + level, filled = 0;
  Rect tight = {0, 0, 0, 0};
  for (int row = rect->y0 >> shift; row <= (rect->y1 - 1) >> shift; row++) {
    for (int column = rect->x0 >> shift; column <= (rect->x1 - 1) >> shift; column++) {
      Block block = *block_at(bitmap, level, column, row);
      Rect part = ht_rect_clip(block_rect(block), *rect);
      if (ht_rect_is_empty(part)) continue;
      tight = ht_rect_union(tight, part);
      if (block.y1 & HT_BLOCK_FULL) filled += ht_rect_area(part);
    }
  }
  if (ht_rect_is_empty(tight)) return HT_EMPTY;
  *rect = tight;
  return filled == ht_rect_area(tight) ? HT_FULL : HT_MIXED;
}

Occupancy ht_bitmap_tighten(const Bitmap* bitmap, Rect* rect) {
  if (ht_rect_is_empty(*rect)) return HT_EMPTY;
  HT_ASSERT(rect->x0 >= 0 && rect->y0 >= 0 && rect->x1 <= bitmap->width && rect->y1 <= bitmap->height);
  if (rect->x0 >> 6 == (rect->x1 - 1) >> 6 && rect->y1 - rect->y0 <= SCAN_ROWS) return scan(bitmap, rect);
  // The lowest level at which the rect spans at most three blocks a side.
  unsigned side = (unsigned)ht_max_int(rect->x1 - rect->x0, rect->y1 - rect->y0);
  int level = side <= 2 << HT_BLOCK_SHIFT ? 0 : 31 - __builtin_clz(side - 1) - HT_BLOCK_SHIFT;
  Occupancy found = gather(bitmap, level, rect);
  // Clipping can leave a single bit of a mixed block, and that bit may be clear. Callers cannot split it any
  // further, so read it.
  return found == HT_MIXED && ht_rect_area(*rect) == 1 ? scan(bitmap, rect) : found;
}

void ht_bitmap_refresh(Bitmap* bitmap, Rect changed) {
  Rect whole = {0, 0, bitmap->width, bitmap->height};
  changed = ht_rect_clip(changed, whole);
  if (ht_rect_is_empty(changed)) return;
  for (int level = 0; level < bitmap->levels; level++) {
    int shift = HT_BLOCK_SHIFT + level;
    for (int column = changed.x0 >> shift; column <= (changed.x1 - 1) >> shift; column++) {
      for (int row = changed.y0 >> shift; row <= (changed.y1 - 1) >> shift; row++) {
        Rect r = ht_rect_clip(
            (Rect){column << shift, row << shift, (column + 1) << shift, (row + 1) << shift}, whole);
        Occupancy found = level == 0 ? scan(bitmap, &r) : gather(bitmap, level - 1, &r);
        if (found == HT_FULL) r.y1 |= HT_BLOCK_FULL;
        Block block = {(uint16_t)r.x0, (uint16_t)r.y0, (uint16_t)r.x1, (uint16_t)r.y1};
        *block_at(bitmap, level, column, row) = found == HT_EMPTY ? (Block){0, 0, 0, 0} : block;
      }
    }
  }
  bitmap->solid = block_rect(*block_at(bitmap, bitmap->levels - 1, 0, 0));
}

// The multiple of the highest power of two that lies strictly between two bounds.
static inline int roundest_between(int low, int high) {
  return (high - 1) & ~((1 << (31 - __builtin_clz((unsigned)(low ^ (high - 1))))) - 1);
}

void ht_rect_halve(Rect rect, Rect halves[2]) {
  HT_ASSERT(ht_rect_area(rect) > 1);
  halves[0] = halves[1] = rect;
  if (rect.x1 - rect.x0 >= rect.y1 - rect.y0)
    halves[0].x1 = halves[1].x0 = roundest_between(rect.x0, rect.x1);
  else
    halves[0].y1 = halves[1].y0 = roundest_between(rect.y0, rect.y1);
}

Rect ht_rect_under(Box box, Rect within) {
  Box limits = ht_rect_box(within);
  I32x4 low = ht_whole(ht_least(ht_most(-ht_floor(-box.min) - 1, limits.min), limits.max));
  I32x4 high = ht_whole(ht_least(ht_most(ht_floor(box.max) + 1, limits.min), limits.max));
  return (Rect){low[0], low[2], high[0], high[2]};
}
