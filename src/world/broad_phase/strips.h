// Bodies sorted into horizontal strips: the spatial hash behind the broad phase.
//
// Coordinates are scaled to whole units, chosen so that a typical body is about 110 units by 70. A strip
// is a row of cells. All strips are laid over one circular array of cells, each shifted from the one above by
// the golden ratio of its length (Fibonacci hashing). So the world needs no bounds, empty space costs
// nothing, and a row, a column and a square of bodies all fill the array evenly.
//
// A body's box is cut into an entry for each strip that it crosses, and a counting sort orders the entries by
// the cell of their left edge. Whatever a box can meet in a strip is then one run of memory. Entries keep
// only the low 16 bits of each edge, so that a vector holds eight; the few bodies that seem near only because
// of that are weeded out by the narrow phase.
#pragma once

#include "base/tree.h"

// In units.
enum {
  HT_CELL_BITS = 6,
  HT_STRIP_BITS = 9,
  HT_STRIP_HEIGHT = 1 << HT_STRIP_BITS,
  // Differences between the edges of two entries that meet must fit in 16 signed bits.
  HT_LARGEST_SPAN = (1 << 14) - HT_STRIP_HEIGHT,
  // In a table for lookups, which must start this far to the left of what they look for.
  HT_WIDEST_ENTRY = 4 << HT_CELL_BITS,
};

// Some bodies of a world, and their bounds. Functions that take a list may reorder its ids.
typedef struct {
  uint32_t* ids;
  uint32_t count;
  const Vec* position;  // by id
  const Bounds* extent; // by id, relative to the position
} BodyList;

// The id of sample number `index`. Steps of the golden ratio spread any number of samples over the list.
HT_INLINE uint32_t ht_sample(BodyList list, uint32_t index) {
  return list.ids[(uint64_t)(index * 2654435769U) * list.count >> 32];
}

// One step of a partition: swaps a body with the one at `front`, which moves on.
HT_INLINE void ht_move_to_front(BodyList list, uint32_t index, uint32_t* front) {
  uint32_t id = list.ids[index];
  list.ids[index] = list.ids[*front];
  list.ids[(*front)++] = id;
}

// Removes the first `count` bodies from a list, and returns them.
HT_INLINE BodyList ht_take_front(BodyList* list, uint32_t count) {
  BodyList front = *list;
  front.count = count;
  list->ids += count;
  list->count -= count;
  return front;
}

// On the id of an entry that does not hold its body's top edge, or its left edge. In a table for sweeping,
// two bodies that meet do so in exactly one pair of entries that share neither mark.
static const uint32_t HT_NOT_TOP = 1U << 31, HT_NOT_LEFT = 1U << 30, HT_ID_BITS = (1U << 30) - 1;

typedef struct {
  Vec scale;                   // units to a pixel
  uint32_t length;             // of the circular array, in units: a power of two, and at least 2^16
  uint32_t stride;             // by which each strip is shifted, in units: a whole number of cells
  uint16_t *x0, *y0, *x1, *y1; // of each entry, edges included, with x shifted as its strip is
  uint32_t* ids;               // these five arrays go on past the last entry, with copies of a real one
  uint32_t* starts;            // for each cell, and one more, its first entry
  uint32_t* spare;             // room for an id for each entry
  uint32_t count;              // of entries
  uint32_t oversized;          // bodies that are too large for this scale, and have no entries
} Strips;

// A position in units, modulo 2^32, in lanes 0 and 2. Adding 1.5 * 2^52 leaves a whole number in the low
// bits. The rest of the addend moves the origin, where bodies gather, off the edges of the strips.
HT_INLINE I32x4 ht_in_units(Vec position, Vec scale) {
  return (I32x4)(position * scale + (0x1.8p52 + 0x5555));
}

// The mean width and height of a sample of the bodies, without the two largest.
Vec ht_typical_size(BodyList list);

// Builds a table in `storage`, and moves the oversized bodies to the front of the list. At least one body is
// not oversized. The table is for sweeping if `probe_size` is NULL, and else for lookups of boxes of about
// that size. False when memory is out.
bool ht_strips_build(Strips* strips, Array* storage, BodyList list, const Vec* probe_size);
