// Branch and bound over two shapes' trees, after Quinlan, "Efficient Distance Computation between Non-Convex
// Objects", 1994.
#include "queries/search/search.h"

void ht_pair(Pair* pair, const Posed* a, const Posed* b, bool touching) {
  pair->origin = b->matrix.shift;
  pair->tolerance = ht_tolerance(a, b);
  pair->touching = touching;
  ht_enter_from(&pair->a, a, pair->origin);
  ht_enter_from(&pair->b, b, pair->origin);
}

// A lower bound on the distance between pieces within two boxes or, on a path, on their time of impact (the
// slab test). NaN, which fails every comparison with the limit, if they never meet.
static double box_bound(const Search* search, const Box* a, const Box* b) {
  Box offsets = ht_box_difference(*a, *b);
  const Path* path = search->path;
  if (!path) {
    Vec gap = ht_most(offsets.min - search->offset, search->offset - offsets.max);
    return (ht_both(gap > 0) ? ht_length(gap) : ht_larger(gap)) - search->tolerance / 4;
  }
  // Along an axis without motion the times are infinite, and of one sign if the boxes are apart on it.
  Vec margin = {2 * search->tolerance + HT_STILL, 2 * search->tolerance + HT_STILL};
  Vec low = (offsets.min - path->from - margin) / path->move,
      high = (offsets.max - path->from + margin) / path->move;
  double enter = ht_max(ht_larger(ht_least(low, high)), 0);
  return enter <= ht_smaller(ht_most(low, high)) && enter < INFINITY ? enter : NAN;
}

static inline double size_of(const Node* node) { return ht_magnitude(node->box.max - node->box.min); }

// Whether a leaf's piece comes within the limit of a branch's box. A slanted or round piece leaves much of
// its own box empty, so this prunes far more than box_bound does.
HT_NOINLINE static bool piece_reaches(const Search* search, const Node* a, const Node* b) {
  Vec own[8], corners[8], storage[2 * (HT_PIECE_POINTS + 4)];
  Piece piece = ht_leaf_piece(a->type == HT_LEAF ? a : b, own);
  Piece box = ht_box_piece(a->type == HT_LEAF ? b->box : a->box, corners);
  Piece difference =
      a->type == HT_LEAF ? ht_difference(&piece, &box, storage) : ht_difference(&box, &piece, storage);
  double tolerance = search->tolerance;
  if (!search->path)
    return ht_clearance(&difference, search->offset, tolerance).distance - tolerance <= search->limit;
  Span spans[2];
  for (int i = 0, count = ht_spans(&difference, search->path, 2 * tolerance, true, spans); i < count; i++) {
    if (spans[i].first <= search->limit && spans[i].last >= 0) return true;
  }
  return false;
}

HT_NOINLINE static void visit_leaves(Search* search, const Node* a, const Node* b) {
  Vec own_a[8], own_b[8], storage[4 * HT_PIECE_POINTS];
  Leaves leaves = {.node_a = a, .node_b = b, .a = ht_leaf_piece(a, own_a), .b = ht_leaf_piece(b, own_b)};
  HT_ASSERT(leaves.a.count <= HT_PIECE_POINTS && leaves.b.count <= HT_PIECE_POINTS);
  leaves.difference = a->fills_box && b->fills_box ? ht_box_piece(ht_box_difference(a->box, b->box), storage)
                                                   : ht_difference(&leaves.a, &leaves.b, storage);
  search->visit(search, &leaves);
}

static void descend(Search* search, const Node* a, const Node* b);

// The region of one shape (`a` if `in_a`) that the other's box can reach within the limit. False if that
// region is unbounded.
static bool reachable(const Search* search, Box other, bool in_a, Box* window) {
  if (search->limit == INFINITY) return false;
  double sign = in_a ? -1 : 1, margin = HT_PROBE_ALONG * search->tolerance;
  if (search->path) {
    other = ht_box_shift(other, ht_path_at(search->path, search->start) * sign);
    double span = ht_max(search->limit, search->end) - search->start;
    *window = ht_box_grow(ht_box_sweep(other, search->path->move * (sign * span)), margin);
  } else {
    *window = ht_box_grow(ht_box_shift(other, search->offset * sign), ht_max(search->limit, 0) + margin);
  }
  return true;
}

// The root node, cropped for a mask or grid to what the search can reach. False if nothing is left.
static bool root_near(const Search* search, const Frame* frame, Box other, bool in_a, Node* root) {
  Box window;
  bool windowed = frame->posed.shape->kind >= HT_MASK && reachable(search, other, in_a, &window);
  return ht_root(frame, windowed ? &window : NULL, root);
}

HT_NOINLINE static void enter_child(Search* search, const Node* a, const Node* b) {
  bool in_a = a->type == HT_CHILD;
  Frame frame;
  ht_enter_child(&frame, in_a ? a : b);
  Node root;
  if (!root_near(search, &frame, in_a ? b->box : a->box, in_a, &root)) return;
  if (in_a)
    a = &root;
  else
    b = &root;
  if (box_bound(search, &a->box, &b->box) <= search->limit) descend(search, a, b);
}

static void descend(Search* search, const Node* a, const Node* b) {
  if (a->type == HT_LEAF && b->type == HT_LEAF) {
    visit_leaves(search, a, b);
    return;
  }
  if (a->type == HT_CHILD || b->type == HT_CHILD) {
    enter_child(search, a, b);
    return;
  }
  bool split_a = a->type == HT_BRANCH && (b->type == HT_LEAF || size_of(a) > size_of(b));
  const Node *branch = split_a ? a : b, *other = split_a ? b : a;
  if (other->type == HT_LEAF && !other->fills_box && size_of(other) > 2 * size_of(branch) &&
      !piece_reaches(search, a, b))
    return;

  // Visits the children best first, by an insertion sort of their bounds.
  HT_ASSERT(branch->type == HT_BRANCH);
  Node children[HT_MAX_CHILDREN];
  const Node* order[HT_MAX_CHILDREN];
  double bounds[HT_MAX_CHILDREN];
  int kept = 0;
  for (int i = 0, count = ht_split(branch, children); i < count; i++) {
    double bound =
        split_a ? box_bound(search, &children[i].box, &b->box) : box_bound(search, &a->box, &children[i].box);
    if (!(bound <= search->limit)) continue;
    int at = kept++;
    for (; at > 0 && bounds[at - 1] > bound; at--) bounds[at] = bounds[at - 1], order[at] = order[at - 1];
    bounds[at] = bound;
    order[at] = children + i;
  }
  for (int i = 0; i < kept && bounds[i] <= search->limit; i++)
    descend(search, split_a ? order[i] : a, split_a ? b : order[i]);
}

void ht_search(Search* search, const Frame* a, const Frame* b) {
  HT_ASSERT(search->tolerance >= 0);
  if (ht_box_is_empty(a->box) || ht_box_is_empty(b->box) ||
      !(box_bound(search, &a->box, &b->box) <= search->limit))
    return;
  Node root_a, root_b;
  if (!root_near(search, a, b->box, true, &root_a) || !root_near(search, b, root_a.box, false, &root_b))
    return;
  if (box_bound(search, &root_a.box, &root_b.box) <= search->limit) descend(search, &root_a, &root_b);
}
