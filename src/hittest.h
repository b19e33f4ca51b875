// The public C interface of hittest. A program needs no other header.
//
// Units are pixels and radians, and y points down. js/index.d.ts says what each answer means.
//
// - A call that can fail returns an HtStatus, or else a count or id that is never negative. A failed call
//   changes nothing.
// - Numbers must be finite, and within the limits below. Only the calls that say so check this. Body ids are
//   always checked.
// - The library is not thread-safe.
//
// The JavaScript wrapper calls these same functions. scripts/emit-layout.js gives it every constant, struct
// layout and signature in this file.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Emscripten exports a function that is marked as used.
#define HT_API __attribute__((used))

// ---- Failures and limits

typedef enum {
  HT_OK = 0,
  HT_OUT_OF_MEMORY = -1,
  HT_BAD_ARGUMENT = -2,
  HT_SELF_CROSSING = -3,
  HT_TOO_MANY_PARTS = -4,
  HT_TOO_DEEP = -5,
  HT_TOO_LARGE = -6,
  HT_TOO_MANY_BODIES = -7,
  HT_TOO_MANY_PAIRS = -8,
  HT_TOO_TANGLED = -9,    // filling self-crossing outlines would take too long
  HT_FOREIGN_BYTES = -10, // not of the stored format at all
  HT_NEWER_BYTES = -11,   // of a later version of it
  HT_TRUNCATED_BYTES = -12,
  HT_DAMAGED_BYTES = -13,
  HT_TOO_MANY_BYTES = -14,
  HT_TOO_DETAILED = -15, // the outline of a light
} HtStatus;

enum {
  HT_MAX_COORDINATE = 1000000000, // also of sizes, moves and scale factors, either sign
  HT_MAX_SIDE = 32767,            // of a mask or grid
  HT_MAX_CELLS = 1 << 28,
  HT_MAX_POINTS = 100000,
  HT_MAX_PARTS = 1000000,
  HT_MAX_NESTING = 16,
  HT_MAX_BODIES = 2000000,
  HT_MAX_PAIRS = 1 << 24,
  HT_MAX_PASSES = 1000, // of one separation
  HT_MAX_FILL_WORK =
      1 << 24, // steps to fill one self-crossing outline, which may be cut into HT_MAX_POINTS pieces
  HT_MAX_LIGHT_POINTS = 1 << 20, // corners of the polygon that a lamp lights
  HT_MAX_LIGHT_WORK = 1 << 25,   // steps to find it
  HT_MAX_BYTES = 1 << 28,
  HT_MAX_SWEPT_ANGLE = 1000, // radians that a shape turns by in one sweep, either way
};

// ---- Memory

// Frees a list that a call has handed over. It takes NULL.
HT_API void hittest_free(void* list);
HT_API double hittest_bytes_in_use(void);
HT_API double hittest_allocation_count(void);

// For tests: the nth allocation from now fails. 0 calls that off.
HT_API void hittest_fail_allocation(uint32_t nth);

// ---- Vectors and poses

typedef struct {
  double x, y;
} HtVec;

typedef struct {
  double x, y, width, height;
} HtRect;

// Takes (x, y) to x * x_axis + y * y_axis + shift.
typedef struct {
  HtVec x_axis, y_axis, shift;
} HtMatrix;

// Which fields of a pose count, beside its position.
typedef enum {
  HT_POSITION,  // none
  HT_PLACEMENT, // `scale`, and then `rotation`
  HT_MATRIX,    // the axes
  HT_BODY_POSE, // the axes, and the `scale` and `rotation` that they were made with, or NaN
} HtPoseType;

// Where a shape is. All zeros is the origin.
typedef struct {
  HtVec position;
  HtPoseType type;
  double rotation;
  HtVec scale;
  HtVec x_axis, y_axis;
} HtPose;

HT_API void hittest_pose_matrix(const HtPose* pose, HtMatrix* matrix);

// ---- Shapes
//
// Shapes are reference-counted. A constructor leaves a shape with one reference in `made`. Bodies, compounds
// and grids take references of their own.

typedef struct HtShape HtShape;

typedef struct {
  HtMatrix matrix;
  HtShape* shape;
} HtPart;

// Two edges of an outline that cross, each named by the point at which it starts.
typedef struct {
  uint32_t first, second;
} HtCrossing;

