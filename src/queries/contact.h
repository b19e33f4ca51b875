// Contacts: the push (minimum translation vector) that ends an overlap.
#pragma once

#include "queries/search/obstacle.h"

// For shapes that overlap, or touch. Moving `a` by -distance along the contact's normal ends the overlap, and
// no shorter move in that direction does. For two convex shapes no shorter move does at all.
Touch ht_contact(const Posed* a, const Posed* b);

// Whether the shapes overlap, and if so their contact. Quicker than ht_overlaps followed by ht_contact.
bool ht_find_contact(const Posed* a, const Posed* b, bool touching, Touch* touch);
