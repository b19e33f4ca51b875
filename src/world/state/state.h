// All that decides a world's later answers, as bytes in the layout of docs/byte-layout.md. Snapshots,
// checksums and the stored format share it, and differ only in how they name shapes. Indexes and caches are
// no part of it.
#pragma once

#include "world/world.h"

// The 32 bits that stand for the original of a body's shape (see ht_original). It is called only when the
// shape differs from the one before.
typedef uint32_t (*ShapeNamer)(Shape* shape, void* context);

typedef struct {
  ShapeNamer name;
  void* context;
  // Else no event counts as told. A checksum leaves that out, so that a peer may skip its visitors while it
  // catches up.
  bool with_told;
  bool skips_resting; // their records are in the world's backdrop
  uint64_t* sum;      // unless NULL, each record is added to this, as checksum.h says, in place of being kept
} Writing;

// Leaves the state in the world's `scratch`. False when memory is out.
bool ht_write_state(World* world, const Writing* writing, uint32_t* length);

// Writes the record of a body that has no trail and no ignore list, and returns its length.
uint32_t ht_write_resting_record(uint8_t* record, const World* world, uint32_t id, uint32_t shape_name);

typedef struct {
  const uint8_t* bytes;
  size_t length;
  Array shapes;     // of Shape*; a shape's name is its index here
  uint32_t version; // of the format
  // For a snapshot: the bytes lack the records of the ids whose bits are set, which the backdrop has.
  Array resting;
  struct Backdrop* backdrop;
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
