// Finds the bodies of a table of strips that others meet.
#pragma once

#include "world/broad_phase/candidates.h"

// Bodies that are looked up among others.
typedef struct {
  BodyList list;
  // Whether the list's extents are swept bounds, as seen by an observer who moves by `drift` (see motion.h).
  // A body that moves straight is then looked up along its line, which covers less.
  bool swept;
  Vec drift;
} Probes;

// The bounds to look a probe up by. If they are to follow a line, it sets `path`, which leads from the
// probe's position back to its start.
HT_INLINE Bounds ht_probe_extent(const World* world, const Probes* probes, uint32_t id, Vec* path) {
  if (!probes->swept || !ht_moves_straight(world, id)) return probes->list.extent[id];
  *path = world->start[id] - world->position[id] + probes->drift;
  return world->extent[id];
}

// Proposes each probe with the bodies that it may meet in a table for lookups. Of the proposals for a pair,
// just one is its first meeting. It leaves out, and returns, the probes that would take more than `budget`
// vector tests.
BodyList ht_look_up_all(Candidates* candidates, const Strips* strips, const Probes* probes, double budget);
