// Puts a world's bodies in the state that their records give.
#pragma once

#include "world/bodies/move_filter.h"
#include "world/state/cursor.h"
#include "world/state/state.h"

// The room that a state's ignore lists need.
static inline size_t ignore_words(const StateHeader* header) {
  return (size_t)header->ignore_lists * HT_IGNORE_HEADER_WORDS + header->ignored_ids;
}

// It skips the bodies that rest both in the world and in the state.
void ht_read_records(Cursor* cursor, World* world, const State* state, const StateHeader* header);
