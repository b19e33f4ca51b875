// Detects seams, by testing whether points just beside a piece's edge are solid too.
#include "queries/search/seams.h"

// A search for the pieces of one shape that touch a point.
typedef struct {
  Search search;
  bool touched, open;
} Probe;

// Searches round `point`, and along the segment from there if `along` is not zero.
static Probe probe(const Frame* solid, Vec point, Vec along, double tolerance,
                   void (*visit)(Search*, const Leaves*)) {
  Frame frame;
  ht_enter(&frame, &(Posed){.shape = HT_POINT, .matrix = ht_translation((Vec){0, 0})});
  if (!ht_is_zero(along)) {
    frame.storage[1] = along;
    frame.storage[2] = ht_edge_normal(frame.storage[0], along);
    frame.storage[3] = -frame.storage[2];
    frame.piece =
        (Piece){.points = frame.storage, .normals = frame.storage + 2, .count = 2, .hole = HT_NO_HOLE};
    frame.box = ht_piece_box(&frame.piece);
  }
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
  return probe(solid, point, (Vec){0, 0}, tolerance, note_touch).touched;
}

// Whether there is something solid on both sides of a short stretch of a line.
static bool flanked(const Frame* solid, Vec from, Vec along, double tolerance) {
  Vec aside = ht_perpendicular(ht_unit(along)) * (HT_PROBE_ACROSS * tolerance);
  return probe(solid, from + aside, along, tolerance, note_touch).touched &&
         probe(solid, from - aside, along, tolerance, note_touch).touched;
}

// Sets `open` if there is empty space next to the point. Any such space borders an edge of a piece that
// touches the point, so it is enough to probe just outside those edges, to both sides of the point.
static void look_for_opening(Search* search, const Leaves* leaves) {
  if (!touches(search, leaves)) return;
  const Frame* solid = leaves->node_b->frame->solid;
  const Piece* piece = &leaves->b;
  double tolerance = search->tolerance, across = HT_PROBE_ACROSS * tolerance;
  Vec point = search->offset;
  bool open =
      !solid_at(solid, ht_along(point, ht_clearance(piece, point, tolerance).normal, across), tolerance);
  for (int i = 0; i < 2 * ht_edge_count(piece) && !open; i++) {
    Vec normal = piece->normals[i / 2];
    if (ht_dot(normal, point - piece->points[i / 2]) < -tolerance) continue;
    Vec along = ht_perpendicular(normal) * ((i % 2 ? HT_PROBE_ALONG : -HT_PROBE_ALONG) * tolerance);
    open = !solid_at(solid, ht_along(point + along, normal, across), tolerance);
  }
  ((Probe*)search)->touched = true;
  ((Probe*)search)->open = open;
  if (open) search->limit = HT_STOP;
}

// Whether the path runs along a seam that borders `piece`. A seam begins where the path meets the second of
// the two pieces that form it, so it is enough to probe where the path meets each piece. Seams at the very
// ends of the path do not count, except at its start if `trailed`: the path is that of a segment's leading
// end.
static bool runs_in_seam(const Path* path, const Piece* piece, const Frame* solid, double tolerance,
                         bool trailed, Span* found) {
  double margin = HT_PROBE_ALONG * tolerance * path->slowness, start = trailed ? -margin : margin;
  Span spans[2];
  for (int i = 0, count = ht_spans(piece, path, tolerance, true, spans); i < count; i++) {
    double time = ht_max(spans[i].enter, 0), from = ht_max(time - margin, start);
    if (spans[i].exit < start || from > 1 - 3 * margin) continue;
    if (!flanked(solid, ht_path_at(path, from), path->move * (2 * margin), tolerance)) continue;
    *found = (Span){
        .enter = time, .exit = time, .first = time, .last = time, .instant = spans[i].exit < time + margin};
    return true;
  }
  return false;
}

static bool lies_in_seam(const Piece* thin, Vec offset, const Piece* piece, const Node* node,
                         double tolerance) {
  if (!ht_may_meet_seam(thin, node)) return false;
  Vec from = thin->points[0] + offset, move = thin->points[thin->count - 1] - thin->points[0];
  if (ht_magnitude(move) <= 4 * HT_PROBE_ALONG * tolerance) {
    Probe found = probe(node->frame->solid, from, (Vec){0, 0}, tolerance, look_for_opening);
    return found.touched && !found.open;
  }
  Path path = ht_path(from, move);
  Span span;
  return runs_in_seam(&path, piece, node->frame->solid, tolerance, false, &span);
}

bool ht_in_seam(const Leaves* leaves, Vec offset, double tolerance) {
  return lies_in_seam(&leaves->a, offset, &leaves->b, leaves->node_b, tolerance) ||
         lies_in_seam(&leaves->b, -offset, &leaves->a, leaves->node_a, tolerance);
}

// Only a point, or a segment that moves along itself, can follow a seam. Its leading end gets there first.
static bool moves_into_seam(const Piece* thin, Path path, const Piece* piece, const Node* node,
                            double tolerance, Span* span) {
  if (!ht_may_meet_seam(thin, node)) return false;
  Vec along = thin->points[thin->count - 1] - thin->points[0];
  if (fabs(ht_cross(along, path.direction)) > tolerance) return false;
  path.from = path.from + thin->points[ht_dot(along, path.direction) > 0];
  return runs_in_seam(&path, piece, node->frame->solid, tolerance, thin->count > 1, span);
}

bool ht_enters_seam(const Leaves* leaves, const Path* path, double tolerance, Span* span) {
  Path opposite = {
      .from = -path->from, .move = -path->move, .direction = -path->direction, .slowness = path->slowness};
  return moves_into_seam(&leaves->a, *path, &leaves->b, leaves->node_b, tolerance, span) ||
         moves_into_seam(&leaves->b, opposite, &leaves->a, leaves->node_a, tolerance, span);
}
