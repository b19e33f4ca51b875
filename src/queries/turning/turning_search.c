// Branch and bound over two shapes' trees and over time. Each shape is searched in coordinates that turn with
// it, so its boxes stay tight. A pair of boxes narrows the interval in which their contents can meet, and
// pairs of pieces are then advanced through what is left of it.
#include "queries/turning/turning_search.h"

#include "queries/turning/turning_pieces.h"

// An interval is halved until neither shape turns by more than MAX_ARC radians in it, and paths stray from
// straight by less than MAX_CURVE times the size of a box.
static const double MAX_ARC = 1.2, MAX_CURVE = 0.04;

// A linearised motion is made anew when it errs by more than this fraction of a box's size.
static const double STALE_ERROR = 0.125;

// The motion near one time, taken as straight.
typedef struct {
  View views[2];
  Vec pivot_velocity[2];      // of the other's pivot, in each view
  double max_acceleration[2]; // of any point in the other's node, over the interval that this was made for
  double time;
  double margin; // by which boxes are grown
} Linearised;

HT_INLINE Times common_times(Times a, Times b) { return (Times){ht_most(a, b).x, ht_least(a, b).y}; }
HT_INLINE bool is_empty(Times times) { return !(times.x <= times.y); }

HT_INLINE double size_of(const Node* node) { return ht_larger(node->box.max - node->box.min); }

static void linearise(Linearised* at, const RelativeMotion* motion, const Node* const nodes[2], Times times) {
  at->time = (times.x + times.y) / 2;
  at->margin = HT_BOX_MARGIN * motion->tolerance;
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
                       .near = size_of(nodes[!leaf]) / 4 + HT_BOX_MARGIN * search->motion.tolerance};
  approach.pieces[leaf] = ht_leaf_piece(nodes[leaf], storage);
  approach.pieces[!leaf] =
      ht_box_piece(ht_box_grow(nodes[!leaf]->box, HT_BOX_MARGIN * search->motion.tolerance), corners);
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
  if (times.x > times.y || --search->budget < 0) return;
  if (a->type == HT_LEAF && b->type == HT_LEAF) {
    ht_sweep_leaves(search, nodes, times);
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

void ht_search_turning(TurningSearch* search, const Node* a, const Node* b, Times times) {
  descend(search, a, b, NULL, times);
}
