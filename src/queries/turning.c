// Branch and bound over two shapes' trees and over time. Each shape is searched in coordinates that turn with
// it, so its boxes stay tight. A pair of boxes narrows the interval in which their contents can meet, and
// pairs of pieces are then advanced through what is left of it.
#include "queries/turning.h"

#include "convex/meeting.h"
#include "queries/overlap.h"
#include "queries/seams.h"
#include "queries/turning_disc.h"
#include "queries/turning_pieces.h"

// Boxes are grown by this many tolerances, so that their pieces are still apart when their interval begins.
static const double BOX_MARGIN = 16;

// An interval is halved until neither shape turns by more than MAX_ARC radians in it, and paths stray from
// straight by less than MAX_CURVE times the size of a box.
static const double MAX_ARC = 1.2, MAX_CURVE = 0.04;

// A linearised motion is made anew when it errs by more than this fraction of a box's size.
static const double STALE_ERROR = 0.125;

// An interval of time, from x to y. As a vector it is passed in a register.
typedef Vec Times;

HT_INLINE Times common_times(Times a, Times b) { return (Times){ht_most(a, b).x, ht_least(a, b).y}; }
HT_INLINE bool is_empty(Times times) { return !(times.x <= times.y); }

typedef struct {
  RelativeMotion motion;
  double limit;     // no later hit matters
  Hit best;         // its point is measured from b's pivot
  uint32_t* layers; // unless NULL, the search gathers the layers of every hit, and keeps no best one
} TurningSearch;

// The motion near one time, taken as straight.
typedef struct {
  View views[2];
  Vec pivot_velocity[2];      // of the other's pivot, in each view
  double max_acceleration[2]; // of any point in the other's node, over the interval that this was made for
  double time;
  double margin; // by which boxes are grown
} Linearised;

Matrix ht_pose_after(const Matrix* start, RigidMove move, double time) {
  Vec rotation = ht_heading_after((Vec){1, 0}, move.turn * time);
  return ht_snap_quarter_turn(ht_matrix(ht_rotate(rotation, start->x_axis),
                                        ht_rotate(rotation, start->y_axis),
                                        ht_along(start->shift, move.move, time)));
}

// An arc strays from its chord by at most radius * angle^2 / 8.
Box ht_turning_extent(const Posed* posed, double turn) {
  Matrix start = posed->matrix;
  Vec pivot = start.shift;
  start.shift = (Vec){0, 0};
  Box box = ht_extent(posed->shape, &start);
  if (ht_box_is_empty(box)) return box;
  Matrix end = ht_pose_after(&start, (RigidMove){.turn = turn}, 1);
  Box last = ht_extent(posed->shape, &end);
  double radius = ht_min(ht_box_reach(box), ht_box_reach(last));
  box = ht_box_grow(ht_box_union(box, last), radius * turn * turn / 8);
  return ht_box_shift(
      (Box){ht_most(box.min, (Vec){-radius, -radius}), ht_least(box.max, (Vec){radius, radius})}, pivot);
}

// ---- Pairs of pieces

typedef struct {
  Approach approach;
  const RelativeMotion* motion;
  const Node* const* nodes;
} LeafApproach;

// The other side's piece, in the coordinates of the side that has this view.
static Piece seen_piece(const View* view, const Piece* piece, Vec* storage) {
  Matrix matrix = ht_matrix(view->rotation, ht_perpendicular(view->rotation), view->pivot);
  return ht_place_piece(piece, &matrix, storage);
}

