// A world as one moving body sees it: which bodies block the mover, and where those bodies are.
#pragma once

#include "movement/rules.h"
#include "world/world.h"

// Bodies that a move does not see where the world has them. A body that is given a pose is pressing the
// mover, and so blocks it whatever their layers.
typedef struct Override {
  const uint32_t* ids;
  uint32_t count;
  const Matrix* pose; // where the one body is supposed to be, or NULL if the bodies are ignored
  const struct Override* next;
} Override;

enum { HT_SHORTLIST_ROOM = 16 };

// All the blockers whose bounds meet a box, by id. It spares a body that makes many small moves a search for
// each.
typedef struct {
  Box box; // empty if there is no list
  uint32_t count;
  uint32_t ids[HT_SHORTLIST_ROOM];
} Shortlist;

typedef struct {
  World* world;
  const MoveRules* rules;
  const Override* overrides;
  const Shortlist* shortlist; // or NULL
  const Vec* buried_centre;   // or NULL. Loose bodies that contain this point do not block
  Posed mover;                // at the origin: each probe says where it is
  uint32_t id, layers;        // the mover's id, and the layers that block it
  enum {
    HT_ALL_BODIES,
    HT_STATIC_BODIES,
    HT_ONE_BODY, // only the body of the first override, which has a pose
  } scope;
} Viewpoint;

HT_INLINE bool ht_box_holds(Box outer, Box inner) {
  return ht_both((inner.min >= outer.min) & (inner.max <= outer.max));
}

HT_INLINE Viewpoint ht_viewpoint(World* world, uint32_t id, uint32_t layers, const MoveRules* rules,
                                 const Override* overrides) {
  const Body* body = world->body + id;
  return (Viewpoint){.world = world,
                     .rules = rules,
                     .overrides = overrides,
                     .mover = {.shape = body->shape, .matrix = ht_matrix(body->x_axis, body->y_axis, (Vec)0)},
                     .id = id,
                     .layers = layers};
}

HT_INLINE Posed ht_mover_at(const Viewpoint* view, Vec position) {
  const Matrix* axes = &view->mover.matrix;
  return (Posed){.shape = view->mover.shape, .matrix = ht_matrix(axes->x_axis, axes->y_axis, position)};
}

HT_INLINE const Override* ht_find_override(const Override* override, uint32_t id) {
  for (; override; override = override->next) {
    for (uint32_t i = 0; i < override->count; i++) {
      if (override->ids[i] == id) return override;
    }
  }
  return NULL;
}

// Whether a body is one-way or has one-way tiles.
HT_INLINE bool ht_has_ledges(const World* world, uint32_t id) {
  const Shape* shape = world->body[id].shape;
  return (world->flags[id] & HT_ONE_WAY) ||
         (shape->kind == HT_GRID && (((const Grid*)shape)->options & HT_TILE_ONE_WAY));
}

// A body that ht_list_blockers gave, under its pose. A grid points to `filter`, which passes its one-way
// tiles only if `ledges` is set.
HT_INLINE Posed ht_blocker_posed(const Viewpoint* view, uint32_t id, bool ledges, TileFilter* filter) {
  *filter = (TileFilter){.layers = view->layers, .one_ways = ledges};
  Posed posed = ht_body_posed(view->world, id, filter);
  for (const Override* override = view->overrides; override; override = override->next) {
    if (override->pose && override->ids[0] == id) posed.matrix = *override->pose;
  }
  return posed;
}

// Whether the layers, groups and sensor flags of the two bodies let `id` block the mover.
HT_INLINE bool ht_can_block(const Viewpoint* view, uint32_t id) {
  const World* world = view->world;
  if (!(world->proxy[id].layer & view->layers) || id == view->id ||
      !(world->proxy[id].collides_with & world->proxy[view->id].layer) || ht_same_group(world, id, view->id))
    return false;
  // The tiles of a grid say for themselves whether they are sensors.
  const Shape* shape = world->body[id].shape;
  return !(world->flags[id] & HT_SENSOR) || (shape->kind == HT_GRID && ((const Grid*)shape)->tile_count > 0);
}

// Whether two blockers are one solid shape in one pose, as the bodies of a wave that has just spawned are.
HT_INLINE bool ht_are_twins(const Viewpoint* view, uint32_t a, uint32_t b) {
  const World* world = view->world;
  const Body *one = world->body + a, *other = world->body + b;
  return ht_both(world->position[a] == world->position[b]) && one->shape == other->shape &&
         one->shape->kind != HT_GRID &&
         ht_both((one->x_axis == other->x_axis) & (one->y_axis == other->y_axis)) &&
         !((world->flags[a] | world->flags[b]) & HT_ONE_WAY) && !ht_find_override(view->overrides, a) &&
         !ht_find_override(view->overrides, b);
}

// Whether a body is neither static nor a grid, and contains a point.
bool ht_is_loose_and_holds(const Viewpoint* view, uint32_t id, Vec point);

// Lists the blockers whose bounds a box may meet on a move, by id, so that the order of an index decides
// nothing. The list is the world's `nearby`, and lasts until the next one is made.
uint32_t ht_list_blockers(const Viewpoint* view, Box box, Vec move);

// Lists the blockers round a box, unless they are too many.
void ht_make_shortlist(const Viewpoint* view, Box box, Shortlist* list);

// Whether a posed shape overlaps a solid, by the same test as `overlaps`. Ledges are not solid.
bool ht_is_in_solid(const Viewpoint* view, const Posed* posed);

// How far the mover reaches from its position along a unit direction.
double ht_reach_along(const Viewpoint* view, Vec direction);

// The widest gap that the mover can have beneath it at a position, and still stand.
HT_INLINE double ht_standing_gap(const Viewpoint* view, Vec position) {
  double largest = ht_magnitude(position) + ht_largest_number(view->mover.shape, &view->mover.matrix);
  return ht_max(HT_STANDING, HT_PROBE_ALONG * HT_TOLERANCE * largest);
}
