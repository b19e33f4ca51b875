// What a snapshot or a checksum needs to know of a whole shape: its hash, and the masks and grids in it.
#pragma once

#include "shapes/shape.h"

// Folds a word into a hash. For either argument fixed it is a bijection, so one changed word always changes
// the hash.
static inline uint64_t ht_mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15 + 1;
  return hash ^ hash >> 32;
}

uint64_t ht_mix_vec(uint64_t hash, Vec value);

// A hash of all that the shape and the shapes in it were made from, and of their present pixels and cells. It
// does not depend on addresses or on earlier edits, so a shape read back from bytes has the same. After the
// first call it costs one step for each mask and grid, and allocates nothing.
uint64_t ht_shape_hash(Shape* shape);

// Visits each mask and grid in a shape, itself included, once, in an order that depends only on how the shape
// was made. `visit` must not call this function or ht_shape_hash.
void ht_each_editable(Shape* shape, void (*visit)(Shape* editable, void* context), void* context);
