// Moves the scan line down the edges, and turns the spans that are inside into trapezoids.
#include "base/scanline.h"

#include "base/tolerance.h"

bool ht_scanline_init(Scanline* scan, size_t capacity) {
  scan->sides = ht_allocate(capacity, sizeof(ScanSide) + 2 * sizeof(Ranked) + sizeof(uint32_t));
  if (!scan->sides) return false;
  scan->waiting = (Ranked*)(scan->sides + capacity);
  scan->active = scan->waiting + capacity;
  scan->ends = (uint32_t*)(scan->active + capacity);
  return true;
}

void ht_scanline_add(Scanline* scan, Edge edge, bool is_clip) {
  HT_ASSERT(!scan->sorted);
  if (edge.from.y == edge.to.y) return;
  bool down = edge.from.y < edge.to.y;
  int winding = down ? 1 : -1;
  ScanSide side = {.top = down ? edge.from : edge.to,
                   .bottom = down ? edge.to : edge.from,
                   .winding = is_clip ? 0 : winding,
                   .clip_winding = is_clip ? winding : 0};
  scan->slack = ht_max(scan->slack, HT_TOLERANCE * ht_magnitude(side.top));
  scan->waiting[scan->count] = (Ranked){.key = side.top.y, .index = scan->count};
  scan->sides[scan->count++] = side;
}

// Updates the active list to the sides that continue below `y`. Gives the next y at which a side starts or
// ends.
static double advance(Scanline* scan, double y) {
  if (!scan->sorted) ht_sort(scan->waiting, scan->count);
  scan->sorted = true;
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

// Sorts the active sides by their x at `y`. The order changes little from line to line, so this is an
// insertion sort, which falls back on ht_sort if it has to move too much.
static void sort_at(Scanline* scan, double y) {
  Ranked* active = scan->active;
  int64_t moves_left = 16 * (int64_t)scan->active_count;
  for (uint32_t i = 0; i < scan->active_count; i++) {
    Ranked item = {.key = ht_scanline_x(scan, active[i].index, y), .index = active[i].index};
    uint32_t place = i;
    for (; place > 0 && active[place - 1].key > item.key && moves_left-- > 0; place--) {
      active[place] = active[place - 1];
    }
    active[place] = item;
  }
  if (moves_left < 0) ht_sort(active, scan->active_count);
}

// Sums the winding numbers from left to right, lists in `ends` the sides at which inside and outside change,
// and counts them. A span or a gap of no width is left out.
static uint32_t find_spans(Scanline* scan) {
  int winding = 0, clip_winding = !scan->clipped;
  uint32_t count = 0;
  for (uint32_t i = 0; i < scan->active_count; i++) {
    const ScanSide* side = scan->sides + scan->active[i].index;
    winding += side->winding;
    clip_winding += side->clip_winding;
    if (i + 1 < scan->active_count && scan->active[i + 1].key - scan->active[i].key <= scan->slack) continue;
    bool inside = clip_winding != 0 && ht_is_inside(winding, scan->non_zero);
    if (inside != count % 2) scan->ends[count++] = scan->active[i].index;
  }
  return count;
}

uint32_t ht_scanline_spans(Scanline* scan, double y) {
  advance(scan, y);
  sort_at(scan, y);
  return find_spans(scan);
}

// Sorts the sides at the middle of a slab, and gives the first y at which two neighbours cross, or else
// `bottom`.
static double first_crossing(Scanline* scan, double top, double bottom) {
  sort_at(scan, (top + bottom) / 2);
  double first = bottom;
  for (uint32_t i = 1; i < scan->active_count; i++) {
    uint32_t left = scan->active[i - 1].index, right = scan->active[i].index;
    double above = ht_scanline_x(scan, right, top) - ht_scanline_x(scan, left, top);
    double below = ht_scanline_x(scan, right, bottom) - ht_scanline_x(scan, left, bottom);
    if (ht_min(above, below) >= -scan->slack) continue;
    double y = top + (bottom - top) * above / (above - below);
    if (y > top && y < first) first = y;
  }
  return first;
}

// Adds a band for each span of a slab, or extends the band above if that lies between the same two sides.
static bool add_bands(Scanline* scan, double top, double bottom, Array* bands) {
  for (uint32_t i = 0, count = find_spans(scan); i + 1 < count; i += 2) {
    uint32_t left = scan->ends[i], right = scan->ends[i + 1];
    ScanSide* side = scan->sides + left;
    Band* band = side->band ? (Band*)bands->items + side->band - 1 : NULL;
    if (!band || side->partner != right || band->bottom != top) {
      band = ht_array_push(bands, sizeof(Band));
      if (!band) return false;
      side->band = bands->count;
      side->partner = right;
      band->top = top;
      band->top_left = ht_scanline_x(scan, left, top);
      band->top_right = ht_max(band->top_left, ht_scanline_x(scan, right, top));
    }
    band->bottom = bottom;
    band->bottom_left = ht_scanline_x(scan, left, bottom);
    band->bottom_right = ht_max(band->bottom_left, ht_scanline_x(scan, right, bottom));
  }
  return true;
}

// Works down through slabs, the stretches of y in which no side starts, ends or crosses another. Within a
// slab the sides keep their order, so each span is a trapezoid.
Status ht_scanline_bands(Scanline* scan, uint32_t max_bands, uint32_t max_work, Array* bands) {
  double top = advance(scan, -INFINITY), bottom = advance(scan, top);
  while (bottom < INFINITY) {
    double crossing = first_crossing(scan, top, bottom);
    scan->work += scan->active_count;
    if (scan->work > max_work || bands->count > max_bands) return HT_TOO_LARGE;
    if (crossing < bottom) {
      bottom = crossing;
      continue;
    }
    if (!add_bands(scan, top, bottom, bands)) return HT_OUT_OF_MEMORY;
    top = bottom;
    bottom = advance(scan, top);
  }
  return HT_OK;
}
