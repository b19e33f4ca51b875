// How a call can fail, and the limits behind that. js/core/errors.js words them in the same order.
#pragma once

typedef enum {
  HT_OK,
  HT_OUT_OF_MEMORY,
  HT_BAD_ARGUMENT,
  HT_NOT_UNIFORM,
  HT_SELF_CROSSING,
  HT_TOO_MANY_PARTS,
  HT_TOO_DEEP,
  HT_TOO_LARGE,
  HT_TOO_MANY_BODIES,
  HT_TOO_MANY_PAIRS,
} Status;

enum {
  HT_MAX_COORDINATE = 1000000000,
  HT_MAX_SIDE = 32767,
  HT_MAX_CELLS = 1 << 28,
  HT_MAX_POINTS = 100000,
  HT_MAX_PARTS = 1000000,
  HT_MAX_NESTING = 16,
  HT_MAX_BODIES = 2000000,
  HT_MAX_PAIRS = 1 << 24,
};
