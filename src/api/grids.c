// The public calls on grids.
#include "api/convert.h"
#include "base/sort.h"
#include "queries/cells/cells.h"
#include "queries/overlap.h"

static Grid* as_grid(const HtShape* shape) {
  HT_ASSERT(shape->kind == HT_GRID);
  return (Grid*)shape;
}

static Tile read_tile(const HtTile* tile) {
  Vec one_way = ht_read_vec(&tile->one_way);
  return (Tile){
      .one_way = one_way,
      .shape = tile->shape,
      .value = tile->value,
      .layer = tile->has_layer ? tile->layer : 0,
      .sides = tile->has_sides ? tile->sides : 0,
      .options =
          (tile->has_layer ? HT_TILE_LAYER : 0) | (tile->has_sensor ? HT_TILE_SENSOR_SET : 0) |
          (tile->has_sensor && tile->sensor ? HT_TILE_SENSOR : 0) |
          (ht_is_zero(one_way) ? 0 : HT_TILE_ONE_WAY) |
          (tile->has_sides ? HT_TILE_ONE_WAY | HT_TILE_SIDES : 0) |
          (tile->has_layer && tile->signed_layer && tile->layer > INT32_MAX ? HT_TILE_SIGNED_LAYER : 0),
  };
}

HtStatus hittest_grid(const HtGridDef* def, HtShape** made) {
  Tile* tiles = ht_allocate(def->tile_count, sizeof(Tile));
  if (!tiles) return HT_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < def->tile_count; i++) tiles[i] = read_tile(def->tiles + i);
  Status status =
      ht_grid(def->columns, def->rows, ht_read_vec(&def->cell_size), tiles, def->tile_count, made);
  ht_release(tiles);
  return status;
}

void hittest_grid_def(const HtShape* grid, HtGridDef* def) {
  const Grid* own = as_grid(grid);
  *def = (HtGridDef){.cell_size = {own->cell.x, own->cell.y},
                     .columns = own->bitmap.width,
                     .rows = own->bitmap.height,
                     .tile_count = own->tile_count};
}

bool hittest_grid_tile(const HtShape* grid, uint32_t index, HtTile* tile) {
  if (index >= as_grid(grid)->tile_count) return false;
  const Tile* own = as_grid(grid)->tiles + index;
  *tile = (HtTile){
      .one_way = {own->one_way.x, own->one_way.y},
      .shape = ht_own_tile_shape(as_grid(grid), own),
      .value = own->value,
      .layer = own->layer,
      .sensor = own->options & HT_TILE_SENSOR,
      .has_layer = own->options & HT_TILE_LAYER,
      .has_sensor = own->options & HT_TILE_SENSOR_SET,
      .signed_layer = own->options & HT_TILE_SIGNED_LAYER,
      .has_sides = own->options & HT_TILE_SIDES,
      .sides = (uint8_t)own->sides,
  };
  return true;
}

HtStatus hittest_grid_write(HtShape* grid, uint32_t first, const uint32_t* values, uint32_t count) {
  const Bitmap* cells = &as_grid(grid)->bitmap;
  if ((uint64_t)first + count > (uint64_t)cells->width * (uint64_t)cells->height) return HT_BAD_ARGUMENT;
  return ht_grid_write(as_grid(grid), first, values, count) ? HT_OK : HT_OUT_OF_MEMORY;
}

uint32_t hittest_grid_get(const HtShape* grid, int column, int row) {
  return ht_grid_value(as_grid(grid), (Cell){.column = column, .row = row});
}

bool hittest_grid_cell_at(const HtShape* grid, const HtVec* point, HtCell* cell) {
  const Grid* own = as_grid(grid);
  Cell found = ht_grid_cell_at(own, ht_read_vec(point));
  *cell = (HtCell){.column = found.column, .row = found.row};
  return found.column >= 0 && found.row >= 0 && found.column < own->bitmap.width &&
         found.row < own->bitmap.height;
}

typedef struct {
  const Posed* shape;
  Array cells; // of Ranked: the row, and then the column
  Status status;
} CellsHit;

static bool add_if_hit(Cell cell, const Tile* tile, const Posed* posed, void* context) {
  (void)tile;
  CellsHit* hit = context;
  if (!ht_overlaps(hit->shape, posed, false)) return false;
  Ranked* item = ht_array_push(&hit->cells, sizeof(Ranked));
  if (item)
    *item = (Ranked){.key = cell.row, .index = (uint32_t)cell.column};
  else
    hit->status = HT_OUT_OF_MEMORY;
  return !item;
}

int hittest_grid_cells_hit(const HtShape* grid, const HtShape* shape, const HtPose* pose, HtCell** cells) {
  Posed posed, map = {.shape = grid, .matrix = ht_translation((Vec){0, 0})};
  ht_read_posed(&posed, shape, pose);
  CellsHit hit = {.shape = &posed};
  ht_each_cell(&posed, (Vec){0, 0}, &map, add_if_hit, &hit);
  int length = ht_list_length(&hit.cells, hit.status);
  ht_sort(hit.cells.items, hit.cells.count);
  // A cell is smaller than a ranked item, so the list is rewritten in place.
  *cells = hit.cells.items;
  for (int i = 0; i < length; i++) {
    Ranked item = ((const Ranked*)hit.cells.items)[i];
    (*cells)[i] = (HtCell){.column = (int32_t)item.index, .row = (int32_t)item.key};
  }
  return length;
}
