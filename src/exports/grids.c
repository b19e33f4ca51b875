// Exports for grids.
#include "base/sort.h"
#include "exports/exports.h"
#include "queries/cells.h"
#include "queries/overlap.h"

// Each tile is its value, its shape's address or 0, its layer, its options and its one-way direction.
HT_EXPORT(grid) int ht_export_grid(const double* in, const double* tiles, uint32_t count) {
  Tile* read = ht_allocate(count, sizeof(Tile));
  if (!read) return -HT_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count; i++, tiles += 6) {
    read[i] = (Tile){ht_read_vec(tiles + 4), ht_read_shape(tiles + 1), (uint32_t)tiles[0], (uint32_t)tiles[2],
                     (uint32_t)tiles[3]};
  }
  Shape* shape = NULL;
  Status status = ht_grid((int)in[0], (int)in[1], ht_read_vec(in + 2), read, count, &shape);
  ht_release(read);
  return status == HT_OK ? ht_write_address(shape) : -(int)status;
}

HT_EXPORT(grid_write) int ht_export_grid_write(Grid* grid, uint32_t first, uint32_t count) {
  if (count > HT_WINDOW_SIZE / 4 ||
      (uint64_t)first + count > (uint64_t)grid->bitmap.width * (uint64_t)grid->bitmap.height)
    return -HT_BAD_ARGUMENT;
  return ht_grid_write(grid, first, ht_export_window(), count) ? 0 : -HT_OUT_OF_MEMORY;
}

HT_EXPORT(grid_get) uint32_t ht_export_grid_get(const Grid* grid, int column, int row) {
  return ht_grid_value(grid, (Cell){column, row});
}

HT_EXPORT(grid_cell_at) int ht_export_grid_cell_at(const Grid* grid, const double* in) {
  Cell cell = ht_grid_cell_at(grid, ht_read_vec(in));
  ht_write_vec(ht_results, (Vec){cell.column, cell.row});
  return cell.column >= 0 && cell.row >= 0 && cell.column < grid->bitmap.width &&
         cell.row < grid->bitmap.height;
}

typedef struct {
  const Posed* shape;
  Array cells;
  Status status;
} CellsHit;

static bool add_if_hit(Cell cell, const Tile* tile, const Posed* posed, void* context) {
  (void)tile;
  CellsHit* hit = context;
  if (!ht_overlaps(hit->shape, posed, false)) return false;
  Ranked* item = ht_array_push(&hit->cells, sizeof(Ranked));
  if (item)
    *item = (Ranked){cell.row, (uint32_t)cell.column};
  else
    hit->status = HT_OUT_OF_MEMORY;
  return !item;
}

// Lists Ranked items of row and column.
HT_EXPORT(grid_cells_hit)
int ht_export_grid_cells_hit(const Shape* grid, const Shape* shape, const double* in) {
  Posed posed;
  if (!ht_read_posed(&posed, shape, in, 0)) return -HT_NOT_UNIFORM;
  CellsHit hit = {&posed, {0}, HT_OK};
  ht_each_cell(&posed, (Vec){0, 0}, &(Posed){grid, ht_translation((Vec){0, 0}), NULL}, add_if_hit, &hit);
  ht_sort(hit.cells.items, hit.cells.count);
  return ht_write_list(&hit.cells, hit.status);
}
