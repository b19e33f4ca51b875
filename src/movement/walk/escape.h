// The state of a search for a way out of the solids that a mover starts in. For escape.c and its helpers
// only.
#pragma once

#include "movement/walk/stages.h"

enum { HT_MOST_FENCES = 64 };

typedef struct {
  const Mover* mover;
  Surroundings* around;
  Vec from;
  Vec centre, half; // of the mover's bounds
  double tolerance;
  double least; // no way out is shorter: the depth in the deepest piece
  bool buried;  // the centre is in a solid
  bool found;
  Vec push;             // the shortest way out so far
  double length;        // of that push; until one is found, how far to look
  double shortest_shut; // of the pushes that end the overlap but are not open
  // Convex bodies near by, as barriers to the centre. In a crowd they rule most directions out, which would
  // otherwise be followed through the whole of it.
  Barrier* fences;
  int fence_count;
} Escape;

// ---- exits.c: judges one way out

// Takes the fences from the barriers that have been gathered.
void ht_list_fences(Escape* escape);

// Whether the mover's centre is in a solid.
bool ht_is_buried(const Escape* escape);

// Whether a push takes the centre into a solid other than by leaving one that buries it. A path that grazes
// solids on both sides may run along a seam between two bodies, and counts too.
bool ht_crosses_solid(const Escape* escape, const Viewpoint* view, Vec push);

// Whether a push that ends the overlap may be made.
bool ht_is_open_push(const Escape* escape, Vec push);

// Whether no way out can be shorter than the one that has been found.
bool ht_is_shortest(const Escape* escape);

// Keeps the way out along a unit direction if it is open and the shortest yet. False if the overlap goes on
// beyond the length that is of interest.
bool ht_try_direction(Escape* escape, Vec direction);

// ---- pile.c

// How many loose bodies contain the mover's centre.
uint32_t ht_count_loose_buriers(const Escape* escape);

// For a buried mover that overlaps so many loose bodies: how many others are in its pile, or 0 if there is
// none.
uint32_t ht_size_of_pile(const Escape* escape, uint32_t overlaps);

// Finds a way out of a pile that leaves room for the rest of its bodies.
void ht_leave_pile(Escape* escape, uint32_t rest);
