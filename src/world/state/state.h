// All that decides a world's later answers, as bytes in the layout of docs/byte-layout.md. Snapshots,
// checksums and the stored format share it, and differ only in how they name shapes. Indexes and caches are
// no part of it.
#pragma once

#include "world/world.h"

// The 32 bits that stand for the original of a body's shape (see ht_original). It is called only when the
// shape differs from the one before.
typedef uint32_t (*ShapeNamer)(Shape* shape, void* context);

// Leaves the state in the world's `scratch`. Unless `with_told` is set, it counts no event as told. False
// when memory is out.
bool ht_write_state(World* world, ShapeNamer name, void* context, bool with_told, uint32_t* length);

typedef struct {
  const uint8_t* bytes;
  size_t length;
  Shape* const* shapes; // a shape's name is its index here
  uint32_t shape_count;
  uint32_t version; // of the format
} State;

// Does all the allocation that ht_read_state needs, and changes no answer. A new world also needs
// ht_world_keep_extras.
Status ht_reserve_state(World* world, const State* state);

// Puts the world in a state. Bodies that are as they should be keep their places in the indexes. It checks
// each number that it reads: after HT_DAMAGED_BYTES the world is good only for freeing.
Status ht_read_state(World* world, const State* state);

// Whether the parts of a state that has been read agree with one another, as those that a world wrote always
// do.
bool ht_state_is_consistent(const World* world);
