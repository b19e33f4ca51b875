// Slides an upright box through whole tiles. The cells around the move are read into one word. Then, as a ray
// does in a cell walk, the box goes from one grid line to the next, and tests the cells that its leading side
// enters there. It declines wherever a stage other than plain sliding could have a say: other shapes or
// bodies nearby, a start inside, a hit of corner on corner, or a detour.
#include "movement/walk/tiles.h"

#include "movement/walk/stages.h"
#include "queries/cells/cell_window.h"
#include "world/bodies/bodies.h"

// In cells. The window holds all that the move comes this near to, which must include what it only touches
// or stands on.
static const double WINDOW_MARGIN = 0x1p-5;

// Of the bodies that could block a move: how many, if under two, and the last.
typedef struct {
  uint32_t count, body;
} Nearby;

HT_INLINE void note_body(Nearby* nearby, const World* world, const MoveRequest* request, uint32_t id) {
  if (id == request->id || !(world->proxy[id].layer & request->layers) ||
      !(world->proxy[id].collides_with & world->proxy[request->id].layer) || (world->flags[id] & HT_IGNORED))
    return;
  if ((world->flags[id] & HT_SENSOR) && world->body[id].shape->kind != HT_GRID) return;
  nearby->count++;
  nearby->body = id;
}

typedef struct {
  Walk walk;
  const World* world;
  const MoveRequest* request;
  Nearby nearby;
} NearbyWalk;

static void visit_body(Walk* walk, uint32_t id) {
  NearbyWalk* own = (NearbyWalk*)walk;
  note_body(&own->nearby, own->world, own->request, id);
  if (own->nearby.count > 1) walk->limit = HT_STOP;
}

HT_NOINLINE static Nearby walk_nearby(World* world, const MoveRequest* request, Vec min, Vec max) {
  const Box box = ht_box_sweep((Box){min, max}, request->move);
  const Bounds swept = ht_bounds_around(ht_box_grow(box, 2 * HT_STANDING));
  NearbyWalk own = {.walk = {.visit = visit_body, .box = swept, .limit = 1},
                    .world = world,
                    .request = request,
                    .nearby = {.body = HT_NO_BODY}};
  ht_walk(world, request->layers, &own.walk);
  return own.nearby;
}

// A map that is all that the layers hold needs no test of its bounds: only its cells under the move are read.
HT_INLINE Nearby find_nearby(World* world, const MoveRequest* request, Box box) {
  const BodySet* statics = world->sets + HT_STATIC_SET;
  if (statics->count != 1 || (world->sets[HT_MOVING_SET].layers & request->layers) ||
      world->body[statics->members[0]].shape->kind != HT_GRID)
    return walk_nearby(world, request, box.min, box.max);
  Nearby nearby = {.body = HT_NO_BODY};
  note_body(&nearby, world, request, statics->members[0]);
  return nearby;
}

// Leaves out of a window the tiles that do not block. False if one that does is not a whole, solid cell.
HT_NOINLINE static bool sift_tiles(const Body* map, uint32_t layers, I32x4 corner, CellWindow* solid) {
  const Grid* grid = (const Grid*)map->shape;
  const TileFilter filter = {.layers = layers, .default_layer = map->layer, .one_ways = true};
  for (CellWindow rest = *solid; rest; rest &= rest - 1) {
    const int bit = __builtin_ctzll(rest);
    const Tile* tile = ht_grid_tile(grid, (Cell){.column = corner[0] + bit % 8, .row = corner[2] + bit / 8});
    if (!ht_tile_passes(tile, &filter)) {
      *solid ^= (CellWindow)1 << bit;
      continue;
    }
    if (!(tile->shape->traits & HT_BOX) || (tile->options & HT_TILE_ONE_WAY)) return false;
    const Vec* corners = ht_convex_piece(tile->shape).points;
    if (!ht_is_zero(corners[3]) || !ht_both(corners[1] == grid->cell)) return false;
  }
  return ht_is_zero(grid->overhang.max - grid->overhang.min);
}

