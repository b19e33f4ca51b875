// Gathers the solid cells under the whole move once, and casts against them by slab tests. After one hit the
// box moves along an axis, so there are at most two casts. It declines wherever a stage other than plain
// sliding could have a say: other shapes or bodies nearby, a start inside, a hit of corner on corner, or a
// detour.
#include "world/characters/tiles.h"

#include "world/bodies/bodies.h"
#include "world/characters/stages.h"

// That a move may span.
enum { MOST_CELLS = 32 };

typedef struct {
  Walk walk;
  const World* world;
  const MoveRequest* request;
  uint32_t count, body; // of the bodies that could block the move, and the last of them
} Nearby;

HT_INLINE void note_body(Nearby* nearby, uint32_t id) {
  const World* world = nearby->world;
  uint32_t mover = nearby->request->id;
  if (id == mover || !(world->proxy[id].layer & nearby->request->layers) ||
      !(world->proxy[id].collides_with & world->proxy[mover].layer) || (world->flags[id] & HT_IGNORED))
    return;
  if ((world->flags[id] & HT_SENSOR) && world->body[id].shape->kind != HT_GRID) return;
  nearby->count++;
  nearby->body = id;
}

static void visit_body(Walk* walk, uint32_t id) {
  Nearby* nearby = (Nearby*)walk;
  note_body(nearby, id);
  if (nearby->count > 1) walk->limit = HT_STOP;
}

HT_NOINLINE static void walk_group(Nearby* nearby, World* world, int which, Box swept) {
  nearby->walk = (Walk){.visit = visit_body, .box = ht_bounds_around(swept), .limit = 1};
  ht_walk_group(world, which, &nearby->walk);
}

HT_INLINE void find_nearby(Nearby* nearby, World* world, const MoveRequest* request, Box swept) {
  nearby->world = world;
  nearby->request = request;
  nearby->count = 0;
  nearby->body = HT_NO_BODY;
  for (int which = 0; which < 2; which++) {
    const Group* group = world->groups + which;
    if (!(group->layers & request->layers)) continue;
    // A map that is alone in its group needs no test of its bounds: only its cells under the move are read.
    if (group->count == 1 && world->body[group->members[0]].shape->kind == HT_GRID)
      note_body(nearby, group->members[0]);
    else
      walk_group(nearby, world, which, swept);
  }
}

// The solid cells near a move, each as the positions at which the box overlaps it.
typedef struct {
  Box cells[MOST_CELLS];
  Vec cell; // the size of one
  int count;
  double tolerance; // half that of the general test, so that it never finds the box inside afterwards

} Solids;

// ht_bitmap_get for a cell that is known to lie inside, and without its call.
HT_INLINE bool is_occupied(const Bitmap* bitmap, int column, int row) {
  const uint64_t* strip =
      bitmap->words + HT_BITMAP_PAD + (size_t)(column >> 6) * (size_t)(bitmap->height + HT_BITMAP_PAD);
  HT_ASSERT(strip == ht_strip(bitmap, column >> 6));
  return strip[row] >> (column & 63) & 1;
}

static bool is_whole_cell(const Grid* grid, const Tile* tile) {
  if (!(tile->shape->traits & HT_BOX) || (tile->options & HT_TILE_ONE_WAY)) return false;
  const Vec* corners = ht_convex_piece(tile->shape).points;
  return ht_is_zero(corners[3]) && ht_both(corners[1] == grid->cell);
}

// `box` is the mover's, relative to its position. False unless the body is an upright map whose cells under
// `swept` are few and plain.
HT_INLINE bool gather(const World* world, uint32_t map, uint32_t layers, Box box, Box swept, Solids* solids) {
  const Body* body = world->body + map;
  const Grid* grid = (const Grid*)body->shape;
  if (body->shape->kind != HT_GRID || body->one_way[0] || body->one_way[1] ||
      !ht_both((body->x_axis == (Vec){1, 0}) & (body->y_axis == (Vec){0, 1}) & (grid->overhang.min == 0) &
               (grid->overhang.max == 0)))
    return false;
  TileFilter filter = {.layers = layers,
                       .default_layer = body->layer,
                       .default_sensor = world->flags[map] & HT_SENSOR,
                       .one_ways = true};
  Vec origin = world->position[map], size = {grid->bitmap.width, grid->bitmap.height};
  // Rounding can drop a cell that the move only touches, which blocks nothing.
  Vec per_cell = 1 / grid->cell;
  Vec first = ht_most(ht_floor((swept.min - origin) * per_cell), (Vec){0, 0});
  Vec last = ht_least(ht_floor((swept.max - origin) * per_cell), size - 1), span = last - first + 1;
  solids->tolerance += HT_TOLERANCE / 2 * (ht_magnitude(origin) + body->shape->reach);
  solids->cell = grid->cell;
  if (!ht_both(first <= last)) return true;
  if (span.x * span.y > MOST_CELLS || (filter.default_sensor && grid->tile_count == 0)) return false;
  for (int row = (int)first.y, last_row = (int)last.y; row <= last_row; row++) {
    for (int column = (int)first.x, last_column = (int)last.x; column <= last_column; column++) {
      if (!is_occupied(&grid->bitmap, column, row)) continue;
      if (grid->tile_count > 0) {
        const Tile* tile = ht_grid_tile(grid, (Cell){.column = column, .row = row});
        if (!ht_tile_passes(tile, &filter)) continue;
        if (!is_whole_cell(grid, tile)) return false;
      }
      Vec at = {column, row};
      solids->cells[solids->count++] =
          (Box){.min = origin + at * grid->cell - box.max, .max = origin + (at + 1) * grid->cell - box.min};
    }
  }
  return true;
}

