// The public calls that make, measure and release shapes.
#include "api/convert.h"
#include "shapes/compound.h"
#include "shapes/polygon.h"
#include "shapes/validate.h"

void hittest_pose_matrix(const HtPose* pose, HtMatrix* matrix) {
  Matrix m = ht_read_pose(pose);
  ht_write_vec(&matrix->x_axis, m.x_axis);
  ht_write_vec(&matrix->y_axis, m.y_axis);
  ht_write_vec(&matrix->shift, m.shift);
}

HtStatus hittest_capsule(const HtVec* from, const HtVec* to, double radius, HtShape** made) {
  return ht_hand_over(ht_capsule(ht_read_vec(from), ht_read_vec(to), radius), made);
}

HtStatus hittest_ring(double inner_radius, double outer_radius, HtShape** made) {
  Vec centre = {0, 0};
  return ht_hand_over(inner_radius > 0 ? ht_convex(&centre, 1, outer_radius, inner_radius)
                                       : ht_capsule(centre, centre, outer_radius),
                      made);
}

HtStatus hittest_box(const HtRect* rect, HtShape** made) {
  Vec corner = {rect->x, rect->y};
  return ht_hand_over(ht_box((Box){.min = corner, .max = corner + (Vec){rect->width, rect->height}}), made);
}

HtStatus hittest_polygon(const HtVec* points, uint32_t count, HtShape** made, HtCrossing* crossing) {
  if (count < 3 || count > HT_MAX_POINTS) return HT_BAD_ARGUMENT;
  uint32_t edges[2] = {0, 0};
  Status status = ht_polygon((const Vec*)points, count, made, edges);
  *crossing = (HtCrossing){.first = edges[0], .second = edges[1]};
  return status;
}

uint32_t hittest_ellipse_points(double radius_x, double radius_y, double tolerance, HtVec* points) {
  return ht_ellipse_points((Vec){radius_x, radius_y}, tolerance, (Vec*)points);
}

HtStatus hittest_compound(const HtPart* parts, uint32_t count, HtShape** made, uint32_t* fault) {
  Part* own = ht_allocate(count, sizeof(Part));
  Status status = own ? HT_OK : HT_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count && status == HT_OK; i++) {
    const HtMatrix* m = &parts[i].matrix;
    own[i] =
        (Part){.matrix = ht_matrix(ht_read_vec(&m->x_axis), ht_read_vec(&m->y_axis), ht_read_vec(&m->shift)),
               .shape = parts[i].shape};
    *fault = i;
    if (!ht_takes_pose(own[i].shape, &own[i].matrix)) status = HT_NOT_UNIFORM;
  }
  if (status == HT_OK) status = ht_compound(own, count, made);
  ht_release(own);
  return status;
}

void hittest_shape_release(HtShape* shape) { ht_shape_release(shape); }

HtStatus hittest_shape_bounds(const HtShape* shape, const HtPose* pose, HtRect* bounds) {
  Posed posed;
  if (!ht_read_posed(&posed, shape, pose)) return HT_NOT_UNIFORM;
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
