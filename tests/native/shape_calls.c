// Calls that make shapes.
#include <string.h>

#include "program.h"

static void make_round(Program* program) {
  Choices* choices = &program->choices;
  int form = choose(choices, 4); // circle, ring, capsule, segment
  double in[6] = {0};
  for (int i = 0; i < 4 && form >= 2; i++) in[i] = choose_number(choices);
  if (form != 3) in[4] = choose_size(choices);
  if (form == 1) in[5] = ht_min(choose_size(choices), in[4]);
  keep_shape(program, RETRY(program, ht_export_round(in)));
}

static void make_box(Program* program) {
  Vec corner = choose_vec(&program->choices), size = choose_vec(&program->choices);
  const double in[] = {corner.x, corner.y, corner.x + fabs(size.x), corner.y + fabs(size.y)};
  keep_shape(program, RETRY(program, ht_export_box(in)));
}

// Loose points mostly cross themselves, so the others are a skyline, which never does, and an ellipse.
static void make_polygon(Program* program) {
  enum { MOST_POINTS = 64 };
  Choices* choices = &program->choices;
  Vec points[MOST_POINTS];
  int form = choose(choices, 3), count = 3 + choose(choices, form == 0 ? 5 : 20);
  if (form == 0) {
    for (int i = 0; i < count; i++) points[i] = choose_vec(choices);
  } else if (form == 1) {
    for (int i = 1; i < count - 1; i++) points[i] = (Vec){i & ~choose(choices, 2), choose_size(choices)};
    points[0] = (Vec){0, 0};
    points[count - 1] = (Vec){count, 0};
  } else {
    double in[3];
    for (int i = 0; i < 3; i++) in[i] = choose_size(choices);
    in[2] = ht_max(in[2] / 32, 1e-300);
    uint32_t needed = ht_export_ellipse_points(in, NULL);
    if (needed > MOST_POINTS) return;
    count = (int)ht_export_ellipse_points(in, points);
  }
  keep_shape(program, RETRY(program, ht_export_polygon(points, count)));
}

static void make_compound(Program* program) {
  enum { MOST_PARTS = 6 };
  double in[MOST_PARTS][7];
  int count = choose(&program->choices, MOST_PARTS + 1);
  for (int i = 0; i < count; i++) {
    ht_export_matrix(choose_pose(&program->choices).numbers);
    memcpy(in[i], ht_results, 6 * sizeof(double));
    in[i][6] = (double)(uintptr_t)choose_shape(program);
  }
  keep_shape(program, RETRY(program, ht_export_compound(NUMBERS(in), count)));
}

// Packs runs of alpha, and checks each pixel against its byte.
static void make_mask(Program* program) {
  static const int WIDTHS[] = {0, 1, 5, 9, 16, 33, 63, 64, 65, 127, 128, 129};
  Choices* choices = &program->choices;
  int width = WIDTHS[choose(choices, 12)], height = choose(choices, width > 16 ? 6 : 40);
  int depth = choose(choices, 2) ? 4 : 1, threshold = choose(choices, 256), noise = choose(choices, 256);
  int run = 1 + choose(choices, 40);
  Vec corner = choose_vec(choices);
  const double in[] = {width, height, corner.x, corner.y};
  CHECK(RETRY(program, ht_export_mask(in)) == 0);
  Mask* mask = result_address();
  uint8_t* bytes = ht_export_window();
  for (int i = 0; i < width * height * depth; i++)
    bytes[i] = (uint8_t)((i / depth / run + noise) * noise * 73);
  if (width * height > 0) {
    ht_export_mask_pack(mask, 0, 0, width, height, width * depth, depth == 4, threshold);
    ht_export_mask_refresh(mask, 0, 0, width, height);
  }
  for (int i = 0; i < width * height; i++) {
    CHECK(ht_export_mask_get(mask, i % width, i / width) == (bytes[i * depth + depth - 1] >= threshold));
  }
  keep_shape(program, ht_write_address(mask));
}

static void make_grid(Program* program) {
  enum { MOST_TILES = 3 };
  Choices* choices = &program->choices;
  double in[4], tiles[MOST_TILES][6];
  for (int i = 0; i < 2; i++) in[i] = choose(choices, 6);
  for (int i = 2; i < 4; i++) in[i] = ht_clamp(choose_size(choices), choices->extreme ? 1e-9 : 1, 1e8);
  int count = choose(choices, MOST_TILES + 1);
  for (int i = 0; i < count; i++) {
    int options = program->tile_options ? choose(choices, 8) : 0;
    Vec way = program->tile_options && choose(choices, 2) ? choose_direction(choices) : (Vec){0, 0};
    if (!(options & HT_TILE_SENSOR_SET)) options &= ~HT_TILE_SENSOR;
    tiles[i][0] = i + 1;
    tiles[i][1] = choose(choices, 3) ? (double)(uintptr_t)choose_shape(program) : 0;
    tiles[i][2] = options & HT_TILE_LAYER ? choose_layers(choices) : 0;
    tiles[i][3] = options | (ht_is_zero(way) ? 0 : HT_TILE_ONE_WAY);
    ht_write_vec(tiles[i] + 4, way);
  }
  int status = RETRY(program, ht_export_grid(in, NUMBERS(tiles), count));
  if (status < 0) return;
  Grid* grid = result_address();
  uint32_t *values = ht_export_window(), cells = (uint32_t)(in[0] * in[1]);
  for (uint32_t i = 0; i < cells; i++) values[i] = (uint32_t)ht_max_int(choose(choices, 8) - 3, 0);
  CHECK(RETRY(program, ht_export_grid_write(grid, 0, cells)) == 0);
  keep_shape(program, ht_write_address(grid));
}

void make_shape(Program* program) {
  static void (*const MAKERS[])(Program*) = {make_round, make_box,  make_polygon, make_compound,
                                             make_mask,  make_mask, make_grid};
  MAKERS[choose(&program->choices, sizeof MAKERS / sizeof *MAKERS)](program);
}
