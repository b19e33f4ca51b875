// Searches a grid for the cells near a shape, treating each cell as a box rather than as its tile's shape.
#include "queries/cells/cells.h"

typedef struct {
  Search search;
  const Posed* grid;
  CellVisitor visit;
  void* context;
} Cells;

static void visit_cell(Search* search, const Leaves* leaves) {
  const Cells* cells = (const Cells*)search;
  const Grid* grid = (const Grid*)cells->grid->shape;
  Cell cell = {leaves->node_b->rect.x0, leaves->node_b->rect.y0};
  const Tile* tile = ht_grid_tile(grid, cell);
  Posed posed = {.shape = tile->shape, .matrix = ht_cell_matrix(grid, &cells->grid->matrix, cell)};
  posed.shape = ht_shape_under(posed.shape, &posed.matrix);
  if (cells->visit(cell, tile, &posed, cells->context)) search->limit = HT_STOP;
}

void ht_each_cell(const Posed* shape, Vec move, const Posed* grid, CellVisitor visit, void* context) {
  HT_ASSERT(grid->shape->kind == HT_GRID);
  Posed probe = *shape;
  // A shape of several pieces would visit a cell once for each, so its bounding box is used instead.
  if (shape->shape->kind != HT_CONVEX) {
    Box box = ht_tight_box(shape);
    if (ht_box_is_empty(box)) return;
    box = ht_box_grow(box, ht_max(ht_tolerance(shape, grid), sqrt(HT_COLLAPSED)));
    probe = (Posed){.shape = HT_SQUARE, .matrix = ht_onto_box(box)};
  }
  Pair pair;
  ht_pair(&pair, &probe, grid, true);
  pair.b.whole_cells = true;
  bool still = ht_is_still(move);
  Path path = ht_path((Vec){0, 0}, still ? (Vec){1, 0} : move);
  Cells cells = {.search = {.visit = visit_cell,
                            .path = still ? NULL : &path,
                            .limit = still ? pair.tolerance : 1,
                            .tolerance = pair.tolerance},
                 .grid = grid,
                 .visit = visit,
                 .context = context};
  ht_search(&cells.search, &pair.a, &pair.b);
}
