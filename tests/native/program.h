// Reads any bytes as a program of calls on the public header, and checks each answer and, after each call,
// the invariants of the world and the shapes.
#pragma once

#include <string.h>

#include "choices.h"

// Bits of a program's first byte.
enum { EXTREME_NUMBERS = 1, TILE_OPTIONS = 2, TOUCHING = 4 };

typedef struct {
  uint64_t hash; // of every answer
  int retries;   // calls that ran out of memory and were made again
  int hits;      // overlaps, pairs and hits that brute force confirmed
} Outcome;

// Aborts when a check fails. It releases all that it made, and checks that nothing is left.
Outcome run_program(const uint8_t* bytes, size_t size);

// ---- What the files of calls share.

enum { SHAPES = 12, BODY_IDS = 96, SNAPSHOTS = 3 };

// What the program knows of a shape.
typedef struct {
  HtShape* handle;
  enum { FIGURE, MASK, GRID } kind;
  int width, height; // in pixels or cells
  HtVec corner;      // of a mask
  int parts, nesting;
} Known;

// What the program has told the core about a body.
typedef struct {
  HtShape* shape; // NULL while the id is not in use
  HtPose pose;
  HtVec start;
  HtBodyOptions options;
} Record;

typedef struct {
  Choices choices;
  bool tile_options, touching;
  Known shapes[SHAPES];
  HtWorld* world;
  uint32_t ids; // every body's id is below this
  Record bodies[BODY_IDS];
  struct Saved* saved[SNAPSHOTS];
  int status;
  Outcome outcome;
} Program;

_Noreturn void fail(const char* file, int line, const char* condition);
#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))

// The status of a call, which is made again if it runs out of memory: the failure must have changed nothing.
#define RETRY(program, call) (ran_out((program), (call)) ? (call) : (program)->status)
bool ran_out(Program* program, int status);

// Each adds to the hash, and checks that no number is NaN. `note` returns its number, and runs the
// validators.
int note(Program* program, int number);
void note_numbers(Program* program, const double* numbers, int count);
void note_vec(Program* program, HtVec v);
void note_touch(Program* program, const HtTouch* touch, double time_or_depth);

Known* choose_known(Program* program);
static inline HtShape* choose_shape(Program* program) { return choose_known(program)->handle; }

// Takes over a new shape, unless its constructor gave a failure.
void keep_shape(Program* program, int status, const Known* shape);

static inline HtVec plus(HtVec a, HtVec b) { return (HtVec){a.x + b.x, a.y + b.y}; }
static inline HtVec minus(HtVec a, HtVec b) { return (HtVec){a.x - b.x, a.y - b.y}; }
static inline HtVec times(HtVec a, double k) { return (HtVec){a.x * k, a.y * k}; }
static inline double length(HtVec a) { return hypot(a.x, a.y); }

// That of a body, of a removed one, or the first that was never given out.
static inline uint32_t choose_id(Program* program) {
  return choose(&program->choices, (int)program->ids + 1);
}

// The records know nothing of tiles' own options, and extreme numbers put answers within the tolerance.
static inline bool is_predictable(const Program* program) {
  return !program->choices.extreme && !program->tile_options;
}

static inline bool is_present(const Record* body) {
  return body->shape && (body->options.flags & HT_ENABLED);
}

static inline bool layers_meet(const Record* a, const Record* b) {
  return (a->options.layer & b->options.collides_with) && (b->options.layer & a->options.collides_with);
}

static inline bool same_group(const Record* a, const Record* b) {
  return a->options.group != 0 && a->options.group == b->options.group;
}

// Brings the records up to date after a call in which the core chose the positions.
void read_positions(Program* program);

void make_shape(Program* program);
void use_mask_or_grid(Program* program);
void query_shapes(Program* program);
void use_path(Program* program);
void release_path_input(void);
void change_world(Program* program);
void ask_world(Program* program);
void step_world(Program* program);
void ask_about_pair(Program* program);
void move_and_collide(Program* program, uint32_t id);
void use_state(Program* program);
void release_snapshots(Program* program);
