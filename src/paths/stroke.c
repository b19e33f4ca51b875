// Offsets each subpath by the pen's radius, out along one side and back along the other. On the inside of a
// bend the outline detours through the path's own vertex. That keeps the winding number positive wherever the
// rectangles of two lines overlap, so a non-zero fill leaves no holes.
#include "paths/stroke.h"

// Bounds an arc at 2^16 lines, whatever the tolerance.
enum { MAX_ARC_HALVINGS = 16 };

typedef struct {
  const Pen* pen;
  PathBuilder* outline;
  Vec centre;
  int verb; // of the next node
} Tracer;

// Adds the point at `offset` from the current vertex, measured in pen radii.
static void add(Tracer* tracer, Vec offset) {
  ht_add_node(tracer->outline, ht_along(tracer->centre, offset, tracer->pen->radius), tracer->verb);
  tracer->verb = HT_LINE;
}

static Vec outward(Vec direction) { return (Vec){direction.y, -direction.x}; }

// Adds the points of the arc strictly between two unit offsets, at most half a turn apart, by bisection.
static void add_arc(Tracer* tracer, Vec from, Vec to, int halvings) {
  double sag = 1 - ht_length(from + to) / 2;
  if (halvings == 0 || sag * tracer->pen->radius <= tracer->pen->tolerance) return;
  Vec middle = outward(ht_unit(to - from));
  add_arc(tracer, from, middle, halvings - 1);
  add(tracer, middle);
  add_arc(tracer, middle, to, halvings - 1);
}

// Adds a join between the unit directions `in` and `out`. A cap is a join between opposite directions.
static void add_corner(Tracer* tracer, Vec in, Vec out, CornerStyle style) {
  Vec from = outward(in), to = outward(out);
  double alignment = 1 + ht_dot(in, out), limit = tracer->pen->miter_limit;
  add(tracer, from);
  if (ht_cross(in, out) < 0) {
    add(tracer, (Vec){0, 0});
  } else if (style == HT_CORNER_ROUND) {
    add_arc(tracer, from, to, MAX_ARC_HALVINGS);
  } else if (style == HT_CORNER_SQUARE) {
    add(tracer, from + in);
    add(tracer, to + in);
  } else if (style == HT_CORNER_MITER && alignment * limit * limit >= 2) {
    add(tracer, (from + to) * (1 / alignment));
  }
  add(tracer, to);
}

static Vec heading(const PathNode* from, const PathNode* to) { return ht_unit(to->at - from->at); }

// Adds one side of a subpath: a corner for each node from `first` up to but not including `last`, going by
// `step` (1 or -1). A subpath of one node is a dot, and gets one cap from each side.
static void add_side(Tracer* tracer, const PathNode* first, const PathNode* last, int step, bool closed) {
  const PathNode* node = first;
  do {
    Vec out = first == last ? (Vec){step, 0} : heading(node, node + step);
    bool is_cap = node == first && !closed;
    Vec in = is_cap ? -out : heading((node == first ? last : node) - step, node);
    tracer->centre = node->at;
    add_corner(tracer, in, out, is_cap ? tracer->pen->cap : tracer->pen->join);
  } while (first != last && (node += step) != last);
}

void ht_outline_stroke(Path lines, const Pen* pen, PathBuilder* outline) {
  for (uint32_t start = 0, end = 1; start < lines.count; start = end++) {
    while (end < lines.count && lines.nodes[end].verb != HT_MOVE) end++;
    const PathNode *first = lines.nodes + start, *last = lines.nodes + end - 1;
    bool closed = first != last && ht_is_zero(first->at - last->at);
    Tracer tracer = {.pen = pen, .outline = outline, .verb = HT_MOVE};
    add_side(&tracer, first, last, 1, closed);
    if (closed) tracer.verb = HT_MOVE;
    add_side(&tracer, last, first, -1, closed);
  }
}
