// A tile map: a value for each cell, and the tiles that give some values a shape and options.
#pragma once

#include "shapes/history.h"

// The bits of Tile.options. What a tile does not set comes from the defaults of the query's TileFilter.
enum {
  HT_TILE_LAYER = 1,         // `layer` is set
  HT_TILE_SENSOR_SET = 2,    // the tile says whether it is a sensor,
  HT_TILE_SENSOR = 4,        // and this is the answer
  HT_TILE_ONE_WAY = 8,       // `one_way` is set, or `sides` is
  HT_TILE_SIGNED_LAYER = 16, // `layer` was given as a negative number
  HT_TILE_SIDES = 64,        // with HT_TILE_ONE_WAY: `sides` is set, and `one_way` is zero
};

// Tile.sides has a bit each for left, right, top and bottom, the lowest first.
enum { HT_SIDE_COUNT = 4, HT_ALL_SIDES = 15 };

typedef struct {
  Vec one_way;  // the side from which it blocks
  Shape* shape; // placed at its cell's corner
  uint32_t value, layer, options, sides;
} Tile;

typedef struct {
  Container container;
  Bitmap bitmap;  // which cells are not empty
  Vec cell;       // width and height
  Box overhang;   // how far tiles stick out past a cell's top left (min) and bottom right (max); often zero
  void* values;   // row by row, in as few bytes as the largest value needs
  int value_size; // 1, 2 or 4 bytes
  uint32_t layers, options; // the bitwise OR over all tiles
  History history;
  uint32_t tile_count;
  Tile tiles[]; // sorted by value; an extra one at the end is the solid box for all other values
} Grid;

typedef struct {
  int column, row;
} Cell;

// Which tiles a query sees.
typedef struct {
  uint32_t layers;        // a tile must be in one of these layers
  uint32_t default_layer; // for tiles without HT_TILE_LAYER
  bool default_sensor;    // for tiles without HT_TILE_SENSOR_SET
  bool sensors, one_ways; // whether such tiles are seen
} TileFilter;

// An empty grid. `tiles` are in rising order of value; one without a shape is a solid cell.
Status ht_grid(int columns, int rows, Vec cell, const Tile* tiles, uint32_t tile_count, Shape** made);
void ht_grid_free(Grid* grid);

// Sets `count` cells, row by row, starting at index `first` (row * columns + column). False when memory is
// out.
bool ht_grid_write(Grid* grid, uint32_t first, const uint32_t* values, uint32_t count);

// The same without telling the history, for values that the cells' storage is known to be wide enough for.
void ht_grid_store(Grid* grid, uint32_t first, const uint32_t* values, uint32_t count);

uint32_t ht_grid_value_at(const Grid* grid, uint32_t index);

// 0 outside the grid.
uint32_t ht_grid_value(const Grid* grid, Cell cell);

// The tile of a cell that is not empty.
const Tile* ht_grid_tile(const Grid* grid, Cell cell);
const Tile* ht_tile_of_value(const Grid* grid, uint32_t value);

// The cell that contains a point given in the grid's coordinates. Outside the grid, the column or row is
// clamped to -1 or to one past the last.
Cell ht_grid_cell_at(const Grid* grid, Vec point);

// The pose of a cell's tile, given the grid's.
Matrix ht_cell_matrix(const Grid* grid, const Matrix* matrix, Cell cell);

// The shape that a tile was given, or NULL if it is the solid cell.
static inline Shape* ht_own_tile_shape(const Grid* grid, const Tile* tile) {
  return tile->shape == grid->tiles[grid->tile_count].shape ? NULL : tile->shape;
}

static inline uint32_t ht_tile_layer(const Tile* tile, uint32_t default_layer) {
  return tile->options & HT_TILE_LAYER ? tile->layer : default_layer;
}

// A NULL filter passes every tile.
static inline bool ht_tile_passes(const Tile* tile, const TileFilter* filter) {
  if (!filter) return true;
  bool sensor = tile->options & HT_TILE_SENSOR_SET ? tile->options & HT_TILE_SENSOR : filter->default_sensor;
  return (ht_tile_layer(tile, filter->default_layer) & filter->layers) && (filter->sensors || !sensor) &&
         (filter->one_ways || !(tile->options & HT_TILE_ONE_WAY));
}
