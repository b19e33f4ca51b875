// Sweeps two sprites whose pixels line up. The masks overlap whenever b's offset is less than one pixel,
// along both axes, from a whole offset at which the bitmaps share a bit. So the first hit belongs to the
// first such whole offset beside the path. Bounding hulls narrow down the part of the path to look at, and
// each row's first and last solid column rule out most offsets without reading pixels.
#include "queries/mask_sweep.h"

#include "base/simd.h"
#include "queries/mask_pair.h"

typedef struct {
  const Mask *a, *b;
  Vec from, move, slack; // b's offset, its motion and the tolerance, in a's columns and rows
} MaskSweep;

// The part of the move during which the masks' sixteen-sided hulls (16-DOPs) overlap, or a little more: a
// slab test along eight directions.
static bool clip_to_hulls(const MaskSweep* c, double* enter, double* exit) {
  const RowEnds *a = c->a->row_ends, *b = c->b->row_ends;
  F32x4 first = ht_splat(0), last = ht_splat(1);
  for (int i = 0; i < 8; i += 4) {
    F32x4 x = *(const F32x4*)(HT_SIDES_X + i), y = *(const F32x4*)(HT_SIDES_Y + i),
          pixel = ht_abs4(x) + y + HT_HULL_MARGIN;
    F32x4 at = x * (float)c->from.x + y * (float)c->from.y,
          speed = x * (float)c->move.x + y * (float)c->move.y;
    F32x4 per = 1 / ht_select(ht_abs4(speed) < HT_HULL_STILL, ht_splat(HT_HULL_STILL), speed);
    F32x4 low = (*(const F32x4*)(a->low + i) - *(const F32x4*)(b->high + i) - pixel - at) * per;
    F32x4 high = (*(const F32x4*)(a->high + i) - *(const F32x4*)(b->low + i) + pixel - at) * per;
    first = ht_max4(first, ht_min4(low, high));
    last = ht_min4(last, ht_max4(low, high));
  }
  *enter = ht_max(ht_max(first[0], first[1]), ht_max(first[2], first[3]));
  *exit = ht_min(ht_min(last[0], last[1]), ht_min(last[2], last[3]));
  return *enter <= *exit;
}

// The least and the greatest x at which the bitmaps share a bit, with b `y` rows down.
HT_INLINE void overlap_range(const MaskSweep* c, int y, int* least, int* most) {
  const RowEnds *a = c->a->row_ends, *b = c->b->row_ends;
  Rect own = c->a->bitmap.solid, other = c->b->bitmap.solid;
  // The greatest is kept negated, so that one horizontal minimum finds both.
  I16x8 low = (I16x8){0} + HT_NO_RUN, high = low;
  for (int row = ht_max_int(own.y0, other.y0 + y), end = ht_min_int(own.y1, other.y1 + y); row < end;
       row += 8) {
    low = ht_min8(low, *(const I16x8*)(a->left + row) - *(const I16x8*)(b->right + row - y));
    high = ht_min8(high, *(const I16x8*)(b->left + row - y) - *(const I16x8*)(a->right + row));
  }
  I16x8 both = ht_min8(__builtin_shufflevector(low, high, 0, 8, 1, 9, 2, 10, 3, 11),
                       __builtin_shufflevector(low, high, 4, 12, 5, 13, 6, 14, 7, 15));
  both = ht_min8(both, __builtin_shufflevector(both, both, 4, 5, 6, 7, 0, 1, 2, 3));
  both = ht_min8(both, __builtin_shufflevector(both, both, 2, 3, 0, 1, 2, 3, 0, 1));
  *least = both[0];
  *most = -both[1];
}

// Finds a pixel of `a` that is solid in `b` too, with b at the whole offset (x, y).
static bool shared_pixel(const MaskSweep* c, int x, int y, Vec* pixel) {
  const RowEnds *a = c->a->row_ends, *b = c->b->row_ends;
  Rect both = ht_rect_clip(c->a->bitmap.solid, ht_rect_shift(c->b->bitmap.solid, x, y));
  for (int first = both.y0; first < both.y1; first += 8) {
    I16x8 left = ht_max8(*(const I16x8*)(b->left + first - y) + (int16_t)x, *(const I16x8*)(a->left + first));
    I16x8 right =
        ht_min8(*(const I16x8*)(b->right + first - y) + (int16_t)x, *(const I16x8*)(a->right + first));
    for (uint32_t rows = ht_lanes8(left <= right); rows; rows &= rows - 1) {
      int lane = __builtin_ctz(rows), row = first + lane;
      for (int column = left[lane]; column <= right[lane]; column += 64) {
        uint64_t bits =
            ht_bitmap_read(&c->a->bitmap, column, row) & ht_bitmap_read(&c->b->bitmap, column - x, row - y);
        if (!bits) continue;
        *pixel = (Vec){column + __builtin_ctzll(bits), row};
        return true;
      }
    }
  }
  return false;
}

