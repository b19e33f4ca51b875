// Paths of lines and Bézier curves, as Flash's drawing calls make them, and the point tests on them.
#pragma once

#include "base/matrix.h"
#include "base/memory.h"
#include "base/scanline.h"
#include "base/status.h"

// The verbs of nodes. One or two HT_CONTROL nodes before an HT_LINE make it a quadratic or cubic curve.
enum { HT_MOVE, HT_LINE, HT_CONTROL };

// The most nodes that a PathBuilder takes. It stops a huge curve and a tiny tolerance from using up memory.
enum { HT_MAX_PATH_NODES = 1 << 20 };

// Three doubles, so that JavaScript holds a path in one Float64Array.
typedef struct {
  Vec at;
  double verb;
} PathNode;

typedef struct {
  const PathNode* nodes;
  uint32_t count;
} Path;

// A path being built. All zeros is an empty one. After a failure it takes no more nodes.
typedef struct {
  Array nodes;
  Status status;
} PathBuilder;

typedef struct {
  Vec points[4];
  int degree;
} Curve;

// An iterator over a path's curves. Set `path` and `closing`, and leave the rest zero.
typedef struct {
  Path path;
  bool closing; // adds the line that closes each subpath, as a fill does
  bool moved;   // whether the last curve began a subpath
  uint32_t next;
  Vec start, pen;
} PathWalk;

// False when there are no more.
bool ht_next_curve(PathWalk* walk, Curve* curve);

void ht_add_node(PathBuilder* builder, Vec at, int verb);

// The tight bounds of the curves, which need not include their control points.
Box ht_path_box(Path path);

// Whether a point is in the filled path. As in Flash, a point exactly on the outline is judged as if it were
// nudged to the left and, by much less, down.
bool ht_fill_holds(Path path, bool non_zero, Vec point);

// Whether the path comes within `radius` of the point, that distance included.
bool ht_stroke_holds(Path path, double radius, Vec point);

// Appends the path under `matrix`, as lines within `tolerance` of it. No point repeats the one before, so a
// subpath of no length is one node.
void ht_flatten(Path path, const Matrix* matrix, double tolerance, PathBuilder* lines);
