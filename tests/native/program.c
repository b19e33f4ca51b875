// Runs a program's calls in turn.
#include "program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Bounds on the work that a short program can ask for, so that only a real hang times out.
enum { MOST_PARTS = 40, MOST_NESTING = 2 };

void fail(const char* file, int line, const char* condition) {
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
  abort();
}

bool ran_out(Program* program, int status) {
  program->status = status;
  program->outcome.retries += status == HT_OUT_OF_MEMORY;
  return status == HT_OUT_OF_MEMORY;
}

static void mix(Program* program, uint64_t bits) {
  uint64_t hash = (program->outcome.hash ^ bits) * 0x9E3779B97F4A7C15U;
  program->outcome.hash = hash ^ hash >> 29;
}

int note(Program* program, int number) {
  mix(program, (uint64_t)number);
  hittest_validate_world(program->world);
  return number;
}

void note_numbers(Program* program, const double* numbers, int count) {
  for (int i = 0; i < count; i++) {
    CHECK(!isnan(numbers[i]));
    uint64_t bits;
    memcpy(&bits, numbers + i, sizeof bits);
    mix(program, bits);
  }
}

void note_vec(Program* program, HtVec v) { note_numbers(program, (const double[]){v.x, v.y}, 2); }

void note_touch(Program* program, const HtTouch* touch, double time_or_depth) {
  note_numbers(program, (const double[]){time_or_depth, touch->cell.column, touch->cell.row, touch->part}, 4);
  note_vec(program, touch->point);
  note_vec(program, touch->normal);
  CHECK(time_or_depth >= 0 && isfinite(time_or_depth + touch->point.x + touch->point.y));
  CHECK(fabs(length(touch->normal) - 1) < 1e-6);
}

Known* choose_known(Program* program) { return program->shapes + choose(&program->choices, SHAPES); }

void keep_shape(Program* program, int status, const Known* shape) {
  if (note(program, status) < 0) return;
  hittest_validate_shape(shape->handle);
  Known* place = choose_known(program);
  bool is_small = shape->parts <= MOST_PARTS && shape->nesting <= MOST_NESTING;
  hittest_shape_release(is_small ? place->handle : shape->handle);
  if (is_small) *place = *shape;
}

static int make_world(Program* program) {
  program->world = hittest_world(program->touching, 0, -1);
  return program->world ? HT_OK : HT_OUT_OF_MEMORY;
}

Outcome run_program(const uint8_t* bytes, size_t size) {
  static void (*const CALLS[])(Program*) = {
      make_shape,   make_shape, make_shape,   use_mask_or_grid, use_mask_or_grid, query_shapes,
      query_shapes, use_path,   change_world, change_world,     change_world,     change_world,
      change_world, ask_world,  ask_world,    step_world,       ask_about_pair,   use_state};
  Program state = {.choices = {bytes, size, false}}, *program = &state;
  int mode = choose(&program->choices, 8);
  program->choices.extreme = mode & EXTREME_NUMBERS;
  program->tile_options = mode & TILE_OPTIONS;
  program->touching = mode & TOUCHING;

  CHECK(RETRY(program, make_world(program)) == 0);
  for (int i = 0; i < SHAPES; i++) {
    HtShape** made = &program->shapes[i].handle;
    HtRect rect = {.width = 8, .height = i};
    CHECK(RETRY(program, i % 2 ? hittest_box(&rect, made) : hittest_ring(0, i, made)) == HT_OK);
  }
  while (program->choices.left > 0) {
    CALLS[choose(&program->choices, sizeof CALLS / sizeof *CALLS)](program);
    hittest_validate_world(program->world);
  }

  for (int i = 0; i < SHAPES; i++) hittest_shape_release(program->shapes[i].handle);
  step_world(program);
  hittest_world_free(program->world);
  release_snapshots(program);
  release_path_input();
  CHECK(hittest_bytes_in_use() == 0);
  return program->outcome;
}
