// Takes a ray into each shape's own coordinates, which leaves its times as they are, and finds the pieces to
// give to the ray kernels: by one cell walk for masks and grids, and down the tree for polygons and
// compounds.
#include "queries/ray_trace.h"

#include "queries/cell_layout.h"
#include "shapes/compound.h"
#include "shapes/polygon.h"

// A cell walk tests this many rows at once for being empty, while it has at least BAND_MIN_ROWS to go.
enum { BAND_ROWS = 16, BAND_MIN_ROWS = 24 };

static RayHit trace_child(const Ray* ray, const Shape* shape, const Matrix* matrix, double limit);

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

// The ray against the tile in one cell of a grid that has tiles. `solid` is set if that is a plain full cell.
HT_NOINLINE static RayHit trace_tile(const Ray* ray, const Grid* grid, const TileFilter* filter, Cell cell,
                                     double limit, bool* solid) {
  const Tile* tile = ht_grid_tile(grid, cell);
  *solid = false;
  if (!ht_tile_passes(tile, filter)) return ht_ray_miss();
  *solid = ht_fills_cell(grid, tile);
  if (*solid) return ht_ray_miss();
  Matrix corner = ht_translation((Vec){cell.column, cell.row} * grid->cell);
  return trace_child(ray, tile->shape, &corner, limit);
}

