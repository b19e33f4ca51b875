// Calls on masks and grids, checked pixel by pixel.
#include "pixels/outline.h"
#include "program.h"

static void check_count(const Mask* mask) {
  uint32_t count = 0;
  ht_export_mask_unpack(mask, 0, 0, mask->width, mask->height);
  const uint32_t* pixels = ht_export_window();
  for (int i = 0; i < mask->width * mask->height; i++) {
    CHECK((pixels[i] != 0) == ht_export_mask_get(mask, i % mask->width, i / mask->width));
    count += pixels[i] != 0;
  }
  CHECK(count == ht_export_mask_count(mask));
}

static void edit(Program* program, Mask* mask) {
  Choices* choices = &program->choices;
  int solid = choose(choices, 2), x = choose(choices, 131) - 1, y = choose(choices, 9) - 1;
  if (RETRY(program, ht_export_mask_set(mask, x, y, solid)) == 0)
    CHECK(ht_export_mask_get(mask, x, y) == solid);
  const Shape* brush = choose_shape(program);
  Pose pose = choose_pose(choices);
  int before = (int)ht_export_mask_count(mask);
  int changed = note(program, RETRY(program, ht_export_mask_paint(mask, brush, pose.numbers, solid)));
  if (changed >= 0) CHECK((int)ht_export_mask_count(mask) == before + (solid ? changed : -changed));
  check_count(mask);
}

static void split(Program* program, Mask* mask) {
  int count = note(program, RETRY(program, ht_export_mask_parts(mask)));
  Mask** parts = result_address();
  uint32_t pixels = 0;
  for (int i = 0; i < count; i++) pixels += ht_export_mask_count(parts[i]);
  CHECK(count >= 0 && pixels == ht_export_mask_count(mask));
  for (int i = 1; i < count; i++) ht_export_shape_release((Shape*)parts[i]);
  if (count > 0) keep_shape(program, ht_write_address(parts[0]));
  ht_export_release(parts);
}

// The loops of an exact outline enclose as much as there are solid pixels.
static void trace(Program* program, Mask* mask) {
  double tolerance = choose(&program->choices, 2) ? choose_size(&program->choices) / 4 : 0;
  int count = note(program, RETRY(program, ht_export_mask_outline(mask, &tolerance)));
  Corner* corners = result_address();
  int64_t twice_area = 0;
  for (int i = 0, first = 0; i < count; i++) {
    if (corners[i].start) first = i;
    const Corner* next = corners + (i + 1 == count || corners[i + 1].start ? first : i + 1);
    twice_area += corners[i].x * next->y - corners[i].y * next->x;
  }
  CHECK(count >= 0 && (tolerance > 0 || twice_area == 2 * (int64_t)ht_export_mask_count(mask)));
  ht_export_release(corners);
}

static void measure(Program* program, Mask* mask) {
  Choices* choices = &program->choices;
  Arguments in = {.a = choose_pose(choices)};
  in.b = choose_pose(choices);
  const Shape* other = choose_shape(program);
  int covered = note(program, RETRY(program, ht_export_mask_overlap((Shape*)mask, other, NUMBERS(in))));
  CHECK(covered <= (int)ht_export_mask_count(mask));
  in.b.numbers[2] = ht_min(choose_size(choices), 1024); // now a point and a radius
  ht_export_mask_normal((Shape*)mask, NUMBERS(in));
  note_results(program, ht_results, 2);
  if (ht_export_mask_count(mask) == 0) return;
  ht_export_mask_centroid(mask);
  note_results(program, ht_results, 2);
}

// Two upright masks at a whole or half offset overlap if any two of their pixels do.
static void compare(Program* program, Mask* mask) {
  const Mask* other = (const Mask*)choose_shape(program);
  if (other->container.shape.kind != HT_MASK || program->choices.extreme) return;
  int dx = choose(&program->choices, 140) - 70, dy = choose(&program->choices, 12) - 6;
  int half = choose(&program->choices, 2);
  bool expected = false;
  for (int i = 0; i < other->width * other->height; i++) {
    int x = i % other->width, y = i / other->width;
    expected |= ht_export_mask_get(other, x, y) &&
                (ht_export_mask_get(mask, x + dx, y + dy) || ht_export_mask_get(mask, x + dx + half, y + dy));
  }
  Vec at = mask->container.extent.min - other->container.extent.min + (Vec){dx + half / 2.0, dy};
  Arguments in = {.b = {{at.x, at.y, HT_POSITION}}};
  CHECK(ht_export_overlaps((Shape*)mask, (const Shape*)other, NUMBERS(in), false) == expected);
  program->outcome.hits += expected;
}

static void duplicate(Program* program, Mask* mask) {
  keep_shape(program, RETRY(program, ht_export_mask_clone(mask)));
}

static void use_grid(Program* program, Grid* grid) {
  static const uint32_t VALUES[] = {0, 0, 1, 2, 3, 300, 70000, UINT32_MAX};
  Choices* choices = &program->choices;
  int cell = choose(choices, 26), columns = grid->bitmap.width;
  uint32_t value = *(uint32_t*)ht_export_window() = VALUES[choose(choices, 8)];
  if (RETRY(program, ht_export_grid_write(grid, cell, 1)) == 0) {
    CHECK(ht_export_grid_get(grid, cell % columns, cell / columns) == value);
  }
  Pose pose = choose_pose(choices);
  note(program, ht_export_grid_cell_at(grid, pose.numbers));
  const Shape* shape = choose_shape(program);
  if (note(program, RETRY(program, ht_export_grid_cells_hit((Shape*)grid, shape, pose.numbers))) >= 0) {
    ht_export_release(result_address());
  }
}

void use_mask_or_grid(Program* program) {
  static void (*const USES[])(Program*, Mask*) = {edit, edit, split, trace, measure, compare, duplicate};
  Shape* shape = choose_shape(program);
  if (shape->kind == HT_GRID) use_grid(program, (Grid*)shape);
  if (shape->kind == HT_MASK)
    USES[choose(&program->choices, sizeof USES / sizeof *USES)](program, (Mask*)shape);
}