// Whether a point or segment that touches the other piece is entering a seam there. Its path is as good as
// straight over the length of a probe.
static bool enters_seam(const Approach* approach, double time) {
  const LeafApproach* leaves = (const LeafApproach*)approach;
  double tolerance = leaves->motion->tolerance;
  View views[2];
  ht_views_at(leaves->motion, time, views);
  for (int side = 0; side < 2; side++) {
    const Piece* thin = approach->pieces + !side;
    if (!ht_may_meet_seam(thin, leaves->nodes[side])) continue;
    Vec storage[4], velocity = ht_track(views + side, thin->points[0], 0).velocity;
    if (ht_is_still(velocity)) continue;
    Leaves seen = {.node_a = leaves->nodes[!side],
                   .node_b = leaves->nodes[side],
                   .a = seen_piece(views + side, thin, storage),
                   .b = approach->pieces[side]};
    Vec probe = ht_unit(velocity) * (4 * HT_PROBE_ALONG * tolerance);
    // At the start, what lies behind does not count.
    Path path = ht_path(time > 0 ? -probe : (Vec){0, 0}, 2 * probe);
    Span span;
    if (!ht_is_thin(&seen.b) && ht_enters_seam(&seen, &path, tolerance, &span)) return true;
  }
  return false;
}

// Replaces `surface` if the pieces meet corner to corner. That shows best just before they do. `on_a` is
// where.
HT_NOINLINE static void find_corner(const RelativeMotion* motion, const Piece pieces[2], double time,
                                    Vec on_a, Surface* surface) {
  View views[2];
  ht_views_at(motion, time, views);
  Vec storage[6 * HT_PIECE_POINTS];
  Piece a = seen_piece(views + 1, pieces, storage);
  Piece difference = ht_difference(&a, pieces + 1, storage + (size_t)2 * HT_PIECE_POINTS);
  Surface corner = ht_blocking_surface(&difference, (Vec){0, 0}, ht_track(views + 1, on_a, 0).velocity,
                                       HT_PROBE_ACROSS * motion->tolerance);
  if (corner.feature != HT_CORNER) return;
  *surface = (Surface){.normal = ht_rotate(views[1].heading, corner.normal),
                       .other = ht_rotate(views[1].heading, corner.other),
                       .feature = HT_CORNER};
}

// Where the pieces touch, and which way the surface faces there.
static Touch touch_at(const RelativeMotion* motion, const Node* const nodes[2], const Piece pieces[2],
                      const Arrival* arrival) {
  View views[2];
  ht_views_at(motion, arrival->measured, views);
  Vec storage[2 * HT_PIECE_POINTS];
  Piece a = seen_piece(views + 1, pieces, storage);
  Surface surface = {.normal = ht_rotate(ht_conjugate(views[1].heading), arrival->normal),
                     .feature = arrival->feature == HT_CORNER ? HT_FACE : arrival->feature,
                     .in_hole = arrival->in_hole};
  Vec point = ht_touch_point(&a, pieces + 1, (Vec){0, 0}, &surface, HT_PROBE_ACROSS * motion->tolerance);
  Vec on_a = views[0].pivot + ht_rotate(views[0].rotation, point);
  surface.normal = arrival->normal;
  if (arrival->feature == HT_CORNER) find_corner(motion, pieces, arrival->time, on_a, &surface);
  return (Touch){.surface = surface,
                 .point = ht_rotate(views[1].heading, point),
                 .in_a = ht_where(nodes[0], on_a),
                 .in_b = ht_where(nodes[1], point)};
}

static bool has_tile_layers(const Posed* posed) {
  return posed->filter && (((const Grid*)posed->shape)->options & HT_TILE_LAYER);
}

// The layer of the tile that a leaf belongs to. 0 unless the query's shape is a grid whose tiles have layers.
static uint32_t layer_of(const Node* leaf) {
  const Frame* root = leaf->frame;
  while (root->parent) root = root->parent;
  if (!has_tile_layers(&root->posed)) return 0;
  const Grid* grid = (const Grid*)root->posed.shape;
  Cell cell = ht_where(leaf, ht_box_centre(leaf->box)).cell;
  return ht_tile_layer(ht_grid_tile(grid, cell), root->posed.filter->default_layer);
}

