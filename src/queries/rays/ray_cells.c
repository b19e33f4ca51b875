// The cell walk: a ray through the bits of a mask or a grid.
#include "queries/cells/cell_layout.h"
#include "queries/rays/ray_trace.h"

// A cell walk tests this many rows at once for being empty, while it has at least BAND_MIN_ROWS to go.
enum { BAND_ROWS = 16, BAND_MIN_ROWS = 24 };

// Whether columns x0 to x1 are clear in all of the BAND_ROWS rows from `top` down.
HT_INLINE bool band_is_empty(const Bitmap* bitmap, int top, int x0, int x1) {
  for (; x0 <= x1; x0 = (x0 | 63) + 1) {
    const U64x2* rows = (const U64x2*)(ht_strip(bitmap, x0 >> 6) + top);
    U64x2 any = rows[0];
#pragma unroll
    for (int i = 1; i < BAND_ROWS / 2; i++) any |= rows[i];
    if ((any[0] | any[1]) & ht_bit_range(x0, ht_min_int(x1, x0 | 63))) return false;
  }
  return true;
}

static RayHit trace_tile(const Ray* ray, const Grid* grid, const Tile* tile, Cell cell, double limit) {
  Matrix corner = ht_translation((Vec){cell.column, cell.row} * grid->cell);
  Where ignored;
  return ht_trace_posed(ray, tile->shape, &corner, NULL, limit, &ignored);
}

// A scanline walk. Row by row, it works out the run of columns that the ray, thickened by its margin, passes
// over, and tests them all with one AND. So it takes one step for each row, where a DDA takes one for each
// cell. Lengths are in cells. Columns are kept less a half, so that rounding to nearest rounds them down.
typedef struct {
  Vec run, step;           // the ends of the run in row y, and how far they move from one row to the next
  Vec leftmost, rightmost; // the limits of any run, each twice over
  int y, step_y, rows;     // `rows` counts those still to do, including row y
} RowWalk;

HT_INLINE I32x4 columns_of(const RowWalk* walk, Vec run) {
  return ht_whole(ht_least(ht_most(run, walk->leftmost), walk->rightmost));
}

HT_INLINE void skip_rows(RowWalk* walk, int count) {
  walk->rows -= count;
  walk->y += walk->step_y * count;
  walk->run += count == 1 ? walk->step : walk->step * count;
}

// Goes on to the next row in which the run has a set bit. Returns the column of the first that the ray comes
// to, or -1 at the end of the walk.
HT_INLINE int next_solid_row(RowWalk* walk, const Bitmap* bitmap, bool rightward) {
  while (walk->rows > 0) {
    int later = 0;
    if (walk->rows >= BAND_MIN_ROWS) {
      Vec end = walk->run + walk->step * (BAND_ROWS - 1);
      I32x4 x = columns_of(walk, (Vec){ht_least(walk->run, end).x, ht_most(walk->run, end).y});
      if (band_is_empty(bitmap, ht_min_int(walk->y, walk->y + walk->step_y * (BAND_ROWS - 1)), x[0], x[2])) {
        skip_rows(walk, BAND_ROWS);
        continue;
      }
      later = walk->rows - BAND_ROWS;
    }
    for (; walk->rows > later; skip_rows(walk, 1)) {
      I32x4 x = columns_of(walk, walk->run);
      HT_ASSERT(x[0] >= 0 && x[0] <= x[2] && x[2] < bitmap->width && walk->y >= 0 &&
                walk->y < bitmap->height);
      if ((x[0] ^ x[2]) < 64) {
        uint64_t bits = ht_strip(bitmap, x[0] >> 6)[walk->y] & ht_bit_range(x[0], x[2]);
        if (bits) return (x[0] & ~63) + (rightward ? __builtin_ctzll(bits) : 63 - __builtin_clzll(bits));
      } else {
        int column = ht_first_in_row(bitmap, walk->y, x[0], x[2], rightward, true);
        if (column >= 0) return column;
      }
    }
  }
  return -1;
}

// Cell i may be hit from anywhere between i - before and i + 1 + after. False if the ray comes near no cell.
HT_INLINE bool begin_walk(RowWalk* walk, const Bitmap* bitmap, const Ray* in_cells, Vec before, Vec after,
                          double limit) {
  const Vec from = in_cells->from, move = in_cells->move, inverse = in_cells->inverse;
  const Box solid = ht_rect_box(bitmap->solid);
  Vec enter, exit, first = from;
  bool meets = ht_clip_ray(from, inverse, (Box){solid.min - before, solid.max + after}, limit, &enter, &exit);
  // Most rays start among the cells, and their first row need not wait for the clipping.
  if (!ht_both((solid.min <= from) & (from < solid.max))) {
    if (!meets || bitmap->count == 0) return false;
    first += move * enter;
  }
  const Comparison backward = inverse < 0;
  const Vec behind = -0.5 - after, ahead = before - 0.5, most = solid.max - 1;
  const Vec start = ht_least(ht_most(first + ht_choose(backward, ahead, behind), solid.min), most);
  const Vec end = ht_least(ht_most(from + move * exit + ht_choose(backward, behind, ahead), solid.min), most);
  const int y = ht_whole(start)[2], step_y = ((I32x4)backward)[2] | 1;
  const Vec slope = move.xx * inverse.yy;
  Vec run = from.xx + ((Vec){-before.y, 1 + after.y} + (ht_rounded(start) - from).yy) * slope;
  *walk = (RowWalk){.run = (Vec){ht_least(run, run.yx).x, ht_most(run, run.yx).y} + (Vec){behind.x, ahead.x},
                    .step = move.xx * ht_abs(inverse).yy,
                    .leftmost = ht_least(start, end).xx,
                    .rightmost = ht_most(start, end).xx,
                    .y = y,
                    .step_y = step_y,
                    .rows = (ht_whole(end)[2] - y) * step_y + 1};
  return true;
}

