// The path calls of hittest/flash. JavaScript writes nodes to the input, makes one call, copies what that
// left in the output, and calls paths_done. Those that fill the output return its length, or an HtStatus.
#pragma once

#include "exports/export.h"
#include "paths/fill.h"
#include "paths/stroke.h"

// JavaScript holds nodes and bands in arrays of doubles.
enum { HT_NODE_NUMBERS = sizeof(PathNode) / sizeof(double), HT_BAND_NUMBERS = sizeof(Band) / sizeof(double) };

// Where to write `count` nodes, or NULL when memory is out.
HT_EXPORT(paths_input) PathNode* ht_paths_input(uint32_t count);
HT_EXPORT(paths_output) const void* ht_paths_output(void);
HT_EXPORT(paths_done) void ht_paths_done(void);

HT_EXPORT(paths_box) const Box* ht_paths_box(void);
HT_EXPORT(paths_fill_holds) bool ht_paths_fill_holds(bool non_zero, double x, double y);
HT_EXPORT(paths_stroke_holds) bool ht_paths_stroke_holds(double radius, double x, double y);
HT_EXPORT(paths_flatten)
int ht_paths_flatten(double a, double b, double c, double d, double tx, double ty, double tolerance);
HT_EXPORT(paths_outline)
int ht_paths_outline(double radius, double miter_limit, double tolerance, CornerStyle cap, CornerStyle join);

// For these two, the last `clip_count` nodes of the input are the clip, unless that is negative.
HT_EXPORT(paths_bands) int ht_paths_bands(bool non_zero, int clip_count);
HT_EXPORT(paths_cover)
int ht_paths_cover(bool non_zero, int clip_count, double x, double y, uint32_t width, uint32_t height);
