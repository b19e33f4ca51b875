// Goes down each body's tree of pieces from near to far, skips the nodes that are already in shadow
// (occlusion culling), and adds the edges that face the lamp to a horizon. All coordinates are measured from
// the lamp.
#include "world/lookups/visibility.h"

#include "base/sort.h"
#include "world/bodies/rotation.h"
#include "world/lookups/horizon.h"

// Brings a line so near that it passes through the lamp, as far as any coordinate can tell.
static const double AT_THE_LAMP = 1e100;

typedef struct {
  Horizon horizon;
  Vec lamp;
  double radius;
  double flatness;  // how far a chord may be from its arc
  double tolerance; // for the body in hand; at the end, for the outline
  Array* outline;   // bytes, holding Vec
  uint32_t corners;
} Light;

typedef void (*ChordVisitor)(Light* light, Vec from, Vec to);

// Bisects the arc between two unit directions, from x towards y, into chords. It drops those out of reach.
static void flatten_arc(Light* light, Vec centre, double radius, Vec from, Vec to, ChordVisitor visit) {
  if (!ht_horizon_step(&light->horizon)) return;
  Vec middle = ht_unit(ht_dot(from, to) > 0 ? from + to : ht_perpendicular(from - to)), half = middle - from;
  if (ht_length(centre + middle * radius) - radius * ht_length(half) > light->radius + light->tolerance)
    return;
  double sagitta = radius * ht_dot(half, half) / 2;
  if (sagitta <= light->flatness && ht_dot(from, to) > -0.5) {
    visit(light, centre + from * radius, centre + to * radius);
  } else if (ht_length(half) * HT_MAX_LIGHT_POINTS < 1) {
    light->horizon.status = HT_TOO_DETAILED; // a circle of such chords is far past the limit
  } else {
    flatten_arc(light, centre, radius, from, middle, visit);
    flatten_arc(light, centre, radius, middle, to, visit);
  }
}

// ---- Casting shadows

// Adds the part of an edge that is in reach, whichever way it runs. An edge that points at the lamp hides
// nothing.
static void add_edge(Light* light, Vec from, Vec to) {
  Vec along = to - from;
  double area = ht_cross(from, along), squared = ht_dot(along, along), reach = light->radius * light->radius;
  if (area * area <= light->tolerance * light->tolerance * squared) return;
  Vec line = ht_perpendicular(along) / -area;
  if (ht_max(ht_dot(from, from), ht_dot(to, to)) > reach) {
    // Measured from the line's nearest point, in lengths of the edge.
    double half_chord = reach / squared - area * area / (squared * squared);
    if (half_chord <= 0) return;
    half_chord = sqrt(half_chord);
    Vec foot = line / ht_dot(line, line);
    double start = ht_dot(from, along) / squared;
    if (start >= half_chord || start + 1 <= -half_chord) return;
    if (start < -half_chord) from = foot - along * half_chord;
    if (start + 1 > half_chord) to = foot + along * half_chord;
  }
  ht_horizon_add(&light->horizon, area > 0 ? from : to, area > 0 ? to : from, line);
}

// For a polygon or segment that the lamp touches: no light leaves towards any of its far edges.
static void add_touched_polygon(Light* light, const Piece* piece) {
  for (int i = 0; i < piece->count; i++) {
    Vec from = piece->points[i], normal = piece->normals[i];
    if (ht_dot(normal, from) > light->tolerance)
      ht_horizon_add(&light->horizon, from, piece->points[ht_next_point(piece, i)], normal * AT_THE_LAMP);
  }
}

// Closes all directions outside a cone at the lamp itself, so that the bodies there are skipped as hidden.
static void shade_outside_cone(Light* light, double direction, double angle) {
  const Matrix aim = ht_placement((Vec){0, 0}, direction, (Vec){1, 1});
  // The shade goes in three parts, since each must be less than half a turn.
  const double part = (HT_WHOLE_TURN - angle) / 3;
  Vec edges[4];
  for (int i = 0; i < 4; i++)
    edges[i] = ht_turn(&aim, ht_placement((Vec){0, 0}, angle / 2 + part * i, (Vec){1, 1}).x_axis);
  for (int i = 0; i < 3 && part > 0 && light->horizon.status == HT_OK; i++)
    ht_horizon_add(&light->horizon, edges[i], edges[i + 1], ht_unit(edges[i] + edges[i + 1]) * AT_THE_LAMP);
}