HT_NOINLINE static void visit_leaves(TurningSearch* search, const Node* const nodes[2], Times times) {
  uint32_t* layers = search->layers;
  if (layers && !(layer_of(nodes[0]) & ~layers[0]) && !(layer_of(nodes[1]) & ~layers[1])) return;
  Vec storage[2][8];
  LeafApproach leaves = {
      .approach = {.pieces = {ht_leaf_piece(nodes[0], storage[0]), ht_leaf_piece(nodes[1], storage[1])},
                   .from = times.x,
                   .until = times.y,
                   .limit = search->limit},
      .motion = &search->motion,
      .nodes = nodes};
  const Piece* pieces = leaves.approach.pieces;
  if (!search->motion.touching &&
      (ht_may_meet_seam(pieces, nodes[1]) || ht_may_meet_seam(pieces + 1, nodes[0])))
    leaves.approach.is_blocked = enters_seam;
  Arrival arrival;
  if (!ht_advance_pieces(&search->motion, &leaves.approach, &arrival)) return;
  // A move that ends in touch is no hit, unless the next one would carry flat pieces through each other.
  if (arrival.time > search->limit || (arrival.proof > 1 && !arrival.instant && !search->motion.touching))
    return;
  if (layers) {
    for (int side = 0; side < 2; side++) layers[side] |= layer_of(nodes[side]);
    return;
  }
  Touch touch = touch_at(&search->motion, nodes, pieces, &arrival);
  Hit* best = &search->best;
  // Hits are at the same time if neither is proven before the other begins. A face wins then.
  if (arrival.proof < best->time || touch.surface.feature < best->touch.surface.feature) {
    best->touch = touch;
    best->instant = arrival.instant;
  }
  best->time = best->exit = ht_min(best->time, arrival.time);
  search->limit = ht_min(search->limit, arrival.proof);
}

// ---- Pairs of nodes

HT_INLINE double size_of(const Node* node) { return ht_larger(node->box.max - node->box.min); }

static void linearise(Linearised* at, const RelativeMotion* motion, const Node* const nodes[2], Times times) {
  at->time = (times.x + times.y) / 2;
  at->margin = BOX_MARGIN * motion->tolerance;
  ht_views_at(motion, at->time, at->views);
  double spin = motion->turn[0] - motion->turn[1];
  for (int side = 0; side < 2; side++) {
    const View* view = at->views + side;
    Box box = nodes[!side]->box;
    at->pivot_velocity[side] = view->move - ht_perpendicular(view->pivot) * view->own_turn;
    at->max_acceleration[side] =
        ht_track(view, (box.min + box.max) / 2, times.y - at->time).max_acceleration +
        spin * spin * ht_length(box.max - box.min) / 2;
  }
}

// How far the times reach from that of the views.
HT_INLINE double span_of(const Linearised* at, Times times) { return ht_magnitude(times - at->time); }

// Whether taking the motion as straight over these times errs by much, for boxes of this size.
HT_INLINE bool is_stale(const Linearised* at, Times times, double size) {
  double span = span_of(at, times);
  double curve = ht_max(at->max_acceleration[0], at->max_acceleration[1]) * span * span / 2;
  return curve + size * fabs(at->views->other_turn - at->views->own_turn) * span / 2 > size * STALE_ERROR;
}

// When the other's box enters and leaves a side's own along that one's axes, as x and minus y: the slab test
// for the box's centre, with the slabs grown by the most that it can curve and turn within `span` of the
// views' time.
HT_INLINE Vec passage_on_side(const Linearised* at, int side, const Box* own, const Box* other, double span) {
  const View* view = at->views + side;
  double spin = view->other_turn - view->own_turn;
  Vec half = (other->max - other->min) * 0.5, rotation = ht_abs(view->rotation);
  Vec arm = ht_rotate(view->rotation, other->min + half), centre = view->pivot + arm;
  Vec velocity = at->pivot_velocity[side] + ht_perpendicular(arm) * spin;
  Vec extent = half * rotation.xx + half.yx * rotation.yy;
  Vec reach = extent + extent.yx * (fabs(spin) * span) +
              (at->max_acceleration[side] * (span * span * 0.5) + at->margin);
  // Along an axis without motion the times are infinite, and of one sign if the boxes are apart on it.
  Vec low = (own->min - centre - reach) / velocity, high = (own->max - centre + reach) / velocity;
  return (Vec){ht_larger(ht_least(low, high)), -ht_smaller(ht_most(low, high))};
}