typedef enum {
  HT_SHAPE_CIRCLE = 1,
  HT_SHAPE_RING,
  HT_SHAPE_CAPSULE,
  HT_SHAPE_SEGMENT,
  HT_SHAPE_BOX,
  HT_SHAPE_POLYGON,
  HT_SHAPE_COMPOUND,
  HT_SHAPE_MASK,
  HT_SHAPE_GRID,
} HtShapeType;

// What is inside an outline that crosses itself.
typedef enum { HT_NO_FILL_RULE, HT_EVEN_ODD, HT_NON_ZERO } HtFillRule;

// What a shape of the first six types was made from.
typedef struct {
  double radius, inner_radius;
  const HtVec*
      points; // the ends of a capsule or segment, the corner and size of a box, or a polygon's outline
  uint32_t count;
  HtShapeType type;
  HtFillRule fill_rule;
} HtFigure;

HT_API HtStatus hittest_circle(double radius, HtShape** made);
HT_API HtStatus hittest_segment(const HtVec* from, const HtVec* to, HtShape** made);
HT_API HtStatus hittest_capsule(const HtVec* from, const HtVec* to, double radius, HtShape** made);
HT_API HtStatus hittest_ring(double inner_radius, double outer_radius, HtShape** made);
HT_API HtStatus hittest_box(const HtRect* rect, HtShape** made);

// On HT_SELF_CROSSING it fills in `crossing`.
HT_API HtStatus hittest_polygon(const HtVec* points, uint32_t count, HtShape** made, HtCrossing* crossing);

// The same for an outline that may cross itself.
HT_API HtStatus hittest_filled_polygon(const HtVec* points, uint32_t count, HtFillRule rule, HtShape** made);

// Counts the corners of a polygon within `tolerance` of an ellipse, and writes them unless `points` is NULL.
HT_API uint32_t hittest_ellipse_points(double radius_x, double radius_y, double tolerance, HtVec* points);

// Likewise for a slice of a disc, `angle` wide, with its tip at the origin and its middle along +x.
HT_API uint32_t hittest_sector_points(double radius, double angle, double tolerance, HtVec* outline);

HT_API HtStatus hittest_compound(const HtPart* parts, uint32_t count, HtShape** made);

HT_API HtShapeType hittest_shape_type(const HtShape* shape);

// It belongs to the shape. NULL for a compound, mask or grid.
HT_API const HtFigure* hittest_shape_figure(const HtShape* shape);

// False past the last part. Neither this nor hittest_grid_tile takes a reference to the shape that it gives.
HT_API bool hittest_compound_part(const HtShape* compound, uint32_t index, HtPart* part);

HT_API void hittest_shape_retain(HtShape* shape);
HT_API void hittest_shape_release(HtShape* shape);
HT_API HtStatus hittest_shape_bounds(const HtShape* shape, const HtPose* pose, HtRect* bounds);

// ---- Masks. Each call takes only a shape that is a mask.

// Whole pixels of a mask.
typedef struct {
  int32_t x, y, width, height;
} HtRegion;

// Rows of RGBA or alpha bytes. Up to 63 pixels past the end of the last row are read, and ignored.
typedef struct {
  const uint8_t* bytes;
  int32_t stride; // in bytes
  bool rgba;
  uint8_t threshold; // the least alpha that is solid
} HtPixels;

// How many pixels, and their bounds in the mask.
typedef struct {
  HtRect bounds;
  uint32_t count;
} HtChange;

typedef enum { HT_LOOP_GOES_ON, HT_PART_STARTS, HT_HOLE_STARTS } HtLoopStart;

// A corner of an outline, in columns and rows.
typedef struct {
  int32_t x, y;
  HtLoopStart start;
} HtCorner;

// An empty mask. `corner` is where the corner of pixel (0, 0) lies.
HT_API HtStatus hittest_mask(int width, int height, const HtVec* corner, HtShape** made);
HT_API HtStatus hittest_mask_clone(const HtShape* mask, const HtVec* corner, HtShape** made);

typedef struct {
  HtVec corner;
  int32_t width, height;
  uint8_t threshold; // only kept, for whoever packs pixels into the mask later; 0 unless set
} HtMaskInfo;

