// Bodies sorted into level strips: the table behind the broad phase of a step.
//
// A body is entered in each strip that it spans, and a counting sort orders each strip by the cell in which
// the body's left edge lies. So whatever a box can meet in a strip is one run of memory. Rows and columns
// wrap round, so the world needs no bounds, and empty space, clusters and outliers cost nothing. A body that
// spans half of the table could meet another twice that way; these few are outsiders, which are tested
// against all.
#pragma once

#include "base/tree.h"

// From positions to cells.
typedef struct {
  Vec origin;
  float per_x, per_y; // cells to a pixel
  int column_bits, row_bits;
  uint32_t widest;              // no entry spans more columns than this after its first
  uint32_t bodies, builds_left; // it is planned again when these change much, or run out
} Layout;

// Vector loads may run this far past the last entry.
enum { HT_ENTRY_PADDING = 16 };

// On the id of an entry in any strip but its body's first. Two bodies share exactly one strip where not both
// have it.
static const uint32_t HT_CONTINUED = 1U << 31;

typedef struct {
  Layout layout;
  float *min_x, *min_y, *max_x, *max_y; // measured from the layout's origin
  uint32_t *ids, *cells;
  uint32_t* starts;        // for each cell, row by row, its first entry
  uint32_t entries, total; // the outsiders come after the entries
} Strips;

// How a table is to be made.
typedef struct {
  double strip_height;   // in mean heights of a body: taller strips mean fewer entries, but more tests
  uint32_t most_columns; // that a body may span and be no outsider
} StripRules;

struct World;

// The table lies in `storage`. False when memory is out.
bool ht_strips_build(Strips* strips, Array* storage, const struct World* world, const uint32_t* ids,
                     uint32_t count, StripRules rules);

// Coordinates in cells, as whole cells. Any rising function would do, as long as it is always this one.
HT_INLINE I32x4 ht_cells_of(F32x4 scaled) {
  return __builtin_convertvector(ht_min4(ht_max4(scaled, ht_splat(-0x1p29F)), ht_splat(0x1p29F)), I32x4);
}

HT_INLINE F32x4 ht_cell_scale(const Layout* layout) {
  return (F32x4){layout->per_x, layout->per_y, layout->per_x, layout->per_y};
}
