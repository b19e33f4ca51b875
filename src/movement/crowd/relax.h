// Pushes a crowd's bodies apart along their contacts.
#pragma once

#include "movement/crowd/contacts.h"

// One sweep over the contacts. It changes the crowd's positions, and pays no heed to walls.
// Returns the longest push.
double ht_relax(ContactList contacts);
