// What can block a mover within reach of its move. It is gathered once, in the order of the bodies' ids, and
// every stage of the move then probes that short list instead of the world, as Box2D 3's mover does. A probe
// that leaves the gathered region gathers anew.
#pragma once

#include "movement/surroundings/barrier.h"
#include "movement/surroundings/viewpoint.h"

enum {
  HT_MOST_BARRIERS = 256,
  HT_MOST_PIECES = 256,
  HT_POINT_POOL = 8192,
  HT_FEW_BODIES = 32,
  HT_MOST_SETBACKS = 32
};

// One face that a stuck body is sunk in.
typedef struct {
  Vec normal;
  double depth;
  double level;      // of the barrier, along the normal
  double wall_level; // of the blocker itself
  uint32_t body;
} Setback;

typedef struct {
  int count;
  Setback faces[HT_MOST_SETBACKS];
} Setbacks;

typedef struct {
  const Viewpoint* view;
  const Setbacks* setbacks; // NULL unless the mover is stuck

  // The mover, at the origin.
  Box bounds, core;
  double radius;
  double largest;  // its share of ht_largest_number
  double width;    // the shorter side of its bounds
  double longest;  // of the moves that are worth gathering all round for
  bool is_rounded; // it is all that is within `radius` of `core`

  Box covered;   // the positions for which the lists below are complete
  double margin; // how far beyond a probe to gather
  bool has_pixels, has_mask_tiles, has_ledges;
  int mask_count; // of bodies that are masks

  // A body that has too many pieces in reach, or any body that a mover without area might run along a seam
  // of, is left whole to the general search.
  const uint32_t* whole;
  uint32_t whole_count;
  int barrier_count, piece_count, point_count;
  uint32_t few_whole[HT_FEW_BODIES];
  Barrier barriers[HT_MOST_BARRIERS];
  BarrierPieces pieces[HT_MOST_PIECES];
  Vec points[HT_POINT_POOL];
} Surroundings;

// Where a mover's advance ended, and on what.
typedef struct {
  Hit hit; // its time is 1 if nothing blocked
  Vec end;
  double tolerance;
  Cell last_cell; // with the hit's own cell, the corners of the block of cells that was hit: see ht_cell_of
  uint32_t body;  // or HT_NO_BODY
  bool went;      // any distance to speak of
} Advance;

// ---- gather.c

// Starts with nothing gathered. The stages are expected to probe up to `margin` from where the mover starts.
void ht_open_surroundings(Surroundings* around, const Viewpoint* view, double margin);

void ht_gather(Surroundings* around, Vec from, Vec move);

HT_INLINE bool ht_is_covered(const Surroundings* around, Vec from, Vec move) {
  return ht_box_holds(around->covered, ht_box_sweep((Box){from, from}, move));
}

// Makes the lists complete for a move, until the next probe.
HT_INLINE void ht_cover(Surroundings* around, Vec from, Vec move) {
  if (!ht_is_covered(around, from, move)) ht_gather(around, from, move);
}

// Whether nothing at all has been gathered round a move.
HT_INLINE bool ht_is_open_air(const Surroundings* around, Vec from, Vec move) {
  return ht_is_covered(around, from, move) && around->barrier_count == 0 && around->whole_count == 0;
}

// ---- cast.c

// Goes as far as nothing blocks, from a position that overlaps no solid. True if something blocked.
bool ht_advance(Surroundings* around, Vec from, Vec move, Advance* advance);

// The cell that an advance has met, or -1 twice.
Cell ht_cell_of(const Viewpoint* view, const Advance* found);

// Whether a ledge would block a move, whatever solids lie on the way.
bool ht_meets_ledge(Surroundings* around, Vec from, Vec move);

// Puts first the normal of a corner's open face: see queries/search/corner.h.
void ht_expose_face(Surroundings* around, Vec position, double tolerance, Surface* surface);

// Puts a position that rounding has left beside a multiple of 1/256 on it, so that a body that lands on y =
// 200 has y = 200.
HT_INLINE Vec ht_tidied(const Surroundings* around, Vec position) {
  Vec round = ht_floor(position * 256 + 0.5) * (1.0 / 256);
  double slack = HT_TOLERANCE / 8 * (ht_magnitude(position) + around->largest);
  return ht_choose(ht_abs(position - round) <= slack, round, position);
}

// ---- overlap.c. Only the last of these counts ledges.

// A solid that the mover overlaps at a position, or HT_NO_BODY.
uint32_t ht_solid_at(Surroundings* around, Vec position);

// How many loose bodies the mover overlaps, of those that have been gathered as barriers.
uint32_t ht_count_loose_overlaps(const Surroundings* around, Vec position);

// The surface of the piece that the mover is deepest in. False if it overlaps none.
bool ht_deepest_at(Surroundings* around, Vec position, Surface* surface);

// The same of the barriers alone, as they have been gathered. NULL if it overlaps none.
const Barrier* ht_deepest_barrier(const Surroundings* around, Vec position, Surface* deepest);

// Takes `gone`, a distance along a unit direction, past each solid barrier in turn that the mover overlaps
// there.
double ht_pass_barriers(const Surroundings* around, Vec from, Vec direction, double gone);

// How far the mover must go along a unit direction to be clear. If that is over `limit`, some such distance.
double ht_exit_along(Surroundings* around, Vec from, Vec direction, double limit);

// False if the mover surely overlaps no ledge of a body.
bool ht_search_ledges(const Surroundings* around, Vec position, uint32_t body);

HT_INLINE bool ht_may_be_in_ledge(Surroundings* around, Vec position, uint32_t body) {
  ht_cover(around, position, (Vec)0);
  return around->has_ledges && ht_search_ledges(around, position, body);
}

// The core of the blocker's own piece, for a barrier that is a rounded box.
HT_INLINE Box ht_blocker_core(const Surroundings* around, const Barrier* barrier) {
  return (Box){barrier->core.min + around->core.max, barrier->core.max + around->core.min};
}

// The blocker's own piece of a barrier, as a barrier to a point. False unless both are rounded boxes.
HT_INLINE bool ht_blocker_of(const Surroundings* around, const Barrier* barrier, Barrier* blocker) {
  if (barrier->pieces) return false;
  blocker->core = ht_blocker_core(around, barrier);
  blocker->radius = barrier->radius - around->radius;
  blocker->tolerance = barrier->tolerance;
  blocker->inner = ht_box_grow(blocker->core, blocker->radius - blocker->tolerance);
  blocker->pieces = NULL;
  return true;
}

// ---- setback.c

// Lets a stuck mover go on without sinking deeper: each solid that it overlaps is moved back until the two
// only touch. False if that would not keep the mover's centre out of the solids.
bool ht_set_back_overlaps(Surroundings* around, Vec position, Setbacks* setbacks);

// Moves back the barriers that lie behind a face.
void ht_set_back_barriers(Surroundings* around, const Setback* face);