// A box on its way through a window. Lengths are in cells, and are measured from the centre of the window's
// first cell, so that rounding a place to nearest gives its cell.
typedef struct {
  CellWindow solid;
  Box box;      // at the start, but against any face that has stopped it
  Vec move;     // less what faces have stopped
  Vec gap;      // how far it is from the start to the next grid line, along each axis
  int line[2];  // the column and the row beyond those lines
  Vec snug;     // half the tolerance of the general test, so that this never finds the box inside afterwards
  double graze; // when it met a corner, or infinity. A face that it meets at the same time wins
  CellWindow met[2]; // the cells that stopped it along each axis, as solid_ahead gives them
  bool last_axis;    // of the two, the one that it was stopped along last
} Slide;

// The solid cells of the line ahead along `axis`, between two places, shifted into the first row or column.
HT_INLINE CellWindow solid_ahead(const Slide* slide, int axis, Vec from, Vec to) {
  const I32x4 ends = ht_whole((Vec){from[!axis], to[!axis]});
  return axis ? slide->solid >> 8 * slide->line[1] & ht_bit_range(ends[0], ends[2])
              : slide->solid >> slide->line[0] & ht_bit_range(8 * ends[0], 8 * ends[2]) & HT_FIRST_COLUMN;
}

// Takes the box over the next grid line along `axis`, or stops it there and returns the cells that do so.
HT_INLINE CellWindow cross_line(Slide* slide, int axis, double time) {
  const Vec slack = slide->snug * HT_PROBE_ALONG, step = ht_signs(slide->move), unit = {!axis, axis};
  const Box box = ht_box_shift(slide->box, slide->move * time);
  const CellWindow met = solid_ahead(slide, axis, box.min + slack, box.max - slack);
  if (met) {
    slide->box = ht_box_shift(slide->box, slide->gap * step * unit);
    slide->move *= unit.yx;
    return met;
  }
  if (solid_ahead(slide, axis, box.min + ht_choose(slide->move < 0, -slack, slide->snug),
                  box.max + ht_choose(slide->move > 0, slack, -slide->snug)))
    slide->graze = ht_min(slide->graze, time);
  slide->gap += unit;
  slide->line[axis] += step[axis] > 0 ? 1 : -1;
  return 0;
}

// A box and a map, in pixels.
typedef struct {
  Box box;      // the mover's, relative to its position
  Vec position; // the mover's
  Vec cell;     // the size of one
  Vec origin;   // the map's position
  Vec corner;   // the column and row of the window's first cell
  double tolerance;
  uint32_t map;
} Scene;

// Where the box is when it touches the column and the row ahead.
HT_INLINE Vec faces_ahead(const Scene* scene, Vec move, const int line[2]) {
  const Comparison forward = move > 0;
  return scene->origin +
         (scene->corner + (Vec){line[0], line[1]} + ht_choose(forward, (Vec)0, (Vec)1)) * scene->cell -
         ht_choose(forward, scene->box.max, scene->box.min);
}

// Completes a hit that has its time. The contact point is the middle of where the box touches the first run
// of the cells that it met. `stopped` marks the axes that this hit and any before it have blocked.
HT_INLINE void write_hit(const Scene* scene, const Slide* slide, Vec move, bool axis, Comparison stopped,
                         MoveHit* out) {
  const Vec at =
      ht_choose(stopped, faces_ahead(scene, move, slide->line), ht_along(scene->position, move, out->time));
  const CellWindow met = axis ? slide->met[1] : slide->met[0];
  const Box box = ht_box_shift(scene->box, at);
  const int shift = axis ? 0 : 3, start = __builtin_ctzll(met);
  const int length = __builtin_ctzll(~(met >> start) & (axis ? HT_FIRST_ROW : HT_FIRST_COLUMN)) >> shift;
  const Vec unit = {!axis, axis}, normal = -ht_signs(move) * unit;
  const Vec first = scene->corner + (Vec){slide->line[0], slide->line[1]} * unit + (start >> shift) * unit.yx,
            last = first + (length - 1) * unit.yx;
  const Vec middle = (ht_most(box.min, scene->origin + first * scene->cell) +
                      ht_least(box.max, scene->origin + (last + 1) * scene->cell)) /
                     2;
  const I32x4 cell =
      ht_whole(ht_least(ht_most(ht_floor((middle - scene->origin) / scene->cell), first), last));
  const Vec point = ht_choose(normal == 0, middle, ht_choose(move > 0, box.max, box.min));
  out->touch = ht_touch_at(point, (Surface){.normal = normal, .feature = HT_FACE});
  out->touch.in_b.cell = (Cell){.column = cell[0], .row = cell[2]};
  out->body = scene->map;
}

