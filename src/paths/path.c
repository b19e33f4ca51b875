// Bounds, point tests and flattening of Bézier curves, all by adaptive subdivision: a curve is halved until
// it is close enough to its chord, the straight line between its ends, to be treated as that line.
#include "paths/path.h"

// Each halving brings a curve four times nearer its chords: enough for the whole range of 32-bit twips.
enum { MAX_HALVINGS = 28 };

bool ht_next_curve(PathWalk* walk, Curve* curve) {
  walk->moved = false;
  *curve = (Curve){.points = {walk->pen}};
  for (;; walk->next++) {
    const PathNode* node = walk->next < walk->path.count ? walk->path.nodes + walk->next : NULL;
    if (node && node->verb != HT_MOVE) {
      curve->points[++curve->degree] = node->at;
      if (node->verb == HT_CONTROL && curve->degree < 3) continue;
      walk->next++;
      break;
    }
    if (walk->closing && !ht_is_zero(walk->pen - walk->start)) {
      curve->points[++curve->degree] = walk->start;
      break;
    }
    if (!node) return false;
    walk->moved = true;
    walk->start = walk->pen = curve->points[0] = node->at;
    curve->degree = 0;
  }
  walk->pen = curve->points[curve->degree];
  return true;
}

void ht_add_node(PathBuilder* builder, Vec at, int verb) {
  if (builder->nodes.count >= HT_MAX_PATH_NODES) builder->status = HT_TOO_LARGE;
  if (builder->status != HT_OK) return;
  PathNode* node = ht_array_push(&builder->nodes, sizeof(PathNode));
  if (node) *node = (PathNode){.at = at, .verb = verb};
  if (!node) builder->status = HT_OUT_OF_MEMORY;
}

// De Casteljau's construction. Gives the first half, and leaves the second in `curve`.
static Curve take_half(Curve* curve) {
  Curve first = *curve;
  for (int level = 1; level <= curve->degree; level++) {
    for (int i = 0; i <= curve->degree - level; i++) {
      curve->points[i] = (curve->points[i] + curve->points[i + 1]) * 0.5;
    }
    first.points[level] = curve->points[0];
  }
  return first;
}

static double chord_distance(const Curve* curve, Vec point) {
  Vec chord = curve->points[curve->degree] - curve->points[0];
  Vec from_start = point - curve->points[0], from_end = from_start - chord;
  if (ht_dot(from_start, chord) <= 0) return ht_length(from_start);
  if (ht_dot(from_end, chord) >= 0) return ht_length(from_end);
  return fabs(ht_cross(chord, from_start)) / ht_length(chord);
}

// An upper bound on the distance from the curve to its chord. The Bernstein weights of the inner control
// points add up to at most 1/2 in a quadratic curve and 3/4 in a cubic one.
static double bulge(const Curve* curve) {
  double farthest = 0;
  for (int i = 1; i < curve->degree; i++)
    farthest = ht_max(farthest, chord_distance(curve, curve->points[i]));
  return farthest * curve->degree / 4;
}

static Box hull_box(const Curve* curve) {
  Box box = ht_empty_box();
  for (int i = 0; i <= curve->degree; i++) box = ht_box_include(box, curve->points[i]);
  return box;
}

static void include_curve(Box* box, Curve* curve, int halvings) {
  for (;;) {
    *box = ht_box_include(ht_box_include(*box, curve->points[0]), curve->points[curve->degree]);
    Box hull = hull_box(curve);
    if (halvings-- == 0 ||
        ht_max(ht_box_gap(*box, hull.min), ht_box_gap(*box, hull.max)) <= HT_STRAIGHT_CURVE)
      return;
    Curve first = take_half(curve);
    include_curve(box, &first, halvings);
  }
}

Box ht_path_box(Path path) {
  Box box = ht_empty_box();
  Curve curve;
  for (PathWalk walk = {.path = path}; ht_next_curve(&walk, &curve);)
    include_curve(&box, &curve, MAX_HALVINGS);
  return box;
}

// The curve's share of the point's winding number: its signed crossings of a ray going right from the point.
// A line includes its upper end but not its lower, so a vertex counts once. A line through the point counts.
static int winding(Curve* curve, Vec point, int halvings) {
  Box hull = hull_box(curve);
  if (point.y < hull.min.y || point.y >= hull.max.y || point.x > hull.max.x) return 0;
  bool beside = point.x <= hull.min.x;
  if (!beside && halvings > 0 && bulge(curve) > HT_STRAIGHT_CURVE) {
    Curve first = take_half(curve);
    return winding(&first, point, halvings - 1) + winding(curve, point, halvings - 1);
  }
  Vec from = curve->points[0], to = curve->points[curve->degree];
  int down = (to.y > point.y) - (from.y > point.y);
  return beside || down * ht_cross(to - from, point - from) >= 0 ? down : 0;
}

bool ht_fill_holds(Path path, bool non_zero, Vec point) {
  int total = 0;
  Curve curve;
  for (PathWalk walk = {.path = path, .closing = true}; ht_next_curve(&walk, &curve);) {
    total += winding(&curve, point, MAX_HALVINGS);
  }
  return ht_is_inside(total, non_zero);
}

static bool comes_within(Curve* curve, double radius, Vec point, int halvings) {
  double gap = chord_distance(curve, point) - radius, doubt = bulge(curve);
  if (halvings == 0 || doubt <= ht_max(HT_STRAIGHT_CURVE, fabs(gap) / 2)) return gap <= 0;
  Curve first = take_half(curve);
  return comes_within(&first, radius, point, halvings - 1) ||
         comes_within(curve, radius, point, halvings - 1);
}

bool ht_stroke_holds(Path path, double radius, Vec point) {
  Curve curve;
  for (PathWalk walk = {.path = path}; ht_next_curve(&walk, &curve);) {
    if (comes_within(&curve, radius, point, MAX_HALVINGS)) return true;
  }
  return false;
}

static void add_chords(Curve* curve, double tolerance, PathBuilder* lines, int halvings) {
  while (halvings-- > 0 && lines->status == HT_OK && bulge(curve) > tolerance) {
    Curve first = take_half(curve);
    add_chords(&first, tolerance, lines, halvings);
  }
  Vec end = curve->points[curve->degree];
  if (!ht_is_zero(end - curve->points[0])) ht_add_node(lines, end, HT_LINE);
}

void ht_flatten(Path path, const Matrix* matrix, double tolerance, PathBuilder* lines) {
  Curve curve;
  for (PathWalk walk = {.path = path}; ht_next_curve(&walk, &curve);) {
    for (int i = 0; i <= curve.degree; i++) curve.points[i] = ht_transform(matrix, curve.points[i]);
    if (walk.moved) ht_add_node(lines, curve.points[0], HT_MOVE);
    add_chords(&curve, tolerance, lines, MAX_HALVINGS);
  }
}
