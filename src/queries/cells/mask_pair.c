// Masks whose pixels line up are compared by shifting and ANDing their rows.
#include "queries/cells/mask_pair.h"

#include "base/simd.h"
#include "queries/cells/mask_turned.h"

// ends_meet gives up after this many rows whose extents overlap at a pixel that is not solid in both.
enum { MAX_FALSE_POSITIVES = 4 };

// Looks for a bit that `a` has in common with `b` within `both`, with b's first bit on a's bit (x, y). It
// also tries one bit to the right if `wide`, one down if `tall`, and both. Returns -1 if there is none, or
// else (row << 16) + strip: the bit is in that strip of `a`, within 4 rows from that row.
HT_NOINLINE static int find_common_bit(const Bitmap* a, const Bitmap* b, Rect both, int x, int y, int wide,
                                       int tall) {
  for (int strip = both.x0 >> 6; strip <= (both.x1 - 1) >> 6; strip++) {
    int first = ht_max_int(ht_max_int(strip * 64, both.x0) - x - wide, b->solid.x0) >> 6;
    int last = (ht_min_int(ht_min_int(strip * 64 + 64, both.x1) - x, b->solid.x1) - 1) >> 6;
    for (int other = first; other <= last; other++) {
      const uint64_t *rows = ht_strip(a, strip) + both.y0, *others = ht_strip(b, other) + (both.y0 - y);
      int by = other * 64 + x - strip * 64;
      // Shifting the other's rows left is the same as shifting these right.
      const uint64_t *moved = by >= 0 ? rows : others, *still = by >= 0 ? others : rows;
      int near = ht_min_int(by >= 0 ? by : -by, 63), far = ht_min_int(by >= 0 ? by + wide : -by - wide, 63);
      int moved_back = by >= 0 ? 0 : tall, still_back = tall - moved_back;
      // Rows past the end are padding in one of the two, or empty there.
      for (int row = 0; row < both.y1 - both.y0; row += 4) {
        U64x2 common = {0, 0};
#pragma unroll
        for (int half = 0; half < 2; half++) {
          const int i = row + 2 * half;
          U64x2 bits = *(const U64x2*)(moved + i) | *(const U64x2*)(moved + i - moved_back);
          common |= (bits >> near | bits >> far) &
                    (*(const U64x2*)(still + i) | *(const U64x2*)(still + i - still_back));
        }
        if (ht_any_bit(common)) return ((both.y0 + row) << 16) + strip;
      }
    }
  }
  return -1;
}

bool ht_shared_pixel(const Bitmap* a, const Bitmap* b, int x, int y, Cell* pixel) {
  Rect both = ht_rect_clip(a->solid, ht_rect_shift(b->solid, x, y));
  int found = ht_rect_is_empty(both) ? -1 : find_common_bit(a, b, both, x, y, 0, 0);
  if (found < 0) return false;
  for (*pixel = (Cell){.column = (found & 0xffff) * 64, .row = found >> 16};; pixel->row++) {
    HT_ASSERT(pixel->row < both.y1);
    uint64_t bits =
        ht_strip(a, pixel->column >> 6)[pixel->row] & ht_bitmap_read(b, pixel->column - x, pixel->row - y);
    if (!bits) continue;
    pixel->column += __builtin_ctzll(bits);
    return true;
  }
}

// The same test from each row's first and last solid column, eight rows at a time. Rows whose extents are
// apart cannot meet. Where they overlap, one pixel is tested: the rightmost of the two left ends, which is
// solid in its own row and, in a typical sprite, in the other too.
static inline Verdict ends_meet(const Mask* a, const Mask* b, Rect both, int x, int y, int wide, int tall) {
  const int16_t *a_left = a->row_ends->left, *a_right = a->row_ends->right;
  const int16_t *b_left = b->row_ends->left - y, *b_right = b->row_ends->right - y;
  int false_positives = 0;
  for (int first = both.y0; first < both.y1; first += 8) {
    I16x8 left =
        ht_min8(*(const I16x8*)(b_left + first), *(const I16x8*)(b_left + first - tall)) + (int16_t)x;
    I16x8 right = ht_max8(*(const I16x8*)(b_right + first), *(const I16x8*)(b_right + first - tall)) +
                  (int16_t)(x + wide);
    uint32_t rows = ht_lanes8(ht_max8(left, *(const I16x8*)(a_left + first)) <=
                              ht_min8(right, *(const I16x8*)(a_right + first)));
    for (; rows; rows &= rows - 1) {
      int row = first + __builtin_ctz(rows), other = row - (b_left[row - tall] < b_left[row]);
      int column = ht_max_int(a_left[row], b_left[other] + x),
          own = ht_max_int(ht_min_int(column - x, b_right[other]), column - x - wide);
      if (ht_is_set(&a->bitmap, column, row) & ht_is_set(&b->bitmap, own, other - y)) return HT_HIT;
      if (++false_positives == MAX_FALSE_POSITIVES) return HT_UNDECIDED;
    }
  }
  return false_positives ? HT_UNDECIDED : HT_MISS;
}

