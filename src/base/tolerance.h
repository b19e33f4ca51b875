// The core's tolerances, each with its reason. Step sizes and margins that belong to one algorithm stand at
// the top of its file.
#pragma once

// ---- What counts as touching

// Shapes that sink into each other by less than this fraction of the largest coordinate or size involved only
// touch. It is 128 units in the last place: room for the rounding of a few nested transforms. ht_tolerance
// turns it into pixels for one pair of shapes, and "a tolerance" below means that length.
static const double HT_TOLERANCE = 0x1p-45;

// How far a probe steps off an edge to see what lies beyond it, in tolerances: far enough not to touch it.
static const double HT_PROBE_ACROSS = 4;

// How far a probe steps along an edge, in tolerances. With the above it sees into notches down to one degree.
static const double HT_PROBE_ALONG = 256;

// How far short of a segment a moving point stops, in tolerances. In a corner that also keeps it clear of the
// other segment, unless it comes within two degrees of that one's direction.
static const double HT_SHORT_OF_SEGMENT = 128;

// Unit normals closer than this are one direction: normals of one face, reached by different roundings.
static const double HT_SAME_DIRECTION = 1e-9;

// A body this many pixels or less above the ground stands on it: it may step up, snap down and ride a lift.
static const double HT_STANDING = 1e-4;

// ---- Transforms and vectors

// Engines keep matrices in 32-bit floats, so a uniform scale arrives this far from uniform.
static const double HT_UNIFORM = 1e-6;

// An angle or matrix entry this close to a quarter turn, relative to its size, is that quarter turn: a few
// roundings of a multiple of pi.
static const double HT_QUARTER_TURN = 0x1p-50;

// A vector whose squared length is this close to 1 is a unit vector: normalising it would only add rounding.
static const double HT_UNIT_LENGTH = 0x1p-51;

// A matrix that scales areas by less than this has a scale of zero. It keeps every inverse finite.
static const double HT_COLLAPSED = 1e-60;

// A move shorter than this is no move. It keeps every time of impact finite.
static const double HT_STILL = 1e-100;

// A vector shorter than this has no direction: the squares of its components would underflow.
static const double HT_NO_DIRECTION = 1e-150;

// Two faces whose angle has a sine below this are too near parallel for their intersection to be of use.
static const double HT_NEARLY_PARALLEL = 0.01;

// ---- Where fast paths decline. These decide which code answers, and never what the answer is.

// In a world's step, circles whose squared distance is within this many radii of touching go to the general
// test. It is more than the tolerance at the largest coordinates.
static const double HT_CIRCLE_DOUBT = 0x1p-10;

// Paths that count whole pixels or cells need the tolerance to be below this fraction of one.
static const double HT_CELL_DOUBT = 0x1p-12;

// The most, in pixels, that 32-bit floats round a position within a sprite by.
static const float HT_SPRITE_ROUNDING = 0.01F;

// Pixels of turned masks that are within this many tolerances of touching go to the general search: the
// matrix between the masks rounds more than the search's own transforms do.
static const double HT_TURNED_PIXEL_DOUBT = 16;

// The hulls of swept sprites are clipped in 32-bit floats. Within HT_HULL_RANGE pixels these round by less
// than HT_HULL_MARGIN pixels. Speeds below HT_HULL_STILL are raised to it, to avoid dividing by zero.
static const double HT_HULL_RANGE = 0x1p16;
static const float HT_HULL_MARGIN = 0.25F, HT_HULL_STILL = 1e-9F;

// Closed-form kernels leave to the search whatever is within this many tolerances of a corner, a tangent or a
// tie. It exceeds the reach of the search's probes.
static const double HT_KERNEL_MARGIN = 512;

// Paths that read cells decline if that margin is this fraction of a cell, as little would be clear of
// corners.
static const double HT_WIDEST_MARGIN = 0.125;

// ---- Shapes, contacts and light

// The polygon that stands in for a stretched round shape lies within this fraction of the radius from it,
// before the pose is applied. It is a little over 1 / cos(pi / HT_STRETCHED_CORNERS) - 1.
static const double HT_STRETCHED_ERROR = 8e-5;

// In pixels. Even when every pixel in range is solid, sampling on a lattice puts their mean a little off
// centre. A mean nearer than this to the centre gives no direction.
static const double HT_LEAST_OFFSET = 0.03;

// A sampled direction is followed only if it shortens the push by this fraction.
static const double HT_WORTHWHILE_PUSH = 0.01;

// A curve this near its chord counts as straight. Paths are tested in whole twips (twentieths of a pixel), so
// this is far below their precision.
static const double HT_STRAIGHT_CURVE = 1e-7;

// Light through a gap of a smaller angle than this, or than the tolerance seen from a pixel away, is left
// out.
static const double HT_THINNEST_BEAM = 1e-9;

// A curve that the lamp touches is moved away to this many tolerances, so that the lamp is on one side of it.
static const double HT_CURVE_CLEARANCE = 8;

// ---- Moving characters

// A face blocks if it looks the one way by more than this. A body's direction is stored to about 1/30,000.
static const double HT_FACES_THE_WAY = 1e-3;

// How far a move along the inside of a curve is first bent away from it, as a tangent.
static const double HT_BEND = 0.05;

// A shoved body cannot yield along a surface that faces the shove to within this sine: about one degree.
static const double HT_HEAD_ON = 0.02;

// Two walls face each other if the cosine between their normals is this close to -1: within a tenth of a
// degree.
static const double HT_FACING_WALLS = 1e-6;

// This share of a mask's pixel is rounding: a contact so near to a pixel is on it, and an overlap so shallow
// is no reason to climb it.
static const double HT_PIXEL_ROUNDING = 1.0 / 64;

// ---- Sweeps that turn

// At the time of a turning hit the shapes are within this many pixels, plus a few tolerances. It is half of
// what the manual promises, which leaves the rest for those.
static const double HT_TURNING_GAP = 5e-5;

// Rounding a time moves a point by up to this fraction of its whole path, with room to spare.
static const double HT_TIME_ROUNDING = 0x1p-50;

// A face within this many tolerances of being the best axis makes the contact a possible corner.
static const double HT_CORNER_DOUBT = 0x1p14;
