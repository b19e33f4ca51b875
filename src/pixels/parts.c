// Connected-component labelling: finds the runs of solid pixels in each row, and joins those that touch in
// neighbouring rows with a union-find forest.
#include "pixels/parts.h"

typedef struct {
  uint16_t x0, x1, y;
  uint32_t
      link; // its parent in the forest: an earlier run, or itself; number_parts makes it the part's index
} Run;

// Union-find's "find", with path halving. The root is the first run of the part.
static uint32_t first_run(Run* runs, uint32_t i) {
  while (runs[i].link != i) i = runs[i].link = runs[runs[i].link].link;
  return i;
}

static bool link_runs(const Bitmap* bitmap, Array* found) {
  uint32_t above = 0;
  for (int y = bitmap->solid.y0; y < bitmap->solid.y1; y++) {
    uint32_t row = found->count;
    for (int x0 = ht_bitmap_find(bitmap, 0, y, true); x0 < bitmap->width;) {
      int x1 = ht_bitmap_find(bitmap, x0, y, false);
      if (!ht_array_push(found, sizeof(Run))) return false;
      Run* runs = found->items;
      uint32_t own = found->count - 1;
      runs[own] = (Run){.x0 = (uint16_t)x0, .x1 = (uint16_t)x1, .y = (uint16_t)y, .link = own};
      while (above < row && runs[above].x1 < x0) above++;
      for (uint32_t i = above; i < row && runs[i].x0 <= x1; i++) {
        uint32_t a = first_run(runs, i), b = first_run(runs, own);
        runs[a > b ? a : b].link = a > b ? b : a;
      }
      x0 = ht_bitmap_find(bitmap, x1, y, true);
    }
    above = row;
  }
  return true;
}

// Replaces each run's link by the index of its part, and collects the parts' bounds. A parent always comes
// before its children, so one pass is enough.
static Status number_parts(Run* runs, uint32_t count, Array* bounds) {
  for (uint32_t i = 0; i < count; i++) {
    Rect run = {runs[i].x0, runs[i].y, runs[i].x1, runs[i].y + 1};
    HT_ASSERT(runs[i].link <= i);
    bool first = runs[i].link == i;
    if (first && bounds->count == HT_MAX_PARTS) return HT_TOO_MANY_PARTS;
    if ((first && !ht_array_push(bounds, sizeof(Rect))) || !bounds->items) return HT_OUT_OF_MEMORY;
    runs[i].link = first ? bounds->count - 1 : runs[runs[i].link].link;
    Rect* part = (Rect*)bounds->items + runs[i].link;
    *part = first ? run : ht_rect_union(*part, run);
  }
  return HT_OK;
}

static bool make_parts(const Mask* mask, const Array* runs, const Array* bounds, Array* parts) {
  if (!ht_array_reserve(parts, bounds->count, sizeof(Mask*))) return false;
  Mask** made = parts->items;
  const Rect* rects = bounds->items;
  for (; parts->count < bounds->count; parts->count++) {
    Rect at = rects[parts->count], whole = ht_rect_shift(at, -at.x0, -at.y0);
    made[parts->count] = ht_mask(whole.x1, whole.y1, mask->origin + (Vec){at.x0, at.y0}, whole);
    if (!made[parts->count]) return false;
    made[parts->count]->threshold = mask->threshold;
  }
  for (uint32_t i = 0; i < runs->count; i++) {
    Run run = ((const Run*)runs->items)[i];
    Rect at = rects[run.link];
    ht_bitmap_set_run(&made[run.link]->bitmap, run.x0 - at.x0, run.x1 - at.x0, run.y - at.y0);
  }
  for (uint32_t i = 0; i < parts->count; i++)
    ht_bitmap_refresh(&made[i]->bitmap, (Rect){0, 0, HT_MAX_SIDE, HT_MAX_SIDE});
  return true;
}

Status ht_mask_parts(const Mask* mask, Array* parts) {
  Array runs = {0}, bounds = {0};
  Status status =
      link_runs(&mask->bitmap, &runs) ? number_parts(runs.items, runs.count, &bounds) : HT_OUT_OF_MEMORY;
  if (status == HT_OK && !make_parts(mask, &runs, &bounds, parts)) status = HT_OUT_OF_MEMORY;
  if (status != HT_OK) ht_release_shapes(parts);
  ht_array_free(&runs);
  ht_array_free(&bounds);
  return status;
}
