// Overlap of two sprites at any angle, by quadtree subdivision of the region that their bounds share. A
// quarter is dropped when either mask's distance field (Clearances) shows no solid pixel that near its
// centre. What is left, along outlines that nearly meet, is tested pixel against pixel.
#include "base/simd.h"
#include "queries/cells/mask_pair.h"

enum { LEAF_SIDE = 4, STACK = 48 };

// Beyond these sizes of a's pixel, measured in b's pixels, too many pixels would be tested in vain.
static const double SMALLEST_PIXEL = 1.0 / 32, LARGEST_PIXEL = 4;

typedef struct {
  const Bitmap *a, *b;
  const Clearances *field_a, *field_b;
  Matrix m;     // from a's columns and rows to b's
  double doubt; // pixels nearer to touching than this are left to the general path
  bool doubted; // such a pair of pixels was seen
} TurnedMasks;

// Whether a's pixel (x, y) overlaps a solid pixel of b, by the separating axis test.
static bool pixel_meets(TurnedMasks* t, int x, int y) {
  const Matrix* m = &t->m;
  Vec u = {m->a, m->b}, v = {m->c, m->d}, centre = ht_transform(m, (Vec){x + 0.5, y + 0.5});
  Vec reach = {(fabs(u.x) + fabs(v.x) + 1) / 2, (fabs(u.y) + fabs(v.y) + 1) / 2};
  double area = fabs(ht_determinant(m)), across_u = (area + fabs(u.x) + fabs(u.y)) / 2,
         across_v = (area + fabs(v.x) + fabs(v.y)) / 2;
  Vec low = centre - reach - (t->doubt + 0.5), high = centre + reach + (t->doubt - 0.5);
  int x0 = (int)ceil(low.x), x1 = (int)floor(high.x);
  for (int row = (int)ceil(low.y); row <= high.y; row++) {
    for (uint64_t bits = ht_bitmap_read(t->b, x0, row) & ht_low_bits(x1 + 1 - x0); bits; bits &= bits - 1) {
      Vec to = (Vec){x0 + __builtin_ctzll(bits) + 0.5, row + 0.5} - centre;
      double gap = ht_max(ht_max(fabs(to.x) - reach.x, fabs(to.y) - reach.y),
                          ht_max(fabs(ht_cross(u, to)) - across_u, fabs(ht_cross(v, to)) - across_v));
      if (gap < -t->doubt) return true;
      t->doubted |= gap <= t->doubt;
    }
  }
  return false;
}

// For four points, a lower bound on the distance to a solid pixel, along the farther axis. `inside` marks the
// points that are certainly in one.
HT_INLINE F32x4 clearance_at(const Bitmap* bitmap, const Clearances* table, F32x4 x, F32x4 y, I32x4* inside) {
  Rect solid = bitmap->solid;
  F32x4 left = ht_splat((float)solid.x0), top = ht_splat((float)solid.y0);
  F32x4 near_x = ht_min4(ht_max4(x, left), ht_splat((float)solid.x1 - HT_SPRITE_ROUNDING / 4));
  F32x4 near_y = ht_min4(ht_max4(y, top), ht_splat((float)solid.y1 - HT_SPRITE_ROUNDING / 4));
  I32x4 index = (ht_floor_small(near_y - top) >> 1) * table->columns + (ht_floor_small(near_x - left) >> 1);
  I32x4 squares = {table->squares[index[0]], table->squares[index[1]], table->squares[index[2]],
                   table->squares[index[3]]};
  F32x4 outside = ht_max4(ht_abs4(x - near_x), ht_abs4(y - near_y));
  *inside = (squares == 0) & (outside == 0);
  return ht_max4(outside, __builtin_convertvector(2 * squares - 4, F32x4));
}

// Samples both distance fields at the middle pixel of four rects of `a`. Returns a bit for each rect in which
// the masks may overlap, or -1 if a sample is solid in both.
HT_INLINE int test_four_rects(const TurnedMasks* t, I32x4 x0, I32x4 y0, I32x4 x1, I32x4 y1,
                              F32x4* clearance) {
  I32x4 left = (x1 - x0) >> 1, above = (y1 - y0) >> 1, in_a, in_b;
  F32x4 x = __builtin_convertvector(x0 + left, F32x4) + 0.5F,
        y = __builtin_convertvector(y0 + above, F32x4) + 0.5F;
  F32x4 half_x = __builtin_convertvector(left, F32x4) + 0.5F,
        half_y = __builtin_convertvector(above, F32x4) + 0.5F;
  F32x4 a = ht_splat((float)t->m.a), b = ht_splat((float)t->m.b), c = ht_splat((float)t->m.c),
        d = ht_splat((float)t->m.d);
  F32x4 clearance_a = clearance_at(t->a, t->field_a, x, y, &in_a) - ht_max4(half_x, half_y);
  F32x4 clearance_b =
      clearance_at(t->b, t->field_b, a * x + c * y + (float)t->m.shift.x, b * x + d * y + (float)t->m.shift.y,
                   &in_b) -
      ht_max4(ht_abs4(a) * half_x + ht_abs4(c) * half_y, ht_abs4(b) * half_x + ht_abs4(d) * half_y);
  if (ht_lanes(in_a & in_b)) return -1;
  *clearance = clearance_a + clearance_b;
  return (int)ht_lanes((clearance_a < 0) & (clearance_b <= HT_SPRITE_ROUNDING) & (x0 < x1) & (y0 < y1));
}

