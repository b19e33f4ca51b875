// Finds the bodies that can block a mover.
#include "movement/surroundings/viewpoint.h"

#include "queries/overlap.h"
#include "world/bodies/walk.h"

typedef struct {
  Walk walk;
  const Viewpoint* view;
  uint32_t count;
} Listing;

bool ht_is_loose_and_holds(const Viewpoint* view, uint32_t id, Vec point) {
  Posed posed = ht_body_posed(view->world, id, NULL);
  return !(view->world->flags[id] & HT_STATIC) && posed.shape->kind != HT_GRID && ht_contains(&posed, point);
}

HT_INLINE void list_body(Walk* walk, uint32_t id) {
  Listing* listing = (Listing*)walk;
  const Viewpoint* view = listing->view;
  if (ht_can_block(view, id) && !ht_find_override(view->overrides, id) &&
      !(view->buried_centre && ht_is_loose_and_holds(view, id, *view->buried_centre)))
    view->world->nearby[listing->count++] = id;
}

HT_INLINE void list_set(Listing* listing, int which) {
  World* world = listing->view->world;
  const BodySet* set = world->sets + which;
  Walk* walk = &listing->walk;
  if (!(set->layers & listing->view->layers)) return;
  // A level is often one map, which needs no tree.
  if (set->count != 1 || !ht_is_zero(walk->move))
    ht_walk_layers(world, which, listing->view->layers, walk);
  else if (ht_bounds_meet(walk->box, ht_body_bounds(world, set->members[0])))
    list_body(walk, set->members[0]);
}

// Shellsort. Most lists have two or three ids.
static void sort_ids(uint32_t* ids, uint32_t count) {
  for (uint32_t gap = count; gap > 1;) {
    gap = gap / 3 | 1;
    for (uint32_t i = gap; i < count; i++) {
      uint32_t id = ids[i], at = i;
      for (; at >= gap && ids[at - gap] > id; at -= gap) ids[at] = ids[at - gap];
      ids[at] = id;
    }
  }
}

uint32_t ht_list_blockers(const Viewpoint* view, Box box, Vec move) {
  World* world = view->world;
  if (view->scope == HT_ONE_BODY) {
    world->nearby[0] = view->overrides->ids[0];
    return ht_can_block(view, world->nearby[0]);
  }
  const Shortlist* known = view->shortlist;
  if (known && ht_box_holds(known->box, ht_box_sweep(box, move))) {
    for (uint32_t i = 0; i < known->count; i++) world->nearby[i] = known->ids[i];
    return known->count;
  }
  Listing listing = {.walk = {.visit = list_body, .box = ht_bounds_around(box), .move = move, .limit = 1},
                     .view = view};
  list_set(&listing, HT_STATIC_SET);
  if (view->scope == HT_ALL_BODIES) list_set(&listing, HT_MOVING_SET);
  for (const Override* override = view->overrides; override; override = override->next) {
    if (override->pose) world->nearby[listing.count++] = override->ids[0];
  }
  sort_ids(world->nearby, listing.count);
  return listing.count;
}

void ht_make_shortlist(const Viewpoint* view, Box box, Shortlist* list) {
  list->box = ht_empty_box();
  list->count = ht_list_blockers(view, box, (Vec)0);
  if (list->count > HT_SHORTLIST_ROOM)
    list->count = 0;
  else
    list->box = box;
  for (uint32_t i = 0; i < list->count; i++) list->ids[i] = view->world->nearby[i];
}

bool ht_is_in_solid(const Viewpoint* view, const Posed* posed) {
  Box box = ht_extent(posed->shape, &posed->matrix);
  if (ht_box_is_empty(box)) return false;
  const uint32_t* ids = view->world->nearby;
  for (uint32_t i = 0, count = ht_list_blockers(view, box, (Vec)0); i < count; i++) {
    TileFilter filter;
    Posed solid = ht_blocker_posed(view, ids[i], false, &filter);
    if (!(view->world->flags[ids[i]] & HT_ONE_WAY) && ht_overlaps(posed, &solid, false)) return true;
  }
  return false;
}

double ht_reach_along(const Viewpoint* view, Vec direction) {
  const Posed* mover = &view->mover;
  const Matrix* axes = &mover->matrix;
  if (mover->shape->kind != HT_CONVEX) {
    Matrix to_x = ht_matrix((Vec){direction.x, -direction.y}, direction.yx, (Vec)0);
    return ht_tight_box(&(Posed){.shape = mover->shape, .matrix = ht_compose(&to_x, axes)}).max.x;
  }
  Piece piece = ht_convex_piece(mover->shape);
  Vec own = {ht_dot(axes->x_axis, direction), ht_dot(axes->y_axis, direction)};
  double reach = -INFINITY;
  for (int i = 0; i < piece.count; i++) reach = ht_max(reach, ht_dot(piece.points[i], own));
  return piece.radius > 0 ? reach + piece.radius * ht_length(own) : reach;
}
