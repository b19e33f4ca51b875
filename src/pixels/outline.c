// Traces contours along the pixels' edges (crack following), then simplifies them by the Douglas-Peucker
// algorithm, putting corners back wherever the simplified loops would cross.
#include "pixels/outline.h"

#include "pixels/parts.h"
#include "shapes/trapezoids.h"

// How many crossings are mended one by one before the tolerance is halved instead.
enum { MENDED_CROSSINGS = 32 };

// A corner of an exact contour.
typedef struct {
  Vec at;
  bool kept;   // it is part of the simplified outline
  bool closes; // it is the copy of a loop's first corner that ends the loop
} Traced;

static bool add(Array* traced, int x, int y, bool closes) {
  Traced* corner = ht_array_push(traced, sizeof(Traced));
  if (corner) *corner = (Traced){.at = {x, y}, .kept = true, .closes = closes};
  return corner;
}

// The pixel beyond the corner (x, y) in the diagonal direction (dx, dy).
static bool solid_towards(const Bitmap* bitmap, int x, int y, int dx, int dy) {
  return ht_bitmap_get(bitmap, x - (dx < 0), y - (dy < 0));
}

// Follows one contour, starting up the left edge of a pixel and keeping the solid on its right. It marks in
// `passed` each pixel whose left edge it follows, so that no contour is traced twice.
static bool trace_loop(const Bitmap* bitmap, Bitmap* passed, int column, int row, Array* traced) {
  uint32_t first = traced->count;
  int x = column, y = row + 1, dx = 0, dy = -1;
  do {
    x += dx;
    y += dy;
    if (dy < 0) ht_bitmap_write(passed, x, y, 1, 1);
    int turn =
        solid_towards(bitmap, x, y, dx + dy, dy - dx) ? -1 : !solid_towards(bitmap, x, y, dx - dy, dy + dx);
    if (turn == 0) continue;
    if (!add(traced, x, y, false)) return false;
    int turned_x = -dy * turn;
    dy = dx * turn;
    dx = turned_x;
  } while (x != column || y != row + 1 || dy >= 0);
  Vec start = ((Traced*)traced->items)[first].at;
  return add(traced, (int)start.x, (int)start.y, true);
}

static bool trace(const Bitmap* bitmap, Array* traced) {
  Bitmap passed;
  if (!ht_bitmap_init(&passed, bitmap->width, bitmap->height)) return false;
  bool ok = true;
  for (int y = 0; y < bitmap->height && ok; y++) {
    for (int x = ht_bitmap_find(bitmap, 0, y, true); x < bitmap->width && ok;) {
      ok = ht_bitmap_get(&passed, x, y) || trace_loop(bitmap, &passed, x, y, traced);
      x = ht_bitmap_find(bitmap, ht_bitmap_find(bitmap, x, y, false), y, true);
    }
  }
  ht_bitmap_free(&passed);
  return ok;
}

static uint32_t next_kept(const Traced* corners, uint32_t i) {
  for (i++; !corners[i].kept;) i++;
  return i;
}

// One Douglas-Peucker step on the simplified edge that starts at `from`: keeps the skipped corner that is
// farthest from it, if that is beyond the tolerance. True if it kept one.
static bool split_edge(Traced* corners, uint32_t from, double tolerance) {
  uint32_t to = next_kept(corners, from), worst = from;
  Vec edge = corners[to].at - corners[from].at;
  double squared = ht_max(ht_dot(edge, edge), 1);
  for (uint32_t i = from + 1; i < to; i++) {
    Vec away = corners[i].at - corners[from].at;
    double distance = ht_length(ht_along(away, edge, -ht_clamp(ht_dot(away, edge) / squared, 0, 1)));
    if (distance > tolerance) tolerance = distance, worst = i;
  }
  corners[worst].kept = true;
  return worst != from;
}

static void split_all(Traced* corners, uint32_t count, double tolerance) {
  for (uint32_t i = 0; i < count;) {
    if (corners[i].closes)
      i++;
    else if (!split_edge(corners, i, tolerance))
      i = next_kept(corners, i);
  }
}

// Starts each simplified loop with four corners, so that it has area at any tolerance: the first, the one
// farthest from it, and the farthest on each side of the line between those two.
static void start_loops(Traced* corners, uint32_t count) {
  for (uint32_t i = 1; i < count; i++) corners[i].kept = corners[i].closes || corners[i - 1].closes;
  for (uint32_t first = 0; first < count;) {
    uint32_t end = next_kept(corners, first);
    split_edge(corners, first, 0);
    split_edge(corners, next_kept(corners, first), 0);
    split_edge(corners, first, 0);
    first = end + 1;
  }
}

static Status simplify(Traced* corners, uint32_t count, double tolerance) {
  Edge* edges = ht_allocate(count, sizeof(Edge) + sizeof(uint32_t));
  if (!edges) return HT_OUT_OF_MEMORY;
  uint32_t *starts = (uint32_t*)(edges + count), crossing[2];
  start_loops(corners, count);
  tolerance = ht_min(tolerance, HT_MAX_SIDE);
  Status status = HT_SELF_CROSSING;
  for (int attempt = 1; status == HT_SELF_CROSSING; attempt++) {
    split_all(corners, count, tolerance);
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
      if (!corners[i].kept || corners[i].closes) continue;
      starts[total] = i;
      edges[total++] = (Edge){corners[i].at, corners[next_kept(corners, i)].at};
    }
    // A skipped corner is at least half a pixel from its edge. So a tolerance this small skips none, and the
    // exact contours never cross.
    status =
        tolerance < 0.25 ? HT_OK : ht_trapezoids(edges, total, HT_TOLERANCE * HT_MAX_SIDE, NULL, crossing);
    if (status != HT_SELF_CROSSING) break;
    int mended = split_edge(corners, starts[crossing[0]], 0) + split_edge(corners, starts[crossing[1]], 0);
    if (!mended || attempt % MENDED_CROSSINGS == 0) tolerance /= 2;
  }
  ht_release(edges);
  return status;
}

// `place` is the column and row of the part in its mask.
static Status outline_part(const Mask* part, Vec place, double tolerance, Array* traced, Array* corners) {
  traced->count = 0;
  if (!trace(&part->bitmap, traced)) return HT_OUT_OF_MEMORY;
  Traced* all = traced->items;
  Status status = tolerance > 0 && traced->count > 0 ? simplify(all, traced->count, tolerance) : HT_OK;
  for (uint32_t i = 0; i < traced->count && status == HT_OK; i++) {
    if (!all[i].kept || all[i].closes) continue;
    HtCorner* corner = ht_array_push(corners, sizeof(HtCorner));
    if (!corner) return HT_OUT_OF_MEMORY;
    *corner = (HtCorner){
        .x = (int)(all[i].at.x + place.x), .y = (int)(all[i].at.y + place.y), .start = HT_PART_STARTS};
    if (i > 0) corner->start = all[i - 1].closes ? HT_HOLE_STARTS : HT_LOOP_GOES_ON;
  }
  return status;
}

Status ht_mask_outline(const Mask* mask, double tolerance, Array* corners) {
  Array parts = {0}, traced = {0};
  Status status = ht_mask_parts(mask, &parts);
  for (uint32_t i = 0; i < parts.count && status == HT_OK; i++) {
    const Mask* part = ((Mask**)parts.items)[i];
    Vec place = ht_floor(part->origin - mask->container.extent.min + 0.5);
    status = outline_part(part, place, tolerance, &traced, corners);
  }
  ht_array_free(&traced);
  ht_release_shapes(&parts);
  return status;
}
