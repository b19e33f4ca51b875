// The table of shapes in the stored format (docs/byte-layout.md): each shape once, children before their
// parents.
#pragma once

#include "bytes/stream.h"
#include "shapes/shape.h"

// The shapes that have been written. All zeros is an empty table.
typedef struct {
  struct TableSlot* slots; // a hash table from shapes to their indices
  uint32_t count, capacity;
  int64_t fill_excess; // the work of filling its polygons, less what their points allow
} ShapeTable;

// Writes a shape and all that it holds, except those that the table has already, and gives its index. For a
// shape that the table has it writes nothing, so it also looks indices up after ht_end_table.
uint32_t ht_put_shape(Writer* writer, ShapeTable* table, const Shape* shape);

// Marks the end of the table. What follows is the caller's.
void ht_end_table(Writer* writer);
void ht_table_free(ShapeTable* table);

// Reads a whole table into an empty array of Shape*, each with a reference. Whether or not the reader fails,
// the caller passes the array to ht_release_shapes.
void ht_get_table(Reader* reader, Array* shapes);

// Reads an index into the table, and gives that shape without taking a reference. NULL if the reader has
// failed.
Shape* ht_get_shape(Reader* reader, const Array* shapes);
