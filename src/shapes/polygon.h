// Polygons of any outline. One that crosses itself needs a fill rule.
#pragma once

#include "base/tree.h"
#include "shapes/shape.h"
#include "shapes/trapezoids.h"

// A concave polygon, or a convex one too large for a piece.
typedef struct {
  Container container;
  Array trapezoids;
  Tree tree;    // of indices into `trapezoids`
  Shape* whole; // if it is convex, the same outline as one Convex, from which `contact` gets the exact depth
  HtFigure* figure;   // see figure.h
  uint32_t fill_work; // what filling it took, if it crosses itself: at most HT_MAX_FILL_WORK
} Polygon;

// Makes a point or segment if the outline has no area, a Convex if it is small and convex, and else a
// Polygon. On HT_SELF_CROSSING, `crossing` holds the indices of the points at which two crossing edges start.
Status ht_polygon(const Vec* points, uint32_t count, HtFillRule rule, Shape** made, uint32_t crossing[2]);

void ht_polygon_free(Polygon* polygon);

// The corners of a polygon inside an ellipse and within `tolerance` of it. Counts them, and writes them
// unless `points` is NULL.
uint32_t ht_ellipse_points(Vec radii, double tolerance, Vec* points);
