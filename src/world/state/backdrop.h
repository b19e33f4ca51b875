// The static bodies as they stood at one moment, which a world and its snapshots share. A body that has not
// changed since is "resting": snapshots, restores and checksums skip it.
#pragma once

#include "world/world.h"

typedef struct {
  uint64_t hash;      // of the record, without its shape: see ht_hash_record
  uint32_t offset;    // of the record, or HT_NO_BODY if the id has none
  uint32_t next_user; // the next id that has the same shape, or HT_NO_BODY
} BackdropEntry;

// A shape that is or holds a mask or grid, so that its contents may change while its bodies rest.
typedef struct {
  Shape* shape;
  uint64_t hashes; // the sum of its bodies'
  uint32_t first_user;
} EditableShape;

// Snapshots hold counted references to it. A world's pointer does not count, so the last snapshot frees it.
typedef struct Backdrop {
  uint32_t references;
  World* world;       // the world that points to it, or NULL
  Array records;      // of bytes, in the layout of docs/byte-layout.md
  Array entries;      // of BackdropEntry, by id
  Array shapes;       // of Shape*, each with a reference; records name them by index
  Array editables;    // of EditableShape
  uint32_t count;     // of records
  uint64_t fixed_sum; // what the records of all other shapes add to a checksum
} Backdrop;

// Gives a counted reference to the world's backdrop, or NULL if it has too few static bodies to need one. It
// first makes a new one if too many of them are not resting. False when memory is out.
bool ht_hold_backdrop(World* world, Backdrop** held);

// It takes NULL.
void ht_release_backdrop(Backdrop* backdrop);

// Points a world to a backdrop, or to none. If that is a change, no body rests.
void ht_use_backdrop(World* world, Backdrop* backdrop);

// Visits the masks and grids of the resting bodies.
void ht_each_resting_editable(const World* world, void (*visit)(Shape* editable, void* context),
                              void* context);

// What the records of the resting bodies add to a checksum.
uint64_t ht_resting_sum(const World* world);