static bool masks_meet(const Mask* a, const Mask* b, int x, int y, int wide, int tall) {
  HT_ASSERT((wide | tall) >> 1 == 0);
  Rect reach = ht_rect_shift(b->bitmap.solid, x, y);
  Rect both = ht_rect_clip(a->bitmap.solid, (Rect){reach.x0, reach.y0, reach.x1 + wide, reach.y1 + tall});
  if (ht_rect_is_empty(both) || b->bitmap.count == 0) return false;
  const RowEnds *of_a = ht_row_ends(a), *of_b = ht_row_ends(b);
  Verdict verdict = of_a && of_b ? ends_meet(a, b, both, x, y, wide, tall) : HT_UNDECIDED;
  HT_FAST_PATH(verdict == HT_UNDECIDED ? "mask rows" : "mask row ends");

  return verdict == HT_UNDECIDED ? find_common_bit(&a->bitmap, &b->bitmap, both, x, y, wide, tall) >= 0
                                 : verdict == HT_HIT;
}

bool ht_lattice_offset(const Posed* a, const Posed* b, Vec* offset, Vec* slack) {
  const Matrix* m = &a->matrix;
  HT_ASSERT(ht_same_turn(m, &b->matrix));
  double tolerance = ht_tolerance(a, b);
  *slack = (Vec){tolerance, tolerance};

  Vec shift = b->matrix.shift - m->shift;
  if (!ht_is_unturned(m)) {
    shift = ht_unturn(m, shift);
    *slack = (Vec){ht_length((Vec){m->c, m->d}), ht_length((Vec){m->a, m->b})} *
             (tolerance / fabs(ht_determinant(m)));
  }
  *offset = shift + (((const Mask*)b->shape)->origin - ((const Mask*)a->shape)->origin);
  return ht_magnitude(*slack) < HT_CELL_DOUBT;
}

// When touching counts, a pixel at a whole offset also meets its neighbours on both sides.
static bool masks_touch(const Mask* a, const Mask* b, Rect offsets) {
  if (offsets.x0 == offsets.x1) offsets.x0--, offsets.x1++;
  if (offsets.y0 == offsets.y1) offsets.y0--, offsets.y1++;
  for (int y = offsets.y0; y <= offsets.y1; y += 2) {
    for (int x = offsets.x0; x <= offsets.x1; x += 2) {
      if (masks_meet(a, b, x, y, x < offsets.x1, y < offsets.y1)) return true;
    }
  }
  return false;
}

// A pixel at a fractional offset overlaps those at the whole offsets on either side.
bool ht_lattices_overlap(const Mask* a, const Mask* b, Vec offset, Vec slack, bool touching) {
  if (!ht_both(ht_abs(offset) <= HT_MAX_SIDE + 1.0)) return false;
  I32x4 low = ht_whole(ht_floor(offset + slack)), high = -ht_whole(ht_floor(slack - offset));
  if (touching) return masks_touch(a, b, (Rect){low[0], low[2], high[0], high[2]});
  high -= low;
  return masks_meet(a, b, low[0], low[2], high[0], high[2]);
}

bool ht_upright_masks_overlap(const Mask* a, const Mask* b, Vec between, double largest, bool touching) {
  double tolerance = HT_TOLERANCE * (largest + (a->container.shape.reach + b->container.shape.reach));
  return ht_lattices_overlap(a, b, between + (b->origin - a->origin), (Vec){tolerance, tolerance}, touching);
}

Verdict ht_mask_overlap(const Posed* a, const Posed* b, bool touching) {
  Vec offset, slack;
  if (!ht_same_turn(&a->matrix, &b->matrix)) return ht_turned_mask_overlap(a, b);
  if (!ht_lattice_offset(a, b, &offset, &slack)) return HT_UNDECIDED;
  return ht_verdict(
      ht_lattices_overlap((const Mask*)a->shape, (const Mask*)b->shape, offset, slack, touching));
}
