// Takes a ray into each shape's own coordinates, which leaves its times as they are, and finds the pieces to
// give to the ray kernels: by one cell walk for masks and grids, and down the tree for polygons and
// compounds.
#include "queries/ray_trace.h"

#include "queries/cell_layout.h"
#include "shapes/compound.h"
#include "shapes/polygon.h"

// A cell walk tests this many rows at once for being empty, while it has at least BAND_MIN_ROWS to go.
enum { BAND_ROWS = 16, BAND_MIN_ROWS = 24 };

static RayHit trace_posed(const Ray* ray, const Shape* shape, const Matrix* matrix, const TileFilter* filter,
                          double limit, Where* where);

// The time after which nothing can beat `best`, or tie with it.
HT_INLINE double horizon(const Ray* ray, const RayHit* best, double limit) {
  return ht_min(limit, best->time + ray->margin * ht_smaller(ht_abs(ray->inverse)));
}

// When the ray enters and leaves a box, between 0 and `limit`. False if it does not.
HT_INLINE bool clip(Vec from, Vec inverse, Box box, double limit, Vec* enter, Vec* exit) {
  Vec low = (box.min - from) * inverse, high = (box.max - from) * inverse;
  Vec near = ht_most(ht_least(low, high), (Vec)0), far = ht_least(ht_most(low, high), (Vec)limit);
  *enter = ht_most(near, near.yx);
  *exit = ht_least(far, far.yx);
  return enter->x <= exit->x;
}

// ---- Masks and grids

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
  return trace_posed(ray, tile->shape, &corner, NULL, limit, &ignored);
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
      if ((x[0] ^ x[2]) < 64 && !(ht_strip(bitmap, x[0] >> 6)[walk->y] & ht_bit_range(x[0], x[2]))) continue;
      int column = ht_first_in_row(bitmap, walk->y, x[0], x[2], rightward, true);
      if (column >= 0) return column;
    }
  }
  return -1;
}

