// The public calls that make, measure and release shapes.
#include "api/convert.h"
#include "shapes/compound.h"
#include "shapes/figure.h"
#include "shapes/polygon.h"
#include "shapes/validate.h"

static void write_matrix(HtMatrix* matrix, Matrix m) {
  ht_write_vec(&matrix->x_axis, m.x_axis);
  ht_write_vec(&matrix->y_axis, m.y_axis);
  ht_write_vec(&matrix->shift, m.shift);
}

void hittest_pose_matrix(const HtPose* pose, HtMatrix* matrix) { write_matrix(matrix, ht_read_pose(pose)); }

static Status make(HtFigure figure, HtShape** made) {
  uint32_t crossing[2];
  return ht_figure(&figure, made, crossing);
}

HtStatus hittest_circle(double radius, HtShape** made) {
  return make((HtFigure){.type = HT_SHAPE_CIRCLE, .radius = radius}, made);
}

HtStatus hittest_ring(double inner_radius, double outer_radius, HtShape** made) {
  return make((HtFigure){.type = HT_SHAPE_RING, .radius = outer_radius, .inner_radius = inner_radius}, made);
}

HtStatus hittest_capsule(const HtVec* from, const HtVec* to, double radius, HtShape** made) {
  return make(
      (HtFigure){.type = HT_SHAPE_CAPSULE, .radius = radius, .points = (HtVec[]){*from, *to}, .count = 2},
      made);
}

HtStatus hittest_segment(const HtVec* from, const HtVec* to, HtShape** made) {
  return make((HtFigure){.type = HT_SHAPE_SEGMENT, .points = (HtVec[]){*from, *to}, .count = 2}, made);
}

HtStatus hittest_box(const HtRect* rect, HtShape** made) {
  HtVec corner_and_size[2] = {{rect->x, rect->y}, {rect->width, rect->height}};
  return make((HtFigure){.type = HT_SHAPE_BOX, .points = corner_and_size, .count = 2}, made);
}

HtStatus hittest_polygon(const HtVec* points, uint32_t count, HtShape** made, HtCrossing* crossing) {
  if (count < 3 || count > HT_MAX_POINTS) return HT_BAD_ARGUMENT;
  uint32_t edges[2] = {0, 0};
  Status status =
      ht_figure(&(HtFigure){.type = HT_SHAPE_POLYGON, .points = points, .count = count}, made, edges);
  *crossing = (HtCrossing){.first = edges[0], .second = edges[1]};
  return status;
}

HtStatus hittest_filled_polygon(const HtVec* points, uint32_t count, HtFillRule rule, HtShape** made) {
  if (count < 3 || count > HT_MAX_POINTS || (rule != HT_EVEN_ODD && rule != HT_NON_ZERO))
    return HT_BAD_ARGUMENT;
  return make((HtFigure){.type = HT_SHAPE_POLYGON, .points = points, .count = count, .fill_rule = rule},
              made);
}

uint32_t hittest_ellipse_points(double radius_x, double radius_y, double tolerance, HtVec* points) {
  return ht_ellipse_points((Vec){radius_x, radius_y}, tolerance, (Vec*)points);
}

HtStatus hittest_compound(const HtPart* parts, uint32_t count, HtShape** made) {
  Part* own = ht_allocate(count, sizeof(Part));
  if (!own) return HT_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count; i++) {
    const HtMatrix* m = &parts[i].matrix;
    own[i] =
        (Part){.matrix = ht_matrix(ht_read_vec(&m->x_axis), ht_read_vec(&m->y_axis), ht_read_vec(&m->shift)),
               .shape = parts[i].shape};
  }
  Status status = ht_compound(own, count, made);
  ht_release(own);
  return status;
}

HtShapeType hittest_shape_type(const HtShape* shape) { return ht_type_of(shape); }
const HtFigure* hittest_shape_figure(const HtShape* shape) { return ht_figure_of(shape); }

bool hittest_compound_part(const HtShape* compound, uint32_t index, HtPart* part) {
  HT_ASSERT(compound->kind == HT_COMPOUND);
  const Compound* own = (const Compound*)compound;
  if (index >= own->count) return false;
  write_matrix(&part->matrix, own->parts[index].matrix);
  part->shape = own->parts[index].shape;
  return true;
}

void hittest_shape_retain(HtShape* shape) { ht_retain(shape); }
void hittest_shape_release(HtShape* shape) { ht_shape_release(shape); }

HtStatus hittest_shape_bounds(const HtShape* shape, const HtPose* pose, HtRect* bounds) {
  Posed posed;
  ht_read_posed(&posed, shape, pose);
  // Measuring about the origin keeps the size exact far from it.
  Vec position = posed.matrix.shift;
  posed.matrix.shift = (Vec){0, 0};
  Box box = ht_tight_box(&posed);
  if (ht_box_is_empty(box)) box = (Box){0};
  ht_write_rect(bounds, box.min + position, box.max - box.min);
  return HT_OK;
}

#ifdef HT_CHECKED
void hittest_validate_shape(const HtShape* shape) { ht_validate_shape(shape); }
#endif
