// Reads any bytes as a program of calls on the core's exports, and checks each answer.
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

enum { SHAPES = 12, BODY_IDS = 96 };

// What the program has told the core about a body.
typedef struct {
  Shape* shape; // NULL while the id is not in use
  Pose pose;
  Vec start, one_way;
  uint32_t options, layer, collides_with;
} Record;

typedef struct {
  Choices choices;
  bool tile_options, touching;
  Shape* shapes[SHAPES];
  World* world;
  Record bodies[BODY_IDS];
  int status;
  Outcome outcome;
} Program;

_Noreturn void fail(const char* file, int line, const char* condition);
#define CHECK(condition) ((condition) ? (void)0 : fail(__FILE__, __LINE__, #condition))

// The status of a call, which is made again if it runs out of memory: the failure must have changed nothing.
#define RETRY(program, call) (ran_out((program), (call)) ? (call) : (program)->status)
bool ran_out(Program* program, int status);

// Each adds to the hash. `note` returns the number, and `note_results` checks that none is NaN.
int note(Program* program, int number);
void note_results(Program* program, const double* results, int count);

// Checks a hit or contact in the form that the exports write.
void note_hit(Program* program, const double* hit);

Shape* choose_shape(Program* program);

// Takes over the shape that a constructor has left in the results, if it succeeded.
void keep_shape(Program* program, int status);

// The arguments of a query on two shapes: two poses, and then two vectors.
typedef struct {
  Pose a, b;
  Vec first, second;
} Arguments;

#define NUMBERS(arguments) ((const double*)&(arguments))

static inline void* result_address(void) { return ht_read_shape(ht_results); }
// Steps and events leave an address as a word, not as a double.
static inline void* result_word(void) {
  void* address;
  memcpy((void*)&address, ht_results, sizeof address);
  return address;
}

static inline Vec position_of(const Pose* pose) { return ht_read_vec(pose->numbers); }

static inline Pose placed_at(Pose pose, Vec position) {
  pose.numbers[0] = position.x;
  pose.numbers[1] = position.y;
  return pose;
}

void make_shape(Program* program);
void use_mask_or_grid(Program* program);
void query_shapes(Program* program);
void use_path(Program* program);
void release_path_input(void);
void change_world(Program* program);
void ask_world(Program* program);
void step_world(Program* program);
