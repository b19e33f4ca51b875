// Splits lists of bodies by their layers, so that the broad phase skips most pairs that their layers rule
// out.
#pragma once

#include "world/broad_phase/candidates.h"

// The union of the bodies' layers, and the union of the layers that they collide with.
Proxy ht_joint_filter(const World* world, BodyList list);

// Moves the bodies whose layers meet the filter's to the front of the list, and returns them.
BodyList ht_meeting(const World* world, BodyList list, Proxy filter);

// Removes from the list, and returns, its largest swarm: bodies of one layer that do not collide with that
// layer, such as bullets, and so cannot pair with each other. The result is empty unless a sample finds a
// swarm that lies in a heap, or is most of the list.
BodyList ht_take_swarm(const World* world, BodyList* list);
