// Masks whose pixels line up are compared by shifting and ANDing their rows.
#include "queries/mask_pair.h"

#include "base/simd.h"
#include "shapes/mask.h"

static inline U64x2 shifted(U64x2 rows, int by) { return by >= 0 ? rows << by : rows >> -by; }

// Whether `b`, with its first bit on a's bit (x, y), has a bit in common with `a`. With `blur` it also tries
// one bit to the right if `wide`, one down if `tall`, and both.
static inline __attribute__((always_inline)) bool bits_meet(const Bitmap* a, const Bitmap* b, int x, int y,
                                                            bool blur, int wide, int tall) {
  Rect reach = ht_rect_shift(b->solid, x, y);
  Rect both = ht_rect_clip(a->solid, (Rect){reach.x0, reach.y0, reach.x1 + wide, reach.y1 + tall});
  if (ht_rect_is_empty(both)) return false;
  for (int strip = both.x0 >> 6; strip <= (both.x1 - 1) >> 6; strip++) {
    int first = ht_max_int(ht_max_int(strip * 64, both.x0) - x - wide, b->solid.x0) >> 6;
    int last = (ht_min_int(ht_min_int(strip * 64 + 64, both.x1) - x, b->solid.x1) - 1) >> 6;
    for (int other = first; other <= last; other++) {
      const uint64_t *rows = ht_strip(a, strip) + both.y0, *end = rows + (both.y1 - both.y0);
      const uint64_t* others = ht_strip(b, other) + (both.y0 - y);
      int by = other * 64 + x - strip * 64;
      int near = ht_max_int(by, -63), far = ht_min_int(by + wide, 63);
      // Rows past the end are padding in one of the two, or empty there.
      for (; rows < end; rows += 4, others += 4) {
        U64x2 common = {0, 0};
        for (int i = 0; i < 4; i += 2) {
          U64x2 bits = *(const U64x2*)(others + i);
          if (blur) bits |= *(const U64x2*)(others + i - tall);
          common |= *(const U64x2*)(rows + i) &
                    (blur ? shifted(bits, near) | shifted(bits, far) : shifted(bits, by));
        }
        if (ht_any_bit(common)) return true;
      }
    }
  }
  return false;
}

// A pixel at a fractional offset overlaps those at the whole offsets on either side.
static Verdict aligned_overlap(const Bitmap* a, const Bitmap* b, Vec offset, Vec tolerance, bool touching) {
  if (ht_magnitude(offset) > HT_MAX_SIDE + 1) return HT_MISS;
  Vec low = {floor(offset.x + tolerance.x), floor(offset.y + tolerance.y)};
  Vec high = {ceil(offset.x - tolerance.x), ceil(offset.y - tolerance.y)};
  int x0 = (int)low.x, y0 = (int)low.y, x1 = (int)high.x, y1 = (int)high.y;
  if (touching && x0 == x1) x0--, x1++;
  if (touching && y0 == y1) y0--, y1++;
  if (x0 == x1 && y0 == y1) return ht_verdict(bits_meet(a, b, x0, y0, false, 0, 0));
  for (int y = y0; y <= y1; y += 2) {
    for (int x = x0; x <= x1; x += 2) {
      if (bits_meet(a, b, x, y, true, x < x1, y < y1)) return HT_HIT;
    }
  }
  return HT_MISS;
}

Verdict ht_mask_overlap(const Posed* a, const Posed* b, bool touching) {
  const Mask *mask_a = (const Mask*)a->shape, *mask_b = (const Mask*)b->shape;
  const Matrix* m = &a->matrix;
  if (!ht_same_turn(m, &b->matrix)) return HT_UNDECIDED;
  Vec offset = ht_sub(b->matrix.shift, m->shift);
  double tolerance = ht_tolerance(a, b);
  Vec slack = {tolerance, tolerance};
  if (m->a != 1 || m->b != 0 || m->c != 0 || m->d != 1) {
    offset = ht_unturn(m, offset);
    slack = ht_scale((Vec){ht_length((Vec){m->c, m->d}), ht_length((Vec){m->a, m->b})},
                     tolerance / fabs(ht_determinant(m)));
    if (ht_magnitude(slack) > 0.25) return HT_UNDECIDED;
  }
  offset = ht_add(offset, ht_sub(ht_mask_origin(mask_b), ht_mask_origin(mask_a)));
  return aligned_overlap(&mask_a->bitmap, &mask_b->bitmap, offset, slack, touching);
}