// Takes the box to the next grid line along `axis`, and records any hit there. False if it declines.
HT_INLINE bool meet_line(Slide* slide, int axis, double time, double same_time, const MoveRequest* request,
                         MoveResult* result) {
  const MoveRules* rules = request->rules;
  const CellWindow met = cross_line(slide, axis, time);
  if (!met) return true;
  const HtSide side = !axis || rules->up.y == 0 ? HT_WALL : request->move.y > 0 ? HT_GROUND : HT_CEILING;
  if (slide->graze < time - same_time ||
      (side != HT_GROUND && (rules->step_height > 0 || rules->nudge > 0 || rules->pushes)))
    return false;
  slide->graze = INFINITY;
  slide->met[axis] = met;
  slide->last_axis = axis;
  if (request->hits) {
    MoveHit* hit = request->hits + result->hit_count;
    hit->time = time;
    hit->side = side;
  }
  result->hit_count++;
  result->flags |= 1U << side;
  result->velocity *= (Vec){axis, !axis};
  return true;
}

HT_INLINE bool snaps(const MoveRequest* request) {
  return request->rules->snap > 0 && request->rules->up.y != 0 && request->move.y >= 0;
}

// Makes the whole move, and fills in the result. False if it declines.
HT_INLINE bool slide_box(Slide* slide, const MoveRequest* request, MoveResult* result) {
  const Vec snug = slide->snug, slack = snug * HT_PROBE_ALONG, step = ht_signs(slide->move);
  const Box inner = {slide->box.min + snug, slide->box.max - snug};
  if (!ht_both(inner.max - inner.min > 4 * slack) ||
      (slide->solid & ht_cells_between(ht_whole(inner.min), ht_whole(inner.max))))
    return false;
  const Comparison forward = slide->move > 0;
  const Vec line = ht_rounded(ht_choose(forward, inner.max, inner.min)) + step;
  slide->line[0] = ht_whole(line)[0];
  slide->line[1] = ht_whole(line)[2];
  slide->gap = ht_most((line - ht_choose(forward, slide->box.max, slide->box.min)) * step - 0.5, (Vec)0);
  slide->graze = INFINITY;
  const Vec pace = 1 / ht_abs(slide->move);
  const double same_time = ht_smaller(slack * pace);
  for (uint32_t reached; (reached = ht_lanes((I32x4)(ht_abs(slide->move) - slide->gap > snug)));) {
    const Vec times = slide->gap * pace;
    // In a tie the box lands first.
    const bool vertical = !(reached & 1) || ((reached & 4) && times.y <= times.x + same_time);
    if (!(vertical ? meet_line(slide, 1, times.y, same_time, request, result)
                   : meet_line(slide, 0, times.x, same_time, request, result)))
      return false;
  }
  // Snapping changes nothing for a box that is still on the row where it landed.
  const Box end = ht_box_shift(slide->box, slide->move);
  return slide->graze == INFINITY &&
         (!snaps(request) ||
          ((result->flags & HT_ON_GROUND) && solid_ahead(slide, 1, end.min + slack, end.max - slack)));
}