static void add_piece(Light* light, const Piece* piece) {
  double radius = piece->radius, clearance = HT_CURVE_CLEARANCE * light->tolerance;
  if (radius > 0) {
    Surface surface = ht_clearance(piece, (Vec){0, 0}, light->tolerance);
    if (surface.in_hole) {
      // With a corner straight out from the lamp, the chords enclose it.
      Vec centre = piece->points[0], out = ht_unit(-centre);
      double hole = ht_max(piece->hole, ht_length(centre) + clearance);
      flatten_arc(light, centre, hole, out, -out, add_edge);
      flatten_arc(light, centre, hole, -out, out, add_edge);
      return;
    }
    radius = ht_max(radius + ht_min(surface.distance - clearance, 0), 0);
  }
  bool faced = false;
  for (int i = 0; i < piece->count; i++) {
    Vec point = piece->points[i];
    if (piece->count > 1 && ht_dot(piece->normals[i], point) + radius < -light->tolerance) {
      Vec aside = piece->normals[i] * radius;
      add_edge(light, point + aside, piece->points[ht_next_point(piece, i)] + aside);
      faced = true;
    }
    if (radius == 0) continue;
    // The arc between the two tangents from the lamp.
    double distance = ht_length(point), cosine = ht_min(radius / distance, 1);
    Vec toward = point / -distance, aside = ht_perpendicular(toward) * sqrt(1 - cosine * cosine);
    flatten_arc(light, point, radius, toward * cosine - aside, toward * cosine + aside, add_edge);
  }
  if (!faced && radius == 0 && piece->count > 2) add_touched_polygon(light, piece);
}

HT_INLINE double squared_distance(Box box) {
  Vec gap = ht_most(ht_most(box.min, -box.max), (Vec)0);
  return ht_dot(gap, gap);
}

static bool may_be_lit(Light* light, Box box) {
  double squared = squared_distance(box);
  if (!ht_horizon_step(&light->horizon) || squared >= light->radius * light->radius) return false;
  if (squared <= light->tolerance * light->tolerance) return true;
  // The two corners of the box's silhouette.
  Vec low = box.min, high = box.max;
  Vec from = {low.y > 0 || (high.y >= 0 && high.x < 0) ? high.x : low.x,
              high.x < 0 || (low.x <= 0 && high.y < 0) ? high.y : low.y};
  Vec to = {high.y < 0 || (low.y <= 0 && high.x < 0) ? high.x : low.x,
            low.x > 0 || (high.x >= 0 && high.y < 0) ? high.y : low.y};
  return !ht_horizon_hides(&light->horizon, from, to, squared);
}

static void add_node(Light* light, const Node* node);

static void add_frame(Light* light, const Frame* frame) {
  Box window = {(Vec)-light->radius, (Vec)light->radius};
  Node root;
  if (ht_root(frame, &window, &root)) add_node(light, &root);
}

HT_NOINLINE static void add_child(Light* light, const Node* child) {
  Frame frame;
  ht_enter_child(&frame, child);
  add_frame(light, &frame);
}

HT_NOINLINE static void add_leaf(Light* light, const Node* leaf) {
  Vec storage[8];
  Piece piece = ht_leaf_piece(leaf, storage);
  add_piece(light, &piece);
}

static void add_node(Light* light, const Node* node) {
  if (!may_be_lit(light, node->box)) return;
  if (node->type == HT_CHILD) {
    add_child(light, node);
  } else if (node->type == HT_LEAF) {
    add_leaf(light, node);
  } else {
    Node children[HT_MAX_CHILDREN];
    for (int count = ht_split(node, children); count > 0;) {
      Node* nearest = children;
      for (int i = 1; i < count; i++) {
        if (squared_distance(children[i].box) < squared_distance(nearest->box)) nearest = children + i;
      }
      add_node(light, nearest);
      *nearest = children[--count];
    }
  }
}

typedef struct {
  Walk walk;
  const Query* query;
  int count; // or -1 when memory is out
} Gathering;

HT_INLINE Box box_from_lamp(const Query* query, uint32_t id) {
  return ht_box_shift(ht_bounds_box(ht_body_bounds(query->world, id)), -query->posed.matrix.shift);
}

static void gather(Walk* walk, uint32_t id) {
  Gathering* gathering = (Gathering*)walk;
  const Query* query = gathering->query;
  if (!(query->world->proxy[id].layer & query->collides_with)) return;
  Array* found = &query->world->found;
  found->count = (uint32_t)gathering->count * sizeof(Ranked);
  if (ht_array_reserve(found, ((size_t)gathering->count + 1) * sizeof(Ranked), 1)) {
    ((Ranked*)found->items)[gathering->count++] =
        (Ranked){.key = squared_distance(box_from_lamp(query, id)), .index = id};
  } else {
    gathering->count = -1;
    walk->limit = HT_STOP;
  }
}

// ---- Tracing the outline

// Whether `middle` lies on the segment between its neighbours.
HT_INLINE bool is_needless(const Light* light, Vec before, Vec middle, Vec after) {
  Vec along = after - before, to = middle - before;
  double share = ht_clamp(ht_dot(to, along) / (ht_dot(along, along) + HT_NO_DIRECTION), 0, 1);
  return ht_magnitude(to - along * share) <= light->tolerance;
}

