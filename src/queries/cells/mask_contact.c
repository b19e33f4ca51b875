// The shortest push between two masks whose pixels line up. Call a whole offset of `b` blocked if the bitmaps
// share a bit there. Any offset is free when the whole offsets round it are, so the nearest free one is a
// whole offset, or lies between two free neighbours. This searches the rows of offsets within a growing
// radius. Two runs of solid pixels block a whole interval of offsets, so the longest run of each row skips
// most of them, and bits are compared only where those runs leave a gap.
#include "queries/cells/cell_contact.h"
#include "queries/cells/cell_layout.h"
#include "queries/cells/mask_pair.h"

// In pixels. Deeper pushes and taller overlaps are left to the search.
enum { DEEPEST = 384, MOST_ROWS = 1024 };

// The tables of runs first cover pushes up to this long, which keeps them small beside a large terrain.
enum { FIRST_REACH = 48 };

// The first and last column of the longest run in each of a bitmap's rows from `top` to `bottom` - 1.
typedef struct {
  int top, bottom;
  int16_t first[MOST_ROWS + HT_ROW_PAD], last[MOST_ROWS + HT_ROW_PAD];
} LongestRuns;

typedef struct {
  const Bitmap *a, *b;
  const Matrix* matrix;
  double scale, tolerance;
  Vec start;  // b's offset, in a's columns and rows
  Rect round; // the whole offsets next to it, from (x0, y0) to (x1, y1) inclusive
  LongestRuns of_a, of_b;
  ShortestPush best;
  Vec end; // b's offset after the best push
} PushSearch;

// Looks only at the part of `own` that is within `reach` of `other`. False if that has too many rows.
static bool find_runs(const Bitmap* own, Rect other, int reach, LongestRuns* runs) {
  Rect near = ht_rect_clip(
      own->solid,
      (Rect){.x0 = other.x0 - reach, .y0 = other.y0 - reach, .x1 = other.x1 + reach, .y1 = other.y1 + reach});
  if (ht_rect_is_empty(near) || near.y1 - near.y0 > MOST_ROWS) return false;
  runs->top = near.y0, runs->bottom = near.y1;
  for (int y = near.y0; y < near.y1 + HT_ROW_PAD; y++) {
    int best = HT_NO_RUN, longest = 0, start = 0;
    uint64_t inside = 0;
    // A bit of `changes` is set where a run starts or ends. A last word of zeros ends any run still open.
    for (int x = near.x0 & ~63; y < near.y1 && (x < near.x1 || inside); x += 64) {
      uint64_t word = x < near.x1 ? ht_strip(own, x >> 6)[y] : 0;
      for (uint64_t changes = word ^ (word << 1 | inside); changes; changes &= changes - 1) {
        int at = x + __builtin_ctzll(changes), length = inside ? at - start : 0;
        best = length > longest ? start : best;
        longest = ht_max_int(length, longest);
        start = at;
        inside ^= 1;
      }
    }
    runs->first[y - near.y0] = (int16_t)best;
    runs->last[y - near.y0] = (int16_t)(longest ? best + longest - 1 : -HT_NO_RUN);
  }
  return true;
}

// The first offset from `x` on, to the right or left in row `y`, that is past every interval of the longest
// runs that holds `x`.
HT_INLINE int skip_runs(const PushSearch* s, int x, int y, bool rightward) {
  // Going left is going right with the masks swapped and the offset negated.
  const LongestRuns *a = rightward ? &s->of_a : &s->of_b, *b = rightward ? &s->of_b : &s->of_a;
  int from = rightward ? x : -x, down = rightward ? y : -y;
  int top = ht_max_int(a->top, b->top + down), rows = ht_min_int(a->bottom, b->bottom + down) - top;
  const I16x8 here = (I16x8){0} + (int16_t)from, before = here - 1;
  I16x8 most = before;
  for (int i = top - a->top, j = top - down - b->top; rows > 0; rows -= 8, i += 8, j += 8) {
    I16x8 low = *(const I16x8*)(a->first + i) - *(const I16x8*)(b->last + j);
    I16x8 high = *(const I16x8*)(a->last + i) - *(const I16x8*)(b->first + j), begun = low <= here;
    most = ht_max8(most, (high & begun) | (before & ~begun));
  }
  int past = ht_most_of8(most) + 1;
  return rightward ? past : -past;
}

// How many solid pixels lie in a row from (x, y) on, to the right or left: at most 64.
static int run_length(const Bitmap* bitmap, int x, int y, bool rightward) {
  uint64_t clear = ~ht_bitmap_read(bitmap, rightward ? x : x - 63, y);
  if (!clear) return 64;
  return rightward ? __builtin_ctzll(clear) : __builtin_clzll(clear);
}

static bool is_free(const PushSearch* s, int x, int y) {
  Cell pixel;
  return !ht_shared_pixel(s->a, s->b, x, y, &pixel);
}

static void keep_offset(PushSearch* s, Vec offset) {
  if (ht_keep_shorter(&s->best, ht_turn(s->matrix, s->start - offset), s->tolerance)) s->end = offset;
}

// Tries a free whole offset, and the point straight along an axis from the start if that is next to it.
static void try_free_offset(PushSearch* s, int x, int y) {
  const Rect r = s->round;
  keep_offset(s, (Vec){x, y});
  if (x == r.x0 && (x == r.x1 || is_free(s, r.x1, y))) keep_offset(s, (Vec){s->start.x, y});
  if (y == r.y0 && (y == r.y1 || is_free(s, x, r.y1))) keep_offset(s, (Vec){x, s->start.y});
}

