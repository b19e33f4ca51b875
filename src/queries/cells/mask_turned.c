// Overlap of two sprites at any angle, by quadtree subdivision of the region that their bounds share. A
// quarter is dropped when either mask's distance field (Clearances) shows no solid pixel that near its
// centre. What is left, along outlines that nearly meet, is tested pixel against pixel.
#include "queries/cells/mask_turned.h"

#include "base/simd.h"

enum { LEAF_SIDE = 4, STACK = 48 };

// Beyond these sizes of a's pixel, measured in b's pixels, too many pixels would be tested in vain.
static const double SMALLEST_PIXEL = 1.0 / 32, LARGEST_PIXEL = 4;

// Whether a's pixel (x, y) overlaps a solid pixel of b, by the separating axis test.
static bool pixel_meets(TurnedMasks* t, int x, int y) {
  const Matrix* m = &t->to_b;
  const Vec centre = ht_transform(m, (Vec){x + 0.5, y + 0.5}), outer = t->reach + t->reach_doubt;
  const I32x4 first = -ht_whole(ht_floor(outer + 0.5 - centre)),
              last = ht_whole(ht_floor(centre + outer - 0.5));
  for (int row = first[2]; row <= last[2]; row++) {
    for (uint64_t bits = ht_bitmap_read(&t->b->bitmap, first[0], row) & ht_low_bits(last[0] + 1 - first[0]);
         bits; bits &= bits - 1) {
      const int column = first[0] + __builtin_ctzll(bits);
      const Vec to = (Vec){column + 0.5, row + 0.5} - centre;
      const Vec along = ht_abs(to) - t->reach,
                across = ht_abs((Vec){ht_cross(m->x_axis, to), ht_cross(m->y_axis, to)}) - t->across;
      if (ht_both((along < -t->reach_doubt) & (across < -t->across_doubt))) {
        t->in_a = (Cell){x, y};
        t->in_b = (Cell){column, row};
        return true;
      }
      t->touched |= ht_both((along <= t->reach_doubt) & (across <= t->across_doubt));
    }
  }
  return false;
}

// For four points, a lower bound on the distance to a solid pixel, along the farther axis. `inside` marks the
// points that are certainly in one.
static inline F32x4 clearance_at(const Mask* mask, F32x4 x, F32x4 y, I32x4* inside) {
  const Clearances* table = mask->clearances;
  const Rect solid = mask->bitmap.solid;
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
// the masks may overlap, or -1 if a sample is solid in both: the pixel `in_a`.
static inline int test_four_rects(TurnedMasks* t, I32x4 x0, I32x4 y0, I32x4 x1, I32x4 y1, F32x4* clearance) {
  I32x4 left = (x1 - x0) >> 1, above = (y1 - y0) >> 1, in_a, in_b;
  F32x4 x = __builtin_convertvector(x0 + left, F32x4) + 0.5F,
        y = __builtin_convertvector(y0 + above, F32x4) + 0.5F;
  F32x4 half_x = __builtin_convertvector(left, F32x4) + 0.5F,
        half_y = __builtin_convertvector(above, F32x4) + 0.5F;
  F32x4 a = ht_splat((float)t->to_b.a), b = ht_splat((float)t->to_b.b), c = ht_splat((float)t->to_b.c),
        d = ht_splat((float)t->to_b.d);
  F32x4 clearance_a = clearance_at(t->a, x, y, &in_a) - ht_max4(half_x, half_y);
  F32x4 clearance_b =
      clearance_at(t->b, a * x + c * y + (float)t->to_b.shift.x, b * x + d * y + (float)t->to_b.shift.y,
                   &in_b) -
      ht_max4(ht_abs4(a) * half_x + ht_abs4(c) * half_y, ht_abs4(b) * half_x + ht_abs4(d) * half_y);
  if (ht_lanes(in_a & in_b)) {
    const int lane = __builtin_ctz(ht_lanes(in_a & in_b));
    t->in_a = (Cell){(x0 + left)[lane], (y0 + above)[lane]};
    t->in_b.column = -1;
    return -1;
  }
  *clearance = clearance_a + clearance_b;
  return (int)ht_lanes((clearance_a < 0) & (clearance_b <= HT_SPRITE_ROUNDING) & (x0 < x1) & (y0 < y1));
}

static bool leaf_meets(TurnedMasks* t, Rect leaf) {
  I32x4 x = leaf.x0 + (I32x4){0, 1, 2, 3};
  for (int y = leaf.y0; y < leaf.y1; y++) {
    uint64_t bits = ht_bitmap_read(&t->a->bitmap, leaf.x0, y) & ht_low_bits(leaf.x1 - leaf.x0);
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
    int first = __builtin_ctz(ht_lanes(clearance == ht_least_of4(clearance)));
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
static inline Matrix between_pixels(const Posed* from, const Posed* to) {
  Matrix m = ht_between(&from->matrix, &to->matrix);
  m.shift = ht_transform(&m, ((const Mask*)from->shape)->origin) - ((const Mask*)to->shape)->origin;
  return m;
}

void ht_turned_masks(TurnedMasks* masks, const Posed* a, const Posed* b) {
  const Matrix m = between_pixels(a, b);
  const Vec u = ht_abs(m.x_axis), v = ht_abs(m.y_axis);
  masks->a = (const Mask*)a->shape;
  masks->b = (const Mask*)b->shape;
  masks->to_b = m;
  masks->to_a = between_pixels(b, a);
  masks->reach = (u + v + 1) / 2;
  masks->across = ((Vec){u.x + u.y, v.x + v.y} + fabs(ht_determinant(&m))) / 2;
  masks->touched = false;
}

bool ht_pixels_are_alike(const TurnedMasks* masks) {
  return ht_stretch(&masks->to_b) <= LARGEST_PIXEL && fabs(ht_determinant(&masks->to_b)) >= SMALLEST_PIXEL;
}

static bool masks_meet(TurnedMasks* masks) {
  Box of_b = ht_box_grow(ht_rect_box(masks->b->bitmap.solid), HT_SPRITE_ROUNDING);
  Rect region = ht_rect_under(ht_transform_box(&masks->to_a, of_b), masks->a->bitmap.solid);
  return !ht_rect_is_empty(region) && region_meets(masks, region);
}

bool ht_find_turned_overlap(TurnedMasks* masks) {
  // A sample names only a's pixel.
  return masks_meet(masks) &&
         (masks->in_b.column >= 0 || pixel_meets(masks, masks->in_a.column, masks->in_a.row));
}

Verdict ht_turned_mask_overlap(const Posed* a, const Posed* b) {
  const Clearances *field_a = ht_clearances((const Mask*)a->shape),
                   *field_b = ht_clearances((const Mask*)b->shape);
  if (!field_a || !field_b) return HT_UNDECIDED;
  TurnedMasks masks;
  ht_turned_masks(&masks, a, b);
  const double doubt = HT_TURNED_PIXEL_DOUBT * ht_tolerance(a, b) * ht_inverse_stretch(&b->matrix);
  if (!ht_pixels_are_alike(&masks) || doubt > HT_SPRITE_ROUNDING / 8) return HT_UNDECIDED;
  masks.reach_doubt = masks.across_doubt = doubt;
  const bool hit = masks_meet(&masks);
  if (!hit && masks.touched) return HT_UNDECIDED;
  HT_FAST_PATH("turned masks");
  return ht_verdict(hit);
}
