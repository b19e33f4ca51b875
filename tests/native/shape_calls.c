// Calls that make shapes.
#include "program.h"

static void make_round(Program* program) {
  Choices* choices = &program->choices;
  Known made = {0};
  int form = choose(choices, 4); // circle, ring, capsule, segment
  double radius = form == 3 ? 0 : choose_size(choices),
         hole = form == 1 ? fmin(choose_size(choices), radius) : 0;
  HtVec from = choose_vec(choices), to = choose_vec(choices);
  keep_shape(program,
             RETRY(program, form < 2 ? hittest_ring(hole, radius, &made.handle)
                                     : hittest_capsule(&from, &to, radius, &made.handle)),
             &made);
}

static void make_box(Program* program) {
  HtVec corner = choose_vec(&program->choices), size = choose_vec(&program->choices);
  HtRect rect = {.x = corner.x, .y = corner.y, .width = fabs(size.x), .height = fabs(size.y)};
  Known made = {0};
  keep_shape(program, RETRY(program, hittest_box(&rect, &made.handle)), &made);
}

// Random points mostly cross themselves, so the others are a skyline, which never does, an ellipse and a
// sector.
static void make_polygon(Program* program) {
  enum { MOST_POINTS = 64 };
  Choices* choices = &program->choices;
  HtVec points[MOST_POINTS];
  int form = choose(choices, 4), count = 3 + choose(choices, form == 0 ? 5 : 20);
  if (form == 0) {
    for (int i = 0; i < count; i++) points[i] = choose_vec(choices);
  } else if (form == 1) {
    for (int i = 1; i < count - 1; i++) {
      points[i].x = i & ~choose(choices, 2);
      points[i].y = choose_size(choices);
    }
    points[0] = (HtVec){0, 0};
    points[count - 1] = (HtVec){count, 0};
  } else if (form == 2) {
    double radius = choose_size(choices), angle = fmin(choose_size(choices), 6.283185307179586);
    if (hittest_sector_points(radius, angle, 0.25, NULL) > MOST_POINTS) return;
    count = (int)hittest_sector_points(radius, angle, 0.25, points);
  } else {
    double radius_x = choose_size(choices), radius_y = choose_size(choices);
    double tolerance = fmax(choose_size(choices) / 32, 1e-300);
    if (hittest_ellipse_points(radius_x, radius_y, tolerance, NULL) > MOST_POINTS) return;
    count = (int)hittest_ellipse_points(radius_x, radius_y, tolerance, points);
  }
  Known made = {0};
  HtCrossing crossing;
  HtFillRule rule = form == 0 ? choose(choices, 3) : HT_NO_FILL_RULE;
  keep_shape(program,
             RETRY(program, rule ? hittest_filled_polygon(points, count, rule, &made.handle)
                                 : hittest_polygon(points, count, &made.handle, &crossing)),
             &made);
}

// Chooses a shape to go inside another.
static HtShape* choose_child(Program* program, Known* parent) {
  const Known* child = choose_known(program);
  parent->parts += child->parts > 0 ? child->parts : 1;
  if (child->nesting >= parent->nesting) parent->nesting = child->nesting + 1;
  return child->handle;
}

static void make_compound(Program* program) {
  enum { MOST_PARTS = 6 };
  HtPart parts[MOST_PARTS];
  Known made = {0};
  uint32_t count = choose(&program->choices, MOST_PARTS + 1);
  for (uint32_t i = 0; i < count; i++) {
    HtPose pose = choose_pose(&program->choices);
    hittest_pose_matrix(&pose, &parts[i].matrix);
    parts[i].shape = choose_child(program, &made);
  }
  keep_shape(program, RETRY(program, hittest_compound(parts, count, &made.handle)), &made);
}

