// Makes grids, and reads and writes their cells.
#include "shapes/grid.h"

#include "base/memory.h"

// Copies the tiles, appends the default one, and grows the grid's extent by their overhang.
static void add_tiles(Grid* grid, const Tile* tiles, uint32_t count, Shape* solid) {
  Container* container = &grid->container;
  Matrix identity = ht_translation((Vec){0, 0}), last_cell = ht_translation(container->extent.max);
  Box covered = {{0, 0}, grid->cell};
  grid->tile_count = count;
  for (uint32_t i = 0; i <= count; i++) {
    Tile* tile = grid->tiles + i;
    if (i < count) *tile = tiles[i];
    if (!tile->shape) tile->shape = solid;
    ht_adopt(container, tile->shape, &last_cell);
    covered = ht_box_union(covered, ht_child_extent(tile->shape, &identity));
    if (tile->shape->parts > container->shape.parts) container->shape.parts = tile->shape->parts;
    grid->layers |= ht_tile_layer(tile, 0);
    grid->options |= tile->options;
  }
  grid->overhang = (Box){covered.min, covered.max - grid->cell};
  container->extent = (Box){covered.min, container->extent.max + grid->overhang.max};
}

Status ht_grid(int columns, int rows, Vec cell, const Tile* tiles, uint32_t tile_count, Shape** made) {
  for (uint32_t i = 0; i < tile_count; i++) {
    HT_ASSERT(i == 0 || tiles[i - 1].value < tiles[i].value);
    if (tiles[i].shape && tiles[i].shape->nesting >= HT_MAX_NESTING) return HT_TOO_DEEP;
  }
  Shape* solid = ht_box((Box){{0, 0}, cell});
  Box extent = {{0, 0}, {columns * cell.x, rows * cell.y}};
  Grid* grid = solid ? ht_container(HT_GRID, sizeof(Grid) + sizeof(Tile) * (tile_count + 1), extent) : NULL;
  if (grid) {
    grid->cell = cell;
    add_tiles(grid, tiles, tile_count, solid);
  }
  ht_shape_release(solid);
  if (!grid) return HT_OUT_OF_MEMORY;
  grid->value_size = 1;
  grid->values = ht_allocate_zeroed((size_t)columns * (size_t)rows, 1);
  if (!grid->values || !ht_bitmap_init(&grid->bitmap, columns, rows)) {
    ht_shape_release(&grid->container.shape);
    return HT_OUT_OF_MEMORY;
  }
  *made = &grid->container.shape;
  return HT_OK;
}

void ht_grid_free(Grid* grid) {
  for (uint32_t i = 0; i <= grid->tile_count; i++) ht_shape_release(grid->tiles[i].shape);
  ht_bitmap_free(&grid->bitmap);
  ht_release(grid->values);
}

static uint32_t load(const void* values, int size, size_t i) {
  if (size == 1) return ((const uint8_t*)values)[i];
  return size == 2 ? ((const uint16_t*)values)[i] : ((const uint32_t*)values)[i];
}

static void store(void* values, int size, size_t i, uint32_t value) {
  if (size == 1)
    ((uint8_t*)values)[i] = (uint8_t)value;
  else if (size == 2)
    ((uint16_t*)values)[i] = (uint16_t)value;
  else
    ((uint32_t*)values)[i] = value;
}

// Widens every cell's storage if a value with these bits would not fit. False when memory is out.
static bool widen_values(Grid* grid, uint32_t bits) {
  int size = bits > UINT16_MAX ? 4 : 1 + (bits > UINT8_MAX);
  if (size <= grid->value_size) return true;
  size_t count = (size_t)grid->bitmap.width * (size_t)grid->bitmap.height;
  void* wider = ht_allocate(count, (size_t)size);
  if (!wider) return false;
  for (size_t i = 0; i < count; i++) store(wider, size, i, load(grid->values, grid->value_size, i));
  ht_release(grid->values);
  grid->values = wider;
  grid->value_size = size;
  return true;
}

bool ht_grid_write(Grid* grid, uint32_t first, const uint32_t* values, uint32_t count) {
  HT_ASSERT((uint64_t)first + count <= (uint64_t)grid->bitmap.width * (uint64_t)grid->bitmap.height);
  uint32_t all = 0;
  for (uint32_t i = 0; i < count; i++) all |= values[i];
  // Games often set a cell to what it holds already, which need not cost a snapshot anything.
  if (count == 1 && ht_grid_value_at(grid, first) == all) return true;
  Rect region = {(int)first, 0, (int)(first + count), 1};
  if (!widen_values(grid, all) || !ht_begin_change(&grid->container.shape, region)) return false;
  ht_grid_store(grid, first, values, count);
  ht_end_change(&grid->container.shape, region);
  return true;
}

void ht_grid_store(Grid* grid, uint32_t first, const uint32_t* values, uint32_t count) {
  int columns = grid->bitmap.width;
  Rect changed = {0, 0, 0, 0};
  while (count > 0) {
    int x = (int)first % columns, y = (int)first / columns,
        run = ht_min_int(ht_min_int(columns - x, 64), (int)count);
    uint64_t bits = 0;
    for (int i = 0; i < run; i++, count--) {
      bits |= (uint64_t)(*values != 0) << i;
      store(grid->values, grid->value_size, first++, *values++);
    }
    ht_bitmap_write(&grid->bitmap, x, y, bits, ht_low_bits(run));
    changed = ht_rect_union(changed, (Rect){x, y, x + run, y + 1});
  }
  ht_bitmap_refresh(&grid->bitmap, changed);
}

uint32_t ht_grid_value_at(const Grid* grid, uint32_t index) {
  return load(grid->values, grid->value_size, index);
}

uint32_t ht_grid_value(const Grid* grid, Cell cell) {
  if (!ht_bitmap_get(&grid->bitmap, cell.column, cell.row)) return 0;
  return load(grid->values, grid->value_size,
              (size_t)cell.row * (size_t)grid->bitmap.width + (size_t)cell.column);
}

const Tile* ht_grid_tile(const Grid* grid, Cell cell) {
  return grid->tile_count > 0 ? ht_tile_of_value(grid, ht_grid_value(grid, cell)) : grid->tiles;
}

const Tile* ht_tile_of_value(const Grid* grid, uint32_t value) {
  uint32_t low = 0, high = grid->tile_count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (grid->tiles[middle].value == value) return grid->tiles + middle;
    if (grid->tiles[middle].value < value)
      low = middle + 1;
    else
      high = middle;
  }
  return grid->tiles + grid->tile_count;
}

// The index of the cell that holds `at`. Queries place cell i at the rounded product i * size, and rounding
// can make floor(at / size) disagree with that by one, so the quotient is corrected against the products.
static int index_along(double at, double size, int count) {
  double i = ht_clamp(floor(at / size), -1, count);
  return (int)ht_clamp(i - (at < i * size) + (at >= (i + 1) * size), -1, count);
}

Cell ht_grid_cell_at(const Grid* grid, Vec point) {
  return (Cell){index_along(point.x, grid->cell.x, grid->bitmap.width),
                index_along(point.y, grid->cell.y, grid->bitmap.height)};
}

Matrix ht_cell_matrix(const Grid* grid, const Matrix* matrix, Cell cell) {
  Matrix placed = *matrix;
  placed.shift = ht_transform(matrix, (Vec){cell.column * grid->cell.x, cell.row * grid->cell.y});
  return placed;
}