// The same along the axes of both, which is the separating axis test. It holds only within `times`.
HT_INLINE Times passage(const Linearised* at, const Box* a, const Box* b, Times times) {
  double span = span_of(at, times);
  Vec both = ht_most(passage_on_side(at, 0, a, b, span), passage_on_side(at, 1, b, a, span));
  return (Times){at->time + both.x, at->time - both.y};
}

// When a box is within `radius` of the other's pivot along both axes, for a side that does not turn. It saves
// halving the time of many turns.
static Times near_pivot(const View* view, double time, const Box* own, double radius) {
  Vec low = (own->min - radius - view->pivot) / view->move,
      high = (own->max + radius - view->pivot) / view->move;
  return time + (Times){ht_larger(ht_least(low, high)), ht_smaller(ht_most(low, high))};
}

// Raises the start of `times` to when a leaf's piece comes near a branch's box. A slanted or round piece
// leaves much of its own box empty, so this prunes far more than boxes do.
HT_NOINLINE static bool piece_reaches(const TurningSearch* search, const Node* const nodes[2], int leaf,
                                      Times* times) {
  Vec storage[8], corners[4];
  Approach approach = {.from = times->x,
                       .until = times->y,
                       .limit = times->y,
                       .near = size_of(nodes[!leaf]) / 4 + BOX_MARGIN * search->motion.tolerance};
  approach.pieces[leaf] = ht_leaf_piece(nodes[leaf], storage);
  approach.pieces[!leaf] =
      ht_box_piece(ht_box_grow(nodes[!leaf]->box, BOX_MARGIN * search->motion.tolerance), corners);
  Arrival arrival;
  if (!ht_advance_pieces(&search->motion, &approach, &arrival)) return false;
  times->x = ht_min(arrival.proof, times->y);
  return true;
}

static void descend(TurningSearch* search, const Node* a, const Node* b, const Linearised* at, Times times);

HT_NOINLINE static void enter_child(TurningSearch* search, const Node* a, const Node* b, Times times) {
  bool in_a = a->type == HT_CHILD;
  Frame frame;
  ht_enter_child(&frame, in_a ? a : b);
  Node root;
  if (ht_root(&frame, NULL, &root)) descend(search, in_a ? &root : a, in_a ? b : &root, NULL, times);
}

// Narrows an interval that is too long to be taken as straight, and searches its halves.
HT_NOINLINE static void halve_time(TurningSearch* search, const Node* const nodes[2], const Linearised* at,
                                   Times times) {
  times = common_times(times, passage(at, &nodes[0]->box, &nodes[1]->box, times));
  for (int side = 0; side < 2; side++) {
    double radius = ht_box_reach(nodes[!side]->box) + at->margin;
    if (search->motion.turn[side] == 0)
      times = common_times(times, near_pivot(at->views + side, at->time, &nodes[side]->box, radius));
  }
  if (is_empty(times)) return;
  double middle = (times.x + times.y) / 2;
  descend(search, nodes[0], nodes[1], NULL, (Times){times.x, middle});
  descend(search, nodes[0], nodes[1], NULL, (Times){middle, times.y});
}

