// Stores what each shape was made from, and reads it back through the same constructors, which is why the
// answers are the same to the bit. Nothing derived is stored, so nothing derived has to be trusted.
#include "bytes/shapes.h"

#include "shapes/compound.h"
#include "shapes/figure.h"
#include "shapes/grid.h"
#include "shapes/mask.h"
#include "shapes/polygon.h"

// These numbers are stored, so they must never change.
_Static_assert(HT_SHAPE_CIRCLE == 1 && HT_SHAPE_POLYGON == 6 && HT_SHAPE_GRID == 9 && HT_NON_ZERO == 2,
               "types");
_Static_assert(HT_TILE_LAYER == 1 && HT_TILE_SENSOR_SET == 2 && HT_TILE_SENSOR == 4 && HT_TILE_ONE_WAY == 8 &&
                   HT_TILE_SIGNED_LAYER == 16 && HT_TILE_SIDES == 64,
               "tile options");

enum {
  END_OF_TABLE = 0,
  TILE_OPTIONS = 31 | HT_TILE_SIDES,
  TILE_HAS_SHAPE = 32,
  // The least that each takes, to check a count against the bytes that are left.
  POINT_BYTES = 16,
  PART_BYTES = 52,
  TILE_BYTES = 5,
  // What a table may spend on filling self-crossing polygons: a fixed allowance, and more for each point.
  FILL_ALLOWANCE = 4 * HT_MAX_FILL_WORK,
  FILL_WORK_PER_POINT = 1024,
};

// A few kilobytes of tangled outline can take a tenth of a second to fill, so a table as a whole has a limit
// too. The writer applies it as well, and so never writes what cannot be read.
static Status charge_filling(int64_t* excess, const Shape* shape) {
  if (shape->kind != HT_POLYGON) return HT_OK;
  const Polygon* polygon = (const Polygon*)shape;
  *excess += polygon->fill_work - (int64_t)FILL_WORK_PER_POINT * polygon->figure->count;
  return *excess > FILL_ALLOWANCE ? HT_TOO_TANGLED : HT_OK;
}

static bool has_radius(HtShapeType type) { return type <= HT_SHAPE_CAPSULE; }

// ---- Writing

typedef struct TableSlot {
  const Shape* shape;
  uint32_t index;
} TableSlot;

// The shape's slot, or the empty one where it belongs (linear probing). Addresses never reach the output.
static TableSlot* slot_of(const ShapeTable* table, const Shape* shape) {
  uint32_t at = (uint32_t)((uint64_t)(uintptr_t)shape * 0x9e3779b97f4a7c15 >> 32);
  for (;; at++) {
    TableSlot* slot = table->slots + (at & (table->capacity - 1));
    if (!slot->shape || slot->shape == shape) return slot;
  }
}

// Keeps the hash table at most half full. False when memory is out.
static bool make_room(ShapeTable* table) {
  if (2 * table->count < table->capacity) return true;
  ShapeTable old = *table;
  uint32_t capacity = old.capacity ? 2 * old.capacity : 16;
  TableSlot* slots = ht_allocate_zeroed(capacity, sizeof(TableSlot));
  if (!slots) return false;
  table->slots = slots;
  table->capacity = capacity;
  for (uint32_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].shape) *slot_of(table, old.slots[i].shape) = old.slots[i];
  }
  ht_table_free(&old);
  return true;
}

static void put_figure(Writer* writer, const HtFigure* figure) {
  if (has_radius(figure->type)) ht_put_double(writer, figure->radius);
  if (figure->type == HT_SHAPE_RING) ht_put_double(writer, figure->inner_radius);
  if (figure->type == HT_SHAPE_POLYGON) {
    ht_put(writer, figure->fill_rule, 1);
    ht_put(writer, figure->count, 4);
  }
  for (uint32_t i = 0; i < figure->count; i++) ht_put_vec(writer, ((const Vec*)figure->points)[i]);
}

static void put_compound(Writer* writer, ShapeTable* table, const Compound* compound) {
  ht_put(writer, compound->count, 4);
  for (const Part* part = compound->parts; part < compound->parts + compound->count; part++) {
    ht_put(writer, ht_put_shape(writer, table, part->shape), 4);
    ht_put_vec(writer, part->matrix.x_axis);
    ht_put_vec(writer, part->matrix.y_axis);
    ht_put_vec(writer, part->matrix.shift);
  }
}

