// Makes the single-piece shapes, and frees every kind.
#include "shapes/shape.h"

#include "base/memory.h"
#include "shapes/compound.h"
#include "shapes/grid.h"
#include "shapes/mask.h"
#include "shapes/polygon.h"

static const Convex POINT = {.shape = {.kind = HT_CONVEX, .traits = HT_THIN, .references = 1, .parts = 1},
                             .count = 1,
                             .hole = -INFINITY,
                             .points = {{0, 0}}};
static const Convex SQUARE = {
    .shape = {.kind = HT_CONVEX, .traits = HT_BOX, .references = 1, .parts = 1, .reach = 1.5F},
    .count = 4,
    .hole = -INFINITY,
    // Four corners, four normals, and the centre and radii of its Circles.
    .points = {{1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0.5, 0.5}, {0.75, 0.5}}};
const Shape *const HT_POINT = &POINT.shape, *const HT_SQUARE = &SQUARE.shape;

// Converts to a float that is no smaller.
static float rounded_up(double reach) { return (float)(reach * (1 + 0x1p-22)); }

static Shape header(Kind kind, double reach) {
  return (Shape){.kind = (uint8_t)kind, .references = 1, .parts = 1, .reach = rounded_up(reach)};
}

static bool is_round(const Shape* shape) { return shape->kind == HT_CONVEX && (shape->traits & HT_ROUND); }

// The HT_STRETCHED header before a round shape.
static Container* stretched_of(const Shape* round) { return (Container*)round - 1; }

static Circles circles_of(const Convex* convex) {
  Vec sum = {0, 0};
  for (int i = 0; i < convex->count; i++) sum += convex->points[i];
  Vec centre = sum / convex->count;
  double outer = 0, inner = INFINITY;
  for (int i = 0; i < convex->count; i++) {
    outer = ht_max(outer, ht_length(convex->points[i] - centre));
    inner = ht_min(inner, ht_dot(convex->points[convex->count + i], convex->points[i] - centre));
  }
  return (Circles){.centre = centre, .radii = (Vec){outer, inner} + convex->radius};
}

Shape* ht_convex(const Vec* points, int count, double radius, double hole) {
  HT_ASSERT(count >= 1 && radius >= 0 && hole <= radius);
  double reach = 0;
  for (int i = 0; i < count; i++) reach = ht_max(reach, ht_length(points[i]));
  int edges = count > 1 ? count : 0;
  size_t before = radius > 0 ? sizeof(Container) : 0;
  char* block =
      ht_allocate_zeroed(1, before + sizeof(Convex) + sizeof(Vec) * (size_t)(count > 1 ? 2 * count + 2 : 1));
  if (!block) return NULL;
  Convex* convex = (Convex*)(block + before);
  convex->shape = header(HT_CONVEX, reach + radius);
  convex->count = count;
  convex->radius = radius;
  convex->hole = hole > 0 ? hole : HT_NO_HOLE;
  for (int i = 0; i < count; i++) convex->points[i] = points[i];
  for (int i = 0; i < edges; i++)
    convex->points[count + i] = ht_edge_normal(points[i], points[(i + 1) % count]);
  if (count > 1) *(Circles*)(convex->points + 2 * (size_t)count) = circles_of(convex);
  if (radius > 0) {
    Container* stretched = (Container*)block;
    Matrix identity = ht_translation((Vec){0, 0});
    stretched->shape = header(HT_STRETCHED, reach + radius * (1 + HT_STRETCHED_ERROR));
    stretched->shape.references = 0;
    stretched->shape.traits = convex->shape.traits = HT_ROUND;
    stretched->extent = ht_extent(&stretched->shape, &identity);
  } else if (count <= 2) {
    convex->shape.traits = HT_THIN;
  }
  return &convex->shape;
}

Shape* ht_capsule(Vec from, Vec to, double radius) {
  return ht_convex((Vec[]){from, to}, ht_magnitude(to - from) < HT_STILL ? 1 : 2, radius, 0);
}

Shape* ht_box(Box box) {
  if (ht_min(box.max.x - box.min.x, box.max.y - box.min.y) < HT_STILL) return ht_capsule(box.min, box.max, 0);
  Vec corners[8];
  Shape* shape = ht_convex(ht_box_piece(box, corners).points, 4, 0, 0);
  if (shape) shape->traits |= HT_BOX;
  return shape;
}