// A scanline walk. Row by row, it works out the run of columns that the ray, thickened by its margin, passes
// over, and tests them all with one AND. So it takes one step for each row, where a DDA takes one for each
// cell. The ray is measured from the corner of cell (0, 0).
HT_INLINE RayHit walk_cells(const Ray* ray, const CellLayout* cells, const TileFilter* filter, double limit,
                            Where* where) {
  const Bitmap* bitmap = cells->bitmap;
  const Grid* grid = cells->grid;
  const bool tiled = cells->tiled;
  const Vec size = cells->size, per_cell = 1 / size;
  // From here on lengths are in cells. Cell i may be hit from anywhere between i - before and i + 1 + after.
  Vec before = per_cell * ray->margin, after = before;
  if (!ht_both(before < HT_WIDEST_MARGIN)) return ht_ray_unsure(0);
  if (tiled) before -= grid->overhang.min * per_cell, after += grid->overhang.max * per_cell;
  const Vec from = ray->from * per_cell, move = ray->move * per_cell, inverse = ray->inverse * size;
  const Box solid = ht_rect_box(bitmap->solid);
  Vec enter, exit;
  if (!clip(from, inverse, (Box){solid.min - before, solid.max + after}, limit, &enter, &exit) ||
      bitmap->count == 0)
    return ht_ray_miss();
  // The cells under the clipped ray. Less a half, rounding to nearest rounds down.
  Vec first = from + move * enter, last = from + move * exit;
  Vec low = ht_least(ht_most(ht_least(first, last) - (after + 0.5), solid.min), solid.max - 1);
  Vec high = ht_most(ht_least(ht_most(first, last) + (before - 0.5), solid.max - 1), solid.min);
  const bool rightward = inverse.x > 0, downward = inverse.y > 0;
  const int top = ht_whole(low)[2], bottom = ht_whole(high)[2], step_y = downward ? 1 : -1;
  int y = downward ? top : bottom, rows = bottom - top + 1;
  // The ends of the run in row y, likewise less a half, and how far they move from one row to the next.
  const double slope = move.x * inverse.y;
  const Vec step = (Vec)(move.x * fabs(inverse.y));
  Vec run = from.xx + ((Vec){-before.y, 1 + after.y} + (y - from.y)) * slope;
  run = (Vec){ht_smaller(run), ht_larger(run)} + (Vec){-0.5 - after.x, before.x - 0.5};
  Vec leftmost = low.xx, rightmost = high.xx;

  RayHit best = ht_ray_miss();
  while (rows > 0) {
    if (rows >= BAND_MIN_ROWS) {
      Vec end = run + step * (BAND_ROWS - 1), band = {ht_least(run, end).x, ht_most(run, end).y};
      I32x4 x = ht_whole(ht_least(ht_most(band, leftmost), rightmost));
      if (band_is_empty(bitmap, downward ? y : y - (BAND_ROWS - 1), x[0], x[2])) {
        rows -= BAND_ROWS, y += step_y * BAND_ROWS, run = end + step;
        continue;
      }
    }
    int later = rows >= BAND_MIN_ROWS ? rows - BAND_ROWS : 0;
    for (; rows > later; rows--, y += step_y, run += step) {
      I32x4 ends = ht_whole(ht_least(ht_most(run, leftmost), rightmost));
      int x0 = ends[0], x1 = ends[2];
      HT_ASSERT(x0 >= 0 && x0 <= x1 && x1 < bitmap->width && y >= 0 && y < bitmap->height);
      if ((x0 ^ x1) < 64 && !(ht_strip(bitmap, x0 >> 6)[y] & ht_bit_range(x0, x1))) continue;
      for (int x; (x = ht_first_in_row(bitmap, y, x0, x1, rightward, true)) >= 0;) {
        Cell cell = {.column = x, .row = y};
        bool full = true;
        RayHit hit;
        if (tiled) hit = trace_tile(ray, grid, filter, cell, limit, &full);
        if (full) hit = ht_ray_box(ray, (Box){(Vec){x, y} * size, ((Vec){x, y} + 1) * size});
        if (hit.time < INFINITY) {
          if (ht_keep_first(&best, hit, ray) && grid) where->cell = cell;
          // A sure hit on a full cell is clear of its corners, so no later cell can tie unless tiles
          // overhang.
          if (best.time < 0 || (full && best.feature != HT_NOTHING && !ht_overhangs(cells))) return best;
          // Otherwise the walk goes on, but only as far as this hit.
          limit = horizon(ray, &best, limit);
          last = from + move * limit;
          if (rightward)
            rightmost = ht_most(ht_least(rightmost, last.xx + (before.x - 0.5)), leftmost);
          else
            leftmost = ht_least(ht_most(leftmost, last.xx - (after.x + 0.5)), rightmost);
          double more = downward ? last.y + before.y - y : y + 1 + after.y - last.y;
          rows = ht_min_int(rows, (int)ht_clamp(more, 0, rows) + 1);
        }
        x0 = rightward ? x + 1 : ht_max_int(x0, ht_whole(leftmost)[0]);
        x1 = rightward ? ht_min_int(x1, ht_whole(rightmost)[0]) : x - 1;
      }
    }
  }
  return best;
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

static RayHit trace_posed(const Ray* ray, const Shape* shape, const Matrix* matrix, const TileFilter* filter,
                          double limit, Where* where);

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

// ---- Any shape

// For a ray in the shape's own coordinates.
HT_INLINE RayHit trace_local(Ray* ray, const Shape* shape, const TileFilter* filter, double limit,
                             Where* where) {
  if (shape->kind == HT_CONVEX) {
    Piece piece = ht_convex_piece(shape);
    return shape->traits & HT_BOX ? ht_ray_box(ray, (Box){piece.points[3], piece.points[1]})
                                  : ht_ray_piece(ray, &piece);
  }
  if (ht_has_cells(shape)) {
    const CellLayout cells = ht_cell_layout(shape);
    ray->from -= cells.origin;
    HT_FAST_PATH("cell walk");
    return walk_cells(ray, &cells, filter, limit, where);
  }
  if (shape->kind == HT_STRETCHED) return ht_ray_unsure(0);
  const Tree* tree =
      shape->kind == HT_POLYGON ? &((const Polygon*)shape)->tree : &((const Compound*)shape)->tree;
  Ray copy = *ray;
  TreeWalk walk = {
      .ray = &copy, .shape = shape, .tree = tree, .limit = limit, .best = ht_ray_miss(), .where = where};
  if (tree->levels > 0) walk_tree(&walk, tree->levels - 1, 0);
  return walk.best;
}

static RayHit trace_posed(const Ray* ray, const Shape* shape, const Matrix* matrix, const TileFilter* filter,
                          double limit, Where* where) {
  Ray local = *ray;
  local.from -= matrix->shift;
  bool turned = !ht_is_unturned(matrix);
  if (turned) {
    // The search rounds a pose that is nearly uniform to one that is, which this would not.
    if (ht_is_collapsed(matrix) || ((shape->traits & HT_ROUND) && !ht_is_similarity(matrix)))
      return ht_ray_unsure(0);
    local = ht_ray(ht_unturn(matrix, local.from), ht_unturn(matrix, ray->move));
    local.margin = ray->margin * ht_inverse_stretch(matrix);
    if (ht_magnitude(local.move) < HT_STILL) return ht_ray_unsure(0);
  }
  RayHit hit = trace_local(&local, shape, filter, limit, where);
  if (turned && fabs(hit.time) < INFINITY) hit.normal = ht_transform_normal(matrix, hit.normal);
  return hit;
}

static RayHit trace_child(const Ray* ray, const Shape* shape, const Matrix* matrix, double limit) {
  Where ignored;
  return trace_posed(ray, shape, matrix, NULL, limit, &ignored);
}

RayHit ht_trace_ray(const Ray* ray, const Posed* posed, double limit, Where* where) {
  Ray thick = *ray;
  thick.margin = HT_KERNEL_MARGIN * ht_point_tolerance(ray->from, posed);
  return trace_posed(&thick, posed->shape, &posed->matrix, posed->filter, limit, where);
}
