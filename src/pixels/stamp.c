// Rasterises a shape into a scratch bitmap (the stamp), and then applies that to the mask. Two steps are
// needed because the shape may be, or hold, the mask that is being edited.
#include "pixels/stamp.h"

#include <string.h>

#include "base/memory.h"
#include "queries/cells/mask_pair.h"
#include "queries/overlap.h"

// A stamp of up to 512 x 512 pixels needs no allocation.
enum { STACK_WORDS = 4096 };

typedef struct {
  Search search;
  Matrix pixels; // from the bitmap's columns and rows to the pair's coordinates
  bool centres;  // a pixel counts if the shape contains its centre; else if the shape overlaps its square
  Rect region;   // the pixels that the stamp covers; x0 is a multiple of 64, so its words match the bitmap's
  int strips;
  uint64_t* words; // row by row
  uint64_t on_stack[STACK_WORDS];
} Stamp;

static uint64_t* word_at(const Stamp* stamp, int x, int y) {
  return stamp->words + (size_t)(y - stamp->region.y0) * (size_t)stamp->strips +
         ((x - stamp->region.x0) >> 6);
}

static bool holds_centre(const Stamp* stamp, const Leaves* leaves, int x, int y) {
  return ht_leaf_contains(leaves->node_b, &leaves->b, ht_transform(&stamp->pixels, (Vec){x + 0.5, y + 0.5}),
                          stamp->search.tolerance);
}

// Sets the pixels of row y that a span covers. A centre exactly on an edge is settled by the rule of
// `contains`.
static void draw_span(Stamp* stamp, const Leaves* leaves, const Span* span, int y) {
  Rect region = stamp->region;
  int x0 = (int)ht_clamp(floor(span->first) + 1, region.x0, region.x1),
      x1 = (int)ht_clamp(ceil(span->last), region.x0, region.x1);
  while (stamp->centres && x0 < x1 && !holds_centre(stamp, leaves, x0, y)) x0++;
  while (stamp->centres && x0 < x1 && !holds_centre(stamp, leaves, x1 - 1, y)) x1--;
  for (int x = x0; x < x1; x = (x | 63) + 1) *word_at(stamp, x, y) |= ht_low_bits(x1 - x) << (x & 63);
}

// Rasterises one convex piece by sweeping a pixel, or its centre, along each row at one column per unit of
// time. The times at which it enters and leaves the piece are then the columns to fill.
static void draw_piece(Search* search, const Leaves* leaves) {
  Stamp* stamp = (Stamp*)search;
  Vec own[8], storage[2 * (HT_PIECE_POINTS + 4)];
  Piece probe = ht_convex_piece(stamp->centres ? HT_POINT : HT_SQUARE);
  Matrix first = stamp->pixels;
  if (stamp->centres) first.shift = ht_transform(&first, (Vec){0.5, 0.5});
  probe = ht_place_piece(&probe, &first, own);
  Piece difference = ht_difference(&probe, &leaves->b, storage);
  Rect rows = ht_rect_under(ht_untransform_box(&stamp->pixels, leaves->node_b->box), stamp->region);
  Path path = ht_path((Vec){0, 0}, (Vec){first.a, first.b});
  for (int y = rows.y0; y < rows.y1; y++) {
    path.from = (Vec){first.c * y, first.d * y};
    Span spans[2];
    int count = ht_spans(&difference, &path, search->tolerance, stamp->centres, spans);
    for (int i = 0; i < count; i++) draw_span(stamp, leaves, spans + i, y);
  }
}

// Fast path: a mask whose pixels coincide with the stamp's is copied word by word. False for any other shape.
static bool draw_aligned_mask(Stamp* stamp, const Posed* shape) {
  if (shape->shape->kind != HT_MASK || !ht_same_turn(&stamp->pixels, &shape->matrix)) return false;
  const Mask* mask = (const Mask*)shape->shape;
  Vec at = ht_untransform(&stamp->pixels, ht_transform(&shape->matrix, mask->origin));
  if (at.x != floor(at.x) || at.y != floor(at.y)) return false;
  for (int y = stamp->region.y0; y < stamp->region.y1; y++) {
    for (int x = stamp->region.x0; x < stamp->region.x1; x += 64) {
      *word_at(stamp, x, y) =
          ht_bitmap_read(&mask->bitmap, x - (int)at.x, y - (int)at.y) & ht_low_bits(stamp->region.x1 - x);
    }
  }
  return true;
}

