// Figures: the shapes that are made from a few numbers or an outline, and remember them.
#pragma once

#include "shapes/shape.h"

// Makes the shape, which keeps a copy of `figure`. On HT_SELF_CROSSING it fills in `crossing`, as ht_polygon
// does.
Status ht_figure(const HtFigure* figure, Shape** made, uint32_t crossing[2]);

// What a shape was made from. NULL for a compound, mask or grid.
const HtFigure* ht_figure_of(const Shape* shape);

HtShapeType ht_type_of(const Shape* shape);