// `at`, unless NULL, was made for nodes and an interval that hold these.
static void descend(TurningSearch* search, const Node* a, const Node* b, const Linearised* at, Times times) {
  const RelativeMotion* motion = &search->motion;
  const Node* const nodes[2] = {a, b};
  times.y = ht_min(times.y, search->limit);
  if (times.x > times.y) return;
  if (a->type == HT_LEAF && b->type == HT_LEAF) {
    visit_leaves(search, nodes, times);
    return;
  }
  if (a->type == HT_CHILD || b->type == HT_CHILD) {
    enter_child(search, a, b, times);
    return;
  }
  bool split_a = a->type == HT_BRANCH && (b->type == HT_LEAF || size_of(a) > size_of(b));
  const Node *branch = nodes[!split_a], *other = nodes[split_a];
  double size = size_of(branch);
  if (other->type == HT_LEAF && !other->fills_box && size_of(other) > 2 * size &&
      !piece_reaches(search, nodes, split_a, &times))
    return;
  Linearised own;
  if (!at || is_stale(at, times, size)) {
    linearise(&own, motion, nodes, times);
    at = &own;
    double length = times.y - times.x;
    if (length * ht_max(fabs(motion->turn[0]), fabs(motion->turn[1])) > MAX_ARC ||
        ht_min(at->max_acceleration[0], at->max_acceleration[1]) * length * length / 8 >
            size * MAX_CURVE + at->margin) {
      halve_time(search, nodes, at, times);
      return;
    }
  }

  // Visits the children in the order that their boxes are entered, by an insertion sort.
  Node children[HT_MAX_CHILDREN];
  const Node* order[HT_MAX_CHILDREN];
  Times passages[HT_MAX_CHILDREN];
  int kept = 0;
  for (int i = 0, count = ht_split(branch, children); i < count; i++) {
    Times within =
        passage(at, split_a ? &children[i].box : &a->box, split_a ? &b->box : &children[i].box, times);
    if (is_empty(common_times(times, within))) continue;
    int place = kept++;
    for (; place > 0 && passages[place - 1].x > within.x; place--)
      passages[place] = passages[place - 1], order[place] = order[place - 1];
    passages[place] = within;
    order[place] = children + i;
  }
  for (int i = 0; i < kept; i++)
    descend(search, split_a ? order[i] : a, split_a ? b : order[i], at, common_times(times, passages[i]));
}

// ---- Shapes

// Sets up a shape in coordinates that have its pivot at their origin and its own x axis along theirs. Returns
// the rotation from those to the world's.
HT_INLINE Vec enter_upright(Frame* frame, const Posed* posed) {
  Posed upright = *posed;
  Matrix* matrix = &upright.matrix;
  Vec heading = {1, 0};
  if (!ht_is_aligned(matrix)) {
    Vec x = matrix->x_axis, y = matrix->y_axis;
    bool rigid = ht_both(ht_perpendicular(x) == y) && fabs(ht_dot(x, x) - 1) <= HT_UNIT_LENGTH;
    heading = rigid ? x : ht_unit(x);
    *matrix = rigid ? ht_translation(matrix->shift)
                    : ht_snap_quarter_turn(ht_matrix((Vec){ht_length(x), 0},
                                                     ht_rotate(ht_conjugate(heading), y), matrix->shift));
  }
  ht_enter_from(frame, &upright, matrix->shift);
  return heading;
}

// Whether turning changes nothing: the shape is a point, disc or ring about its pivot.
HT_INLINE bool is_wheel(const Shape* shape) {
  const Convex* convex = (const Convex*)shape;
  return shape->kind == HT_CONVEX && convex->count == 1 && ht_is_zero(convex->points[0]);
}

// Where a shape comes to a corner, puts first the normal of the face that is exposed.
HT_NOINLINE static void settle_corner(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b,
                                      Hit* hit) {
  Posed moved_a = *a, moved_b = *b;
  moved_a.matrix = ht_pose_after(&a->matrix, (RigidMove){move_a.move - move_b.move, move_a.turn}, hit->time);
  moved_b.matrix = ht_pose_after(&b->matrix, (RigidMove){.turn = move_b.turn}, hit->time);
  Pair pair;
  ht_pair(&pair, &moved_a, &moved_b, false);
  Obstacle obstacle = ht_pair_obstacle(&pair);
  obstacle.tolerance *= HT_PROBE_ACROSS;
  ht_settle_corner(&obstacle, (Vec){0, 0}, &hit->touch.surface);
}

