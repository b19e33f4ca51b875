// Turns bytes into arguments that the wrapper would let through to the core.
#pragma once

#include <math.h>
#include <stddef.h>

#include "hittest.h"

// Once the bytes run out, every choice is the first.
typedef struct {
  const uint8_t* bytes;
  size_t left;
  bool extreme; // numbers may be anything within the limits, down to the smallest double
} Choices;

// From 0 to `count` - 1. A count is at most 256.
int choose(Choices* choices, int count);

double choose_size(Choices* choices);
double choose_number(Choices* choices);
HtVec choose_vec(Choices* choices);
HtPose choose_pose(Choices* choices);

// Zero unless it has a length to speak of.
HtVec choose_direction(Choices* choices);

uint32_t choose_layers(Choices* choices);
