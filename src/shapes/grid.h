// A tile map.
#pragma once

#include "shapes/bitmap.h"
#include "shapes/shape.h"

// The options that a tile sets for itself. For the others its body's count.
enum { HT_TILE_LAYER = 1, HT_TILE_SENSOR_SET = 2, HT_TILE_SENSOR = 4, HT_TILE_ONE_WAY = 8 };

typedef struct {
  Vec one_way;
  Shape* shape; // placed at its cell's corner
  uint32_t value, layer, options;
} Tile;

typedef struct {
  Container container;
  Bitmap bitmap; // which cells are not empty
  Vec cell;
  Box overhang; // what a cell may cover, less the cell itself: (0, 0) twice when every tile stays inside
  void* values; // row by row, in as few bytes as the largest value needs
  int value_size;
  uint32_t layers, options; // of all the tiles together
  uint32_t tile_count;
  Tile tiles[]; // in order of value, and then the solid cell that every other value stands for
} Grid;

typedef struct {
  int column, row;
} Cell;

// Which tiles a query sees.
typedef struct {
  uint32_t layers;        // those in any of these layers
  uint32_t default_layer; // of tiles that set none
  bool default_sensor;    // likewise
  bool sensors, one_ways;
} TileFilter;

// An empty grid. `tiles` are in rising order of value; one without a shape is a solid cell.
Status ht_grid(int columns, int rows, Vec cell, const Tile* tiles, uint32_t tile_count, Shape** made);
void ht_grid_free(Grid* grid);

// Sets `count` cells, row by row from the cell numbered `first`. False when memory is out.
bool ht_grid_write(Grid* grid, uint32_t first, const uint32_t* values, uint32_t count);

// 0 outside the grid.
uint32_t ht_grid_value(const Grid* grid, Cell cell);

// The tile of a cell that is not empty.
const Tile* ht_grid_tile(const Grid* grid, Cell cell);

// The cell that owns a point of the grid's coordinates, or one just outside the grid.
Cell ht_grid_cell_at(const Grid* grid, Vec point);

// The pose of a cell's tile, given the grid's.
Matrix ht_cell_matrix(const Grid* grid, const Matrix* matrix, Cell cell);

static inline uint32_t ht_tile_layer(const Tile* tile, uint32_t default_layer) {
  return tile->options & HT_TILE_LAYER ? tile->layer : default_layer;
}

static inline bool ht_tile_passes(const Tile* tile, const TileFilter* filter) {
  if (!filter) return true;
  bool sensor = tile->options & HT_TILE_SENSOR_SET ? tile->options & HT_TILE_SENSOR : filter->default_sensor;
  return (ht_tile_layer(tile, filter->default_layer) & filter->layers) && (filter->sensors || !sensor) &&
         (filter->one_ways || !(tile->options & HT_TILE_ONE_WAY));
}