HT_INLINE Ray in_cells(const Ray* ray, Vec size) {
  const Vec per_cell = 1 / size;
  return (Ray){.from = ray->from * per_cell, .move = ray->move * per_cell, .inverse = ray->inverse * size};
}

HT_INLINE RayHit trace_cell(const Ray* ray, Vec size, Cell cell) {
  const Vec corner = {cell.column, cell.row};
  return ht_ray_box(ray, (Box){corner * size, (corner + 1) * size});
}

// The whole walk, with shaped, filtered and overhanging tiles, and ties.
HT_NOINLINE static RayHit walk_all_cells(const Ray* given, const Shape* shape, const TileFilter* filter,
                                         double limit, Where* where) {
  const CellLayout cells = ht_cell_layout(shape);
  Ray ray = *given;
  ray.from -= cells.origin;
  const Ray scaled = in_cells(&ray, cells.size);
  const Box overhang = cells.tiled ? cells.grid->overhang : (Box){0};
  const Vec before = (ray.margin - overhang.min) / cells.size,
            after = (ray.margin + overhang.max) / cells.size;
  const bool rightward = ray.inverse.x > 0;
  RayHit best = ht_ray_miss();
  RowWalk walk;
  if (!ht_both(ray.margin < cells.size * HT_WIDEST_MARGIN)) return ht_ray_unsure(0);
  if (!begin_walk(&walk, cells.bitmap, &scaled, before, after, limit)) return best;
  for (int x; (x = next_solid_row(&walk, cells.bitmap, rightward)) >= 0; skip_rows(&walk, 1)) {
    while (x >= 0) {
      Cell cell = {.column = x, .row = walk.y};
      const Tile* tile = cells.tiled ? ht_grid_tile(cells.grid, cell) : NULL;
      RayHit hit = ht_ray_miss();
      if (!tile || ht_tile_passes(tile, filter))
        hit = !tile || ht_fills_cell(cells.grid, tile) ? trace_cell(&ray, cells.size, cell)
                                                       : trace_tile(&ray, cells.grid, tile, cell, limit);
      if (ht_keep_first(&best, hit, &ray) && cells.grid) where->cell = cell;
      if (best.time < 0) return best;
      // The walk goes on only as far as the best hit, for any that ties with it or overhangs it.
      limit = ht_ray_horizon(&ray, &best, limit);
      Vec last = scaled.from + scaled.move * limit;
      if (rightward)
        walk.rightmost = ht_most(ht_least(walk.rightmost, last.xx + (before.x - 0.5)), walk.leftmost);
      else
        walk.leftmost = ht_least(ht_most(walk.leftmost, last.xx - (after.x + 0.5)), walk.rightmost);
      double more = walk.step_y > 0 ? last.y + before.y - walk.y : walk.y + 1 + after.y - last.y;
      walk.rows = (int)ht_clamp(more, 0, walk.rows - 1) + 1;
      I32x4 ends = columns_of(&walk, walk.run);
      x = ht_first_in_row(cells.bitmap, walk.y, rightward ? x + 1 : ends[0], rightward ? ends[2] : x - 1,
                          rightward, true);
    }
  }
  return best;
}

// Mostly the first solid cell settles it. A sure hit on a full cell is clear of its corners, so no other can
// tie.
RayHit ht_trace_cells(Vec from, Vec move, Vec inverse, double margin, const Shape* shape,
                      const TileFilter* filter, double limit, Where* where) {
  HT_FAST_PATH("cell walk");
  const CellLayout cells = ht_cell_layout(shape);
  const Ray ray = {.from = from - cells.origin, .move = move, .inverse = inverse, .margin = margin};
  const Ray scaled = in_cells(&ray, cells.size);
  const Vec spare = margin * (1 / cells.size);
  if (ht_both(spare < HT_WIDEST_MARGIN) && !ht_overhangs(&cells)) {
    RowWalk walk;
    if (!begin_walk(&walk, cells.bitmap, &scaled, spare, spare, limit)) return ht_ray_miss();
    const int x = next_solid_row(&walk, cells.bitmap, inverse.x > 0);
    if (x < 0) return ht_ray_miss();
    const Cell cell = {.column = x, .row = walk.y};
    RayHit hit = trace_cell(&ray, cells.size, cell);
    if (hit.time < INFINITY && hit.feature != HT_NOTHING &&
        (!cells.tiled || ht_cell_verdict(cells.grid, filter, cell) == HT_HIT)) {
      if (cells.grid) where->cell = cell;
      return hit;
    }
  }
  return walk_all_cells(&(Ray){from, move, inverse, margin}, shape, filter, limit, where);
}
