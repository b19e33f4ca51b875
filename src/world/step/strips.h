// Bodies sorted into level strips: the table behind the broad phase of a step.
//
// Coordinates are scaled to 16-bit whole numbers that wrap round, so the world needs no bounds, empty space
// and outliers cost nothing, and a vector holds eight of them. Bodies that only seem near are weeded out
// later. A box is cut where it crosses into the next strip or wraps, and a counting sort orders each strip by
// the cell in which an entry's left edge lies. So whatever a box can meet in a strip is one run of memory,
// whatever its size. A body so large that it could meet another twice round the wrap is an outsider, which is
// tested against all.
#pragma once

#include "base/tree.h"

typedef struct {
  Vec scale;
  int column_bits, row_bits;
  uint32_t bodies, builds_left; // it is planned again when these change much, or run out
} Layout;

// On the id of an entry that does not hold its body's top edge, or its left edge. Two bodies that meet do so
// in exactly one pair of entries that share neither mark.
static const uint32_t HT_BELOW = 1U << 31, HT_WRAPPED = 1U << 30, HT_ID_BITS = (1U << 30) - 1;

// All four edges are included.
typedef struct {
  uint16_t x0, y0, x1, y1;
  uint32_t id, cell;
} Entry;

// Bodies cut up, and not yet sorted. Both lists lie in one storage.
typedef struct {
  Entry* entries;
  uint32_t* outsiders;
  uint32_t count, outsider_count;
} Cuts;

typedef struct {
  Layout layout;
  uint16_t *x0, *y0, *x1, *y1; // vector loads may run a little past the last entry
  uint32_t* ids;
  uint32_t* starts; // for each cell, row by row, its first entry
  uint32_t* outsiders;
  uint32_t count, outsider_count;
} Strips;

// How a table is to be made.
typedef struct {
  double strip_height;   // in mean heights of a body: taller strips mean fewer entries, but more tests
  uint32_t most_columns; // that a body may span and be no outsider
} StripRules;

struct HtWorld;

// The table lies in `storage`. False when memory is out.
bool ht_strips_build(Strips* strips, Array* storage, const struct HtWorld* world, const uint32_t* ids,
                     uint32_t count, StripRules rules);

// Cuts bodies by another table's layout, to be looked up in it. False when memory is out.
bool ht_strips_cut(Cuts* cuts, Array* storage, const Layout* layout, const struct HtWorld* world,
                   const uint32_t* ids, uint32_t count);