static bool leaf_meets(TurnedMasks* t, Rect leaf) {
  I32x4 x = leaf.x0 + (I32x4){0, 1, 2, 3};
  for (int y = leaf.y0; y < leaf.y1; y++) {
    uint64_t bits = ht_bitmap_read(t->a, leaf.x0, y) & ht_low_bits(leaf.x1 - leaf.x0);
    if (!bits) continue;
    F32x4 clearance;
    int near = test_four_rects(t, x, ht_splat_int(y), x + 1, ht_splat_int(y + 1), &clearance);
    if (near < 0) return true;
    for (bits &= (uint64_t)near; bits; bits &= bits - 1) {
      if (pixel_meets(t, leaf.x0 + __builtin_ctzll(bits), y)) return true;
    }
  }
  return false;
}

static bool region_meets(TurnedMasks* t, Rect region) {
  Rect stack[STACK];
  stack[0] = region;
  for (int top = 1; top > 0;) {
    Rect r = stack[--top];
    int width = r.x1 - r.x0, height = r.y1 - r.y0;
    if (width <= LEAF_SIDE && height <= LEAF_SIDE) {
      if (leaf_meets(t, r)) return true;
      continue;
    }
    // A long rect is cut in four along its length, any other in two each way.
    I32x4 from_x = {0, 2, 0, 2}, from_y = {0, 0, 2, 2};
    int parts_x = 2, parts_y = 2;
    if (width > 2 * height) from_x = (I32x4){0, 1, 2, 3}, from_y = ht_splat_int(0), parts_x = 1, parts_y = 4;
    if (height > 2 * width) from_y = (I32x4){0, 1, 2, 3}, from_x = ht_splat_int(0), parts_x = 4, parts_y = 1;
    F32x4 quarters[4] = {(F32x4)(r.x0 + (from_x * width >> 2)), (F32x4)(r.y0 + (from_y * height >> 2)),
                         (F32x4)(r.x0 + ((from_x + parts_x) * width >> 2)),
                         (F32x4)(r.y0 + ((from_y + parts_y) * height >> 2))};
    F32x4 clearance;
    int near = test_four_rects(t, (I32x4)quarters[0], (I32x4)quarters[1], (I32x4)quarters[2],
                               (I32x4)quarters[3], &clearance);
    if (near < 0) return true;
    // The quarter with the least clearance is the likeliest hit, so it goes on top of the stack.
    F32x4 least = ht_min4(clearance, __builtin_shufflevector(clearance, clearance, 1, 0, 3, 2));
    int first = __builtin_ctz(
        ht_lanes(clearance == ht_min4(least, __builtin_shufflevector(least, least, 2, 3, 0, 1))));
    ht_transpose(quarters);
    HT_ASSERT(top + 4 <= STACK);
#pragma unroll
    for (int i = 3; i >= 0; i--) {
      *(F32x4*)(stack + top) = quarters[first ^ i];
      top += near >> (first ^ i) & 1;
    }
  }
  return false;
}

// Takes the columns and rows of the mask `from` to those of `to`.
HT_INLINE Matrix between_pixels(const Posed* from, const Posed* to) {
  Matrix m = ht_between(&from->matrix, &to->matrix);
  m.shift = ht_transform(&m, ((const Mask*)from->shape)->origin) - ((const Mask*)to->shape)->origin;
  return m;
}

Verdict ht_turned_mask_overlap(const Posed* a, const Posed* b) {
  const Mask *mask_a = (const Mask*)a->shape, *mask_b = (const Mask*)b->shape;
  const Clearances *field_a = ht_clearances(mask_a), *field_b = ht_clearances(mask_b);
  if (!field_a || !field_b) return HT_UNDECIDED;
  Matrix m = between_pixels(a, b), back = between_pixels(b, a);
  double doubt = HT_TURNED_PIXEL_DOUBT * ht_tolerance(a, b) * ht_inverse_stretch(&b->matrix);
  if (ht_stretch(&m) > LARGEST_PIXEL || fabs(ht_determinant(&m)) < SMALLEST_PIXEL ||
      doubt > HT_SPRITE_ROUNDING / 8)
    return HT_UNDECIDED;
  Rect region = ht_rect_under(
      ht_transform_box(&back, ht_box_grow(ht_rect_box(mask_b->bitmap.solid), HT_SPRITE_ROUNDING)),
      mask_a->bitmap.solid);
  if (ht_rect_is_empty(region)) return HT_MISS;
  TurnedMasks t = {.a = &mask_a->bitmap,
                   .b = &mask_b->bitmap,
                   .field_a = field_a,
                   .field_b = field_b,
                   .m = m,
                   .doubt = doubt};
  bool hit = region_meets(&t, region);
  if (!hit && t.doubted) return HT_UNDECIDED;
  HT_FAST_PATH("turned masks");
  return ht_verdict(hit);
}
