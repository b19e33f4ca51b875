// The functions that the wrapper calls, and the memory that it shares with them.
//
// Most numbers travel through memory. `in` points at them: poses take HT_POSE_SIZE each, and come first. The
// wrapper has checked that they are finite and within the limits. The busiest calls take theirs as
// parameters, and check them here. A function that can fail returns a negated Status.
#pragma once

#include "exports/export.h"
#include "shapes/mask.h"
#include "world/characters/mover.h"

enum {
  // x, y, a PoseForm, and then rotation, scale x and scale y, or a, b, c and d.
  HT_POSE_SIZE = 7,
  // Time or depth, point, normal, column, row, part, body, side.
  HT_HIT_SIZE = 10,
  // The longest row of RGBA, and what packing reads past it.
  HT_WINDOW_SIZE = 4 * (HT_MAX_SIDE + 1) + 256,
};

typedef enum { HT_POSITION, HT_PLACEMENT, HT_MATRIX } PoseForm;

// ---- memory.c
double* ht_export_arguments(void);
double* ht_export_results(void);
void* ht_export_window(void);
void* ht_export_allocate(uint32_t bytes);
void ht_export_release(void* block);
void ht_export_memory_usage(void); // bytes, bodies, allocations
void ht_export_fail_allocation(uint32_t nth);
void ht_count_bodies(int change);

// ---- shapes.c. Constructors leave the address of the shape in the first result.
int ht_export_round(const double* in); // from, to, radius, hole
int ht_export_box(const double* in);   // min, max
int ht_export_polygon(const Vec* points, uint32_t count);
uint32_t ht_export_ellipse_points(const double* in, Vec* points); // radii, tolerance
int ht_export_compound(const double* in, uint32_t count); // for each: a, b, c, d, x, y, the shape's address
void ht_export_shape_release(Shape* shape);
int ht_export_bounds(const Shape* shape, const double* in);
void ht_export_matrix(const double* in);

// ---- grids.c
int ht_export_grid(const double* in, const double* tiles, uint32_t count); // columns, rows, cell size
int ht_export_grid_write(Grid* grid, uint32_t first, uint32_t count);      // from the window
uint32_t ht_export_grid_get(const Grid* grid, int column, int row);
int ht_export_grid_cell_at(const Grid* grid, const double* in);
int ht_export_grid_cells_hit(const Shape* grid, const Shape* shape, const double* in);

// ---- masks.c
int ht_export_mask(const double* in); // width, height, corner
int ht_export_mask_clone(const Mask* mask);
int ht_export_mask_begin_edit(Mask* mask);
void ht_export_mask_pack(Mask* mask, int x, int y, int width, int rows, int stride, int rgba, int threshold);
void ht_export_mask_refresh(Mask* mask, int x, int y, int width, int height);
void ht_export_mask_unpack(const Mask* mask, int x, int y, int width, int rows);
uint32_t ht_export_mask_count(const Mask* mask);
int ht_export_mask_get(const Mask* mask, int x, int y);
int ht_export_mask_set(Mask* mask, int x, int y, int solid);
int ht_export_mask_paint(Mask* mask, const Shape* shape, const double* in, int solid);
int ht_export_mask_overlap(const Shape* mask, const Shape* other, const double* in);
void ht_export_mask_normal(const Shape* mask, const double* in); // pose, point, radius
void ht_export_mask_centroid(const Mask* mask);
int ht_export_mask_parts(const Mask* mask);
int ht_export_mask_outline(const Mask* mask, const double* in); // tolerance

// ---- queries.c
int ht_export_overlaps(const Shape* a, const Shape* b, const double* in, int touching);
int ht_export_overlaps_placed(const Shape* a, double ax, double ay, double a_rotation, const Shape* b,
                              double bx, double by, double b_rotation, int touching);
int ht_export_contains(const Shape* shape, const double* in);
int ht_export_contact(const Shape* a, const Shape* b, const double* in, int touching);
int ht_export_distance(const Shape* a, const Shape* b, const double* in);
int ht_export_raycast(const Shape* shape, const double* in);                                 // pose, from, to
int ht_export_sweep(const Shape* a, const Shape* b, const double* in, int touching);         // poses, moves
int ht_export_overlap_times(const Shape* a, const Shape* b, const double* in, int touching); // poses, moves