static void add_corner(Light* light, Vec corner) {
  Vec* corners = light->outline->items;
  uint32_t count = light->corners;
  if (count > 0 && ht_magnitude(corner - corners[count - 1]) <= light->tolerance) return;
  if (count > 1 && is_needless(light, corners[count - 2], corners[count - 1], corner)) count--;
  light->outline->count = count * sizeof(Vec);
  if (count == HT_MAX_LIGHT_POINTS) {
    light->horizon.status = HT_TOO_DETAILED;
  } else if (!ht_array_reserve(light->outline, (count + 1) * sizeof(Vec), 1)) {
    light->horizon.status = HT_OUT_OF_MEMORY;
  } else {
    ((Vec*)light->outline->items)[count] = corner;
    light->corners = count + 1;
  }
}

static void add_side(Light* light, Vec from, Vec to) {
  add_corner(light, from);
  add_corner(light, to);
}

// Where a line lies in some direction. Rounding may put one that grazes it too far out.
HT_INLINE Vec point_on(const Light* light, Vec line, Vec direction) {
  if (ht_magnitude(line) > AT_THE_LAMP / 2) return (Vec){0, 0};
  return direction / ht_max(ht_dot(line, direction), ht_length(direction) / light->radius);
}

static void trace_outline(Light* light) {
  const Sector* list = light->horizon.list;
  for (const Sector *sector = list, *end; !ht_is_last_sector(sector) && light->horizon.status == HT_OK;
       sector = end) {
    end = list + sector->next;
    while (!ht_is_last_sector(end) && ht_both(end->line == sector->line) && end->angle != 2)
      end = list + end->next;
    if (end->angle - sector->angle < light->horizon.sliver) continue;
    if (ht_is_zero(sector->line))
      flatten_arc(light, (Vec){0, 0}, light->radius, ht_unit(sector->direction), ht_unit(end->direction),
                  add_side);
    else
      add_side(light, point_on(light, sector->line, sector->direction),
               point_on(light, sector->line, end->direction));
  }
}

// Drops needless corners where the outline's ends meet, and moves it to the world's coordinates.
static int close_outline(const Light* light) {
  Vec* corners = light->outline->items;
  int count = (int)light->corners;
  while (count > 2 && is_needless(light, corners[count - 2], corners[count - 1], corners[0])) count--;
  if (count > 2 && is_needless(light, corners[count - 1], corners[0], corners[1]))
    corners[0] = corners[--count];
  for (int i = 0; i < count; i++) corners[i] += light->lamp + 0.0;
  return count > 2 ? count : 0;
}

int ht_visibility(const Query* query, const HtRange* range) {
  World* world = query->world;
  const double radius = range->radius;
  Vec lamp = query->posed.matrix.shift;
  double rounding;
  if (ht_any_overlap(query, &rounding) != HT_NO_BODY) return 0;
  Gathering near = {
      .walk = {.visit = gather, .box = ht_bounds_around((Box){lamp - radius, lamp + radius}), .limit = 1},
      .query = query};
  ht_walk(world, query->collides_with, &near.walk);
  if (near.count < 0) return HT_OUT_OF_MEMORY;
  // The order also makes every rounding independent of how the world has indexed its bodies.
  Ranked* bodies = world->found.items;
  ht_sort(bodies, (uint32_t)near.count);

  rounding = HT_PROBE_ACROSS * HT_TOLERANCE * (ht_magnitude(lamp) + radius);
  if (radius <= rounding) return 0;
  Light light = {.lamp = lamp, .radius = radius, .flatness = range->tolerance, .outline = &world->found};
  ht_horizon_begin(&light.horizon, &world->scratch, HT_THINNEST_BEAM + HT_TOLERANCE * ht_magnitude(lamp));
  if (range->cone) shade_outside_cone(&light, range->direction, range->angle);
  for (int i = 0; i < near.count && bodies[i].key < radius * radius; i++) {
    TileFilter filter;
    Posed posed;
    light.tolerance = rounding;
    if (!may_be_lit(&light, box_from_lamp(query, bodies[i].index)) ||
        !ht_sees(query, bodies[i].index, &filter, &posed))
      continue;
    light.tolerance = ht_point_tolerance(lamp, &posed);
    Frame frame;
    ht_enter_from(&frame, &posed, lamp);
    if (posed.shape->kind == HT_CONVEX)
      add_piece(&light, &frame.piece);
    else
      add_frame(&light, &frame);
  }
  light.tolerance = rounding;
  if (light.horizon.status == HT_OK) trace_outline(&light);
  world->scratch.count = 0;
  return light.horizon.status == HT_OK ? close_outline(&light) : light.horizon.status;
}