static void put_mask(Writer* writer, const Mask* mask) {
  const Bitmap* bitmap = &mask->bitmap;
  const int sizes[6] = {mask->width, mask->height, mask->left, mask->top, bitmap->width, bitmap->height};
  for (int i = 0; i < 6; i++) ht_put(writer, (uint64_t)sizes[i], 2);
  ht_put_vec(writer, mask->container.extent.min);
  ht_put(writer, mask->threshold, 1);
  for (int x = 0; x < bitmap->width; x += 64)
    ht_put_runs(writer, ht_strip(bitmap, x >> 6), (uint32_t)bitmap->height,
                ht_min_int(bitmap->width - x, 64));
}

// Each row has its own width of value, so one large value costs only its row.
static void put_cells(Writer* writer, const Grid* grid) {
  int columns = grid->bitmap.width;
  uint64_t* values = ht_allocate((size_t)columns, sizeof(uint64_t));
  if (!values) ht_keep_status(&writer->status, HT_OUT_OF_MEMORY);
  for (int row = 0; values && row < grid->bitmap.height && writer->status == HT_OK; row++) {
    uint64_t all = 1;
    for (int column = 0; column < columns; column++)
      all |= values[column] = ht_grid_value(grid, (Cell){column, row});
    int bits = 64 - __builtin_clzll(all);
    ht_put(writer, (uint64_t)bits, 1);
    ht_put_runs(writer, values, (uint32_t)columns, bits);
  }
  ht_release(values);
}

static void put_grid(Writer* writer, ShapeTable* table, const Grid* grid) {
  ht_put(writer, (uint64_t)grid->bitmap.width, 2);
  ht_put(writer, (uint64_t)grid->bitmap.height, 2);
  ht_put_vec(writer, grid->cell);
  ht_put(writer, grid->tile_count, 4);
  for (const Tile* tile = grid->tiles; tile < grid->tiles + grid->tile_count; tile++) {
    const Shape* shape = ht_own_tile_shape(grid, tile);
    ht_put(writer, tile->value, 4);
    ht_put(writer, tile->options | (shape ? TILE_HAS_SHAPE : 0), 1);
    if (shape) ht_put(writer, ht_put_shape(writer, table, shape), 4);
    if (tile->options & HT_TILE_LAYER) ht_put(writer, tile->layer, 4);
    if (tile->options & HT_TILE_SIDES)
      ht_put(writer, tile->sides, 1);
    else if (tile->options & HT_TILE_ONE_WAY)
      ht_put_vec(writer, tile->one_way);
  }
  put_cells(writer, grid);
}

uint32_t ht_put_shape(Writer* writer, ShapeTable* table, const Shape* shape) {
  shape = ht_original(shape);
  if (writer->status != HT_OK) return 0;
  const TableSlot* known = table->count > 0 ? slot_of(table, shape) : NULL;
  if (known && known->shape) return known->index;

  const Compound* compound = (const Compound*)shape;
  const Grid* grid = (const Grid*)shape;
  for (uint32_t i = 0; shape->kind == HT_COMPOUND && i < compound->count; i++)
    ht_put_shape(writer, table, compound->parts[i].shape);
  for (uint32_t i = 0; shape->kind == HT_GRID && i < grid->tile_count; i++) {
    if (ht_own_tile_shape(grid, grid->tiles + i)) ht_put_shape(writer, table, grid->tiles[i].shape);
  }

  ht_put(writer, ht_type_of(shape), 1);
  if (shape->kind == HT_COMPOUND)
    put_compound(writer, table, compound);
  else if (shape->kind == HT_GRID)
    put_grid(writer, table, grid);
  else if (shape->kind == HT_MASK)
    put_mask(writer, (const Mask*)shape);
  else
    put_figure(writer, ht_figure_of(shape));
  ht_keep_status(&writer->status, charge_filling(&table->fill_excess, shape));
  if (!ht_keep_status(&writer->status, make_room(table) ? HT_OK : HT_OUT_OF_MEMORY)) return 0;
  *slot_of(table, shape) = (TableSlot){.shape = shape, .index = table->count};
  return table->count++;
}

void ht_end_table(Writer* writer) { ht_put(writer, END_OF_TABLE, 1); }

void ht_table_free(ShapeTable* table) { ht_release(table->slots); }

// ---- Reading. Each get_ function gives the shape that it made, if any, even when the reader has failed.

// Memory for `count` items that take at least `least_bytes` each to store. NULL if the reader fails.
static void* allocate_for(Reader* reader, uint32_t count, uint32_t least_bytes, size_t size) {
  if (!ht_expect_bytes(reader, (uint64_t)count * least_bytes)) return NULL;
  void* items = ht_allocate(count, size);
  if (!items) reader->status = HT_OUT_OF_MEMORY;
  return items;
}

