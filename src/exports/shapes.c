// Exports that make, measure and release shapes.
#include "exports/exports.h"
#include "shapes/compound.h"
#include "shapes/polygon.h"

static int made(Status status, Shape* const* shape) {
  return status == HT_OK ? ht_write_address(*shape) : -(int)status;
}

HT_EXPORT(round) int ht_export_round(const double* in) {
  Vec from = ht_read_vec(in);
  return ht_write_address(in[5] > 0 ? ht_convex(&from, 1, in[4], in[5])
                                    : ht_capsule(from, ht_read_vec(in + 2), in[4]));
}

HT_EXPORT(box) int ht_export_box(const double* in) {
  return ht_write_address(ht_box((Box){ht_read_vec(in), ht_read_vec(in + 2)}));
}

HT_EXPORT(polygon) int ht_export_polygon(const Vec* points, uint32_t count) {
  if (count < 3 || count > HT_MAX_POINTS) return -HT_BAD_ARGUMENT;
  Shape* shape = NULL;
  uint32_t crossing[2] = {0, 0};
  Status status = ht_polygon(points, count, &shape, crossing);
  ht_write_vec(ht_results, (Vec){crossing[0], crossing[1]});
  return made(status, &shape);
}

HT_EXPORT(ellipse_points) uint32_t ht_export_ellipse_points(const double* in, Vec* points) {
  return ht_ellipse_points(ht_read_vec(in), in[2], points);
}

HT_EXPORT(compound) int ht_export_compound(const double* in, uint32_t count) {
  Part* parts = ht_allocate(count, sizeof(Part));
  Status status = parts ? HT_OK : HT_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count && status == HT_OK; i++, in += 7) {
    parts[i] =
        (Part){ht_matrix(ht_read_vec(in), ht_read_vec(in + 2), ht_read_vec(in + 4)), ht_read_shape(in + 6)};
    ht_results[0] = i;
    if (!ht_takes_pose(parts[i].shape, &parts[i].matrix)) status = HT_NOT_UNIFORM;
  }
  Shape* shape = NULL;
  if (status == HT_OK) status = ht_compound(parts, count, &shape);
  ht_release(parts);
  return made(status, &shape);
}

HT_EXPORT(shape_release) void ht_export_shape_release(Shape* shape) { ht_shape_release(shape); }

HT_EXPORT(bounds) int ht_export_bounds(const Shape* shape, const double* in) {
  Posed posed;
  if (!ht_read_posed(&posed, shape, in, 0)) return -HT_NOT_UNIFORM;
  // Measuring about the origin keeps the size exact far from it.
  Vec position = posed.matrix.shift;
  posed.matrix.shift = (Vec){0, 0};
  Box box = ht_tight_box(&posed);
  if (ht_box_is_empty(box)) box = (Box){{0, 0}, {0, 0}};
  ht_write_vec(ht_results, box.min + position);
  ht_write_vec(ht_results + 2, box.max - box.min);
  return 0;
}

HT_EXPORT(matrix) void ht_export_matrix(const double* in) {
  Matrix m = ht_read_pose(in);
  ht_write_vec(ht_results, (Vec){m.a, m.b});
  ht_write_vec(ht_results + 2, (Vec){m.c, m.d});
  ht_write_vec(ht_results + 4, m.shift);
}