// Packs runs of alpha, and checks each pixel against its byte.
static void make_mask(Program* program) {
  static const int WIDTHS[] = {0, 1, 5, 9, 16, 33, 63, 64, 65, 127, 128, 129};
  static uint8_t bytes[4 * (129 * 6 + 64)];
  Choices* choices = &program->choices;
  int width = WIDTHS[choose(choices, 12)], height = choose(choices, width > 16 ? 6 : 40);
  int depth = choose(choices, 2) ? 4 : 1, threshold = choose(choices, 256), noise = choose(choices, 256);
  int run = 1 + choose(choices, 40);
  Known made = {.kind = MASK, .width = width, .height = height, .corner = choose_vec(choices)};
  CHECK(RETRY(program, hittest_mask(width, height, &made.corner, &made.handle)) == HT_OK);
  for (int i = 0; i < width * height * depth; i++)
    bytes[i] = (uint8_t)((i / depth / run + noise) * noise * 73);
  if (width * height > 0) {
    HtRegion all = {.width = width, .height = height};
    HtPixels pixels = {
        .bytes = bytes, .stride = width * depth, .rgba = depth == 4, .threshold = (uint8_t)threshold};
    CHECK(RETRY(program, hittest_mask_begin_packing(made.handle, &all)) == HT_OK);
    hittest_mask_pack(made.handle, &all, &pixels);
    hittest_mask_end_packing(made.handle, &all);
  }
  for (int i = 0; i < width * height; i++)
    CHECK(hittest_mask_get(made.handle, i % width, i / width) == (bytes[i * depth + depth - 1] >= threshold));
  keep_shape(program, HT_OK, &made);
}

static double choose_cell_size(Choices* choices) {
  return fmin(fmax(choose_size(choices), choices->extreme ? 1e-9 : 1), 1e8);
}

static void make_grid(Program* program) {
  enum { MOST_TILES = 3, SIDES = 6 };
  Choices* choices = &program->choices;
  HtTile tiles[MOST_TILES];
  HtGridDef def = {.tiles = tiles};
  Known made = {.kind = GRID, .nesting = 1};
  def.columns = made.width = choose(choices, SIDES);
  def.rows = made.height = choose(choices, SIDES);
  def.cell_size.x = choose_cell_size(choices);
  def.cell_size.y = choose_cell_size(choices);
  def.tile_count = choose(choices, MOST_TILES + 1);
  for (uint32_t i = 0; i < def.tile_count; i++) {
    int options = program->tile_options ? choose(choices, 16) : 0;
    tiles[i] =
        (HtTile){.value = i + 1, .has_layer = options & 1, .has_sensor = options & 2, .sensor = options & 4};
    if (options & 8) tiles[i].one_way = choose_direction(choices);
    if (tiles[i].has_layer) tiles[i].layer = choose_layers(choices);
    if (choose(choices, 3)) tiles[i].shape = choose_child(program, &made);
  }
  if (RETRY(program, hittest_grid(&def, &made.handle)) < 0) return;
  uint32_t values[SIDES * SIDES], cells = (uint32_t)(def.columns * def.rows);
  for (uint32_t i = 0; i < cells; i++) values[i] = (uint32_t)fmax(choose(choices, 8) - 3, 0);
  CHECK(RETRY(program, hittest_grid_write(made.handle, 0, values, cells)) == HT_OK);
  keep_shape(program, HT_OK, &made);
}

// A copy that is made through bytes takes the place of a shape, and gives the same bytes again.
static void make_copy(Program* program) {
  Known copy = *choose_known(program);
  uint8_t *bytes, *again;
  int length = RETRY(program, hittest_shape_to_bytes(copy.handle, &bytes));
  CHECK(length > 0 && hittest_bytes_content(bytes, length) == HT_CONTENT_SHAPE);
  CHECK(hittest_shape_from_bytes(bytes, length - 1, &copy.handle) == HT_TRUNCATED_BYTES);
  int status = RETRY(program, hittest_shape_from_bytes(bytes, length, &copy.handle));
  // Extreme numbers can lie past the limits, which the reader checks and the constructors do not.
  CHECK(status == HT_OK || (program->choices.extreme && status == HT_DAMAGED_BYTES));
  if (status == HT_OK) {
    CHECK(RETRY(program, hittest_shape_to_bytes(copy.handle, &again)) == length);
    for (int i = 0; i < length; i++) CHECK(again[i] == bytes[i]);
    hittest_free(again);
  }
  hittest_free(bytes);
  keep_shape(program, status, &copy);
}

void make_shape(Program* program) {
  static void (*const MAKERS[])(Program*) = {make_round, make_box,  make_polygon, make_compound,
                                             make_mask,  make_mask, make_grid,    make_copy};
  MAKERS[choose(&program->choices, sizeof MAKERS / sizeof *MAKERS)](program);
}
