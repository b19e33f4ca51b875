// The header that every shape starts with, and the shapes that are a single convex piece.
#pragma once

#include <stddef.h>

#include "base/memory.h"
#include "base/status.h"
#include "convex/piece.h"

// HT_STRETCHED is a round HT_CONVEX shape under a pose that is not uniform: see stretched.h.
typedef enum { HT_CONVEX, HT_POLYGON, HT_STRETCHED, HT_COMPOUND, HT_MASK, HT_GRID } Kind;

// The bits of Shape.traits.
enum {
  HT_ROUND = 1,    // is or holds a circle, capsule or ring
  HT_THIN = 2,     // holds a piece with no area
  HT_BOX = 4,      // is an axis-aligned box with area
  HT_EDITABLE = 8, // is or holds a mask or grid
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
  Box extent;    // bounds that no edit can outgrow, so the trees that hold the shape never need updating
  uint64_t hash; // see hash.c; 0 until it is asked for
  bool marked;   // only during ht_each_editable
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
  HtFigure* figure;    // see figure.h; NULL in shapes that the core makes for itself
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

static inline Circles ht_circles(const Convex* convex) {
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

// Releases each shape of an array of Shape*, and frees the array.
void ht_release_shapes(Array* shapes);

// Conservative bounds of the shape under `matrix`. They stay valid when a mask or grid is edited.
Box ht_extent(const Shape* shape, const Matrix* matrix);

// The round shape behind an HT_STRETCHED header.
static inline const Convex* ht_round_of(const Shape* stretched) {
  return (const Convex*)((const Container*)stretched + 1);
}

// The shape that the user made, given what ht_shape_under returned.
static inline Shape* ht_original(const Shape* shape) {
  return (Shape*)(shape->kind == HT_STRETCHED ? &ht_round_of(shape)->shape : shape);
}

// What queries must use for a shape under this pose: the shape itself, unless it is a circle, capsule or ring
// that the pose stretches. Every Posed needs it. It takes its own results too, and they can be retained and
// released.
static inline Shape* ht_shape_under(const Shape* shape, const Matrix* matrix) {
  if (!(shape->traits & HT_ROUND) || shape->kind > HT_STRETCHED) return (Shape*)shape;
  Shape* round = ht_original(shape);
  return ht_is_unturned(matrix) || ht_is_uniform(matrix) ? round : &((Container*)round - 1)->shape;
}

// The same for a part or a tile, which an outer pose may yet stretch.
Box ht_child_extent(const Shape* shape, const Matrix* matrix);

// A bound on every coordinate met while placing the shape. Rounding errors, and so tolerances, scale with it.
static inline double ht_largest_number(const Shape* shape, const Matrix* matrix) {
  return ht_magnitude(matrix->shift) + shape->reach * ht_stretch(matrix);
}
