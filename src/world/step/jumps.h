// Tells a jump, such as a wrap round the screen, from a move. Fast bodies meet a body that has jumped only
// where it has landed.
#pragma once

#include "world/world.h"

// Restarts the sweep of each body that has jumped: one that is not fast, and has moved many times its own
// size by more than the scroll of the whole world explains. `slow` holds the moving bodies that are not fast
// and the static ones that have moved. `longest_move` gets the most that any of their sweeps then covers
// along an axis. False when memory is out.
bool ht_skip_jumps(World* world, BodyList fast, BodyList slow, double* longest_move);

// Puts those sweeps back, after a step that has failed.
void ht_undo_jumps(World* world);
