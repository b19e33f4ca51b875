// A body's rotation, and how far it has turned since its sweep started.
#pragma once

#include "world/world.h"

static const double HT_WHOLE_TURN = 6.283185307179586;

// As last given. For a body that was given a matrix, the direction of its x axis.
double ht_body_rotation(const World* world, uint32_t id);

// The scale and rotation that a matrix was made from. All are NaN if the game gave the matrix itself.
typedef struct {
  Vec scale;
  double rotation;
} Factors;

// Sets a body's whole pose. Between two rotations that may both be wrapped, it turns the shorter way.
void ht_body_set_pose(World* world, uint32_t id, const Matrix* matrix, Factors factors);

// Sets a body's position and rotation, and keeps its scale, flips and skew.
void ht_body_set_placement(World* world, uint32_t id, Vec position, double rotation);

// Turns a body about its position, by exactly this angle.
void ht_body_turn(World* world, uint32_t id, double angle);
