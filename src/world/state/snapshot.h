// A world's state at one moment, with the pixels and cells of its shapes, to go back to.
#pragma once

#include "world/world.h"

// It or its world may be freed first. All zeros is an empty one.
typedef struct HtSnapshot {
  Array state;    // of bytes: see state.h
  Array shapes;   // of Shape*, each with a reference
  Array versions; // of Version*: one for each mask and grid in those, and in the shapes of the resting bodies
  Array resting;  // a copy of the world's: the bodies that are in the backdrop and not in `state`
  struct Backdrop* backdrop; // with a reference, or NULL
} Snapshot;

// Overwrites a snapshot, reusing its memory. False when memory is out, and then it is as it was.
bool ht_take_snapshot(World* world, Snapshot* snapshot);

// The snapshot must be of this world. False when memory is out.
bool ht_restore(World* world, const Snapshot* snapshot);

void ht_snapshot_clear(Snapshot* snapshot);
