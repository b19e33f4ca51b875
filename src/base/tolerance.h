// Every tolerance of the core, with its reason.
#pragma once

// Shapes that sink into each other by less than this fraction of the largest coordinate or size involved only
// touch. It is 128 units in the last place: room for the rounding of a few nested transforms.
static const double HT_TOLERANCE = 0x1p-45;

// How far a probe steps off an edge to see what lies beyond it, in tolerances: clear of the touching band.
static const double HT_PROBE_ACROSS = 4;

// How far a probe steps along an edge, in tolerances. With the above it sees into notches down to one degree.
static const double HT_PROBE_ALONG = 256;

// Unit normals closer than this are one direction: normals of one face, reached by different roundings.
static const double HT_SAME_DIRECTION = 1e-9;

// Engines keep matrices in 32-bit floats, so a uniform scale arrives this far from uniform.
static const double HT_UNIFORM = 1e-6;

// An angle or matrix entry this close to a quarter turn, relative to its size, is that quarter turn: a few
// roundings of a multiple of pi.
static const double HT_QUARTER_TURN = 0x1p-50;

// A matrix that scales areas by less than this has a scale of zero. It keeps every inverse finite.
static const double HT_COLLAPSED = 1e-60;

// A move shorter than this is no move. It keeps every time of impact finite.
static const double HT_STILL = 1e-100;

// A body this many pixels or less above the ground stands on it: it may step up, snap down and ride a lift.
static const double HT_STANDING = 1e-4;
