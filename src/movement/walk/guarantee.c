// Asserts that walls hold. It asks the general queries, and shares nothing with the barriers that it checks.
#include "movement/walk/stages.h"

#ifdef HT_CHECKED

#include "queries/overlap.h"
#include "queries/sweep.h"

// The centre of a body that is not convex may lie outside it, and that of a thin one may run along a wall.
static bool has_inner_centre(const Shape* shape) {
  return shape->kind == HT_CONVEX && ((const Convex*)shape)->hole < 0 && !(shape->traits & HT_THIN);
}

// The list of blockers must follow from the bodies alone: it has, by id, each one whose bounds meet the box.
static void check_list(const Viewpoint* view, Box box, uint32_t count) {
  const World* world = view->world;
  if (view->scope == HT_ONE_BODY || view->shortlist || view->buried_centre || world->ids > 256) return;
  uint32_t members = view->scope == HT_STATIC_BODIES ? HT_MEMBER << HT_STATIC_SET : 3 * HT_MEMBER, next = 0;
  for (uint32_t id = 0; id < world->ids; id++) {
    bool listed = next < count && world->nearby[next] == id;
    next += listed;
    if (!ht_find_override(view->overrides, id)) {
      HT_ASSERT(listed == ((world->flags[id] & members) && ht_can_block(view, id) &&
                           ht_bounds_meet(ht_bounds_around(box), ht_body_bounds(world, id))));
    }
  }
  HT_ASSERT(next == count);
}

void ht_check_leg(const Viewpoint* view, Vec from, Vec to) {
  if (!has_inner_centre(view->mover.shape) || ht_is_collapsed(&view->mover.matrix)) return;
  const Box bounds = ht_tight_box(&view->mover);
  const Vec centre = from + ht_box_centre(bounds), move = to - from;
  const Box swept = ht_box_sweep((Box){centre, centre}, move);
  const Posed point = {.shape = HT_POINT, .matrix = ht_translation(centre)};
  const uint32_t count = ht_list_blockers(view, swept, (Vec)0);
  check_list(view, swept, count);
  // The centre of a triangle's bounds can be on its outline, and no test can tell the centre of a speck from
  // that.
  const Piece own = ht_convex_piece(view->mover.shape);
  const double inset =
      -ht_clearance(&own, ht_unturn(&view->mover.matrix, ht_box_centre(bounds)), 0).distance /
      ht_inverse_stretch(&view->mover.matrix);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = view->world->nearby[i];
    TileFilter filter;
    Posed solid = ht_blocker_posed(view, id, false, &filter);
    if ((view->world->flags[id] & HT_ONE_WAY) || inset <= HT_KERNEL_MARGIN * ht_tolerance(&point, &solid) ||
        ht_overlaps(&point, &solid, true))
      continue;
    Hit hit = ht_first_hit(&point, move, &solid, false);
    HT_ASSERT(!ht_is_hit(&hit));
  }
}

void ht_check_end(const Viewpoint* view, const MoveResult* result) {
  Posed posed = ht_mover_at(view, result->end);
  HT_ASSERT((result->flags & HT_STUCK) || !ht_is_in_solid(view, &posed));
}

#endif