HT_API void hittest_mask_info(const HtShape* mask, HtMaskInfo* info);
HT_API void hittest_mask_set_threshold(HtShape* mask, uint8_t threshold);

// To read an image into a mask: begin with a region inside the mask, pack any number of regions inside that,
// and end with the same region. The mask must not be used in between.
HT_API HtStatus hittest_mask_begin_packing(HtShape* mask, const HtRegion* region);
HT_API void hittest_mask_pack(HtShape* mask, const HtRegion* to, const HtPixels* pixels);
HT_API void hittest_mask_end_packing(HtShape* mask, const HtRegion* region);

// Writes one word for each pixel: all ones if it is solid, else 0.
HT_API void hittest_mask_unpack(const HtShape* mask, const HtRegion* from, uint32_t* pixels);

HT_API uint32_t hittest_mask_count(const HtShape* mask);

// Rises whenever the pixels may have changed.
HT_API double hittest_mask_revision(const HtShape* mask);

HT_API bool hittest_mask_get(const HtShape* mask, int x, int y);

// Returns 1 if the pixel changed, else 0.
HT_API int hittest_mask_set(HtShape* mask, int x, int y, bool solid);

// Sets or clears the pixels whose centres lie in a shape, posed in columns and rows.
HT_API HtStatus hittest_mask_paint(HtShape* mask, const HtShape* shape, const HtPose* pose, bool solid,
                                   HtChange* change);

// The solid pixels that another shape overlaps.
HT_API HtStatus hittest_mask_overlap(const HtShape* mask, const HtPose* pose, const HtShape* other,
                                     const HtPose* other_pose, HtChange* change);

HT_API void hittest_mask_normal(const HtShape* mask, const HtPose* pose, const HtVec* point, double radius,
                                HtVec* normal);

// The mask must not be empty.
HT_API void hittest_mask_centroid(const HtShape* mask, HtVec* centroid);

// These return the length of a list that is the caller's to free. So is each part, which is cropped to its
// pixels.
HT_API int hittest_mask_parts(const HtShape* mask, HtShape*** parts);
HT_API int hittest_mask_outline(const HtShape* mask, double tolerance, HtCorner** corners);

// ---- Grids. Each call takes only a shape that is a grid.

typedef struct {
  int32_t column, row;
} HtCell;

// What a cell value stands for.
typedef struct {
  HtVec one_way;  // the side from which it blocks moves, or zero for all
  HtShape* shape; // NULL for the whole cell
  uint32_t value, layer;
  bool sensor;
  bool has_layer, has_sensor; // else those of the grid's body count
  bool signed_layer;          // only kept: the layer was given as a negative number
  bool has_sides;             // it blocks moves from `sides` only, and `one_way` is zero
  uint8_t sides;              // a bit each for left, right, top and bottom, the lowest first
} HtTile;

typedef struct {
  HtVec cell_size;
  int32_t columns, rows;
  const HtTile* tiles; // in rising order of value
  uint32_t tile_count;
} HtGridDef;

// An empty grid.
HT_API HtStatus hittest_grid(const HtGridDef* def, HtShape** made);

// What a grid was made from. `def->tiles` is NULL: ask for each tile, until the answer is false.
HT_API void hittest_grid_def(const HtShape* grid, HtGridDef* def);
HT_API bool hittest_grid_tile(const HtShape* grid, uint32_t index, HtTile* tile);

// Sets `count` cells, row by row from the cell numbered `first`. It checks that they lie inside.
HT_API HtStatus hittest_grid_write(HtShape* grid, uint32_t first, const uint32_t* values, uint32_t count);
HT_API uint32_t hittest_grid_get(const HtShape* grid, int column, int row);

// False for a point outside the grid.
HT_API bool hittest_grid_cell_at(const HtShape* grid, const HtVec* point, HtCell* cell);

// Returns the length of a list, row by row, that is the caller's to free.
HT_API int hittest_grid_cells_hit(const HtShape* grid, const HtShape* shape, const HtPose* pose,
                                  HtCell** cells);

// ---- Bytes, in the stored format of docs/byte-layout.md. These calls check all that they read.

typedef enum { HT_CONTENT_SHAPE = 1, HT_CONTENT_WORLD } HtContent;

// The HtContent that the header of the bytes names, or what is wrong with it.
HT_API int hittest_bytes_content(const uint8_t* bytes, uint32_t length);

