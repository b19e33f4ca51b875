// Picks the constructor for each type of figure. The shape itself cannot say what it was made from: a box of
// no height, a flat polygon and a segment all become the same two points.
#include "shapes/figure.h"

#include "shapes/polygon.h"

static HtFigure** figure_field(const Shape* shape) {
  return shape->kind == HT_CONVEX ? &((Convex*)shape)->figure : &((Polygon*)shape)->figure;
}

static Shape* convex_figure(const HtFigure* figure) {
  const Vec *points = (const Vec*)figure->points, centre = {0, 0};
  if (figure->type == HT_SHAPE_BOX) return ht_box((Box){.min = points[0], .max = points[0] + points[1]});
  if (figure->count > 0) return ht_capsule(points[0], points[1], figure->radius);
  return ht_convex(&centre, 1, figure->radius, figure->inner_radius);
}

Status ht_figure(const HtFigure* figure, Shape** made, uint32_t crossing[2]) {
  HtFigure* copy = ht_allocate(1, sizeof(HtFigure) + sizeof(HtVec) * figure->count);
  if (!copy) return HT_OUT_OF_MEMORY;
  HtVec* points = (HtVec*)(copy + 1);
  *copy = *figure;
  copy->points = points;
  for (uint32_t i = 0; i < figure->count; i++) points[i] = figure->points[i];
  Shape* shape = NULL;
  Status status = HT_OUT_OF_MEMORY;
  if (figure->type == HT_SHAPE_POLYGON)
    status = ht_polygon((const Vec*)points, figure->count, figure->fill_rule, &shape, crossing);
  else
    shape = convex_figure(copy);
  if (!shape) {
    ht_release(copy);
    return status;
  }
  *figure_field(shape) = copy;
  *made = shape;
  return HT_OK;
}

const HtFigure* ht_figure_of(const Shape* shape) {
  return shape->kind <= HT_STRETCHED ? *figure_field(ht_original(shape)) : NULL;
}

HtShapeType ht_type_of(const Shape* shape) {
  if (shape->kind == HT_MASK) return HT_SHAPE_MASK;
  if (shape->kind == HT_GRID) return HT_SHAPE_GRID;
  return shape->kind == HT_COMPOUND ? HT_SHAPE_COMPOUND : ht_figure_of(shape)->type;
}
