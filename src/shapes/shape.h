// What every shape has, and the shapes that are a single piece.
#pragma once

#include <stddef.h>

#include "base/status.h"
#include "convex/piece.h"

typedef enum { HT_CONVEX, HT_POLYGON, HT_COMPOUND, HT_MASK, HT_GRID } Kind;

enum {
  HT_ROUND = 1, // holds a circle, capsule or ring, so takes only uniform poses
  HT_THIN = 2,  // holds a piece with no area
  HT_BOX = 4,   // is an upright box with area
};

// The first member of each kind's own struct.
typedef struct {
  uint8_t kind, traits;
  uint8_t nesting;
  uint32_t references;
  uint32_t parts; // nested ones counted each time they appear
  float reach;    // no point, and no number on the way to one, is farther from the origin
} Shape;

// Polygons, compounds, masks and grids: shapes that yield pieces.
typedef struct {
  Shape shape;
  Box extent; // holds the shape whatever edits are made, so nothing that indexes it needs telling of them
} Container;

// A circle round a shape and one inside it.
typedef struct {
  Vec centre;
  Vec radii; // the outer, and the inner or minus infinity
} Circles;

// A circle, ring, capsule, segment, box or small convex polygon.
typedef struct {
  Shape shape;
  int count;
  double radius, hole;
  Vec points[]; // then the normals, and then Circles unless the shape is one
} Convex;

// The origin and the unit square, for queries that need a probe. They are never released.
extern const Shape *const HT_POINT, *const HT_SQUARE;

// Each constructor gives a shape with one reference, or NULL when memory is out.
Shape* ht_convex(const Vec* points, int count, double radius, double hole);
Shape* ht_capsule(Vec from, Vec to, double radius);
Shape* ht_box(Box box);

static inline Piece ht_convex_piece(const Shape* shape) {
  const Convex* convex = (const Convex*)shape;
  return (Piece){convex->points, convex->points + convex->count, convex->count, convex->radius, convex->hole};
}

HT_INLINE Circles ht_circles(const Convex* convex) {
  if (convex->count > 1) return *(const Circles*)(convex->points + 2 * (size_t)convex->count);
  return (Circles){convex->points[0], {convex->radius, convex->hole < 0 ? convex->radius : -INFINITY}};
}

// For the constructors of the other kinds: a zeroed struct of `size` bytes that starts with a Container.
void* ht_container(Kind kind, size_t size, Box extent);

// Notes that a container holds `child` under `matrix`, and takes a reference to it.
void ht_adopt(Container* container, Shape* child, const Matrix* matrix);

static inline Shape* ht_retain(Shape* shape) {
  shape->references++;
  return shape;
}

void ht_shape_release(Shape* shape);

// A box around the shape under `matrix`, whatever edits are made to it.
Box ht_extent(const Shape* shape, const Matrix* matrix);

static inline bool ht_takes_pose(const Shape* shape, const Matrix* matrix) {
  return !(shape->traits & HT_ROUND) || ht_is_collapsed(matrix) || ht_is_uniform(matrix);
}

// The largest number that goes into placing the shape: the tolerance is relative to it.
HT_INLINE double ht_largest_number(const Shape* shape, const Matrix* matrix) {
  return ht_magnitude(matrix->shift) + shape->reach * ht_stretch(matrix);
}
