// Sweeps that turn: sets two shapes up for the search, and takes the short cuts that spare it.
#include "queries/turning/turning.h"

#include "queries/overlap.h"
#include "queries/turning/turning_disc.h"
#include "queries/turning/turning_search.h"

// A little more than a whole turn, in radians.
static const double OVER_A_TURN = 6.3;

// A search that needs more pairs of nodes than this is worth trying to rule out first.
static const double QUICK_SEARCH = 600;

// The largest hole of a ring that stands in for a shape, as a fraction of its radius.
static const double THINNEST_RING = 0.999;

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

static void include_farthest(const Node* node, double* radius);

HT_NOINLINE static void include_farthest_in_child(const Node* child, double* radius) {
  Frame frame;
  ht_enter_child(&frame, child);
  Node root;
  if (ht_root(&frame, NULL, &root)) include_farthest(&root, radius);
}

// Raises `radius` to the distance from the origin to the farthest point of a node's pieces.
static void include_farthest(const Node* node, double* radius) {
  if (ht_box_reach(node->box) <= *radius) return;
  if (node->type == HT_CHILD) {
    include_farthest_in_child(node, radius);
  } else if (node->type == HT_LEAF) {
    Vec storage[8];
    Piece piece = ht_leaf_piece(node, storage);
    for (int i = 0; i < piece.count; i++)
      *radius = ht_max(*radius, ht_length(piece.points[i]) + piece.radius);
  } else {
    Node children[HT_MAX_CHILDREN];
    for (int i = 0, count = ht_split(node, children); i < count; i++) include_farthest(children + i, radius);
  }
}

// When the ring that a shape spins in first hits the other shape, or infinity. The shape can do so no sooner.
// `root` is the shape's top node, about its pivot.
HT_NOINLINE static double time_of_ring(const Posed* posed, const Node* root, Vec move, const Posed* other,
                                       RigidMove other_move, bool touching) {
  _Alignas(Convex) char storage[sizeof(Convex) + sizeof(Vec)] = {0};
  Convex* ring = (Convex*)storage;
  ring->count = 1;
  include_farthest(root, &ring->radius);
  if (ring->radius == 0) return 0;
  Posed at_pivot = {.shape = HT_POINT, .matrix = ht_translation(posed->matrix.shift)};
  double hole = ht_min(ht_distance(&at_pivot, posed).distance, ring->radius);
  // A ring with no thickness would miss what a point in it hits on a seam.
  ring->hole = hole > 0 && hole < ring->radius * THINNEST_RING ? hole : HT_NO_HOLE;
  ring->shape = (Shape){.kind = HT_CONVEX, .traits = HT_ROUND, .reach = (float)ring->radius};
  at_pivot.shape = &ring->shape;
  Hit hit = ht_first_turning_hit(&at_pivot, (RigidMove){.move = move}, other, other_move, touching);
  return ht_is_hit(&hit) ? hit.time : INFINITY;
}

// The shapes are known to be apart until `clear`.
HT_NOINLINE static Hit search_turning(const Posed* a, RigidMove move_a, const Posed* b, RigidMove move_b,
                                      bool touching, double clear, uint32_t* layers) {
  // Turning a collapsed pose upright could round it to one that has an area.
  if (ht_is_collapsed(&a->matrix) || ht_is_collapsed(&b->matrix)) return ht_no_hit();
  Frame frames[2];
  TurningSearch search = {.motion = {.offset = a->matrix.shift - b->matrix.shift,
                                     .move = move_a.move - move_b.move,
                                     .heading = {enter_upright(frames, a), enter_upright(frames + 1, b)},
                                     .turn = {move_a.turn, move_b.turn},
                                     .touching = touching},
                          .limit = 1,
                          .budget = layers ? INFINITY : QUICK_SEARCH,
                          .best = ht_no_hit()};
  search.layers = layers;
  RelativeMotion* motion = &search.motion;
  Node roots[2];
  if (!ht_root(frames, NULL, roots) || !ht_root(frames + 1, NULL, roots + 1)) return search.best;
  double reach_a = ht_box_reach(roots[0].box), reach_b = ht_box_reach(roots[1].box);
  double speed = ht_length(motion->move) + fabs(move_a.turn) * reach_a + fabs(move_b.turn) * reach_b;
  motion->tolerance = ht_max(ht_tolerance(a, b), HT_TIME_ROUNDING * speed) + HT_STILL;
  motion->moment = ht_min(ht_max(HT_TURNING_GAP, HT_BOX_MARGIN * motion->tolerance) / speed, 1);
  Times times = {0, 1};
  if (!pivots_within(motion->offset, motion->move, reach_a + reach_b + HT_BOX_MARGIN * motion->tolerance,
                     &times))
    return search.best;
  // With no move and one rate of turning, every turn is like the first.
  double fastest = ht_max(fabs(move_a.turn), fabs(move_b.turn));
  if (ht_is_zero(motion->move) && (move_a.turn == 0 || move_b.turn == 0 || move_a.turn == move_b.turn))
    times.y = ht_min(times.y, OVER_A_TURN / fastest);
  times.x = ht_max(times.x, clear);
  ht_search_turning(&search, roots, roots + 1, times);
  if (search.budget < 0) {
    // Much of the outline passes close by, as that of a wheel does. Its ring may rule all that out at once.
    HT_FAST_PATH("turning ring");
    double first = move_a.turn == 0 ? 0 : time_of_ring(a, roots, move_a.move, b, move_b, touching);
    if (move_b.turn != 0 && first <= 1)
      first = ht_max(first, time_of_ring(b, roots + 1, move_b.move, a, move_a, touching));
    times.x = ht_max(times.x, first - motion->moment);
    search.budget = INFINITY;
    ht_search_turning(&search, roots, roots + 1, times);
  }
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
  if (ht_has_tile_layers(a) || ht_has_tile_layers(b))
    search_turning(a, move_a, b, move_b, touching, 0, layers);
}
