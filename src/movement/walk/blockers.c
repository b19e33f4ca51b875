// Casts a moving body, with the rules for one-way bodies and tiles.
#include "movement/walk/blockers.h"

#include "queries/cells/cells.h"
#include "queries/overlap.h"

// A slanted one-way direction is stored to within this angle, which tilts a mover's feet against the ledge.
static const double WAY_ROUNDING = 1.0 / 16384;

typedef struct {
  Walk walk;
  const Query* query;
  const MoveRules* rules;
  Path path;
  BodyHit best;
  uint32_t id; // the body being visited, and its direction
  Vec one_way;
  bool passing_through; // it starts inside something one-way
  bool best_above_feet; // the best hit is one-way, and higher than the mover's lowest point
  bool feet_only;       // such hits do not count
} Blockers;

Query ht_solids_query(World* world, uint32_t id, uint32_t layers) {
  return (Query){.world = world, .posed = ht_body_posed(world, id, NULL), .collides_with = layers, .id = id};
}

bool ht_overlaps_body(const Query* query, uint32_t id) {
  TileFilter filter;
  Posed posed;
  return ht_sees(query, id, &filter, &posed) && ht_overlaps(&query->posed, &posed, false);
}

bool ht_has_ledges(const World* world, uint32_t id) {
  const Body* body = world->body + id;
  return body->one_way[0] || body->one_way[1] ||
         (body->shape->kind == HT_GRID && (((const Grid*)body->shape)->options & HT_TILE_ONE_WAY));
}

double ht_lowest(const Posed* posed, Vec direction) {
  Matrix to_x = ht_matrix((Vec){direction.x, -direction.y}, direction.yx, (Vec){0, 0});
  return ht_tight_box(&(Posed){.shape = posed->shape, .matrix = ht_compose(&to_x, &posed->matrix)}).min.x;
}

static void keep(Blockers* blockers, const BodyHit* hit, bool above_feet) {
  BodyHit* best = &blockers->best;
  double time = best->hit.time;
  uint32_t body = best->body;
  ht_keep_earlier(best, hit, &blockers->path, &blockers->walk);
  if (best->hit.time != time || best->body != body) blockers->best_above_feet = above_feet;
}

// Whether the mover is walking on the one-way mask being visited, whose pixel steps must then be climbed.
static bool walks_on_pixels(const Blockers* blockers, const Posed* ledge) {
  const Query* query = blockers->query;
  const Body* mover = query->world->body + query->id;
  return ledge->shape->kind == HT_MASK && blockers->rules->step_height > 0 && mover->ground == blockers->id &&
         !mover->airborne;
}

// `height` is that of the contact above the mover's lowest point, along the ledge's direction `way`.
static bool ledge_blocks(const Blockers* blockers, const Posed* ledge, Vec way, const Surface* surface,
                         double height) {
  double facing = ht_dot(surface->normal, way);
  bool on_corner = surface->feature == HT_CURVE && height > 0;
  if (walks_on_pixels(blockers, ledge) && facing > -HT_FACES_THE_WAY &&
      (on_corner || height <= blockers->rules->step_height))
    return true;
  // The side of a round mover passes a corner, as the side of a box would. It can only come down on one.
  if (on_corner)
    return facing >= blockers->rules->least_rise && ht_dot(blockers->path.direction, way) < -HT_FACES_THE_WAY;
  return facing > HT_FACES_THE_WAY;
}

// A one-way body or tile blocks or passes as a whole, by where the mover first meets it.
static void meet_one_way(Blockers* blockers, const Posed* posed, Vec way, Cell cell) {
  const Query* query = blockers->query;
  if (ht_overlaps(&query->posed, posed, false)) {
    blockers->passing_through = true;
    return;
  }
  BodyHit found = ht_cast_at(query, &blockers->path, blockers->id, posed, &blockers->best);
  if (found.body == HT_NO_BODY) return;
  Touch* touch = &found.hit.touch;
  Surface* surface = &touch->surface;
  way = ht_unit(way);
  if (!ht_is_zero(surface->other)) {
    if (ht_dot(surface->other, way) > ht_dot(surface->normal, way))
      surface->normal = surface->other, surface->distance = 0;
    surface->other = (Vec){0, 0};
  }
  double feet = ht_lowest(&query->posed, way) + found.hit.time * ht_dot(blockers->path.move, way);
  Box bounds = ht_bounds_box(blockers->walk.box);
  double doubt = HT_PROBE_ALONG * found.tolerance;
  if (way.x * way.y != 0) doubt += WAY_ROUNDING * ht_magnitude(bounds.max - bounds.min);
  double height = ht_dot(touch->point, way) - feet - doubt;
  if (!ledge_blocks(blockers, posed, way, surface, height)) return;
  bool above_feet = height > 0;
  if (cell.column >= 0) touch->in_b = (Where){.cell = cell, .part = -1};
  if (!above_feet || !blockers->feet_only) keep(blockers, &found, above_feet);
}