// ---- worlds.c
World* ht_export_world(int touching);
void ht_export_world_free(World* world);
int ht_export_body_add(World* world, Shape* shape, const double* in);
int ht_export_body_remove(World* world, uint32_t id);
int ht_export_body_options(World* world, uint32_t id, uint32_t options, uint32_t layer,
                           uint32_t collides_with, const double* one_way);
int ht_export_body_shape(World* world, uint32_t id, Shape* shape);
int ht_export_body_pose(World* world, uint32_t id, const double* in, int teleport);
int ht_export_body_place(World* world, uint32_t id, double x, double y, double rotation);
int ht_export_body_move(World* world, uint32_t id, double x, double y);
int ht_export_body_read(const World* world, uint32_t id, double* pose);
int ht_export_bodies_move(World* world, const uint32_t* ids, const void* xy, uint32_t count, int doubles);
void* ht_export_world_buffer(World* world, uint32_t bytes);
int ht_export_world_step(World* world);
int ht_export_world_events(World* world);

// ---- lookups.c
int ht_export_body_ignore(World* world, uint32_t id, int ignored);
int ht_export_world_contact(const World* world, uint32_t a, uint32_t b);
int ht_export_world_impact(World* world, uint32_t a, uint32_t b);
int ht_export_world_query(World* world, const Shape* shape, const double* in, uint32_t layers, int sensors);
int ht_export_world_sweep(World* world, const Shape* shape, const double* in, uint32_t layers, int sensors);
int ht_export_world_sweep_all(World* world, const Shape* shape, const double* in, uint32_t layers,
                              int sensors);
void ht_export_world_raycast_body(World* world, const double* in, uint32_t layers, int sensors, uint32_t id);
int ht_export_world_move(World* world, uint32_t id, const double* in, uint32_t layers, int response);

// ---- What those files share.

extern double ht_results[16];

static inline Vec ht_read_vec(const double* in) { // The wrapper has only just stored the two numbers, so
                                                  // loading them as one vector would stall.
  const volatile double* numbers = in;
  return (Vec){numbers[0], numbers[1]};
}

static inline Shape* ht_read_shape(const double* in) {
  return (Shape*)(uintptr_t)*in; // NOLINT(performance-no-int-to-ptr): the wrapper holds addresses as numbers
}

static inline void ht_write_vec(double* out, Vec v) {
  // Adding zero turns -0 into 0.
  *(Vec*)out = v + 0.0;
}

HT_INLINE bool ht_is_position(Vec position) { return ht_both(ht_abs(position) <= (double)HT_MAX_COORDINATE); }

HT_INLINE Matrix ht_rigid(Vec position, double rotation) {
  return rotation == 0 ? ht_translation(position) : ht_placement(position, rotation, (Vec){1, 1});
}

static inline Matrix ht_read_pose(const double* in) {
  if (in[2] == HT_POSITION) return ht_translation(ht_read_vec(in));
  if (in[2] == HT_PLACEMENT) return ht_placement(ht_read_vec(in), in[3], ht_read_vec(in + 4));
  return ht_snap_quarter_turn(ht_matrix(ht_read_vec(in + 3), ht_read_vec(in + 5), ht_read_vec(in)));
}

// False if the shape does not take the pose. The first result is then `which`.
static inline bool ht_read_posed(Posed* posed, const Shape* shape, const double* in, int which) {
  in += (ptrdiff_t)which * HT_POSE_SIZE;
  posed->shape = shape;
  posed->matrix = ht_read_pose(in);
  posed->filter = NULL;
  if (in[2] == HT_POSITION || ht_takes_pose(shape, &posed->matrix)) return true;
  ht_results[0] = which;
  return false;
}

static inline int ht_write_address(const void* block) {
  ht_results[0] = (double)(uintptr_t)block;
  return block ? 0 : -HT_OUT_OF_MEMORY;
}

void ht_write_touch(double* out, const Touch* touch, double measure);
int ht_write_contact(const Posed* a, const Posed* b, bool touching);

// Leaves the list's address in the first result, for the wrapper to release, and returns its count.
int ht_write_list(Array* list, Status status);
