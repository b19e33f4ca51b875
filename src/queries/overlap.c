// The overlap and point tests.
#include "queries/overlap.h"

#include "queries/cells/cell_layout.h"
#include "queries/cells/cell_overlap.h"
#include "queries/cells/mask_pair.h"
#include "queries/convex/convex_pair.h"

HT_NOINLINE static bool overlaps_in_general(const Posed* a, const Posed* b, bool touching) {
  Pair pair;
  ht_pair(&pair, a, b, touching);
  return ht_overlaps_at(&pair, (Vec){0, 0});
}

bool ht_overlaps(const Posed* a, const Posed* b, bool touching) {
  if (ht_is_collapsed(&a->matrix) || ht_is_collapsed(&b->matrix)) return false;
  if (a->shape->kind == HT_CONVEX && b->shape->kind == HT_CONVEX) return ht_convex_overlap(a, b, touching);
  Verdict verdict = HT_UNDECIDED;
  if (a->shape->kind == HT_MASK && b->shape->kind == HT_MASK)
    verdict = ht_mask_overlap(a, b, touching);
  else if (ht_has_cells(b->shape))
    verdict = ht_cell_overlap(a, b, touching);
  else if (ht_has_cells(a->shape))
    verdict = ht_cell_overlap(b, a, touching);
  return verdict == HT_UNDECIDED ? overlaps_in_general(a, b, touching) : verdict == HT_HIT;
}

bool ht_leaf_contains(const Node* leaf, const Piece* piece, Vec point, double tolerance) {
  const Posed* posed = &leaf->frame->posed;
  Box rectangle;
  if (posed->shape->kind >= HT_MASK) {
    rectangle = ht_node_rectangle(leaf);
  } else if (posed->shape->traits & HT_BOX) {
    const Vec* corners = ht_convex_piece(posed->shape).points;
    rectangle = (Box){corners[3], corners[1]};
  } else {
    return ht_clearance(piece, point, tolerance).distance <= tolerance;
  }
  // Rounding may leave a point that is on an edge just short of it. The nudge puts it back.
  double nudge = tolerance / 8 / ht_stretch(&posed->matrix);
  Vec local = ht_untransform(&posed->matrix, point) + (Vec){nudge, nudge};
  return local.x >= rectangle.min.x && local.x < rectangle.max.x && local.y >= rectangle.min.y &&
         local.y < rectangle.max.y;
}

static void test_point(Search* search, const Leaves* leaves) {
  if (ht_leaf_contains(leaves->node_b, &leaves->b, leaves->a.points[0], search->tolerance))
    search->limit = HT_STOP;
}

HT_NOINLINE static bool contains_in_general(const Posed* posed, Vec point) {
  Pair pair;
  ht_pair(&pair, &(Posed){.shape = HT_POINT, .matrix = ht_translation(point)}, posed, true);
  Search search = ht_touch_search(test_point, (Vec){0, 0}, pair.tolerance);
  ht_search(&search, &pair.a, &pair.b);
  return search.limit == HT_STOP;
}

bool ht_contains(const Posed* posed, Vec point) {
  if (ht_is_collapsed(&posed->matrix)) return false;
  Verdict verdict = HT_UNDECIDED;
  if (ht_has_cells(posed->shape))
    verdict = ht_point_in_cells(posed, point, ht_point_tolerance(point, posed));
  else if (posed->shape->kind == HT_CONVEX)
    verdict = ht_convex_contains(posed, point);
  return verdict == HT_UNDECIDED ? contains_in_general(posed, point) : verdict == HT_HIT;
}
