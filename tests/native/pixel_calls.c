// Calls on masks and grids, checked pixel by pixel.
#include "program.h"

static void check_count(const Known* mask) {
  static uint32_t pixels[129 * 40];
  uint32_t count = 0;
  hittest_mask_unpack(mask->handle, &(HtRegion){.width = mask->width, .height = mask->height}, pixels);
  for (int i = 0; i < mask->width * mask->height; i++) {
    CHECK((pixels[i] != 0) == hittest_mask_get(mask->handle, i % mask->width, i / mask->width));
    count += pixels[i] != 0;
  }
  CHECK(count == hittest_mask_count(mask->handle));
}

static void edit(Program* program, const Known* known) {
  Choices* choices = &program->choices;
  HtShape* mask = known->handle;
  int solid = choose(choices, 2), x = choose(choices, 131) - 1, y = choose(choices, 9) - 1;
  bool was = hittest_mask_get(mask, x, y);
  int changed = RETRY(program, hittest_mask_set(mask, x, y, solid));
  if (changed >= 0) CHECK(hittest_mask_get(mask, x, y) == solid && changed == (was != solid));
  hittest_validate_shape(mask);
  const HtShape* brush = choose_shape(program);
  HtPose pose = choose_pose(choices);
  uint32_t before = hittest_mask_count(mask);
  HtChange change;
  if (note(program, RETRY(program, hittest_mask_paint(mask, brush, &pose, solid, &change))) == HT_OK)
    CHECK(hittest_mask_count(mask) == (solid ? before + change.count : before - change.count));
  hittest_validate_shape(mask);
  check_count(known);
}

static void split(Program* program, const Known* mask) {
  HtShape** parts;
  int count = note(program, RETRY(program, hittest_mask_parts(mask->handle, &parts)));
  uint32_t pixels = 0;
  for (int i = 0; i < count; i++) pixels += hittest_mask_count(parts[i]);
  CHECK(count >= 0 && pixels == hittest_mask_count(mask->handle));
  for (int i = 1; i < count; i++) hittest_shape_release(parts[i]);
  if (count > 0) {
    Known first = *mask;
    HtMaskInfo info;
    hittest_mask_info(parts[0], &info);
    first.handle = parts[0];
    first.width = info.width, first.height = info.height, first.corner = info.corner;
    keep_shape(program, HT_OK, &first);
  }
  hittest_free(parts);
}

// The loops of an exact outline enclose as much as there are solid pixels.
static void trace(Program* program, const Known* mask) {
  double tolerance = choose(&program->choices, 2) ? choose_size(&program->choices) / 4 : 0;
  HtCorner* corners;
  int count = note(program, RETRY(program, hittest_mask_outline(mask->handle, tolerance, &corners)));
  int64_t twice_area = 0;
  for (int i = 0, first = 0; i < count; i++) {
    if (corners[i].start) first = i;
    const HtCorner* next = corners + (i + 1 == count || corners[i + 1].start ? first : i + 1);
    twice_area += corners[i].x * next->y - corners[i].y * next->x;
  }
  CHECK(count >= 0 && (tolerance > 0 || twice_area == 2 * (int64_t)hittest_mask_count(mask->handle)));
  hittest_free(corners);
}

static void measure(Program* program, const Known* known) {
  Choices* choices = &program->choices;
  const HtShape *mask = known->handle, *other = choose_shape(program);
  HtPose pose = choose_pose(choices), other_pose = choose_pose(choices);
  HtChange covered;
  if (note(program, RETRY(program, hittest_mask_overlap(mask, &pose, other, &other_pose, &covered))) == HT_OK)
    CHECK((uint32_t)note(program, (int)covered.count) <= hittest_mask_count(mask));
  HtVec found;
  hittest_mask_normal(mask, &pose, &other_pose.position, fmin(choose_size(choices), 1024), &found);
  note_vec(program, found);
  if (hittest_mask_count(mask) == 0) return;
  hittest_mask_centroid(mask, &found);
  note_vec(program, found);
}

// Two upright masks at a whole or half offset overlap if any two of their pixels do.
static void compare(Program* program, const Known* mask) {
  const Known* other = choose_known(program);
  if (other->kind != MASK || program->choices.extreme) return;
  int dx = choose(&program->choices, 140) - 70, dy = choose(&program->choices, 12) - 6;
  int half = choose(&program->choices, 2);
  bool expected = false;
  for (int i = 0; i < other->width * other->height; i++) {
    int x = i % other->width, y = i / other->width;
    expected |=
        hittest_mask_get(other->handle, x, y) && (hittest_mask_get(mask->handle, x + dx, y + dy) ||
                                                  hittest_mask_get(mask->handle, x + dx + half, y + dy));
  }
  HtVec at = plus(minus(mask->corner, other->corner), (HtVec){dx + half / 2.0, dy});
  CHECK(hittest_overlaps(&(HtPairInput){.a = mask->handle, .b = other->handle, .pose_b = {.position = at}}) ==
        expected);
  program->outcome.hits += expected;
}

static void duplicate(Program* program, const Known* mask) {
  Known copy = *mask;
  if (choose(&program->choices, 2)) copy.corner = choose_vec(&program->choices);
  keep_shape(program, RETRY(program, hittest_mask_clone(mask->handle, &copy.corner, &copy.handle)), &copy);
}

static void use_grid(Program* program, const Known* known) {
  static const uint32_t VALUES[] = {0, 0, 1, 2, 3, 300, 70000, UINT32_MAX};
  Choices* choices = &program->choices;
  HtShape* grid = known->handle;
  int index = choose(choices, 26);
  uint32_t value = VALUES[choose(choices, 8)];
  if (RETRY(program, hittest_grid_write(grid, index, &value, 1)) == HT_OK)
    CHECK(hittest_grid_get(grid, index % known->width, index / known->width) == value);
  hittest_validate_shape(grid);
  HtPose pose = choose_pose(choices);
  HtCell cell, *cells = NULL;
  note(program, hittest_grid_cell_at(grid, &pose.position, &cell));
  const HtShape* shape = choose_shape(program);
  int count = note(program, RETRY(program, hittest_grid_cells_hit(grid, shape, &pose, &cells)));
  for (int i = 0; i < count; i++) CHECK(hittest_grid_get(grid, cells[i].column, cells[i].row) != 0);
  hittest_free(cells);
}

void use_mask_or_grid(Program* program) {
  static void (*const USES[])(Program*, const Known*) = {edit,    edit,    split,    trace,
                                                         measure, compare, duplicate};
  const Known* shape = choose_known(program);
  if (shape->kind == GRID) use_grid(program, shape);
  if (shape->kind == MASK) USES[choose(&program->choices, sizeof USES / sizeof *USES)](program, shape);
}
