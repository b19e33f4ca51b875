// Smooths the normals of contacts between shapes that are not convex.
#pragma once

#include "movement/crowd/contacts.h"

// Leaves alone a pair that has no other neighbour, so that two bodies part exactly as `contact` says.
void ht_smooth_contacts(const Crowd* crowd, ContactList contacts, int sweeps);
