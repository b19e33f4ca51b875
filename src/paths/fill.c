// One scan line moves down the edges, and yields the spans in which their winding says "inside".
#include "paths/fill.h"

#include "base/sort.h"

// One scan line for each twip, so that a level edge of an unscaled drawing is covered exactly.
enum { LINES_PER_PIXEL = 20 };

// Edges looked at, summed over all scan lines, before cutting gives up.
enum { MAX_CUTTING_WORK = 1 << 26 };

typedef struct {
  Vec top, bottom;
  int winding, clip_winding;
  uint32_t band;    // of a left side: one more than the index of its latest band,
  uint32_t partner; // and that band's right side
} Side;

typedef struct {
  const Fill* fill;
  Side* sides;
  Ranked* waiting; // by the y of their tops
  Ranked* active;  // by x on the scan line
  uint32_t* ends;  // the left and right sides of each span, in turn
  uint32_t count, started, active_count;
  double slack; // sides nearer than this lie on each other, but for rounding
} Scan;

static void add_sides(Scan* scan, Path lines, bool is_clip) {
  Curve line;
  for (PathWalk walk = {.path = lines, .closing = true}; ht_next_curve(&walk, &line);) {
    if (line.points[0].y == line.points[1].y) continue;
    bool down = line.points[0].y < line.points[1].y;
    int winding = down ? 1 : -1;
    Side side = {line.points[!down], line.points[down], is_clip ? 0 : winding, is_clip ? winding : 0, 0, 0};
    scan->slack = ht_max(scan->slack, HT_TOLERANCE * ht_magnitude(side.top));
    scan->waiting[scan->count] = (Ranked){side.top.y, scan->count};
    scan->sides[scan->count++] = side;
  }
}

// Release `sides` afterwards. A subpath has no more edges than nodes; the spare one closes a missing move.
static bool begin(Scan* scan, const Fill* fill) {
  size_t most = (size_t)fill->lines.count + fill->clip.count + 2;
  *scan =
      (Scan){.fill = fill, .sides = ht_allocate(most, sizeof(Side) + 2 * sizeof(Ranked) + sizeof(uint32_t))};
  if (!scan->sides) return false;
  scan->waiting = (Ranked*)(scan->sides + most);
  scan->active = scan->waiting + most;
  scan->ends = (uint32_t*)(scan->active + most);
  add_sides(scan, fill->lines, false);
  add_sides(scan, fill->clip, true);
  ht_sort(scan->waiting, scan->count);
  return true;
}

// Makes active the sides that go on down from `y`. Gives the next y at which that set changes.
static double advance(Scan* scan, double y) {
  while (scan->started < scan->count && scan->waiting[scan->started].key <= y) {
    scan->active[scan->active_count++] = scan->waiting[scan->started++];
  }
  double next = scan->started < scan->count ? scan->waiting[scan->started].key : INFINITY;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < scan->active_count; i++) {
    double bottom = scan->sides[scan->active[i].index].bottom.y;
    if (bottom <= y) continue;
    scan->active[kept++] = scan->active[i];
    next = ht_min(next, bottom);
  }
  scan->active_count = kept;
  return next;
}

static double x_at(const Scan* scan, uint32_t index, double y) {
  const Side* side = scan->sides + index;
  if (y == side->bottom.y) return side->bottom.x;
  return side->top.x + (side->bottom.x - side->top.x) * (y - side->top.y) / (side->bottom.y - side->top.y);
}

// The order changes little from line to line, so sort by insertion until that stops being cheap.
static void sort_at(Scan* scan, double y) {
  Ranked* active = scan->active;
  int64_t moves_left = 16 * (int64_t)scan->active_count;
  for (uint32_t i = 0; i < scan->active_count; i++) {
    Ranked item = {x_at(scan, active[i].index, y), active[i].index};
    uint32_t place = i;
    for (; place > 0 && active[place - 1].key > item.key && moves_left-- > 0; place--) {
      active[place] = active[place - 1];
    }
    active[place] = item;
  }
  if (moves_left < 0) ht_sort(active, scan->active_count);
}