// Returns the length of a list that is the caller's to free.
HT_API int hittest_shape_to_bytes(const HtShape* shape, uint8_t** bytes);
HT_API HtStatus hittest_shape_from_bytes(const uint8_t* bytes, uint32_t length, HtShape** made);

// ---- Queries between two shapes. Those that may find nothing return 1 or 0.

typedef struct {
  HtPose pose_a, pose_b;
  HtVec move_a, move_b;  // for sweeps and overlap times
  double turn_a, turn_b; // for sweeps: radians about each pose's position
  const HtShape *a, *b;
  bool touching; // whether shapes that only touch hit
} HtPairInput;

typedef struct {
  HtVec from, to;
} HtRay;

// Where two shapes meet.
typedef struct {
  HtVec point;
  HtVec normal; // out of the second shape
  HtCell cell;  // of a grid, or -1 twice
  int32_t part; // of a compound, or -1
} HtTouch;

typedef struct {
  double depth;
  HtTouch touch;
} HtContact;

typedef struct {
  double time; // the share of the move, from 0 to 1
  HtTouch touch;
  uint32_t body; // in a world's answers
} HtHit;

typedef struct {
  double distance;
  HtVec point_a, point_b;
} HtGap;

typedef struct {
  double enter, exit;
} HtInterval;

HT_API int hittest_overlaps(const HtPairInput* input);

HT_API int hittest_contains(const HtShape* shape, const HtPose* pose, const HtVec* point);
HT_API int hittest_contact(const HtPairInput* input, HtContact* contact);
HT_API HtStatus hittest_distance(const HtPairInput* input, HtGap* gap);
HT_API int hittest_raycast(const HtShape* shape, const HtPose* pose, const HtRay* ray, HtHit* hit);
HT_API int hittest_sweep(const HtPairInput* input, HtHit* hit);
HT_API int hittest_overlap_times(const HtPairInput* input, HtInterval* times);

// The same calls for shapes that are only moved and turned, with less to copy. These check their numbers.
HT_API int hittest_overlaps_rigid(const HtShape* a, double ax, double ay, double a_rotation, const HtShape* b,
                                  double bx, double by, double b_rotation, bool touching);
HT_API int hittest_contains_rigid(const HtShape* shape, double x, double y, double rotation, double point_x,
                                  double point_y);
HT_API int hittest_contact_rigid(const HtShape* a, double ax, double ay, double a_rotation, const HtShape* b,
                                 double bx, double by, double b_rotation, bool touching, HtContact* contact);
HT_API HtStatus hittest_distance_rigid(const HtShape* a, double ax, double ay, double a_rotation,
                                       const HtShape* b, double bx, double by, double b_rotation, HtGap* gap);
HT_API int hittest_raycast_rigid(const HtShape* shape, double x, double y, double rotation, double from_x,
                                 double from_y, double to_x, double to_y, HtHit* hit);
HT_API int hittest_sweep_rigid(const HtShape* a, double ax, double ay, double a_rotation, double a_dx,
                               double a_dy, const HtShape* b, double bx, double by, double b_rotation,
                               double b_dx, double b_dy, bool touching, HtHit* hit);
HT_API int hittest_overlap_times_rigid(const HtShape* a, double ax, double ay, double a_rotation, double a_dx,
                                       double a_dy, const HtShape* b, double bx, double by, double b_rotation,
                                       double b_dx, double b_dy, bool touching, HtInterval* times);

// ---- Worlds and bodies

typedef struct HtWorld HtWorld;

enum {
  HT_ENABLED = 1,
  HT_STATIC = 2,
  HT_FAST = 4,
  HT_SENSOR = 8,
  HT_TURNING = 16,
  // Only kept, for bytes: the game gave these layers as a negative number.
  HT_SIGNED_LAYER = 32,
  HT_SIGNED_COLLIDES_WITH = 64,
};

typedef struct {
  HtVec one_way;  // the side from which it blocks moves, or zero for all
  double weight;  // above zero, and perhaps infinite. 0 stands for the default, 1
  double group;   // a whole number. Bodies of one group other than 0 never meet
  uint32_t flags; // of the bits above
  uint32_t layer, collides_with;
} HtBodyOptions;