static bool meet_tile(Cell cell, const Tile* tile, const Posed* posed, void* context) {
  static const Vec OUTWARDS[HT_SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  Blockers* blockers = context;
  for (int side = 0; side < HT_SIDE_COUNT; side++)
    if (tile->sides >> side & 1) meet_one_way(blockers, posed, OUTWARDS[side], cell);
  Vec way = tile->options & HT_TILE_ONE_WAY ? tile->one_way : blockers->one_way;
  if (!ht_is_zero(way)) meet_one_way(blockers, posed, way, cell);
  return false;
}

static void meet_body(Walk* walk, uint32_t id) {
  Blockers* blockers = (Blockers*)walk;
  Query query = *blockers->query;
  query.one_ways = true;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(&query, id, &filter, &posed)) return;
  const int16_t* way = query.world->body[id].one_way;
  blockers->id = id;
  blockers->one_way = (Vec){way[0], way[1]};
  bool one_way = !ht_is_zero(blockers->one_way);
  if (!one_way) {
    filter.one_ways = false;
    BodyHit hit = ht_cast_at(&query, &blockers->path, id, &posed, &blockers->best);
    keep(blockers, &hit, false);
    filter.one_ways = true;
  }
  if (blockers->rules->drop_through || !ht_has_ledges(query.world, id)) return;
  if (posed.shape->kind == HT_GRID)
    ht_each_cell(&query.posed, walk->move * walk->limit, &posed, meet_tile, blockers);
  else
    meet_one_way(blockers, &posed, blockers->one_way, (Cell){.column = -1, .row = -1});
}

static Blockers no_blockers(const Query* query, const MoveRules* rules, Vec move) {
  return (Blockers){.walk = ht_query_walk(query, move, meet_body),
                    .query = query,
                    .rules = rules,
                    .path = ht_path((Vec){0, 0}, move),
                    .best = ht_no_body_hit()};
}

static BodyHit first_blocker(const Query* query, const MoveRules* rules, Vec move, uint32_t only,
                             bool feet_only) {
  if (ht_is_still(move)) return ht_no_body_hit();
  Blockers blockers = no_blockers(query, rules, move);
  blockers.feet_only = feet_only;
  if (only == HT_NO_BODY)
    ht_walk(query->world, query->collides_with, &blockers.walk);
  else if (blockers.walk.limit > 0)
    meet_body(&blockers.walk, only);
  // Halfway through a ledge of several pieces, a round or pointed mover must not land on the next piece's
  // corner.
  if (blockers.passing_through && blockers.best_above_feet)
    return first_blocker(query, rules, move, only, true);
  return blockers.best;
}

BodyHit ht_first_blocker(const Query* query, const MoveRules* rules, Vec move) {
  BodyHit best = first_blocker(query, rules, move, HT_NO_BODY, false);
  Obstacle obstacle = ht_world_obstacle(query, best.tolerance);
  ht_settle_corner(&obstacle, move * best.hit.time, &best.hit.touch.surface);
  return best;
}

BodyHit ht_blocker_hit(const Query* query, const MoveRules* rules, Vec move, uint32_t id) {
  return first_blocker(query, rules, move, id, false);
}

static void meet_ledge(Walk* walk, uint32_t id) {
  if (ht_has_ledges(((const Blockers*)walk)->query->world, id)) meet_body(walk, id);
}

uint32_t ht_first_moving_ledge(const Query* query, const MoveRules* rules, Vec move) {
  Blockers blockers = no_blockers(query, rules, move);
  blockers.walk.visit = meet_ledge;
  ht_walk_set(query->world, HT_MOVING_SET, &blockers.walk);
  return blockers.best.body;
}