void* ht_container(Kind kind, size_t size, Box extent) {
  Container* container = ht_allocate_zeroed(1, size);
  if (!container) return NULL;
  *container = (Container){.shape = header(kind, ht_box_is_empty(extent) ? 0 : ht_box_reach(extent)),
                           .extent = extent};
  if (kind == HT_MASK || kind == HT_GRID) container->shape.traits = HT_EDITABLE;
  return container;
}

void ht_adopt(Container* container, Shape* child, const Matrix* matrix) {
  Shape* shape = &container->shape;
  shape->traits |= child->traits & (HT_ROUND | HT_THIN | HT_EDITABLE);
  shape->nesting = (uint8_t)ht_max_int(shape->nesting, child->nesting + 1);
  shape->reach =
      (float)ht_max(shape->reach, rounded_up(ht_length(matrix->shift) + child->reach * ht_stretch(matrix)));
  ht_retain(child);
}

void ht_shape_release(Shape* shape) {
  HT_ASSERT(!shape || shape->references > 0);
  if (!shape || --shape->references > 0) return;
  shape = ht_original(shape);
  // A round shape and its stretched header count their references apart, and share one block.
  Shape* block = is_round(shape) ? &stretched_of(shape)->shape : shape;
  if (shape->references > 0 || block->references > 0) return;
  if (shape->kind == HT_CONVEX) ht_release(((Convex*)shape)->figure);
  if (shape->kind == HT_POLYGON) ht_polygon_free((Polygon*)shape);
  if (shape->kind == HT_COMPOUND) ht_compound_free((Compound*)shape);
  if (shape->kind == HT_MASK) ht_mask_free((Mask*)shape);
  if (shape->kind == HT_GRID) ht_grid_free((Grid*)shape);
  ht_release(block);
}

void ht_release_shapes(Array* shapes) {
  for (uint32_t i = 0; i < shapes->count; i++) ht_shape_release(((Shape**)shapes->items)[i]);
  ht_array_free(shapes);
}

// The bounds of the true ellipses, and room for the corners of the polygon around them. A circle's or ring's
// polygon has edges along its own axes, so it needs no room while those stay aligned.
static Box stretched_extent(const Convex* round, const Matrix* matrix) {
  Vec squared = matrix->x_axis * matrix->x_axis + matrix->y_axis * matrix->y_axis;
  double radius = round->radius * (round->count == 1 && ht_is_aligned(matrix) ? 1 : 1 + HT_STRETCHED_ERROR);
  Vec half = (Vec){sqrt(squared.x), sqrt(squared.y)} * radius;
  Vec from = ht_transform(matrix, round->points[0]),
      to = ht_transform(matrix, round->points[round->count - 1]);
  return (Box){ht_least(from, to) - half, ht_most(from, to) + half};
}

Box ht_extent(const Shape* shape, const Matrix* matrix) {
  if (ht_is_collapsed(matrix)) return ht_empty_box();
  if (shape->kind == HT_STRETCHED) return stretched_extent(ht_round_of(shape), matrix);
  if (shape->kind != HT_CONVEX) {
    Box extent = ((const Container*)shape)->extent;
    if (ht_box_is_empty(extent)) return extent;
    // A nearly uniform pose scales a radius by its mean scale, so a round part can poke out of the exact box.
    double slack = shape->traits & HT_ROUND ? 2 * HT_UNIFORM * shape->reach * ht_stretch(matrix) : 0;
    return ht_box_grow(ht_transform_box(matrix, extent), slack);
  }
  Piece piece = ht_convex_piece(shape);
  Box box = ht_empty_box();
  for (int i = 0; i < piece.count; i++) box = ht_box_include(box, ht_transform(matrix, piece.points[i]));
  return piece.radius > 0 ? ht_box_grow(box, piece.radius * sqrt(fabs(ht_determinant(matrix)))) : box;
}

Box ht_child_extent(const Shape* shape, const Matrix* matrix) {
  return ht_extent(is_round(shape) ? &stretched_of(shape)->shape : shape, matrix);
}
