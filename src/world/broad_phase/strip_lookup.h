// Looks up probes, which are bodies outside a table of strips, among the bodies in it.
#pragma once

#include "world/broad_phase/candidates.h"

// Bodies that are looked up among others.
typedef struct {
  BodyList list;
  // Whether the list's extents are swept bounds, as seen by an observer who moves by `drift` .
  // A body that moves straight is then looked up along its line, which covers less.
  bool swept;
  Vec drift;
} Probes;

// The extent to look a probe up by. For a probe that is looked up along a line it also sets `path`, which
// leads from the probe's position back to its start.
HT_INLINE Bounds ht_probe_extent(const World* world, const Probes* probes, uint32_t id, Vec* path) {
  if (!probes->swept || !ht_moves_straight(world, id)) return probes->list.extent[id];
  *path = world->start[id] - world->position[id] + probes->drift;
  return world->extent[id];
}

// Proposes each probe with the bodies that it may meet in a table for lookups. A pair may be proposed several
// times: see ht_is_first_meeting. Skips, and returns, the probes that would take more than `budget` vector
// tests.
BodyList ht_look_up_all(Candidates* candidates, const Strips* strips, const Probes* probes, double budget);
