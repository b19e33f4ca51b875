// Sweeps two sprites whose pixels line up. The masks overlap whenever b's offset is less than one pixel,
// along both axes, from a whole offset at which the bitmaps share a bit. So the first hit belongs to the
// first such whole offset beside the path. Bounding hulls narrow down the part of the path to look at, and
// each row's first and last solid column rule out most offsets without reading pixels.
#include "queries/cells/mask_sweep.h"

#include "base/simd.h"
#include "convex/ray_kernels.h"
#include "queries/cells/mask_pair.h"

typedef struct {
  const Mask *a, *b;
  Vec from, move, slack; // b's offset, its motion and the tolerance, in a's columns and rows
} MaskSweep;

// The part of the move during which the masks' sixteen-sided hulls (the k-DOPs of Klosowski and others, 1998)
// overlap, or a little more: a slab test along eight directions.
static inline bool clip_to_hulls(const MaskSweep* c, double* enter, double* exit) {
  const RowEnds *a = c->a->row_ends, *b = c->b->row_ends;
  F32x4 first = ht_splat(0), last = ht_splat(1);
#pragma unroll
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
  Vec both = ht_most_of_each4(first, -last);
  *enter = both.x;
  *exit = -both.y;
  return *enter <= *exit;
}

// first_candidate packs a number of steps and a row into 16 bits.
enum { ROW_BITS = 9, MOST_STEPS = 62, NO_CANDIDATE = INT16_MAX };

// With b `y` rows down, looks at the offsets from `x` to `steps` further right or left. Finds the first at
// which some row's extents overlap, and the top such row. Returns (steps to it << ROW_BITS) + row, or
// NO_CANDIDATE.
static inline int first_candidate(const MaskSweep* c, int x, int y, int steps, bool rightward) {
  const RowEnds *a = c->a->row_ends, *b = c->b->row_ends;
  const Rect own = c->a->bitmap.solid, other = c->b->bitmap.solid;
  const int top = ht_max_int(own.y0, other.y0 + y), end = ht_min_int(own.y1, other.y1 + y);
  // A row's extents overlap from `near_left - far_right` steps on, until `near_right - far_left`. Going left
  // is going right with the masks swapped.
  const int16_t *near_left = rightward ? a->left : b->left - y,
                *near_right = rightward ? a->right : b->right - y;
  const int16_t *far_left = rightward ? b->left - y : a->left,
                *far_right = rightward ? b->right - y : a->right;
  const I16x8 start = (I16x8){0} + (int16_t)(rightward ? x : -x), stop = start + (int16_t)steps;
  I16x8 rows = (I16x8){0, 1, 2, 3, 4, 5, 6, 7} + (int16_t)top, best = (I16x8){0} + NO_CANDIDATE;
  for (int row = top; row < end; row += 8, rows += 8) {
    I16x8 from = ht_max8(*(const I16x8*)(near_left + row) - *(const I16x8*)(far_right + row), start);
    I16x8 to = ht_min8(*(const I16x8*)(near_right + row) - *(const I16x8*)(far_left + row), stop);
    I16x8 key = (I16x8)((((U16x8)from - (U16x8)start) << ROW_BITS) | (U16x8)rows);
    best = ht_min8(best, (key | (from > to)) & NO_CANDIDATE);
  }
  return ht_least_of8(best);
}

// Finds the first offset from x0 to x1, going right or left, at which the bitmaps share a bit, and that bit.
static inline bool first_in_row(const MaskSweep* c, int x0, int x1, int y, bool rightward, int* offset,
                                Cell* pixel) {
  const int step = rightward ? 1 : -1;
  for (int x = rightward ? x0 : x1, left = x1 - x0; left >= 0;) {
    int steps = ht_min_int(left, MOST_STEPS), candidate = first_candidate(c, x, y, steps, rightward);
    if (candidate != NO_CANDIDATE) {
      steps = candidate >> ROW_BITS;
      *offset = x + step * steps;
      // The later of the two rows' left ends is solid in its own row, and mostly in the other too.
      int row = candidate & ((1 << ROW_BITS) - 1);
      int column = ht_max_int(c->a->row_ends->left[row], c->b->row_ends->left[row - y] + *offset);
      *pixel = (Cell){.column = column, .row = row};
      if ((ht_is_set(&c->a->bitmap, column, row) & ht_is_set(&c->b->bitmap, column - *offset, row - y)) ||
          ht_shared_pixel(&c->a->bitmap, &c->b->bitmap, *offset, y, pixel))
        return true;
    }
    x += step * (steps + 1);
    left -= steps + 1;
  }
  return false;
}

typedef struct {
  Vec times;  // when b's offset comes within a pixel of `offset`, along each axis
  Vec offset; // a whole offset at which the bitmaps share a bit
  Cell pixel; // that bit, in a
} PixelHit;