typedef struct {
  double time;      // above 1 for a miss
  double face;      // the coordinate at which the box stops
  double low, high; // the positions along the face at which it touches the cells that it hit
  int cells;        // how many have that face
  bool vertical;    // the move is blocked along y
} TileHit;

// False if the box starts inside a cell, or first meets one corner on corner.
HT_INLINE bool cast(const Solids* solids, Vec from, Vec move, TileHit* hit) {
  hit->time = 2;
  if (solids->count == 0) return true;
  double tolerance = solids->tolerance, slack = HT_PROBE_ALONG * tolerance, corner = 2;
  // Along an axis on which it does not move, the times come out huge, and of the right sign.
  Vec pace = 1 / (Vec){move.x == 0 ? HT_STILL : move.x, move.y == 0 ? HT_STILL : move.y};
  Vec margin = ht_abs(pace) * tolerance;
  double same_time = slack * ht_smaller(ht_abs(pace));
  for (const Box* cell = solids->cells; cell < solids->cells + solids->count; cell++) {
    Vec to_min = (cell->min - from) * pace, to_max = (cell->max - from) * pace;
    Vec enter = ht_least(to_min, to_max);
    double first = ht_larger(enter + margin), last = ht_smaller(ht_most(to_min, to_max) - margin);
    if (first >= last || last <= 0 || first > 1) continue;
    if (first < 0) return false;
    bool vertical = move.x == 0 || (move.y != 0 && enter.y > enter.x);
    double time = ht_max(vertical ? enter.y : enter.x, 0);
    Vec at = ht_along(from, move, time), inside = ht_least(at - cell->min, cell->max - at);
    double low = vertical ? cell->min.x : cell->min.y, high = vertical ? cell->max.x : cell->max.y;
    if ((vertical ? inside.x : inside.y) <= slack) {
      corner = ht_min(corner, time);
    } else if (time < hit->time - same_time ||
               (time <= hit->time + same_time && vertical && !hit->vertical)) {
      Vec face = (vertical ? move.y : move.x) > 0 ? cell->min : cell->max;
      *hit = (TileHit){.time = time,
                       .face = vertical ? face.y : face.x,
                       .low = low,
                       .high = high,
                       .cells = 1,
                       .vertical = vertical};
    } else if (time <= hit->time + same_time && vertical == hit->vertical) {
      hit->cells++;
      // A box that spans a gap touches two runs of cells. The first is kept.
      if (high - hit->high < 1.5 * (vertical ? solids->cell.x : solids->cell.y)) hit->high = high;
    }
  }
  return corner >= hit->time - same_time;
}

// The contact point is the middle of where the box and the run of cells touch.
HT_INLINE void write_hit(const World* world, uint32_t map, Box box, Vec position, Vec normal,
                         const TileHit* hit, MoveHit* out) {
  const Grid* grid = (const Grid*)world->body[map].shape;
  Vec low = ht_most(position + box.min, hit->low + box.max),
      high = ht_least(position + box.max, hit->high + box.min);
  Vec point = (low + high) / 2, edge = position + (normal.x + normal.y < 0 ? box.max : box.min);
  point = hit->vertical ? (Vec){point.x, edge.y} : (Vec){edge.x, point.y};
  Vec cell = ht_floor((point - world->position[map]) / grid->cell - normal / 2);
  out->touch = ht_touch_at(point, (Surface){.normal = normal, .feature = HT_FACE});
  out->touch.in_b.cell = (Cell){.column = (int)cell.x, .row = (int)cell.y};
  out->body = map;
}

