// What changed between the last two steps. It is worked out only when asked for.
#pragma once

#include "queries/sweep.h"
#include "world/world.h"

// A mark on the first id of an old pair. One of the pair's bodies was disabled before the last step, so the
// pair has ended even if that step found it again.
enum { HT_SEVERED = 1 << 30 };

// Fills the world's events: those with a pair now, in the order of the pairs, and then those that only ended.
// False when memory is out.
bool ht_find_events(World* world);

// Notes whether the game was told of a beginning. A beginning that it was never told of is withdrawn: the
// pair gets back its former layers, and a pair without layers reports no end. False if there is no such
// event, or the event is an end.
bool ht_report_event(World* world, uint32_t index, bool told);

// For a state that is about to be read: makes room for its events, and for looking up its pairs.
bool ht_reserve_events(World* world, uint32_t pairs, uint32_t events);

// Marks the pairs of bodies that have been disabled, just before they become the old pairs.
void ht_sever_disabled_pairs(World* world);

// Where two bodies, which may have been removed since, met in the last step. No hit if they did not.
Status ht_impact(World* world, uint32_t a, uint32_t b, Hit* hit);
