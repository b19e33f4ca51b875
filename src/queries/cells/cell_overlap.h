// Fast paths that test a point, circle or upright box against a mask or grid by reading the cells under it.
#pragma once

#include "queries/search/search.h"
#include "queries/search/verdict.h"

// `cells` is the mask or grid. Declines any other `figure`, and a mask or grid that is rotated or mirrored.
Verdict ht_cell_overlap(const Posed* figure, const Posed* cells, bool touching);

// Whether a point is inside, under any pose. Declines a point on the outline.
Verdict ht_point_in_cells(const Posed* cells, Vec point, double tolerance);
