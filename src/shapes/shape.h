// The header that every shape starts with, and the shapes that are a single convex piece.
#pragma once

#include <stddef.h>

#include "base/status.h"
#include "convex/piece.h"

typedef enum { HT_CONVEX, HT_POLYGON, HT_COMPOUND, HT_MASK, HT_GRID } Kind;

// The bits of Shape.traits.
enum {
  HT_ROUND = 1, // holds a circle, capsule or ring, so takes only uniform poses
  HT_THIN = 2,  // holds a piece with no area
  HT_BOX = 4,   // is an axis-aligned box with area
};

// The first member of each kind's own struct.
typedef struct HtShape {
  uint8_t kind, traits;
  uint8_t nesting; // how many levels of compounds and grids lie below it
  uint32_t references;
  uint32_t parts; // how many shapes it is made of, nested ones counted each time they appear
  float reach;    // bounding radius about the origin; it covers the offsets of nested poses too
} Shape;

// The header of the shapes that consist of many pieces: polygons, compounds, masks and grids.
typedef struct {
  Shape shape;
  Box extent; // bounds that no edit can outgrow, so the trees that hold the shape never need updating
} Container;

// A bounding circle and an inscribed circle with one centre, for quick rejection and acceptance.
typedef struct {
  Vec centre;
  Vec radii; // x is the outer radius; y is the inner, or minus infinity for a ring
} Circles;

// A circle, ring, capsule, segment, box or small convex polygon.
typedef struct {
  Shape shape;
  int count;
  double radius, hole; // as in Piece
  Vec points[];        // `count` points; then, if there are several, as many edge normals and one Circles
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

// Allocates a zeroed struct of `size` bytes that starts with a Container, or gives NULL.
void* ht_container(Kind kind, size_t size, Box extent);

// Takes a reference to `child`, placed by `matrix`, and adds it to the container's traits, nesting and reach.
void ht_adopt(Container* container, Shape* child, const Matrix* matrix);

static inline Shape* ht_retain(Shape* shape) {
  shape->references++;
  return shape;
}

void ht_shape_release(Shape* shape);

// Conservative bounds of the shape under `matrix`. They stay valid when a mask or grid is edited.
Box ht_extent(const Shape* shape, const Matrix* matrix);

static inline bool ht_takes_pose(const Shape* shape, const Matrix* matrix) {
  return !(shape->traits & HT_ROUND) || ht_is_collapsed(matrix) || ht_is_uniform(matrix);
}

// A bound on every coordinate met while placing the shape. Rounding errors, and so tolerances, scale with it.
HT_INLINE double ht_largest_number(const Shape* shape, const Matrix* matrix) {
  return ht_magnitude(matrix->shift) + shape->reach * ht_stretch(matrix);
}