// `up` is the default of every move: of any length, or zero for a view from above. NULL when memory is out.
HT_API HtWorld* hittest_world(bool touching, double up_x, double up_y);
HT_API void hittest_world_free(HtWorld* world);
HT_API uint32_t hittest_world_size(const HtWorld* world);

// Returns the body's id.
HT_API int hittest_world_add(HtWorld* world, HtShape* shape, const HtPose* pose,
                             const HtBodyOptions* options);
HT_API HtStatus hittest_world_remove(HtWorld* world, uint32_t id);

// Each body's position, by id. The array moves when a body is added.
HT_API const HtVec* hittest_world_positions(const HtWorld* world);

// Moves many bodies. `xy` holds two doubles, or else two floats, for each id. It checks them, and returns
// `count`, or else the index of the first bad entry.
HT_API uint32_t hittest_world_set_positions(HtWorld* world, const uint32_t* ids, const void* xy, bool doubles,
                                            uint32_t count);

// Likewise, with x, y and a rotation for each id. Scales and flips stay.
HT_API uint32_t hittest_world_set_poses(HtWorld* world, const uint32_t* ids, const void* poses, bool doubles,
                                        uint32_t count);

// Likewise, but it writes `xy`.
HT_API uint32_t hittest_world_get_positions(const HtWorld* world, const uint32_t* ids, void* xy, bool doubles,
                                            uint32_t count);

// As last given. For a body that was given a matrix, the direction of its x axis. NaN if there is no such
// body.
HT_API double hittest_body_rotation(const HtWorld* world, uint32_t id);
HT_API HtStatus hittest_body_get_pose(const HtWorld* world, uint32_t id, HtPose* pose);
HT_API HtStatus hittest_body_set_options(HtWorld* world, uint32_t id, const HtBodyOptions* options);
HT_API HtStatus hittest_body_set_shape(HtWorld* world, uint32_t id, HtShape* shape);

HT_API HtStatus hittest_body_set_pose(HtWorld* world, uint32_t id, const HtPose* pose);

// Makes a jump of all that the body has done since the last step, so that the next step sweeps none of it.
HT_API HtStatus hittest_body_teleport(HtWorld* world, uint32_t id);

// Adds to the rotation. A turning body is swept through exactly this turn. It checks the number.
HT_API HtStatus hittest_body_turn_by(HtWorld* world, uint32_t id, double angle);

// These two check their numbers. The first keeps the rotation and scale; the second resets the scale.
HT_API HtStatus hittest_body_set_position(HtWorld* world, uint32_t id, double x, double y);
HT_API HtStatus hittest_body_set_rigid(HtWorld* world, uint32_t id, double x, double y, double rotation);

// ---- Steps. Their lists belong to the world, and last until its next step or restore.

// Two bodies, the lower id first, and the layers with which each met the other.
typedef struct {
  uint32_t a, b;
  uint32_t layer_a, layer_b;
} HtPair;

// A pair that began, ended or changed its layers in the last step.
typedef struct {
  HtPair pair;                             // its layers are 0 if it ended
  uint32_t former_layer_a, former_layer_b; // 0 if it began
  double time;                             // at which a fast body met the other, else 1
  bool told;                               // see hittest_world_report_event
} HtEvent;

// Finds every colliding pair, and returns how many. Those of fast bodies come first, by time. Ties
// and all other pairs go by `a`, and then by `b`.
HT_API int hittest_world_step(HtWorld* world);
HT_API const HtPair* hittest_world_pairs(const HtWorld* world);
HT_API uint32_t hittest_world_pair_count(const HtWorld* world);

// Copies `a` and `b` of up to `most` pairs from `first` on, and returns how many pairs that was.
HT_API uint32_t hittest_world_pair_ids(const HtWorld* world, uint32_t first, uint32_t most, uint32_t* ids);

// Returns how many there are. Those with a pair now come first, in the order of the pairs.
HT_API int hittest_world_events(HtWorld* world, const HtEvent** events);

// Says whether the game was told of the beginning at `index`, or skipped it because a body had gone by then.
// One that is skipped and has never been told is withdrawn, so that the next step does not report its end.
HT_API HtStatus hittest_world_report_event(HtWorld* world, uint32_t index, bool told);

HT_API int hittest_world_contact(const HtWorld* world, uint32_t a, uint32_t b, HtContact* contact);

