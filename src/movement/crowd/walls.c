// Looks the whole crowd up among the static bodies at once, and slides only the bodies that are near one.
#include "movement/crowd/walls.h"

#include "movement/crowd/neighbours.h"
#include "movement/walk/slide.h"
#include "queries/cells/cell_layout.h"
#include "queries/overlap.h"
#include "queries/search/nearest.h"

// What a search has found for a body. Of several walls, the one with the greatest value decides.
enum { CLEAR, NEAR, INSIDE, MUST_LEAVE };

typedef struct {
  Candidates candidates;
  const Crowd* crowd;
  const Bounds* extent; // of the bodies that are looked up
  int overlaps;
} WallSearch;

// Whether a box in the world misses every solid cell of an upright mask or grid. The bounds of such a level
// hold the whole crowd, and so rule nobody out.
static bool misses_cells(const World* world, uint32_t wall, Box box) {
  const Body* body = world->body + wall;
  const Matrix matrix = ht_body_matrix(world, wall);
  if (!ht_has_cells(body->shape) || !ht_is_aligned(&matrix)) return false;
  const CellLayout cells = ht_cell_layout(body->shape);
  if (ht_overhangs(&cells)) return false;
  Vec from = (ht_untransform(&matrix, box.min) - cells.origin) / cells.size;
  Vec to = (ht_untransform(&matrix, box.max) - cells.origin) / cells.size;
  Rect under = ht_rect_under(ht_box_grow((Box){ht_least(from, to), ht_most(from, to)}, HT_CELL_DOUBT),
                             cells.bitmap->solid);
  if (ht_bitmap_tighten(cells.bitmap, &under) != HT_EMPTY) return false;
  HT_FAST_PATH("separate in the open");
  return true;
}

typedef struct {
  uint32_t id, wall;
} BodyAndWall;

// False unless the proposal counts, and the wall may block the body within the search's extent. The test
// reads nothing but the two bodies, so that which bodies slide never depends on how they were proposed.
HT_INLINE bool is_near(const WallSearch* search, Proposal proposal, BodyAndWall* pair) {
  const World* world = search->crowd->world;
  uint32_t a = proposal.a & HT_ID_BITS, b = proposal.b & HT_ID_BITS;
  uint32_t wall = world->flags[a] & HT_STATIC ? a : b, id = a ^ b ^ wall;
  *pair = (BodyAndWall){.id = id, .wall = wall};
  if (!ht_is_first_meeting(proposal) || !ht_layers_meet(world->proxy + id, world->proxy + wall)) return false;
  Box own = ht_box_shift(ht_bounds_box(search->extent[id]), search->crowd->start[id]);
  return ht_box_gap(ht_box_difference(own, ht_bounds_box(world->extent[wall])), -world->position[wall]) <=
             0 &&
         !ht_same_group(world, id, wall) && !misses_cells(world, wall, own);
}

static int how_body_meets_wall(const Crowd* crowd, BodyAndWall pair) {
  const uint32_t flags = crowd->world->flags[pair.wall];
  PosedPair posed;
  ht_pose_in_crowd(&posed, crowd, pair.id, pair.wall);
  // The tiles of a grid say for themselves whether they are sensors.
  if ((flags & HT_SENSOR) && !posed.b.filter) return CLEAR;
  posed.tiles_b.one_ways = false;
  if (!(flags & HT_ONE_WAY) && ht_overlaps(&posed.a, &posed.b, false))
    return ht_is_overlap_between(crowd, pair.id, pair.wall, &posed) ? MUST_LEAVE : INSIDE;
  // The search has already looked at the cells round the body.
  if (ht_has_cells(posed.b.shape) && ht_is_aligned(&posed.b.matrix)) return NEAR;
  posed.tiles_b.one_ways = true;
  Pair shapes;
  ht_pair(&shapes, &posed.a, &posed.b, false);
  Touch touch = ht_within(ht_margin(crowd->world, pair.id) + HT_STANDING);
  return ht_nearest(&shapes, (Vec)0, (Vec){0, -1}, &touch) ? NEAR : CLEAR;
}

static Status note_touches(Candidates* candidates, uint32_t count) {
  WallSearch* search = (WallSearch*)candidates;
  uint8_t* states = search->crowd->mark;
  for (uint32_t i = 0; i < count; i++) {
    BodyAndWall pair;
    if (!is_near(search, candidates->batch[i], &pair)) continue;
    int state = how_body_meets_wall(search->crowd, pair);
    states[pair.id] = (uint8_t)ht_max_int(states[pair.id], state);
    search->overlaps += state == MUST_LEAVE;
  }
  return search->overlaps > HT_MAX_PAIRS ? HT_TOO_MANY_PAIRS : HT_OK;
}