// The least that a run list of so many items takes.
static uint64_t least_run_bytes(int count) { return (uint64_t)(count + HT_LONGEST_RUN - 1) / HT_LONGEST_RUN; }

static int get_side(Reader* reader) { return (int)ht_get(reader, 2, HT_MAX_SIDE); }

Shape* ht_get_shape(Reader* reader, const Array* shapes) {
  uint64_t index = ht_get(reader, 4, UINT32_MAX);
  return ht_expect(reader, index < shapes->count) ? ((Shape**)shapes->items)[index] : NULL;
}

static Shape* get_figure(Reader* reader, HtShapeType type) {
  HtFigure figure = {.type = type, .count = type >= HT_SHAPE_CAPSULE ? 2 : 0};
  if (has_radius(type)) figure.radius = ht_get_double(reader, 0, HT_MAX_COORDINATE);
  if (type == HT_SHAPE_RING) figure.inner_radius = ht_get_double(reader, 0, figure.radius);
  if (type == HT_SHAPE_POLYGON) {
    figure.fill_rule = (HtFillRule)ht_get(reader, 1, HT_NON_ZERO);
    figure.count = (uint32_t)ht_get(reader, 4, HT_MAX_POINTS);
    ht_expect(reader, figure.count >= 3);
  }
  Vec* points = allocate_for(reader, figure.count, POINT_BYTES, sizeof(Vec));
  if (!points) return NULL;
  for (uint32_t i = 0; i < figure.count; i++) points[i] = ht_get_vec(reader, HT_MAX_COORDINATE);
  figure.points = (const HtVec*)points;
  Shape* shape = NULL;
  uint32_t crossing[2];
  if (ht_expect(reader, type != HT_SHAPE_BOX || ht_both(points[1] >= 0)))
    reader->status = ht_figure(&figure, &shape, crossing);
  ht_release(points);
  return shape;
}

static Shape* get_compound(Reader* reader, const Array* shapes) {
  uint32_t count = (uint32_t)ht_get(reader, 4, HT_MAX_PARTS);
  Part* parts = allocate_for(reader, count, PART_BYTES, sizeof(Part));
  if (!parts) return NULL;
  for (Part* part = parts; part < parts + count; part++) {
    part->shape = ht_get_shape(reader, shapes);
    // Rounding can take a turned axis just past the limit on scales.
    part->matrix.x_axis = ht_get_vec(reader, HT_MAX_COORDINATE + 1);
    part->matrix.y_axis = ht_get_vec(reader, HT_MAX_COORDINATE + 1);
    part->matrix.shift = ht_get_vec(reader, HT_MAX_COORDINATE);
  }
  Shape* shape = NULL;
  if (reader->status == HT_OK) reader->status = ht_compound(parts, count, &shape);
  ht_release(parts);
  return shape;
}

static Shape* get_mask(Reader* reader) {
  int width = get_side(reader), height = get_side(reader), left = get_side(reader), top = get_side(reader);
  int columns = get_side(reader), rows = get_side(reader);
  // A part of a mask has its corner anywhere in that mask.
  Vec corner = ht_get_vec(reader, HT_MAX_COORDINATE + HT_MAX_SIDE);
  uint8_t threshold = (uint8_t)ht_get(reader, 1, UINT8_MAX);
  ht_expect(reader, left + columns <= width && top + rows <= height);
  if (!ht_expect_bytes(reader, (uint64_t)(columns + 63) / 64 * least_run_bytes(rows))) return NULL;
  Mask* mask = ht_mask(width, height, corner, (Rect){left, top, left + columns, top + rows});
  if (!mask) {
    reader->status = HT_OUT_OF_MEMORY;
    return NULL;
  }
  mask->threshold = threshold;
  Bitmap* bitmap = &mask->bitmap;
  for (int x = 0; x < columns && reader->status == HT_OK; x += 64) {
    uint64_t* strip = ht_strip(bitmap, x >> 6);
    ht_get_runs(reader, strip, (uint32_t)rows, ht_min_int(columns - x, 64));
    for (int y = 0; y < rows; y++) bitmap->count += (uint32_t)__builtin_popcountll(strip[y]);
  }
  if (reader->status == HT_OK) ht_bitmap_refresh(bitmap, (Rect){0, 0, columns, rows});
  return &mask->container.shape;
}

