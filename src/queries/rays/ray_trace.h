// The fast path for a ray against a shape of any kind.
#pragma once

#include "convex/ray_kernels.h"
#include "queries/cells/cell_layout.h"
#include "queries/search/nearest.h"

// The parts of ht_trace_ray. Those for a ray in the shape's own coordinates take its fields one by one, which
// keeps them in registers.
RayHit ht_trace_cells(Vec from, Vec move, Vec inverse, double margin, const Shape* shape,
                      const TileFilter* filter, double limit, Where* where);
RayHit ht_trace_pieces(Vec from, Vec move, Vec inverse, double margin, const Shape* shape, double limit,
                       Where* where);
RayHit ht_trace_posed(const Ray* ray, const Shape* shape, const Matrix* matrix, const TileFilter* filter,
                      double limit, Where* where);

HT_INLINE RayHit ht_trace_local(Vec from, Vec move, Vec inverse, double margin, const Shape* shape,
                                const TileFilter* filter, double limit, Where* where) {
  return ht_has_cells(shape) ? ht_trace_cells(from, move, inverse, margin, shape, filter, limit, where)
                             : ht_trace_pieces(from, move, inverse, margin, shape, limit, where);
}

// The ray's first hit, or unsure: see RayHit. A result later than `limit` means only that nothing is hit up
// to `limit`. A hit sets the cell and the part in `where`, if it has them. The ray's margin is not read. The
// move must not be still, nor the pose collapsed.
HT_INLINE RayHit ht_trace_ray(const Ray* ray, const Posed* posed, double limit, Where* where) {
  const Matrix* matrix = &posed->matrix;
  if (ht_is_unturned(matrix)) {
    const double largest = ht_magnitude(ray->from) + ht_magnitude(matrix->shift) + posed->shape->reach;
    return ht_trace_local(ray->from - matrix->shift, ray->move, ray->inverse,
                          HT_KERNEL_MARGIN * HT_TOLERANCE * largest, posed->shape, posed->filter, limit,
                          where);
  }
  const double margin = HT_KERNEL_MARGIN * ht_point_tolerance(ray->from, posed);
  // Passing a copy lets the caller's pose stay in registers.
  const Matrix turned = ht_matrix(matrix->x_axis, matrix->y_axis, matrix->shift);
  return ht_trace_posed(&(Ray){ray->from, ray->move, ray->inverse, margin}, posed->shape, &turned,
                        posed->filter, limit, where);
}