static Status note_near(Candidates* candidates, uint32_t count) {
  const WallSearch* search = (const WallSearch*)candidates;
  for (uint32_t i = 0; i < count; i++) {
    BodyAndWall pair;
    if (is_near(search, candidates->batch[i], &pair)) search->crowd->mark[pair.id] = NEAR;
  }
  return HT_OK;
}

// Has `test` judge each body against the walls near it, and moves the bodies that are not clear to the front.
static Status search_walls(const Crowd* crowd, BodyList bodies, Status (*test)(Candidates*, uint32_t),
                           AtWalls* found) {
  for (uint32_t i = 0; i < bodies.count; i++) crowd->mark[bodies.ids[i]] = CLEAR;
  Proposal batch[HT_BATCH_ROOM];
  WallSearch search = {.candidates = {.test = test, .world = crowd->world, .batch = batch},
                       .crowd = crowd,
                       .extent = bodies.extent};
  ht_propose_with_statics(&search.candidates, (Probes){.list = bodies});
  uint32_t front = 0;
  for (uint32_t i = 0; i < bodies.count; i++) {
    if (crowd->mark[bodies.ids[i]] == CLEAR) continue;
    crowd->plane[bodies.ids[i]] = (WallPlane){0};
    ht_move_to_front(bodies, i, &front);
  }
  *found = (AtWalls){.close = ht_take_front(&bodies, front), .overlaps = search.overlaps};
  return search.candidates.status;
}

Status ht_find_bodies_at_walls(const Crowd* crowd, BodyList with_margins, AtWalls* found) {
  *found = (AtWalls){0};
  if (crowd->world->sets[HT_STATIC_SET].count == 0) return HT_OK;
  return search_walls(crowd, with_margins, note_touches, found);
}

// A slide loses only what leads into the wall, so the loss gives the wall's normal.
static void note_plane(WallPlane* plane, Vec asked, Vec reached) {
  double lost = ht_length(reached - asked);
  if (lost <= HT_STANDING) return;
  Vec normal = (reached - asked) / lost;
  *plane = (WallPlane){.normal = normal,
                       .level = ht_dot(reached, normal),
                       .bends = !ht_is_zero(plane->normal) &&
                                ht_dot(normal, plane->normal) < 1 - HT_SAME_DIRECTION};
}

static void hold_at_walls(const Crowd* crowd, uint32_t id) {
  const Vec push = crowd->position[id] - crowd->start[id];
  uint8_t* state = crowd->mark + id;
  if (*state == MUST_LEAVE || (*state == INSIDE && !ht_is_zero(push))) {
    crowd->position[id] = crowd->start[id] =
        ht_slide_past_statics(crowd->world, id, crowd->start[id], (Vec)0);
    *state = NEAR;
  }
  if (ht_is_zero(push)) return;
  crowd->position[id] = ht_slide_past_statics(crowd->world, id, crowd->start[id], push);
  note_plane(crowd->plane + id, crowd->start[id] + push, crowd->position[id]);
}

void ht_hold_at_walls(const Crowd* crowd, BodyList close) {
  for (uint32_t i = 0; i < close.count; i++) hold_at_walls(crowd, close.ids[i]);
}

void ht_hold_at_planes(const Crowd* crowd, BodyList close) {
  for (uint32_t i = 0; i < close.count; i++) {
    const uint32_t id = close.ids[i];
    const WallPlane* plane = crowd->plane + id;
    Vec* position = crowd->position + id;
    if (plane->bends)
      hold_at_walls(crowd, id);
    else
      *position += plane->normal * ht_max(plane->level - ht_dot(*position, plane->normal), 0);
  }
}

// The bodies that have been pushed, with extents that cover their pushes.
static BodyList list_pushed(const Crowd* crowd, BodyList bodies) {
  uint32_t pushed = 0;
  for (uint32_t i = 0; i < bodies.count; i++) {
    uint32_t id = bodies.ids[i];
    Vec push = crowd->position[id] - crowd->start[id];
    if (ht_is_zero(push)) continue;
    crowd->extent[id] = ht_bounds_around(ht_box_sweep(ht_bounds_box(bodies.extent[id]), push));
    ht_move_to_front(bodies, i, &pushed);
  }
  bodies.extent = crowd->extent;
  return ht_take_front(&bodies, pushed);
}

Status ht_stop_at_walls(const Crowd* crowd, BodyList others) {
  if (crowd->world->sets[HT_STATIC_SET].count == 0) return HT_OK;
  AtWalls near;
  Status status = search_walls(crowd, list_pushed(crowd, others), note_near, &near);
  if (status == HT_OK) ht_hold_at_walls(crowd, near.close);
  return status;
}