typedef struct {
  HtVec normal; // out of the second body
  double depth;
} HtPenetration;

// The contacts of up to `most` of the last step's pairs from `first` on, as the bodies stand now: all zeros
// where there is none. Returns how many it wrote.
HT_API uint32_t hittest_world_contacts(const HtWorld* world, uint32_t first, uint32_t most,
                                       HtPenetration* out);

// Pushes apart each overlapping pair of a body in `layers_a` and one in `layers_b`. Returns how many the
// first pass met. It checks `passes`, and leaves the last step's lists alone.
HT_API int hittest_world_separate(HtWorld* world, uint32_t layers_a, uint32_t layers_b, uint32_t passes);

// Where `a` met `b` in the last step. Either may have been removed since.
HT_API int hittest_world_impact(HtWorld* world, uint32_t a, uint32_t b, HtHit* hit);

// ---- Lookups. Their lists belong to the world, and last until the next call on it.

// Which bodies a lookup or a move sees.
typedef struct {
  uint32_t layers;
  bool sensors;
  const uint32_t* ignore; // ids
  uint32_t ignore_count;
} HtFilter;

typedef struct {
  HtPose pose;
  HtVec move;
  double turn; // radians about the pose's position
  const HtShape* shape;
} HtSweepInput;

// These return the number of ids, which are in rising order.
HT_API int hittest_world_query(HtWorld* world, const HtShape* shape, const HtPose* pose,
                               const HtFilter* filter, const uint32_t** ids);
// The same for a body's own shape and pose. It finds that body too, unless the filter hides it.
HT_API int hittest_world_query_body(HtWorld* world, uint32_t id, const HtFilter* filter,
                                    const uint32_t** ids);
HT_API int hittest_world_pick(HtWorld* world, const HtVec* point, const HtFilter* filter,
                              const uint32_t** ids);

// These return 1 or 0.
HT_API int hittest_world_raycast(HtWorld* world, const HtRay* ray, const HtFilter* filter, HtHit* hit);
HT_API int hittest_world_sweep(HtWorld* world, const HtSweepInput* input, const HtFilter* filter, HtHit* hit);

// These return the number of hits: one for each body, earliest first.
HT_API int hittest_world_sweep_all(HtWorld* world, const HtSweepInput* input, const HtFilter* filter,
                                   const HtHit** hits);
HT_API int hittest_world_raycast_all(HtWorld* world, const HtRay* ray, const HtFilter* filter,
                                     const HtHit** hits);

// 1 if the ray hits nothing, else 0.
HT_API int hittest_world_line_of_sight(HtWorld* world, const HtRay* ray, const HtFilter* filter);

// Lists of numbers hold doubles where their flag says so, and else floats.
typedef struct {
  const void* rays; // from x, from y, to x and to y of each
  void* times;      // gets the time of each first hit, or infinity
  void* normals;    // unless NULL, gets two numbers for each: zeros for a miss
  uint32_t* ids;    // unless NULL, gets each body that is hit, or UINT32_MAX
  uint32_t count;
  bool double_rays, double_times, double_normals;
} HtRayBatch;

// Returns how many rays hit. It checks their numbers first.
HT_API int hittest_world_raycast_many(HtWorld* world, const HtRayBatch* batch, const HtFilter* filter);

typedef struct {
  HtVec centre;
  double radius;
  // The rest is for hittest_world_visibility.
  double tolerance;        // for curves
  double direction, angle; // of the middle of a cone, and its width
  bool cone;               // else the lamp shines all round
} HtRange;

typedef struct {
  double distance;
  HtVec point;
  uint32_t body;
} HtNearest;

// The body nearest to the centre, of those within the radius, which may be infinite. Returns 1 or 0.
HT_API int hittest_world_nearest(HtWorld* world, const HtRange* range, const HtFilter* filter,
                                 HtNearest* nearest);

// What a lamp at the centre lights. Returns the number of the polygon's corners.
HT_API int hittest_world_visibility(HtWorld* world, const HtRange* range, const HtFilter* filter,
                                    const HtVec** corners);

// ---- Moving characters