// Fills `ends` and counts them. A span or a gap of no width is left out.
static uint32_t find_spans(Scan* scan) {
  int winding = 0, clip_winding = !scan->fill->clipped;
  uint32_t count = 0;
  for (uint32_t i = 0; i < scan->active_count; i++) {
    const Side* side = scan->sides + scan->active[i].index;
    winding += side->winding;
    clip_winding += side->clip_winding;
    if (i + 1 < scan->active_count && scan->active[i + 1].key - scan->active[i].key <= scan->slack) continue;
    bool inside = clip_winding != 0 && ht_is_inside(winding, scan->fill->non_zero);
    if (inside != count % 2) scan->ends[count++] = scan->active[i].index;
  }
  return count;
}

Status ht_cover(const Fill* fill, Vec corner, uint32_t width, uint32_t height, uint8_t* coverage) {
  Scan scan;
  // How much more of each pixel is covered than of the one before.
  double* steps = begin(&scan, fill) ? ht_allocate_zeroed((size_t)width + 2, sizeof(double)) : NULL;
  for (uint32_t row = 0; steps && row < height; row++) {
    for (int line = 0; line < LINES_PER_PIXEL; line++) {
      double y = corner.y + row + (line + 0.5) / LINES_PER_PIXEL;
      advance(&scan, y);
      sort_at(&scan, y);
      for (uint32_t i = find_spans(&scan); i-- > 0;) {
        double x = ht_clamp(x_at(&scan, scan.ends[i], y) - corner.x, 0, width), sign = i % 2 ? -1 : 1;
        uint32_t column = (uint32_t)x;
        steps[column] += sign * (column + 1 - x);
        steps[column + 1] += sign * (x - column);
      }
    }
    double covered = 0;
    for (uint32_t column = 0; column < width; column++) {
      covered += steps[column];
      steps[column] = 0;
      *coverage++ = (uint8_t)(covered * (255.0 / LINES_PER_PIXEL) + 0.5);
    }
  }
  Status status = steps ? HT_OK : HT_OUT_OF_MEMORY;
  ht_release(steps);
  ht_release(scan.sides);
  return status;
}

// Sorts the sides halfway down, and gives the first y at which two neighbours cross, or else `bottom`.
static double first_crossing(Scan* scan, double top, double bottom) {
  sort_at(scan, (top + bottom) / 2);
  double first = bottom;
  for (uint32_t i = 1; i < scan->active_count; i++) {
    uint32_t left = scan->active[i - 1].index, right = scan->active[i].index;
    double above = x_at(scan, right, top) - x_at(scan, left, top);
    double below = x_at(scan, right, bottom) - x_at(scan, left, bottom);
    if (ht_min(above, below) >= -scan->slack) continue;
    double y = top + (bottom - top) * above / (above - below);
    if (y > top && y < first) first = y;
  }
  return first;
}

// A span between the same two sides as just above lengthens that band.
static bool add_bands(Scan* scan, double top, double bottom, Array* bands) {
  for (uint32_t i = 0, count = find_spans(scan); i + 1 < count; i += 2) {
    uint32_t left = scan->ends[i], right = scan->ends[i + 1];
    Side* side = scan->sides + left;
    Band* band = side->band ? (Band*)bands->items + side->band - 1 : NULL;
    if (!band || side->partner != right || band->bottom != top) {
      band = ht_array_push(bands, sizeof(Band));
      if (!band) return false;
      side->band = bands->count;
      side->partner = right;
      band->top = top;
      band->top_left = x_at(scan, left, top);
      band->top_right = ht_max(band->top_left, x_at(scan, right, top));
    }
    band->bottom = bottom;
    band->bottom_left = x_at(scan, left, bottom);
    band->bottom_right = ht_max(band->bottom_left, x_at(scan, right, bottom));
  }
  return true;
}

Status ht_cut_into_bands(const Fill* fill, Array* bands) {
  Scan scan;
  if (!begin(&scan, fill)) return HT_OUT_OF_MEMORY;
  Status status = HT_OK;
  uint32_t work = 0;
  double top = advance(&scan, -INFINITY), bottom = advance(&scan, top);
  while (status == HT_OK && bottom < INFINITY) {
    double crossing = first_crossing(&scan, top, bottom);
    work += scan.active_count;
    if (work > MAX_CUTTING_WORK || bands->count > HT_MAX_PATH_NODES / 4) {
      status = HT_TOO_LARGE;
    } else if (crossing < bottom) {
      bottom = crossing;
    } else if (add_bands(&scan, top, bottom, bands)) {
      top = bottom;
      bottom = advance(&scan, top);
    } else {
      status = HT_OUT_OF_MEMORY;
    }
  }
  ht_release(scan.sides);
  return status;
}
