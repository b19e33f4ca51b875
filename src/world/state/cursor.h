// Reads the numbers of a world's state, and checks each.
#pragma once

#include "world/state/layout.h"

// Turning a skewed body can take an axis somewhat past the limit on what a game may pass. A body that is
// pushed out of the largest shape at the largest scale ends far past it.
static const double LONGEST_AXIS = 16.0 * HT_MAX_COORDINATE, FARTHEST = 1e24;

// Past the end it gives zeros. `valid` stays false after the first fault.
typedef struct {
  const uint8_t *at, *end;
  bool valid;
} Cursor;

HT_INLINE const uint8_t* take(Cursor* cursor, size_t size) {
  static const uint8_t ZEROS[16] = {0};
  const uint8_t* at = cursor->at;
  if ((size_t)(cursor->end - at) < size) {
    cursor->valid = false;
    return ZEROS;
  }
  cursor->at += size;
  return at;
}

HT_INLINE uint32_t get_word(Cursor* cursor) {
  uint32_t word;
  memcpy(&word, take(cursor, 4), 4);
  return word;
}

static inline double get_double(Cursor* cursor) {
  double number;
  memcpy(&number, take(cursor, 8), 8);
  cursor->valid &= isfinite(number) != 0;
  return number;
}

HT_INLINE Vec get_bounded(Cursor* cursor, double largest) {
  Vec v = *(const UnalignedVec*)take(cursor, 16);
  cursor->valid &= ht_both(ht_abs(v) <= largest);
  return v;
}

static inline Vec get_vec(Cursor* cursor) { return get_bounded(cursor, FARTHEST); }

static inline Vec get_axis(Cursor* cursor) { return get_bounded(cursor, LONGEST_AXIS); }

// An id below `ids`, or 0 after a fault.
static inline uint32_t get_id(Cursor* cursor, uint32_t ids) {
  uint32_t id = get_word(cursor);
  cursor->valid &= id < ids;
  return cursor->valid ? id : 0;
}