// Cell i may be hit from anywhere between i - before and i + 1 + after. False if the ray comes near no cell.
HT_INLINE bool begin_walk(RowWalk* walk, const Bitmap* bitmap, const Ray* in_cells, Vec before, Vec after,
                          double limit) {
  const Vec from = in_cells->from, move = in_cells->move, inverse = in_cells->inverse;
  const Box solid = ht_rect_box(bitmap->solid);
  Vec first = from, last = from + move * limit;
  if (ht_box_gap(solid, from) > 0) {
    Vec enter, exit;
    if (!clip(from, inverse, (Box){solid.min - before, solid.max + after}, limit, &enter, &exit))
      return false;
    first = from + move * enter, last = from + move * exit;
  }
  Vec low = ht_least(ht_most(ht_least(first, last) - (after + 0.5), solid.min), solid.max - 1);
  Vec high = ht_most(ht_least(ht_most(first, last) + (before - 0.5), solid.max - 1), solid.min);
  const int top = ht_whole(low)[2], bottom = ht_whole(high)[2], upward = inverse.y < 0;
  const int y = upward ? bottom : top;
  Vec run = from.xx + ((Vec){-before.y, 1 + after.y} + (y - from.y)) * (move.x * inverse.y);
  *walk = (RowWalk){.run = (Vec){ht_smaller(run), ht_larger(run)} + (Vec){-0.5 - after.x, before.x - 0.5},
                    .step = (Vec)(move.x * fabs(inverse.y)),
                    .leftmost = low.xx,
                    .rightmost = high.xx,
                    .y = y,
                    .step_y = 1 - 2 * upward,
                    .rows = bottom - top + 1};
  return bitmap->count > 0;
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
static RayHit walk_all_cells(const Ray* given, const Shape* shape, const TileFilter* filter, double limit,
                             Where* where) {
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
      limit = horizon(&ray, &best, limit);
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
// tie. False in any other case.
HT_INLINE bool walk_to_first_cell(Ray ray, const Shape* shape, const TileFilter* filter, double limit,
                                  RayHit* hit, Where* where) {
  const CellLayout cells = ht_cell_layout(shape);
  ray.from -= cells.origin;
  HT_FAST_PATH("cell walk");
  const Ray scaled = in_cells(&ray, cells.size);
  const Vec margin = ray.margin * (1 / cells.size);
  if (!ht_both(margin < HT_WIDEST_MARGIN) || ht_overhangs(&cells)) return false;
  RowWalk walk;
  *hit = ht_ray_miss();
  if (!begin_walk(&walk, cells.bitmap, &scaled, margin, margin, limit)) return true;
  const int x = next_solid_row(&walk, cells.bitmap, ray.inverse.x > 0);
  if (x < 0) return true;
  const Cell cell = {.column = x, .row = walk.y};
  *hit = trace_cell(&ray, cells.size, cell);
  if (hit->time == INFINITY || hit->feature == HT_NOTHING ||
      (cells.tiled && ht_cell_verdict(cells.grid, filter, cell) != HT_HIT))
    return false;
  if (cells.grid) where->cell = cell;
  return true;
}

// ---- Polygons and compounds

typedef struct {
  const Ray* ray;
  const Shape* shape;
  const Tree* tree;
  double limit;
  RayHit best;
  Where* where;
} TreeWalk;

static void trace_item(TreeWalk* walk, uint32_t id) {
  if (walk->shape->kind == HT_POLYGON) {
    const Trapezoid* cut = (const Trapezoid*)((const Polygon*)walk->shape)->trapezoids.items + id;
    Piece piece = {.points = cut->points, .normals = cut->normals, .count = cut->count};
    ht_keep_first(&walk->best, ht_ray_piece(walk->ray, &piece), walk->ray);
  } else {
    const Part* part = ((const Compound*)walk->shape)->parts + id;
    Where where = ht_nowhere();
    RayHit hit = trace_posed(walk->ray, part->shape, &part->matrix, NULL, walk->limit, &where);
    if (ht_keep_first(&walk->best, hit, walk->ray))
      *walk->where = (Where){.cell = where.cell, .part = (int)id};
  }
  walk->limit = horizon(walk->ray, &walk->best, walk->limit);
}

// Visits the four children of a node in the order in which the ray reaches them.
static void walk_tree(TreeWalk* walk, int level, uint32_t index) {
  const Ray* ray = walk->ray;
  const Quad* quad = ht_tree_quad(walk->tree, level, index);
  double times[4];
  for (uint32_t lane = 0; lane < 4; lane++) {
    Box box = ht_box_grow(ht_bounds_box(ht_quad_lane(quad, lane)), ray->margin);
    Vec enter, exit;
    bool met = !ht_box_is_empty(box) && clip(ray->from, ray->inverse, box, walk->limit, &enter, &exit);
    times[lane] = met ? enter.x : INFINITY;
  }
  for (;;) {
    uint32_t next = 0;
    for (uint32_t lane = 1; lane < 4; lane++) next = times[lane] < times[next] ? lane : next;
    if (times[next] > walk->limit) return;
    times[next] = INFINITY;
    if (level > 0)
      walk_tree(walk, level - 1, 4 * index + next);
    else
      trace_item(walk, ht_tree_id(walk->tree, 4 * index + next));
  }
}

static RayHit trace_tree(const Ray* ray, const Shape* shape, double limit, Where* where) {
  const Tree* tree =
      shape->kind == HT_POLYGON ? &((const Polygon*)shape)->tree : &((const Compound*)shape)->tree;
  TreeWalk walk = {
      .ray = ray, .shape = shape, .tree = tree, .limit = limit, .best = ht_ray_miss(), .where = where};
  if (tree->levels > 0) walk_tree(&walk, tree->levels - 1, 0);
  return walk.best;
}

// ---- Any shape

// For a ray in the shape's own coordinates. Its fields are passed one by one, to stay in registers.
HT_NOINLINE static RayHit trace_local(Vec from, Vec move, Vec inverse, double margin, const Shape* shape,
                                      const TileFilter* filter, double limit, Where* where) {
  const Ray ray = {.from = from, .move = move, .inverse = inverse, .margin = margin};
  const Convex* convex = (const Convex*)shape;
  RayHit hit;
  if (ht_has_cells(shape)) {
    if (walk_to_first_cell(ray, shape, filter, limit, &hit, where)) return hit;
  } else if (shape->kind == HT_CONVEX) {
    if (shape->traits & HT_BOX) return ht_ray_box(&ray, (Box){convex->points[3], convex->points[1]});
    if (convex->count == 1 && convex->hole < 0) return ht_ray_disc(&ray, convex->points[0], convex->radius);
  }
  const Ray stored = {.from = from, .move = move, .inverse = inverse, .margin = margin};
  if (shape->kind == HT_CONVEX) {
    Piece piece = ht_convex_piece(shape);
    return ht_ray_piece(&stored, &piece);
  }
  if (ht_has_cells(shape)) return walk_all_cells(&stored, shape, filter, limit, where);
  return shape->kind == HT_STRETCHED ? ht_ray_unsure(0) : trace_tree(&stored, shape, limit, where);
}

static RayHit trace_posed(const Ray* ray, const Shape* shape, const Matrix* matrix, const TileFilter* filter,
                          double limit, Where* where) {
  const Vec from = ray->from - matrix->shift;
  if (ht_is_unturned(matrix))
    return trace_local(from, ray->move, ray->inverse, ray->margin, shape, filter, limit, where);
  // The search rounds a pose that is nearly uniform to one that is, which this would not.
  if (ht_is_collapsed(matrix) || ((shape->traits & HT_ROUND) && !ht_is_similarity(matrix)))
    return ht_ray_unsure(0);
  const Ray local = ht_ray(ht_unturn(matrix, from), ht_unturn(matrix, ray->move));
  if (ht_is_still(local.move)) return ht_ray_unsure(0);
  RayHit hit = trace_local(local.from, local.move, local.inverse, ray->margin * ht_inverse_stretch(matrix),
                           shape, filter, limit, where);
  if (fabs(hit.time) < INFINITY) hit.normal = ht_transform_normal(matrix, hit.normal);
  return hit;
}

RayHit ht_trace_ray(const Ray* ray, const Posed* posed, double limit, Where* where) {
  const double margin = HT_KERNEL_MARGIN * ht_point_tolerance(ray->from, posed);
  if (ht_is_unturned(&posed->matrix))
    return trace_local(ray->from - posed->matrix.shift, ray->move, ray->inverse, margin, posed->shape,
                       posed->filter, limit, where);
  const Ray thick = {.from = ray->from, .move = ray->move, .inverse = ray->inverse, .margin = margin};
  return trace_posed(&thick, posed->shape, &posed->matrix, posed->filter, limit, where);
}