// Draws the shape into the stamp, clipped to `within`. `pixels` maps columns and rows to the world. False
// when memory is out.
static bool draw(Stamp* stamp, const Matrix* pixels, Rect within, const Posed* shape, bool centres) {
  stamp->words = stamp->on_stack;
  stamp->region = (Rect){0};
  stamp->strips = 0;
  Box extent = ht_extent(shape->shape, &shape->matrix);
  if (ht_box_is_empty(extent) || ht_is_collapsed(pixels)) return true;
  Rect region = ht_rect_under(ht_untransform_box(pixels, extent), within);
  if (ht_rect_is_empty(region)) return true;
  Matrix to_region = ht_onto_box(ht_rect_box(region)), cover = ht_compose(pixels, &to_region);
  region.x0 &= ~63;
  stamp->strips = (region.x1 - region.x0 + 63) / 64;
  size_t words = (size_t)stamp->strips * (size_t)(region.y1 - region.y0);
  if (words > STACK_WORDS) stamp->words = ht_allocate(words, sizeof(uint64_t));
  if (!stamp->words) return false;
  memset(stamp->words, 0, words * sizeof(uint64_t));
  stamp->region = region;
  stamp->centres = centres;
  stamp->pixels = *pixels;
  if (draw_aligned_mask(stamp, shape)) return true;
  Pair pair;
  ht_pair(&pair, &(Posed){.shape = HT_SQUARE, .matrix = cover}, shape, true);
  stamp->pixels.shift = pixels->shift - pair.origin;
  stamp->search = (Search){.visit = draw_piece, .limit = pair.tolerance, .tolerance = pair.tolerance};
  ht_search(&stamp->search, &pair.a, &pair.b);
  return true;
}

static void free_stamp(Stamp* stamp) {
  if (stamp->words != stamp->on_stack) ht_release(stamp->words);
}

// Leaves in the stamp only the pixels whose bit equals `solid`, and counts them. The stamp's pixel (x, y) is
// the bitmap's (x - left, y - top).
static Change select_pixels(Stamp* stamp, const Bitmap* bitmap, int left, int top, bool solid) {
  Change change = {0};
  bool shifted = left || top || stamp->region.x1 > bitmap->width || stamp->region.y1 > bitmap->height;
  for (int x = stamp->region.x0; x < stamp->region.x1; x += 64) {
    for (int y = stamp->region.y0; y < stamp->region.y1; y++) {
      uint64_t word = shifted ? ht_bitmap_read(bitmap, x - left, y - top) : ht_strip(bitmap, x >> 6)[y];
      uint64_t bits = *word_at(stamp, x, y) &= solid ? word : ~word;
      if (!bits) continue;
      change.count += (uint32_t)__builtin_popcountll(bits);
      change.bounds = ht_rect_union(
          change.bounds, (Rect){x + __builtin_ctzll(bits), y, x + 64 - __builtin_clzll(bits), y + 1});
    }
  }
  return change;
}

bool ht_mask_paint(Mask* mask, const Posed* shape, bool solid, Change* change) {
  Stamp stamp;
  Matrix identity = ht_translation((Vec){0, 0});
  Rect within = solid ? (Rect){0, 0, mask->width, mask->height}
                      : ht_rect_shift(mask->bitmap.solid, mask->left, mask->top);
  if (!draw(&stamp, &identity, within, shape, true)) return false;
  *change = select_pixels(&stamp, &mask->bitmap, mask->left, mask->top, !solid);
  Rect bounds = change->bounds;
  bool begun = ht_mask_begin_change(mask, bounds);
  if (begun) {
    for (int x = bounds.x0 & ~63; x < bounds.x1; x += 64) {
      uint64_t* strip = ht_strip(&mask->bitmap, x >> 6);
      for (int y = bounds.y0; y < bounds.y1; y++) strip[y] ^= *word_at(&stamp, x, y);
    }
    mask->bitmap.count += solid ? change->count : -change->count;
    ht_mask_end_change(mask, bounds);
  }
  free_stamp(&stamp);
  return begun;
}

bool ht_mask_covered(const Posed* mask, const Posed* shape, Change* change) {
  const Mask* own = (const Mask*)mask->shape;
  Matrix pixels = mask->matrix;
  pixels.shift = ht_transform(&mask->matrix, own->origin);
  Stamp stamp;
  if (!draw(&stamp, &pixels, own->bitmap.solid, shape, false)) return false;
  *change = select_pixels(&stamp, &own->bitmap, 0, 0, true);
  free_stamp(&stamp);
  if (change->count > 0) change->bounds = ht_rect_shift(change->bounds, own->left, own->top);
  return true;
}
