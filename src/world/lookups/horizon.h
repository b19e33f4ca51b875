// The nearest edge in every direction from the origin: the lower envelope of segments, in polar form.
#pragma once

#include "base/memory.h"
#include "base/status.h"
#include "base/vec.h"

// The directions from this sector's to the next one's, in all of which the same line is the nearest.
typedef struct {
  Vec direction; // of any length
  Vec line;      // the points p with dot(line, p) = 1, or zero if the sector is open
  double angle;  // a pseudo-angle from 0 to 4, one for each quadrant
  uint32_t next;
} Sector;

enum { HT_HORIZON_BUCKETS = 512 };

typedef struct {
  Array* sectors; // bytes, holding a list of Sector that is linked in order of angle
  Sector* list;   // the same
  uint32_t count;
  double sliver; // a sector of a smaller angle than this is a crack that rounding left between two edges
  uint32_t work; // steps taken so far
  Status status; // once it is a failure, all calls do nothing
  uint32_t bucket[HT_HORIZON_BUCKETS + 1]; // the sector that holds each of these evenly spaced angles
} Horizon;

// Starts a horizon that is open all round, in the memory of `sectors`.
void ht_horizon_begin(Horizon* horizon, Array* sectors, double sliver);

// Counts one step. False if the horizon has failed, or now does by passing HT_MAX_LIGHT_WORK.
bool ht_horizon_step(Horizon* horizon);

// Adds the part of a line between two directions, which turn by less than half a turn from x towards y.
void ht_horizon_add(Horizon* horizon, Vec from, Vec to, Vec line);

// Whether all between two such directions is closed within the squared distance.
bool ht_horizon_hides(Horizon* horizon, Vec from, Vec to, double squared);

// The last sector only marks the end of the turn.
HT_INLINE bool ht_is_last_sector(const Sector* sector) { return sector->angle == 4; }
