// The union of other shapes, each under its own pose.
#pragma once

#include "base/tree.h"
#include "shapes/shape.h"

typedef struct {
  Matrix matrix;
  Shape* shape;
} Part;

typedef struct {
  Container container;
  Tree tree; // of indices into `parts`; a part that can never be hit is left out
  uint32_t count;
  Part parts[];
} Compound;

// Takes a reference to each part's shape.
Status ht_compound(const Part* parts, uint32_t count, Shape** made);
void ht_compound_free(Compound* compound);
