// One view of masks and grids, for the fast paths that serve both: a bitmap of equal rectangular cells.
#pragma once

#include "queries/search/verdict.h"
#include "shapes/grid.h"
#include "shapes/mask.h"

typedef struct {
  const Bitmap* bitmap;
  Vec origin, size; // the corner of cell (0, 0) and the size of a cell, in the shape's coordinates
  const Grid* grid; // NULL for a mask, whose cells are its pixels
  bool tiled;       // a set bit may stand for a tile with a shape or options of its own
} CellLayout;

static inline bool ht_has_cells(const Shape* shape) {
  return shape->kind == HT_MASK || shape->kind == HT_GRID;
}

static inline CellLayout ht_cell_layout(const Shape* shape) {
  HT_ASSERT(ht_has_cells(shape));
  const Mask* mask = (const Mask*)shape;
  if (shape->kind == HT_MASK)
    return (CellLayout){.bitmap = &mask->bitmap, .origin = mask->origin, .size = {1, 1}};
  const Grid* grid = (const Grid*)shape;
  return (CellLayout){
      .bitmap = &grid->bitmap, .size = grid->cell, .grid = grid, .tiled = grid->tile_count > 0};
}

// Whether some tile reaches outside its cell.
static inline bool ht_overhangs(const CellLayout* cells) {
  return cells->tiled && !ht_is_zero(cells->grid->overhang.max - cells->grid->overhang.min);
}

// Whether a tile is the plain solid cell.
static inline bool ht_fills_cell(const Grid* grid, const Tile* tile) {
  return tile->shape == grid->tiles[grid->tile_count].shape;
}

// What a cell that is not empty means for something that overlaps its rectangle.
static inline Verdict ht_cell_verdict(const Grid* grid, const TileFilter* filter, Cell cell) {
  const Tile* tile = ht_grid_tile(grid, cell);
  if (!ht_tile_passes(tile, filter)) return HT_MISS;
  return ht_fills_cell(grid, tile) ? HT_HIT : HT_UNDECIDED;
}

// The first column from x0 to x1 of row `y`, from the left or from the right, whose bit is `set`. -1 if there
// is none. The columns and the row must lie inside the bitmap.
static inline int ht_first_in_row(const Bitmap* bitmap, int y, int x0, int x1, bool rightward, bool set) {
  while (x0 <= x1) {
    int strip = (rightward ? x0 : x1) >> 6, left = ht_max_int(x0, strip * 64),
        right = ht_min_int(x1, strip * 64 + 63);
    uint64_t word = ht_strip(bitmap, strip)[y], bits = (set ? word : ~word) & ht_bit_range(left, right);
    if (bits) return strip * 64 + (rightward ? __builtin_ctzll(bits) : 63 - __builtin_clzll(bits));
    x0 = rightward ? right + 1 : x0;
    x1 = rightward ? x1 : left - 1;
  }
  return -1;
}
