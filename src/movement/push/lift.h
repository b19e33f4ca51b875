// Moves and turns a body that nothing stops, shoving and carrying others.
#pragma once

#include "movement/walk/mover.h"

// `turn` is in radians about the body's position. The call's records say which bodies were displaced or
// crushed.
void ht_push(MoveCall* call, uint32_t id, uint32_t layers, const MoveRules* rules, Vec move, double turn);