// A scanline walk over the whole offsets that are less than a pixel from the path between two times.
static inline bool first_pixel_hit(const MaskSweep* c, double enter, double exit, PixelHit* best) {
  const Vec inverse = ht_ray(c->from, c->move).inverse, signs = ht_signs(inverse), reach = 1 - c->slack;
  const bool rightward = inverse.x > 0;
  const double half = reach.y * fabs(inverse.y); // a row is near for this long before and after it is crossed
  const Vec widen = {0.5 - reach.x, reach.x - 0.5}; // rounding to nearest then gives the ends of a run
  double earliest = INFINITY;
  for (double y = signs.y * floor(signs.y * (c->from.y + c->move.y * enter) + c->slack.y);; y += signs.y) {
    Vec times = (y - c->from.y) * inverse.y + (Vec){-half, half};
    if (times.x > exit) break;
    Vec run = c->from.x + ht_least(ht_most(times, (Vec)enter), (Vec)exit) * c->move.x;
    I32x4 ends = ht_whole((Vec){ht_smaller(run), ht_larger(run)} + widen);
    int x;
    Cell pixel;
    if (!first_in_row(c, ends[0], ends[2], ht_whole((Vec)y)[0], rightward, &x, &pixel)) continue;
    // Along an axis without motion, the offset has been within a pixel all along.
    Vec offset = {x, y}, near = ht_choose(c->move == 0, (Vec)-INFINITY, (offset - signs - c->from) / c->move);
    if (ht_larger(near) < earliest) *best = (PixelHit){.times = near, .offset = offset, .pixel = pixel};
    earliest = ht_smaller((Vec){earliest, ht_larger(near)});
    exit = ht_smaller((Vec){exit, earliest});
  }
  return earliest < INFINITY;
}

// The hit's normal and point are in a's own coordinates.
static Verdict sweep_lattices(const Mask* a, const Mask* b, Vec from, Vec move, Vec slack, Hit* hit) {
  const MaskSweep c = {.a = a, .b = b, .from = from, .move = move, .slack = slack};
  // Which of several contacts is reported must not depend on earlier calls, so the tables are made at once.
  if ((!a->row_ends && !(ht_is_sprite(a) && ht_row_ends_now(a))) ||
      (!b->row_ends && !(ht_is_sprite(b) && ht_row_ends_now(b))))
    return HT_UNDECIDED;
  if (!ht_both(ht_abs(from) + ht_abs(move) < HT_HULL_RANGE / 2) || ht_is_still(move)) return HT_UNDECIDED;
  double enter, exit;

  if (!clip_to_hulls(&c, &enter, &exit)) return HT_MISS;
  if (enter == 0 && ht_lattices_overlap(a, b, from, slack, false)) {
    hit->inside = true;
    hit->time = 0;
    return HT_HIT;
  }
  PixelHit found;
  if (!first_pixel_hit(&c, enter, exit, &found)) return HT_MISS;

  // The pixels meet face to face. If it is corner to corner, the search must choose the normal.
  double time = ht_larger(ht_most((Vec)0, found.times));
  Vec apart = from + move * time - found.offset;
  if (ht_both(ht_abs(apart) > 1 - HT_PROBE_ALONG * ht_magnitude(slack))) return HT_UNDECIDED;
  Vec normal = ht_choose(found.times > found.times.yx, ht_signs(move), (Vec)0);
  Vec point = a->origin + (Vec){found.pixel.column, found.pixel.row} + (apart + 1) / 2;
  HT_FAST_PATH("mask sweep");
  hit->touch = ht_touch_at(point, (Surface){.normal = normal});
  hit->time = time;
  hit->exit = ht_smaller(ht_choose(move == 0, (Vec)INFINITY, found.times + 2 / ht_abs(move)));
  hit->instant = hit->inside = false;
  return HT_HIT;
}

Verdict ht_mask_sweep(const Posed* a, Vec move, const Posed* b, Hit* hit) {
  const Matrix* m = &a->matrix;
  Vec from, slack;
  if (ht_is_collapsed(m) || !ht_same_turn(m, &b->matrix) || !ht_lattice_offset(a, b, &from, &slack))
    return HT_UNDECIDED;
  Verdict verdict =
      sweep_lattices((const Mask*)a->shape, (const Mask*)b->shape, from, ht_unturn(m, -move), slack, hit);
  if (verdict != HT_HIT || hit->inside) return verdict;
  hit->touch.point = ht_transform(m, hit->touch.point) + move * hit->time;
  hit->touch.surface.normal = ht_transform_normal(m, hit->touch.surface.normal);
  return HT_HIT;
}