static Tile get_tile(Reader* reader, const Array* shapes, uint32_t last_value) {
  Tile tile = {.value = (uint32_t)ht_get(reader, 4, UINT32_MAX)};
  uint32_t flags = (uint32_t)ht_get(reader, 1, TILE_OPTIONS | TILE_HAS_SHAPE);
  tile.options = flags & TILE_OPTIONS;
  if (flags & TILE_HAS_SHAPE) tile.shape = ht_get_shape(reader, shapes);
  if (flags & HT_TILE_LAYER) tile.layer = (uint32_t)ht_get(reader, 4, UINT32_MAX);
  if (flags & HT_TILE_SIDES) {
    tile.sides = (uint32_t)ht_get(reader, 1, HT_ALL_SIDES);
    ht_expect(reader, reader->version > 1 && (flags & HT_TILE_ONE_WAY));
  } else if (flags & HT_TILE_ONE_WAY) {
    tile.one_way = ht_get_vec(reader, HT_MAX_COORDINATE);
    ht_expect(reader, fabs(tile.one_way.x) + fabs(tile.one_way.y) > HT_STILL);
  }
  ht_expect(reader, tile.value > last_value);
  ht_expect(reader, !(flags & HT_TILE_SENSOR) || (flags & HT_TILE_SENSOR_SET));
  ht_expect(reader, !(flags & HT_TILE_SIGNED_LAYER) || tile.layer > INT32_MAX);
  return tile;
}

static void get_cells(Reader* reader, Grid* grid) {
  uint32_t columns = (uint32_t)grid->bitmap.width;
  uint64_t* items = allocate_for(reader, columns, 0, sizeof(uint64_t) + sizeof(uint32_t));
  if (!items) return;
  uint32_t* values = (uint32_t*)(items + columns);
  for (uint32_t row = 0; row < (uint32_t)grid->bitmap.height; row++) {
    int bits = (int)ht_get(reader, 1, 32);
    if (ht_expect(reader, bits > 0)) ht_get_runs(reader, items, columns, bits);
    if (reader->status != HT_OK) break;
    uint32_t all = 0;
    for (uint32_t i = 0; i < columns; i++) all |= values[i] = (uint32_t)items[i];
    if (all && !ht_grid_write(grid, row * columns, values, columns)) reader->status = HT_OUT_OF_MEMORY;
  }
  ht_release(items);
}

static Shape* get_grid(Reader* reader, const Array* shapes) {
  int columns = get_side(reader), rows = get_side(reader);
  Vec cell = ht_get_vec(reader, HT_MAX_COORDINATE);
  ht_expect(reader, columns * rows <= HT_MAX_CELLS && ht_both(cell >= 1.0 / HT_MAX_COORDINATE) &&
                        ht_both(cell * (Vec){columns, rows} <= HT_MAX_COORDINATE));
  uint32_t count = (uint32_t)ht_get(reader, 4, HT_MAX_PARTS);
  Tile* tiles = allocate_for(reader, count, TILE_BYTES, sizeof(Tile));
  if (!tiles) return NULL;
  for (uint32_t i = 0; i < count; i++) tiles[i] = get_tile(reader, shapes, i > 0 ? tiles[i - 1].value : 0);
  Shape* shape = NULL;
  if (ht_expect_bytes(reader, (uint64_t)rows * (1 + least_run_bytes(columns))))
    reader->status = ht_grid(columns, rows, cell, tiles, count, &shape);
  ht_release(tiles);
  if (shape) get_cells(reader, (Grid*)shape);
  return shape;
}

static Shape* get_record(Reader* reader, HtShapeType type, const Array* shapes) {
  if (type == HT_SHAPE_MASK) return get_mask(reader);
  if (type == HT_SHAPE_GRID) return get_grid(reader, shapes);
  return type == HT_SHAPE_COMPOUND ? get_compound(reader, shapes) : get_figure(reader, type);
}

void ht_get_table(Reader* reader, Array* shapes) {
  int64_t fill_excess = 0;
  // A reader that has failed gives 0, which ends the table.
  for (uint64_t type; (type = ht_get(reader, 1, HT_SHAPE_GRID)) != END_OF_TABLE;) {
    Shape* shape = get_record(reader, (HtShapeType)type, shapes);
    if (!shape) return;
    Shape** place = ht_array_push(shapes, sizeof(Shape*));
    ht_keep_status(&reader->status, place ? charge_filling(&fill_excess, shape) : HT_OUT_OF_MEMORY);
    if (place)
      *place = shape;
    else
      ht_shape_release(shape);
  }
}
