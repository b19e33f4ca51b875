// Adapts src/paths to JavaScript.
#include "exports/paths.h"

// An input up to this many nodes keeps its block, so that steady hit testing allocates nothing.
enum { KEPT_NODES = 4096 };

static Array input;
static PathBuilder output; // its array holds nodes, bands or bytes
static Box bounds;

static Path input_path(void) { return (Path){.nodes = input.items, .count = input.count}; }

static Fill input_fill(bool non_zero, int clip_count) {
  uint32_t clipping = (uint32_t)ht_min_int(ht_max_int(clip_count, 0), (int)input.count);
  uint32_t count = input.count - clipping;
  return (Fill){.lines = {.nodes = input.items, .count = count},
                .non_zero = non_zero,
                .clipped = clip_count >= 0,
                .clip = {.nodes = (PathNode*)input.items + count, .count = clipping}};
}

// How many items the output holds, or the failure.
static int outcome(Status status) { return status == HT_OK ? (int)output.nodes.count : status; }

PathNode* ht_paths_input(uint32_t count) {
  input.count = 0;
  if (count > INT32_MAX / sizeof(PathNode) || !ht_array_reserve(&input, count + 1, sizeof(PathNode)))
    return NULL;
  input.count = count;
  return input.items;
}

const void* ht_paths_output(void) { return output.nodes.items; }

void ht_paths_done(void) {
  if (input.capacity > KEPT_NODES) ht_array_free(&input);
  ht_array_free(&output.nodes);
  output.status = HT_OK;
}

const Box* ht_paths_box(void) {
  bounds = ht_path_box(input_path());
  return &bounds;
}

bool ht_paths_fill_holds(bool non_zero, double x, double y) {
  return ht_fill_holds(input_path(), non_zero, (Vec){x, y});
}

bool ht_paths_stroke_holds(double radius, double x, double y) {
  return ht_stroke_holds(input_path(), radius, (Vec){x, y});
}

int ht_paths_flatten(double a, double b, double c, double d, double tx, double ty, double tolerance) {
  Matrix matrix = ht_snap_quarter_turn(ht_matrix((Vec){a, b}, (Vec){c, d}, (Vec){tx, ty}));
  ht_flatten(input_path(), &matrix, tolerance, &output);
  return outcome(output.status);
}

int ht_paths_outline(double radius, double miter_limit, double tolerance, CornerStyle cap, CornerStyle join) {
  ht_outline_stroke(
      input_path(),
      &(Pen){.radius = radius, .miter_limit = miter_limit, .tolerance = tolerance, .cap = cap, .join = join},
      &output);
  return outcome(output.status);
}

int ht_paths_bands(bool non_zero, int clip_count) {
  Fill fill = input_fill(non_zero, clip_count);
  return outcome(ht_cut_into_bands(&fill, &output.nodes));
}

int ht_paths_cover(bool non_zero, int clip_count, double x, double y, uint32_t width, uint32_t height) {
  if (width > HT_MAX_SIDE || height > HT_MAX_SIDE) return outcome(HT_BAD_ARGUMENT);
  if (!ht_array_reserve(&output.nodes, (size_t)width * height, 1)) return outcome(HT_OUT_OF_MEMORY);
  output.nodes.count = width * height;
  Fill fill = input_fill(non_zero, clip_count);
  return outcome(ht_cover(&fill, (Vec){x, y}, width, height, output.nodes.items));
}