// Narrows `times` to when the pivots are within `reach` of each other.
HT_INLINE bool pivots_within(Vec offset, Vec move, double reach, Times* times) {
  if (ht_is_still(move)) return ht_length(offset) <= reach;
  double length = ht_length(move), beside = fabs(ht_cross(move, offset)) / length;
  if (beside > reach) return false;
  double ahead = -ht_dot(move, offset) / length, half = sqrt((reach - beside) * (reach + beside));
  *times = (Times){ht_max((ahead - half) / length, 0), ht_min((ahead + half) / length, 1)};
  return times->x <= times->y;
}

HT_NOINLINE static Hit search_turning(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b,
                                      bool touching, double clear, uint32_t* layers) {
  Frame frames[2];
  TurningSearch search = {.motion = {.offset = a->matrix.shift - b->matrix.shift,
                                     .move = move_a.move - move_b.move,
                                     .heading = {enter_upright(frames, a), enter_upright(frames + 1, b)},
                                     .turn = {move_a.turn, move_b.turn},
                                     .touching = touching},
                          .limit = 1,
                          .best = ht_no_hit(),
                          .layers = layers};
  RelativeMotion* motion = &search.motion;
  Node roots[2];
  if (!ht_root(frames, NULL, roots) || !ht_root(frames + 1, NULL, roots + 1)) return search.best;
  double reach_a = ht_box_reach(roots[0].box), reach_b = ht_box_reach(roots[1].box);
  double speed = ht_length(motion->move) + fabs(move_a.turn) * reach_a + fabs(move_b.turn) * reach_b;
  motion->tolerance = ht_max(ht_tolerance(a, b), HT_TIME_ROUNDING * speed) + HT_STILL;
  motion->moment = ht_min(ht_max(HT_TURNING_GAP, BOX_MARGIN * motion->tolerance) / speed, 1);
  Times times = {0, 1};
  if (!pivots_within(motion->offset, motion->move, reach_a + reach_b + BOX_MARGIN * motion->tolerance,
                     &times))
    return search.best;
  // With no move and one rate of turning, every turn is like the first.
  double fastest = ht_max(fabs(move_a.turn), fabs(move_b.turn));
  if (ht_is_zero(motion->move) && (move_a.turn == 0 || move_b.turn == 0 || move_a.turn == move_b.turn))
    times.y = ht_min(times.y, 7 / fastest);
  times.x = ht_max(times.x, clear);
  descend(&search, roots, roots + 1, NULL, times);
  if (!ht_is_hit(&search.best)) return search.best;
  search.best.touch.point += b->matrix.shift;
  if (!ht_is_zero(search.best.touch.surface.other)) settle_corner(a, move_a, b, move_b, &search.best);
  return search.best;
}

Hit ht_first_turning_hit(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, bool touching) {
  if (is_wheel(a->shape)) move_a.turn = 0;
  if (is_wheel(b->shape)) move_b.turn = 0;
  Hit hit = {0};
  Verdict verdict = HT_UNDECIDED;
  if (move_a.turn == 0 && move_b.turn == 0) {
    hit = ht_first_hit(a, move_a.move - move_b.move, b, touching);
  } else if (a->shape->kind == HT_CONVEX && b->shape->kind == HT_CONVEX &&
             (verdict = ht_sweep_as_disc(a, move_a, b, move_b, &hit)) != HT_UNDECIDED) {
    HT_FAST_PATH("turning disc");
    if (verdict == HT_MISS) return ht_no_hit();
  } else if (hit.time == 0 && ht_overlaps(a, b, touching)) {
    hit.inside = true;
  } else {
    hit = search_turning(a, move_a, b, move_b, touching, hit.time, NULL);
  }
  // So far b's pivot was held still.
  hit.touch.point = ht_along(hit.touch.point, move_b.move, hit.time);
  return hit;
}

void ht_add_turning_layers(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b, bool touching,
                           uint32_t layers[2]) {
  if (has_tile_layers(a) || has_tile_layers(b)) search_turning(a, move_a, b, move_b, touching, 0, layers);
}