// How far a whole offset is from the start along one axis. It is 0 for the start's neighbours, as a free
// point may lie between those.
HT_INLINE double least_move(int to, double start) {
  double move = fabs(to - start);
  return move < 1 ? 0 : move;
}

// Goes on along row `y` from offset `x` until it is beyond `radius`, or the best push. Returns where it got
// to.
HT_INLINE int search_row(PushSearch* s, int x, int y, bool rightward, double radius) {
  const double down = least_move(y, s->start.y);
  for (;;) {
    double along = least_move(x, s->start.x), squared = along * along + down * down;
    if (squared > radius * radius || squared * s->scale * s->scale > s->best.squared * (1 + HT_CELL_DOUBT))
      return x;
    int next = skip_runs(s, x, y, rightward);
    Cell pixel;
    if (next == x && ht_shared_pixel(s->a, s->b, x, y, &pixel)) {
      int blocked = run_length(s->a, pixel.column, pixel.row, rightward) +
                    run_length(s->b, pixel.column - x, pixel.row - y, !rightward) - 1;
      next += rightward ? blocked : -blocked;
    } else if (next == x) {
      try_free_offset(s, x, y);
      next += rightward ? 1 : -1;
    }
    x = next;
  }
}

static bool find_push(PushSearch* s) {
  const Rect r = s->round;
  int16_t next[2 * DEEPEST + 2][2]; // for each row of offsets, where its search goes on to the left and right
  int opened = -1, reach = 0;
  for (int radius = 1;; radius = ht_min_int(radius + radius / 4 + 2, DEEPEST)) {
    if (radius > reach) {
      reach = ht_max_int(FIRST_REACH, 3 * reach);
      if (!find_runs(s->a, ht_rect_shift(s->b->solid, r.x0, r.y0), reach, &s->of_a) ||
          !find_runs(s->b, ht_rect_shift(s->a->solid, -r.x0, -r.y0), reach, &s->of_b))
        return false;
    }
    // Rows alternate above and below the start.
    for (int i = 0; i < 2 * radius + 2; i++) {
      if (i > opened) next[i][0] = (int16_t)r.x0, next[i][1] = (int16_t)(r.x0 + 1), opened = i;
      int y = i % 2 ? r.y0 + 1 + i / 2 : r.y0 - i / 2;
      next[i][0] = (int16_t)search_row(s, next[i][0], y, false, radius);
      next[i][1] = (int16_t)search_row(s, next[i][1], y, true, radius);
    }
    if (s->best.squared < radius * radius * s->scale * s->scale) return true;
    if (radius == DEEPEST) return false;
  }
}

// Where the masks touch after the push, in a's columns and rows. Just short of its end the push is still
// blocked, so a whole offset next to there gives a pixel of each mask, and those two touch.
static bool find_point(const PushSearch* s, Vec slack, Vec* point) {
  Vec back = s->start - s->end;
  Vec inside = s->end + ht_choose(back == 0, back, ht_choose(back > 0, (Vec)0.5, (Vec)-0.5));
  I32x4 low = ht_whole(ht_floor(inside + slack)), high = -ht_whole(ht_floor(slack - inside));
  for (int i = 0; i < 4; i++) {
    int x = i & 1 ? high[0] : low[0], y = i & 2 ? high[2] : low[2];
    Cell pixel;
    if (!ht_shared_pixel(s->a, s->b, x, y, &pixel)) continue;
    *point = (Vec){pixel.column, pixel.row} + (s->end - (Vec){x, y} + 1) / 2;
    return true;
  }
  return false;
}

bool ht_mask_contact(const Posed* a, const Posed* b, Touch* touch) {
  const Matrix* m = &a->matrix;
  const Mask* mask = (const Mask*)a->shape;
  PushSearch s; // too large to clear
  Vec slack, point;
  // Offsets must fit in 16 bits, whatever is added to them.
  if (!ht_same_turn(m, &b->matrix) || !ht_is_similarity(m) || !ht_lattice_offset(a, b, &s.start, &slack) ||
      ht_magnitude(s.start) > HT_MAX_SIDE)
    return false;
  I32x4 low = ht_whole(ht_floor(s.start + slack)), high = -ht_whole(ht_floor(slack - s.start));
  s.round = (Rect){.x0 = low[0], .y0 = low[2], .x1 = high[0], .y1 = high[2]};
  s.a = &mask->bitmap;
  s.b = &((const Mask*)b->shape)->bitmap;
  s.matrix = m;
  s.scale = ht_length(m->x_axis);
  s.tolerance = ht_tolerance(a, b);
  s.best = (ShortestPush){.squared = INFINITY};
  s.end = s.start;
  bool overlapping = false;
  for (int i = 0; i < 4 && !overlapping; i++)
    overlapping = !is_free(&s, i & 1 ? high[0] : low[0], i & 2 ? high[2] : low[2]);
  if (!overlapping || !find_push(&s) || !find_point(&s, slack, &point)) return false;
  *touch = ht_touch_at(ht_transform(m, mask->origin + point) + s.best.push, ht_push_surface(&s.best));
  HT_FAST_PATH("mask contact");
  return true;
}
