// The fast path for an upright box that slides among the plain cells of one tile map, and for any shape
// whose bounds meet nothing on the way.
#pragma once

#include "movement/walk/mover.h"

// Makes the move that the stages would, or else returns false and changes nothing.
bool ht_slide_on_tiles(const MoveCall* call, const MoveRequest* request, MoveResult* result);
