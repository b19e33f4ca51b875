// Where a moving shape meets a seam it may meet a corner, which has two normals. Only one is of an open face.
#pragma once

#include "queries/search/hit.h"

// Whether the moving shape overlaps a solid at an offset.
typedef bool (*Blocks)(const void* solids, Vec offset);

// Puts first the normal whose face is exposed, rather than covered by a neighbouring piece or body, so that a
// mover does not snag where two tiles join.
void ht_choose_open_face(Blocks blocks, const void* solids, Vec offset, double tolerance, Surface* corner);
