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
  program->outcome.retries += status == -HT_OUT_OF_MEMORY;
  return status == -HT_OUT_OF_MEMORY;
}

static void mix(Program* program, uint64_t bits) {
  uint64_t hash = (program->outcome.hash ^ bits) * 0x9E3779B97F4A7C15U;
  program->outcome.hash = hash ^ hash >> 29;
}

int note(Program* program, int number) {
  mix(program, (uint64_t)number);
  return number;
}

void note_results(Program* program, const double* results, int count) {
  for (int i = 0; i < count; i++) {
    CHECK(!isnan(results[i]));
    uint64_t bits;
    memcpy(&bits, results + i, sizeof bits);
    mix(program, bits);
  }
}

void note_hit(Program* program, const double* hit) {
  note_results(program, hit, 8);
  CHECK(hit[0] >= 0 && isfinite(hit[0] + hit[1] + hit[2]));
  CHECK(fabs(ht_length(ht_read_vec(hit + 3)) - 1) < 1e-6);
}

Shape* choose_shape(Program* program) { return program->shapes[choose(&program->choices, SHAPES)]; }

void keep_shape(Program* program, int status) {
  if (note(program, status) < 0) return;
  Shape *shape = result_address(), **place = program->shapes + choose(&program->choices, SHAPES);
  bool is_small = shape->parts <= MOST_PARTS && shape->nesting <= MOST_NESTING;
  ht_export_shape_release(is_small ? *place : shape);
  if (is_small) *place = shape;
}

static int make_world(Program* program) {
  program->world = ht_export_world(program->touching);
  return program->world ? 0 : -HT_OUT_OF_MEMORY;
}

Outcome run_program(const uint8_t* bytes, size_t size) {
  static void (*const CALLS[])(Program*) = {make_shape,       make_shape,   make_shape,   use_mask_or_grid,
                                            use_mask_or_grid, query_shapes, query_shapes, use_path,
                                            change_world,     change_world, change_world, change_world,
                                            change_world,     ask_world,    ask_world,    step_world};
  Program state = {.choices = {bytes, size, false}}, *program = &state;
  int mode = choose(&program->choices, 8);
  program->choices.extreme = mode & EXTREME_NUMBERS;
  program->tile_options = mode & TILE_OPTIONS;
  program->touching = mode & TOUCHING;

  CHECK(RETRY(program, make_world(program)) == 0);
  for (int i = 0; i < SHAPES; i++) {
    const double numbers[] = {0, 0, i % 2 * 8, i % 2 * i, i, 0};
    CHECK(RETRY(program, (i % 2 ? ht_export_box : ht_export_round)(numbers)) == 0);
    program->shapes[i] = result_address();
  }
  while (program->choices.left > 0) CALLS[choose(&program->choices, sizeof CALLS / sizeof *CALLS)](program);

  for (int i = 0; i < SHAPES; i++) ht_export_shape_release(program->shapes[i]);
  step_world(program);
  ht_export_world_free(program->world);
  release_path_input();
  ht_export_memory_usage();
  CHECK(ht_results[0] == 0 && ht_results[1] == 0);
  return program->outcome;
}
