// Tells a seam from the outline: for a point by probing all round it, and for a line by looking for a pinch.
#include "queries/search/seams.h"

#include "queries/search/pinch.h"

// A cusp is probed where a curve is half this many tolerances from its tangent.
static const double CUSP_WIDTH = 1024;

// A search for the pieces of one shape that touch a point.
typedef struct {
  Search search;
  bool touched, open;
} Probe;

static Probe probe(const Frame* solid, Vec point, double tolerance, void (*visit)(Search*, const Leaves*)) {
  Frame frame;
  ht_enter(&frame, &(Posed){.shape = HT_POINT, .matrix = ht_translation((Vec){0, 0})});
  Probe found = {.search = ht_touch_search(visit, point, tolerance)};
  ht_search(&found.search, &frame, solid);
  return found;
}

static bool touches(const Search* search, const Leaves* leaves) {
  return ht_clearance(&leaves->difference, search->offset, search->tolerance).distance <= search->tolerance;
}

static void note_touch(Search* search, const Leaves* leaves) {
  if (!touches(search, leaves)) return;
  ((Probe*)search)->touched = true;
  search->limit = HT_STOP;
}

static bool solid_at(const Frame* solid, Vec point, double tolerance) {
  return probe(solid, point, tolerance, note_touch).touched;
}

// Sets `open` if there is empty space next to the point. Any such space borders an edge of a piece that
// touches the point, so it is enough to probe just outside those edges, to both sides of the point.
static void look_for_opening(Search* search, const Leaves* leaves) {
  if (!touches(search, leaves)) return;
  const Frame* solid = leaves->node_b->frame->solid;
  const Piece* piece = &leaves->b;
  double tolerance = search->tolerance, across = HT_PROBE_ACROSS * tolerance;
  Vec point = search->offset, outward = ht_clearance(piece, point, tolerance).normal;
  bool open = !solid_at(solid, ht_along(point, outward, across), tolerance);
  for (int i = 0; i < 2 * ht_edge_count(piece) && !open; i++) {
    Vec normal = piece->normals[i / 2];
    if (ht_dot(normal, point - piece->points[i / 2]) < -tolerance) continue;
    Vec along = ht_perpendicular(normal) * ((i % 2 ? HT_PROBE_ALONG : -HT_PROBE_ALONG) * tolerance);
    open = !solid_at(solid, ht_along(point + along, normal, across), tolerance);
  }
  // Where a curve touches a neighbour, the cusp between them takes much longer to open.
  for (int side = -1; side <= 1 && piece->radius > 0 && !open; side += 2) {
    Vec aside =
        ht_along(point, ht_perpendicular(outward), side * sqrt(CUSP_WIDTH * tolerance * piece->radius));
    Surface curve = ht_clearance(piece, aside, tolerance);
    open = !solid_at(solid, ht_along(aside, curve.normal, across - curve.distance), tolerance);
  }
  ((Probe*)search)->touched = true;
  ((Probe*)search)->open = open;
  if (open) search->limit = HT_STOP;
}

static bool lies_in_seam(const Piece* thin, Vec offset, const Piece* piece, const Node* node,
                         double tolerance) {
  if (!ht_may_meet_seam(thin, node)) return false;
  Vec from = thin->points[0] + offset, move = thin->points[thin->count - 1] - thin->points[0];
  if (ht_magnitude(move) <= 4 * HT_PROBE_ALONG * tolerance) {
    Probe found = probe(node->frame->solid, from, tolerance, look_for_opening);
    return found.touched && !found.open;
  }
  Path path = ht_path((Vec){0, 0}, move);
  Span span;
  Passage passage = {.follower = HT_LYING_SEGMENT,
                     .point = from,
                     .path = &path,
                     .tolerance = tolerance,
                     .shape = node->frame->solid};
  return ht_is_pinched(&passage, piece, &span);
}

bool ht_in_seam(const Leaves* leaves, Vec offset, double tolerance) {
  return lies_in_seam(&leaves->a, offset, &leaves->b, leaves->node_b, tolerance) ||
         lies_in_seam(&leaves->b, -offset, &leaves->a, leaves->node_a, tolerance);
}

// Only a point, or a segment that moves along itself, can follow a seam. Its leading end gets there first.
// `others` is NULL for the seams of the shape that `node` belongs to.
static bool moves_into_seam(const Piece* thin, const Path* path, const Piece* piece, const Node* node,
                            const Obstacle* others, double tolerance, Span* span) {
  if (!(others ? ht_is_thin(thin) : ht_may_meet_seam(thin, node)) ||
      fabs(ht_cross(thin->points[thin->count - 1] - thin->points[0], path->direction)) > tolerance)
    return false;
  Passage passage = {.follower = thin->count > 1 ? HT_MOVING_TIP : HT_MOVING_POINT,
                     .point = ht_leading_end(thin, path->direction),
                     .path = path,
                     .tolerance = tolerance,
                     .shape = node->frame->solid,
                     .obstacle = others};
  return ht_is_pinched(&passage, piece, span);
}

bool ht_enters_seam(const Leaves* leaves, const Path* path, double tolerance, Span* span) {
  Path opposite = {
      .from = -path->from, .move = -path->move, .direction = -path->direction, .slowness = path->slowness};
  return moves_into_seam(&leaves->a, path, &leaves->b, leaves->node_b, NULL, tolerance, span) ||
         moves_into_seam(&leaves->b, &opposite, &leaves->a, leaves->node_a, NULL, tolerance, span);
}

bool ht_enters_seam_among(const Leaves* leaves, const Obstacle* others, const Path* path, double tolerance,
                          Span* span) {
  return ht_enters_seam(leaves, path, tolerance, span) ||
         (others && leaves->node_a->frame->solid->posed.shape->kind == HT_CONVEX &&
          moves_into_seam(&leaves->a, path, &leaves->b, leaves->node_b, others, tolerance, span));
}
