// Scan-line filling of edges that may cross freely, by the even-odd or the non-zero rule: the classic active
// edge table. It serves Flash's paths and polygons with a fill rule.
#pragma once

#include "base/memory.h"
#include "base/sort.h"
#include "base/status.h"
#include "base/vec.h"

typedef struct {
  Vec from, to;
} Edge;

// A trapezoid with a horizontal top and bottom, either of which may be a point.
typedef struct {
  double top, top_left, top_right;
  double bottom, bottom_left, bottom_right;
} Band;

// An edge that is not horizontal, with its ends ordered by y.
typedef struct {
  Vec top, bottom;
  int winding, clip_winding; // what crossing it adds to the winding numbers of the fill and of the clip
  uint32_t band;             // for a left side: one more than the index of its latest band, or 0
  uint32_t partner;          // for a left side: that band's right side
} ScanSide;

// Set the two flags, leave the rest zero, call ht_scanline_init and add the edges.
typedef struct {
  bool non_zero; // else even-odd
  bool clipped;  // only what also lies in the non-zero fill of the clip's edges counts
  ScanSide* sides;
  Ranked* waiting; // all sides, by the y of their tops; the first `started` have been reached
  Ranked* active;  // the sides that the scan line meets, by x
  uint32_t* ends;  // the left and the right side of each span, alternately
  uint32_t count, started, active_count;
  bool sorted;   // whether `waiting` is in order yet
  uint32_t work; // of ht_scanline_bands: the number of active sides, summed over all scan lines
  double slack;  // sides nearer than this are coincident but for rounding
} Scanline;

// Makes room for `capacity` edges. False when memory is out.
bool ht_scanline_init(Scanline* scan, size_t capacity);
void ht_scanline_add(Scanline* scan, Edge edge, bool is_clip);
static inline void ht_scanline_free(Scanline* scan) { ht_release(scan->sides); }

// Moves the scan line down to `y`, fills `ends` with the spans that are inside there, and counts the ends.
uint32_t ht_scanline_spans(Scanline* scan, double y);

// Appends Bands that tile the whole area, ordered by their tops and then from left to right. Gives
// HT_TOO_LARGE past `max_bands`, or `max_work`.
Status ht_scanline_bands(Scanline* scan, uint32_t max_bands, uint32_t max_work, Array* bands);

// Where an edge is at height `y`. Exact at both ends.
static inline double ht_x_at(Vec top, Vec bottom, double y) {
  return y == bottom.y ? bottom.x : top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
}

static inline double ht_scanline_x(const Scanline* scan, uint32_t side, double y) {
  return ht_x_at(scan->sides[side].top, scan->sides[side].bottom, y);
}

static inline bool ht_is_inside(int winding, bool non_zero) { return non_zero ? winding != 0 : winding & 1; }