typedef enum { HT_SLIDE, HT_HALT, HT_BOUNCE, HT_PUSH } HtResponse;
typedef enum {
  HT_GROUND,
  HT_WALL,
  HT_CEILING,
  HT_PASSED
} HtSide; // the last: a crate, or a pixel that was clipped

// A move ends where it is after this many surfaces or steps.
enum { HT_MAX_TURNS = 64 };

typedef struct {
  HtVec move;
  HtVec up; // with `own_up`: of any length, or zero for a view from above
  double max_slope, step_height, snap, nudge;
  double restitution, friction, rest_speed; // only for HT_BOUNCE
  double turn;                              // only for HT_PUSH
  HtResponse response;
  uint32_t pushes; // layers
  bool drop_through, keep_speed;
  bool own_up; // else the world's counts
} HtMoveInput;

typedef struct {
  HtHit hit;
  HtSide side;
} HtMoveHit;

// A body that a move shoved or carried.
typedef struct {
  HtVec point, normal; // where it was first met, and the normal out of what met it
  HtVec move;
  uint32_t body;
} HtShoved;

typedef struct {
  HtVec velocity;
  const uint32_t* crushed; // these two lists last until the next call on the world
  const HtShoved* shoved;
  uint32_t crushed_count, shoved_count, hit_count;
  bool stuck;
  HtMoveHit hits[HT_MAX_TURNS + 1];
} HtMovement;

// Sensors never block, whatever the filter. HT_TOO_LARGE means that the move would end past the limit.
HT_API HtStatus hittest_world_move(HtWorld* world, uint32_t id, const HtMoveInput* input,
                                   const HtFilter* filter, HtMovement* movement);

enum { HT_ON_GROUND = 1, HT_AT_WALL = 2, HT_AT_CEILING = 4, HT_STUCK = 8 };

typedef struct {
  const uint32_t* ids;
  void* moves;    // two doubles, or else two floats, for each id; the velocities replace them
  uint8_t* flags; // gets the bits above for each id
  uint32_t count;
  bool doubles;
  bool own_layers; // each body's `collides_with` counts, and not the filter's layers
} HtMoveBatch;

// Moves each body in turn, by its own move and the rest of `input`. It checks every entry first, and returns
// `count`, the index of the first bad entry, or a failure.
HT_API int hittest_world_move_many(HtWorld* world, const HtMoveBatch* batch, const HtMoveInput* input,
                                   const HtFilter* filter);

// 1 if the body is clear of all that would block its moves, else 0. `shape` and `pose` are NULL for its own.
HT_API int hittest_world_fits(HtWorld* world, uint32_t id, const HtShape* shape, const HtPose* pose,
                              const HtFilter* filter);

// ---- Rollback, and worlds as bytes

typedef struct HtSnapshot HtSnapshot;

// An empty snapshot, or NULL when memory is out. It may outlive its world.
HT_API HtSnapshot* hittest_snapshot(void);
HT_API void hittest_snapshot_free(HtSnapshot* snapshot);

// Overwrites a snapshot with all that decides the world's later answers, the pixels and cells of its shapes
// too.
HT_API HtStatus hittest_world_save(HtWorld* world, HtSnapshot* snapshot);

// The snapshot must be of this world. Even a failure may move the world's lists.
HT_API HtStatus hittest_world_restore(HtWorld* world, const HtSnapshot* snapshot);
HT_API HtStatus hittest_world_checksum(HtWorld* world, uint32_t* checksum);

// Returns the length of a list that is the caller's to free.
HT_API int hittest_world_to_bytes(HtWorld* world, uint8_t** bytes);
HT_API HtStatus hittest_world_from_bytes(const uint8_t* bytes, uint32_t length, HtWorld** made);

// The first three fields count only for a body that is live or removed.
typedef struct {
  HtBodyOptions options;
  double rotation;
  HtShape* shape; // without a reference; a removed body may have none
  bool live;
  bool added, disabled, removed; // at some time since the last step
} HtBodyInfo;

// For going through a world that has been read. False past the last id that it has given out.
HT_API bool hittest_world_describe_id(const HtWorld* world, uint32_t id, HtBodyInfo* info);

// ---- Builds with HT_CHECKED only

#ifdef HT_CHECKED
// These abort unless every invariant of the data structures holds.
HT_API void hittest_validate_world(const HtWorld* world);
HT_API void hittest_validate_shape(const HtShape* shape);
#endif
