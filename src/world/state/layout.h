// What the writer and the reader of a world's state agree on. docs/byte-layout.md gives the layout, which is
// stored, so these numbers never change.
#pragma once

#include <float.h>
#include <string.h>

#include "world/step/motion.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied as they are");
_Static_assert(HT_ENABLED == 1 && HT_STATIC == 2 && HT_FAST == 4 && HT_SENSOR == 8 && HT_TURNING == 16 &&
                   HT_SIGNED_LAYER == 32 && HT_SIGNED_COLLIDES_WITH == 64 && sizeof(BodyPair) == 16,
               "options and pairs are stored as they are");

// The state starts with this. Version 1 has only the fields before `up`.
typedef struct {
  uint32_t touching, ids, pending, free, reusable, trail_entries, trail_uses, pairs, impacts, events;
  HtVec up;
  uint64_t ledge_clock;
  uint32_t ignore_lists, ignored_ids;
} StateHeader;

_Static_assert(sizeof(StateHeader) == 72, "the header has no padding");

// Each id's record starts with a word of these bits.
enum {
  STATE_OPTIONS = 127,
  STATE_LIVE = 1 << 8,
  STATE_REMOVED = 1 << 9,
  STATE_ADDED = 1 << 10,
  STATE_DISABLED = 1 << 11,
  STATE_AIRBORNE = 1 << 12, // version 1 set it for a body that had left the ground in its record
  STATE_NO_SCALE = 1 << 13,
  STATE_NO_ROTATION = 1 << 14,
  STATE_CARRIED = 1 << 15,

  // These say which fields follow. Most bodies have none of them.
  STATE_START = 1 << 16,
  STATE_AXES = 1 << 17,
  STATE_SCALE = 1 << 18,
  STATE_ROTATION = 1 << 19,
  STATE_TURN = 1 << 20,
  STATE_ONE_WAY = 1 << 21,
  STATE_GROUND = 1 << 22,
  STATE_TRAIL = 1 << 23,
  STATE_WEIGHT = 1 << 24,
  STATE_GROUP = 1 << 25,
  STATE_SAW_LEDGES = 1 << 26,
  STATE_FORMER_POSE = 1 << 27,
  STATE_MOVE_LAYERS = 1 << 28,
  STATE_IGNORED = 1 << 29,
  STATE_FIELDS = 0x3fff0000,
  STATE_LIVE_FIELDS = 0x3f000000, // which a removed body never has

  // The bits that a record may have, in this version of the format and in the first.
  STATE_BITS = STATE_FIELDS | 0xff00 | STATE_OPTIONS,
  STATE_BITS_1 = 0xff7f00 | STATE_OPTIONS,
};

// In bytes. An impact and a record may be shorter. Trails and lists of ignored ids are counted apart.
enum {
  LONGEST_RECORD = 248,
  LONGEST_EXTRAS = 104, // the part of a record that holds its Extras
  TRAIL_ENTRY_SIZE = 20,
  LONGEST_IMPACT = 68,
  EVENT_SIZE = 36
};

static const uint32_t NO_SHAPE = UINT32_MAX;

// The name of the shape in the record of a body.
static inline uint32_t ht_record_shape(const uint8_t* record) {
  uint32_t name;
  return memcpy(&name, record + 4, 4), name;
}

// A Vec at any address.
typedef double UnalignedVec __attribute__((ext_vector_type(2), aligned(1), may_alias));

// Unlike ==, it tells 0 from -0.
HT_INLINE bool same_bits(Vec a, Vec b) { return !ht_any_bit((U64x2)a ^ (U64x2)b); }
