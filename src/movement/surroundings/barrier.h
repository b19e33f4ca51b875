// A barrier is one convex piece of a blocker in configuration space (Lozano-Perez, "Spatial Planning", 1983):
// the positions at which the mover would overlap that piece. Against barriers, a mover of any shape is a
// point.
#pragma once

#include "queries/search/hit.h"

// A piece of the mover at the origin, a piece of a blocker, and their Minkowski difference.
typedef struct {
  Piece mover, blocker, difference;
} BarrierPieces;

// Boxes, circles and upright capsules against tiles, pixels and each other give a rounded box: all that is
// within `radius` of `core`. Other barriers have `pieces` instead.
typedef struct {
  Box inner; // the bounds, shrunk by the tolerance
  Box core;
  Vec way; // the side from which a ledge blocks, or zero for a solid
  double radius, tolerance;
  BarrierPieces* pieces;
  uint32_t body;
  Where in_mover, in_blocker;
  Cell last_cell; // with `in_blocker.cell`, the corners of the block of cells that the piece stands for
  bool set_back;  // see ht_set_back_overlaps
} Barrier;

// A move, in the forms that casts need.
typedef struct {
  Path path;
  Box swept;
  Vec per_pixel; // time, along each axis
} Cast;

// The move must not be still.
HT_INLINE Cast ht_cast_of(Vec from, Vec move) {
  return (Cast){
      .path = ht_path(from, move), .swept = ht_box_sweep((Box){from, from}, move), .per_pixel = 1 / move};
}

HT_INLINE bool ht_boxes_overlap(Box a, Box b) { return ht_both((a.max > b.min) & (a.min < b.max)); }

// From the nearest point of a box to a point.
HT_INLINE Vec ht_away_from(Box box, Vec point) { return point - ht_least(ht_most(point, box.min), box.max); }

// Whether a position is deeper in a barrier than its tolerance.
HT_INLINE bool ht_is_in_barrier(const Barrier* barrier, Vec position) {
  if (!ht_boxes_overlap(barrier->inner, (Box){position, position})) return false;
  double tolerance = barrier->tolerance, radius = barrier->radius - tolerance;
  if (barrier->pieces)
    return ht_clearance(&barrier->pieces->difference, position, tolerance).distance < -tolerance;
  Vec away = ht_away_from(barrier->core, position);
  return radius <= 0 || ht_dot(away, away) < radius * radius;
}

HT_INLINE bool ht_is_in_solid_barrier(const Barrier* barrier, Vec position) {
  return ht_is_in_barrier(barrier, position) && ht_is_zero(barrier->way);
}

// The barrier as a piece. `corners` has room for four points.
Piece ht_barrier_piece(const Barrier* barrier, Vec* corners);

// If a cast from outside enters the barrier by the time `latest`, sets the time, the surface and `instant` of
// `hit`. The cast's `swept` must overlap the barrier's `inner`.
bool ht_enter_barrier(const Barrier* barrier, const Cast* cast, double latest, Hit* hit);

// How far a position inside a barrier is from its outline, along a unit direction.
double ht_leave_barrier(const Barrier* barrier, Vec position, Vec direction);
