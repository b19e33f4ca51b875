// The cells of a grid, one at a time.
#pragma once

#include "queries/search/search.h"

// Returns true to end the visits. `posed` is the cell's tile under the cell's pose.
typedef bool (*CellVisitor)(Cell cell, const Tile* tile, const Posed* posed, void* context);

// Visits, once each, the cells that pass the grid's filter and that `shape` may touch while it makes `move`.
void ht_each_cell(const Posed* shape, Vec move, const Posed* grid, CellVisitor visit, void* context);
