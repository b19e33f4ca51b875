// A fast path for a convex shape that turns and a disc, which may stand in for another convex shape.
#pragma once

#include "queries/search/verdict.h"
#include "queries/turning/turning.h"

typedef struct {
  Vec centre;
  Vec move; // less that of the convex shape
  double radius;
  double largest; // as ht_largest_number gives it
  bool bounding;  // it only holds a shape, so reaching it is no hit
} MovingDisc;

// A convex shape that turns about its pose's origin.
typedef struct {
  const Convex* convex;
  Matrix pose, inverse; // at the start; the inverse has no translation
  double shrink;        // from the world's lengths to the shape's own
  double turn;          // in the shape's own coordinates
  double largest;       // as ht_largest_number gives it
} Turner;

// `posed` is a convex shape. False if it is one that ht_sweep_disc cannot take.
bool ht_take_turner(Turner* turner, const Posed* posed, double turn);

// On HT_HIT it fills in `hit` as if the convex shape's pivot stood still, with the normal out of that shape.
// On HT_UNDECIDED a bounding disc may raise `hit->time`, to a time until which the two are apart.
Verdict ht_sweep_disc(const Turner* turner, const MovingDisc* disc, Hit* hit);

// The same for two convex shapes, but with b's pivot still and the normal out of b.
Verdict ht_sweep_as_disc(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, Hit* hit);