typedef struct {
  Vec times;  // when b's offset comes within a pixel of `offset`, along each axis
  Vec offset; // a whole offset at which the bitmaps share a bit
  Vec pixel;  // that bit, in a
} PixelHit;

// PixelHit.times for a whole offset. Along an axis without motion, callers pass only offsets already in
// range.
HT_INLINE Vec times_of(const MaskSweep* c, Vec offset) {
  Vec times = (offset - (Vec){copysign(1, c->move.x), copysign(1, c->move.y)} - c->from) / c->move;
  return (Vec){c->move.x == 0 ? -INFINITY : times.x, c->move.y == 0 ? -INFINITY : times.y};
}

// Counts the whole numbers that are less than 1 from the interval between `from` and `to`. `first` and `step`
// list them in that direction.
HT_INLINE int whole_numbers(double from, double to, double slack, int* first, int* step) {
  int low = (int)floor(ht_min(from, to) + slack), high = (int)ceil(ht_max(from, to) - slack);
  *step = to < from ? -1 : 1;
  *first = to < from ? high : low;
  return high - low + 1;
}

static bool first_pixel_hit(const MaskSweep* c, double enter, double exit, PixelHit* best) {
  bool found = false;
  double inner = 1 - c->slack.y, per_y = c->move.y == 0 ? 0 : 1 / c->move.y;
  int y, step_y,
      rows =
          whole_numbers(c->from.y + enter * c->move.y, c->from.y + exit * c->move.y, c->slack.y, &y, &step_y);
  for (; rows > 0; rows--, y += step_y) {
    double middle = (y - c->from.y) * per_y, half = per_y == 0 ? INFINITY : inner * fabs(per_y);
    double from = ht_max(middle - half, enter), to = ht_min(middle + half, exit);
    if (from > to) break;
    int least, most, x, step_x,
        count =
            whole_numbers(c->from.x + from * c->move.x, c->from.x + to * c->move.x, c->slack.x, &x, &step_x);
    overlap_range(c, y, &least, &most);
    for (; count > 0; count--, x += step_x) {
      PixelHit next = {.offset = {x, y}};
      if (x < least || x > most || !shared_pixel(c, x, y, &next.pixel)) continue;
      next.times = times_of(c, next.offset);
      double time = ht_max(next.times.x, next.times.y);
      if (!found || time < ht_max(best->times.x, best->times.y)) *best = next;
      found = true;
      exit = ht_min(exit, time);
      break;
    }
  }
  return found;
}

Verdict ht_mask_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit) {
  const Matrix* m = &a->matrix;
  MaskSweep c = {.a = (const Mask*)a->shape, .b = (const Mask*)b->shape, .move = ht_unturn(m, -move)};
  if (!ht_is_sprite(c.a) || !ht_is_sprite(c.b) || !ht_same_turn(m, &b->matrix) ||
      !ht_lattice_offset(a, b, &c.from, &c.slack))
    return HT_UNDECIDED;
  if (ht_magnitude(c.from) + ht_magnitude(c.move) > HT_HULL_RANGE) return HT_UNDECIDED;
  // Which of several contacts is reported must not depend on earlier calls, so the tables are made at once.
  if ((!c.a->row_ends && !ht_row_ends_now(c.a)) || (!c.b->row_ends && !ht_row_ends_now(c.b)))
    return HT_UNDECIDED;
  double enter, exit;
  PixelHit found;
  if (!clip_to_hulls(&c, &enter, &exit) || !first_pixel_hit(&c, enter, exit, &found)) return HT_MISS;

  // The pixels meet face to face. If it is corner to corner, the search must choose the normal.
  bool sideways = found.times.x > found.times.y;
  double time = ht_max(ht_max(found.times.x, found.times.y), 0);
  Vec apart = c.from + c.move * time - found.offset;
  if (ht_min(fabs(apart.x), fabs(apart.y)) > 1 - HT_PROBE_ALONG * ht_magnitude(c.slack)) return HT_UNDECIDED;
  Vec normal = sideways ? (Vec){copysign(1, c.move.x), 0} : (Vec){0, copysign(1, c.move.y)};
  Vec point = ht_transform(m, c.a->origin + found.pixel + (apart + 1) / 2) + move * time;
  Vec leaves = {c.move.x == 0 ? INFINITY : found.times.x + 2 / fabs(c.move.x),
                c.move.y == 0 ? INFINITY : found.times.y + 2 / fabs(c.move.y)};
  *hit = (Hit){.touch = ht_touch_at(point, (Surface){.normal = ht_transform_normal(m, normal)}),
               .time = time,
               .exit = ht_min(leaves.x, leaves.y)};
  return HT_HIT;
}