// Reads the cells around the move. False unless the body is an upright map, and they are few and plain.
HT_INLINE bool open_window(const World* world, const MoveRequest* request, Scene* scene, Slide* slide) {
  const Body* map = world->body + scene->map;
  const Grid* grid = (const Grid*)map->shape;
  if (map->shape->kind != HT_GRID || (world->flags[scene->map] & (HT_ONE_WAY | HT_SENSOR)) ||
      !ht_both((map->x_axis == (Vec){1, 0}) & (map->y_axis == (Vec){0, 1})))
    return false;
  scene->cell = grid->cell;
  scene->origin = world->position[scene->map];
  const Vec per_cell = 1 / grid->cell, at = scene->position - scene->origin;
  const Box box = ht_box_shift(scene->box, at), swept = ht_box_sweep(box, request->move);
  scene->corner = ht_floor(swept.min * per_cell - WINDOW_MARGIN);
  const Vec last = ht_floor(swept.max * per_cell + WINDOW_MARGIN) - scene->corner,
            centre = scene->corner + 0.5;
  slide->box = (Box){box.min * per_cell - centre, box.max * per_cell - centre};
  slide->move = request->move * per_cell;
  slide->snug =
      per_cell * ((scene->tolerance + HT_TOLERANCE * (ht_magnitude(scene->origin) + map->shape->reach)) / 2);
  if (!ht_both((last < HT_WINDOW_SIDE) &
               (slide->snug * (2 * HT_PROBE_ALONG) + per_cell * HT_STANDING < WINDOW_MARGIN)))
    return false;
  slide->solid = ht_read_window(&grid->bitmap, ht_whole(scene->corner), ht_whole(last));
  if (grid->tile_count == 0) return true;
  CellWindow solid = slide->solid;
  bool plain = sift_tiles(map, request->layers, ht_whole(scene->corner), &solid);
  slide->solid = solid;
  return plain;
}

HT_INLINE bool is_plain_slide(const World* world, const MoveRequest* request) {
  const MoveRules* rules = request->rules;
  const Body* body = world->body + request->id;
  const Vec speed = ht_abs(request->move);
  return (world->flags[request->id] & (HT_MEMBER | HT_FAST | HT_TURNING)) == HT_MEMBER &&
         rules->response == HT_SLIDE && !rules->keep_speed && rules->up.x == 0 && rules->up.y <= 0 &&
         request->cause <= HT_CARRIED &&
         ht_both((speed == 0) | (speed > (speed.yx + 1) * (2 * HT_SAME_DIRECTION))) &&
         (body->ground == HT_NO_BODY || ht_both(world->position[body->ground] == body->ground_position));
}

bool ht_slide_on_tiles(const MoveCall* call, const MoveRequest* request, MoveResult* result) {
  World* world = call->world;
  if (!is_plain_slide(world, request)) return false;
  const Body* body = world->body + request->id;
  const Vec move = request->move, scale = body->x_axis + body->y_axis;
  const bool is_box = (body->shape->traits & HT_BOX) && body->x_axis.y == 0 && body->y_axis.x == 0;
  Scene scene = {.position = world->position[request->id]};
  if (is_box) {
    const Vec *corners = ((const Convex*)body->shape)->points, from = corners[3] * scale,
              to = corners[1] * scale;
    scene.box = (Box){.min = ht_least(from, to), .max = ht_most(from, to)};
  } else {
    scene.box = ht_bounds_box(world->extent[request->id]);
  }
  scene.tolerance = HT_TOLERANCE * (ht_magnitude(scene.position) + body->shape->reach * ht_magnitude(scale));

  Nearby nearby = find_nearby(world, request, ht_box_shift(scene.box, scene.position));
  scene.map = nearby.body;
  Slide slide = {.solid = 0};
  if (nearby.count > 1 || (nearby.count == 1 && !open_window(world, request, &scene, &slide))) return false;

  *result = (MoveResult){.velocity = move, .ground = scene.map};
  Vec position = scene.position + move;
  // With nothing near it, a body does not stand, and so does not snap.
  if (slide.solid && !(is_box && slide_box(&slide, request, result))) return false;
  HT_FAST_PATH(slide.solid ? "box on tiles" : "open air");
  if (result->hit_count > 0) {
    for (uint32_t i = 0; request->hits && i < result->hit_count; i++) {
      const bool last = i + 1 == result->hit_count, axis = slide.last_axis == last;
      write_hit(&scene, &slide, move, axis, last ? result->velocity != move : (Vec){!axis, axis} > 0,
                request->hits + i);
    }
    position = ht_choose(result->velocity != move, faces_ahead(&scene, move, slide.line), position);
    position = ht_tidied(position, scene.tolerance / 8);
    if (call->trail_limit > 0 && ht_has_moved(world, scene.map))
      ht_note_contact(call, request->id, scene.map);
  }
  ht_body_move(world, request->id, position);
  return true;
}
