// The broad phase: proposes, once each, pairs of bodies among which are all whose bounds and layers meet.
// Every function uses the world's scratch, and has tested all its proposals when it returns.
#pragma once

#include "world/broad_phase/strip_lookup.h"

// A list of the moving set's members, with room for `more`. It lasts until the next call. Its `ids` are
// NULL when memory is out.
BodyList ht_list_moving(World* world, uint32_t more);

void ht_propose_among(Candidates* candidates, BodyList list);

// Pairs of a probe and a target. No body may be both.
void ht_propose_between(Candidates* candidates, Probes probes, BodyList targets);

// Pairs of a probe and a static body where it stands.
void ht_propose_with_statics(Candidates* candidates, Probes probes);