HT_INLINE bool is_plain_slide(const World* world, const MoveRequest* request) {
  const MoveRules* rules = request->rules;
  const Body* body = world->body + request->id;
  Vec speed = ht_abs(request->move);
  double least = ht_smaller(speed);
  return fabs(ht_cross(body->x_axis, body->y_axis)) >= HT_COLLAPSED && rules->response == HT_SLIDE &&
         !rules->keep_speed && rules->up.x == 0 && rules->up.y <= 0 && request->cause <= HT_CARRIED &&
         !ht_is_fast(world, request->id) &&
         (least == 0 || least > 2 * HT_SAME_DIRECTION * ht_larger(speed)) &&
         ht_larger(speed) > HT_SAME_DIRECTION &&
         (body->ground == HT_NO_BODY || ht_both(world->position[body->ground] == body->ground_position));
}

bool ht_slide_on_tiles(const MoveCall* call, const MoveRequest* request, MoveResult* result) {
  World* world = call->world;
  if (!is_plain_slide(world, request)) return false;
  const MoveRules* rules = request->rules;
  const Body* body = world->body + request->id;
  Vec position = world->position[request->id], velocity = request->move;
  Vec scale = ht_abs(body->x_axis) + ht_abs(body->y_axis);
  bool is_box = (body->shape->traits & HT_BOX) && body->x_axis.y == 0 && body->y_axis.x == 0;
  Box box;
  if (is_box) {
    const Vec* corners = ((const Convex*)body->shape)->points;
    Vec signed_scale = body->x_axis + body->y_axis, from = corners[3] * signed_scale,
        to = corners[1] * signed_scale;
    box = (Box){.min = ht_least(from, to), .max = ht_most(from, to)};
  } else {
    box = ht_bounds_box(world->extent[request->id]);
    if (ht_box_is_empty(box)) return false;
  }
  Box swept = {.min = position + box.min + ht_least(velocity, (Vec){0, 0}),
               .max = position + box.max + ht_most(velocity, (Vec){0, 0})};

  Nearby nearby;
  find_nearby(&nearby, world, request, swept);
  Solids solids;
  solids.count = 0;
  double own_tolerance = HT_TOLERANCE * (ht_magnitude(position) + body->shape->reach * ht_magnitude(scale));
  solids.tolerance = own_tolerance / 2;
  uint32_t map = nearby.body;
  if (nearby.count > 1 || (nearby.count == 1 && !gather(world, map, request->layers, box, swept, &solids)))
    return false;

  if (!is_box && solids.count > 0) return false;

  bool has_up = rules->up.y != 0, has_detours = rules->step_height > 0 || rules->nudge > 0 || rules->pushes;
  uint32_t count = 0, flags = 0;
  double spent = 0;
  TileHit hit = {.time = 0};
  Vec floor = {0, 0}; // between these two x it is on the cells where it landed
  for (; !ht_both(velocity == 0); count++) {
    Vec rest = velocity * (1 - spent);
    if (!cast(&solids, position, rest, &hit)) return false;
    position = ht_along(position, rest, ht_min(hit.time, 1));
    if (hit.time > 1) break;
    spent += (1 - spent) * hit.time;
    Vec axis = {!hit.vertical, hit.vertical}, normal = ht_dot(velocity, axis) > 0 ? -axis : axis;
    HtSide side = !has_up || !hit.vertical ? HT_WALL : normal.y < 0 ? HT_GROUND : HT_CEILING;
    if (side == HT_GROUND)
      floor = (Vec){hit.low, hit.high};
    else if (has_detours)
      return false;
    position = hit.vertical ? (Vec){position.x, hit.face} : (Vec){hit.face, position.y};
    velocity *= axis.yx;
    // Sliding along a face, it cannot enter the cells that have it. Most often there are no others.
    if (hit.cells == solids.count) solids.count = 0;
    flags |= 1U << side;
    if (!request->hits) continue;
    write_hit(world, map, box, position, normal, &hit, request->hits + count);
    request->hits[count].time = spent;
    request->hits[count].side = side;
  }
  // Snapping changes nothing for a box that is still on the cells where it landed.
  double slack = HT_PROBE_ALONG * solids.tolerance;
  if (rules->snap > 0 && has_up && request->move.y >= 0 &&
      !(position.x > floor.x + slack && position.x < floor.y - slack))
    return false;

  HT_FAST_PATH(is_box ? "box on tiles" : "open air");
  if (count > 0) {
    position = ht_tidied(position, own_tolerance / 8);
    if (call->trail_limit > 0 && ht_has_moved(world, map)) ht_note_contact(call, request->id, map);
  }
  ht_body_move(world, request->id, position);
  *result = (MoveResult){.velocity = velocity, .hit_count = count, .flags = flags, .ground = map};
  return true;
}
