// Drops the redundant points of a polygon's outline, fixes its winding, and makes a shape of it.
#include "shapes/polygon.h"

// The points that are real corners, by their indices in the input.
typedef struct {
  const Vec* points;
  uint32_t *kept, count;
  double tolerance;
  HtFillRule rule;
} Corners;

static Vec corner(const Corners* corners, uint32_t i) {
  return corners->points[corners->kept[i % corners->count]];
}

static bool collinear(const Corners* corners, uint32_t before, uint32_t at, uint32_t after) {
  Vec in = corners->points[at] - corners->points[before], out = corners->points[after] - corners->points[at];
  return fabs(ht_cross(in, out)) <= corners->tolerance * ht_max(ht_magnitude(in), ht_magnitude(out));
}

// Drops repeated and collinear points, and so spikes of no width. The second loop does so where the ends
// join.
static void drop_collinear_points(Corners* corners, uint32_t given) {
  uint32_t *kept = corners->kept, count = 0;
  for (uint32_t i = 0; i < given; i++) {
    while (count >= 2 && collinear(corners, kept[count - 2], kept[count - 1], i)) count--;
    kept[count++] = i;
  }
  while (count >= 3) {
    if (collinear(corners, kept[count - 1], kept[0], kept[1]))
      kept++;
    else if (!collinear(corners, kept[count - 2], kept[count - 1], kept[0]))
      break;
    count--;
  }
  corners->kept = kept;
  corners->count = count;
}

// The shoelace formula: positive when the outline turns from the x axis towards the y axis.
static double doubled_area(const Corners* corners) {
  double area = 0;
  Vec first = corner(corners, 0);
  for (uint32_t i = 2; i < corners->count; i++) {
    area += ht_cross(corner(corners, i - 1) - first, corner(corners, i) - first);
  }
  return area;
}

// Convex outlines turn one way at every corner, and go round once.
static bool is_convex(const Edge* edges, uint32_t count) {
  int rounds = 0;
  for (uint32_t i = 0; i < count; i++) {
    const Edge* next = edges + (i + 1) % count;
    Vec in = edges[i].to - edges[i].from, out = next->to - next->from;
    if (ht_cross(in, out) <= 0) return false;
    rounds += in.y < 0 && out.y >= 0;
  }
  return rounds == 1;
}

static Shape* convex_of(const Edge* edges, uint32_t count) {
  Vec* points = ht_allocate(count, sizeof(Vec));
  if (!points) return NULL;
  for (uint32_t i = 0; i < count; i++) points[i] = edges[i].from;
  Shape* shape = ht_convex(points, (int)count, 0, 0);
  ht_release(points);
  return shape;
}

static Vec farthest_from(const Vec* points, uint32_t count, Vec from) {
  Vec best = from;
  for (uint32_t i = 0; i < count; i++) {
    if (ht_length(points[i] - from) > ht_length(best - from)) best = points[i];
  }
  return best;
}

// A band no taller or wider than the tolerance is rounding left at a crossing, and is dropped.
static bool add_band(Polygon* polygon, const Band* band, double tolerance) {
  Vec corners[4] = {{band->top_left, band->top},
                    {band->top_right, band->top},
                    {band->bottom_right, band->bottom},
                    {band->bottom_left, band->bottom}};
  double width = ht_max(band->top_right - band->top_left, band->bottom_right - band->bottom_left);
  if (ht_min(width, band->bottom - band->top) <= tolerance) return true;
  for (int i = 0; i < 4; i++)
    polygon->container.extent = ht_box_include(polygon->container.extent, corners[i]);
  return ht_add_trapezoid(&polygon->trapezoids, corners, ht_edge_normal(corners[1], corners[2]),
                          ht_edge_normal(corners[3], corners[0]));
}

// Replaces the trapezoids, and the extent, with those of an outline that crosses itself.
static Status fill_by_rule(Polygon* polygon, const Edge* edges, const Corners* corners) {
  Scanline scan = {.non_zero = corners->rule == HT_NON_ZERO};
  if (!ht_scanline_init(&scan, corners->count)) return HT_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < corners->count; i++) ht_scanline_add(&scan, edges[i], false);
  Array bands = {0};
  Status status = ht_scanline_bands(&scan, HT_MAX_POINTS, HT_MAX_FILL_WORK, &bands);
  polygon->fill_work = scan.work;
  polygon->trapezoids.count = 0;
  polygon->container.extent = ht_empty_box();
  for (uint32_t i = 0; i < bands.count && status == HT_OK; i++) {
    if (!add_band(polygon, (const Band*)bands.items + i, corners->tolerance)) status = HT_OUT_OF_MEMORY;
  }
  ht_array_free(&bands);
  ht_scanline_free(&scan);
  return status == HT_TOO_LARGE ? HT_TOO_TANGLED : status;
}

static bool index_trapezoids(Polygon* polygon) {
  uint32_t count = polygon->trapezoids.count;
  TreeItem* items = ht_allocate(count, sizeof(TreeItem));
  if (!items) return false;
  for (uint32_t i = 0; i < count; i++) {
    const Trapezoid* trapezoid = (const Trapezoid*)polygon->trapezoids.items + i;
    items[i] = (TreeItem){.box = ht_bounds_around(
                              ht_piece_box(&(Piece){.points = trapezoid->points, .count = trapezoid->count})),
                          .id = i};
  }
  ht_tree_order(items, count);
  bool built = ht_tree_build(&polygon->tree, items, count);
  ht_release(items);
  return built;
}

static Status from_edges(const Edge* edges, const Corners* corners, Box extent, Shape** made,
                         uint32_t crossing[2]) {
  uint32_t count = corners->count;
  Shape* whole = NULL;
  if (is_convex(edges, count)) {
    whole = convex_of(edges, count);
    if (!whole) return HT_OUT_OF_MEMORY;
    if (count <= HT_PIECE_POINTS) {
      *made = whole;
      return HT_OK;
    }
  }
  Polygon* polygon = ht_container(HT_POLYGON, sizeof(Polygon), extent);
  if (!polygon) {
    ht_shape_release(whole);
    return HT_OUT_OF_MEMORY;
  }
  polygon->whole = whole;
  Status status = ht_trapezoids(edges, count, corners->tolerance, &polygon->trapezoids, crossing);
  // Both rules fill an outline that does not cross itself alike, so the quicker sweep is always tried first.
  if (status == HT_SELF_CROSSING && corners->rule != HT_NO_FILL_RULE)
    status = fill_by_rule(polygon, edges, corners);
  if (status == HT_OK && !index_trapezoids(polygon)) status = HT_OUT_OF_MEMORY;
  if (status == HT_OK)
    *made = &polygon->container.shape;
  else
    ht_shape_release(&polygon->container.shape);
  return status;
}

// How far `b` straddles the line through `a`, on the side where it sticks out less: positive when it crosses
// the line, 0 when it touches it, negative when it stays clear.
static double reach_across(Edge a, Edge b) {
  Vec along = ht_unit(a.to - a.from);
  double from = ht_cross(along, b.from - a.from), to = ht_cross(along, b.to - a.from);
  return ht_min(ht_max(from, to), -ht_min(from, to));
}

// Finds two edges of the caller's outline that really cross, for the error message. The sweep's own pair can
// be wrong: it may fail first at a loop that a crossing elsewhere turned inside out, and its edges may each
// span several of the caller's. This is brute force, so it gives up after `budget` pairs of edges.
static void name_crossing(const Vec* points, uint32_t count, double tolerance, uint32_t crossing[2]) {
  const uint32_t budget = 4000000;
  uint32_t first = crossing[0];
  double best = -tolerance;
  for (uint32_t step = 0; step < count && step * (uint64_t)count < budget && best <= tolerance; step++) {
    uint32_t i = (first + step) % count;
    Edge a = {points[i], points[(i + 1) % count]};
    for (uint32_t j = 0; j < count; j++) {
      Edge b = {points[j], points[(j + 1) % count]};
      bool apart = (j + 1) % count != i && (i + 1) % count != j && i != j;
      if (!apart || fabs(ht_cross(a.to - a.from, b.to - b.from)) == 0) continue;
      double depth = ht_min(reach_across(a, b), reach_across(b, a));
      if (depth > best) best = depth, crossing[0] = i, crossing[1] = j;
    }
  }
}

static Status from_corners(const Corners* corners, Edge* edges, Shape** made, uint32_t crossing[2]) {
  Box extent = ht_empty_box();
  uint32_t count = corners->count;
  bool reversed = doubled_area(corners) < 0;
  for (uint32_t i = 0; i < count; i++) {
    Vec from = corner(corners, i), to = corner(corners, i + 1);
    extent = ht_box_include(extent, from);
    edges[reversed ? count - 1 - i : i] = reversed ? (Edge){to, from} : (Edge){from, to};
  }
  Status status = from_edges(edges, corners, extent, made, crossing);
  for (int i = 0; status == HT_SELF_CROSSING && i < 2; i++) {
    crossing[i] = corners->kept[reversed ? count - 1 - crossing[i] : crossing[i]];
  }
  return status;
}

// Points that are all in line make a segment. Any other outline without area is all spikes, and makes an
// empty polygon.
static Shape* without_area(const Vec* points, uint32_t count, double tolerance) {
  const Vec end = farthest_from(points, count, points[0]), start = farthest_from(points, count, end);
  for (uint32_t i = 0; i < count; i++) {
    // Each point that was dropped can have strayed by the tolerance.
    if (fabs(ht_cross(end - start, points[i] - start)) > count * tolerance * ht_length(end - start))
      return ht_container(HT_POLYGON, sizeof(Polygon), ht_empty_box());
  }
  return ht_capsule(start, end, 0);
}

Status ht_polygon(const Vec* points, uint32_t count, HtFillRule rule, Shape** made, uint32_t crossing[2]) {
  Box extent = ht_piece_box(&(Piece){.points = points, .count = (int)count});
  Edge* edges = ht_allocate(count, sizeof(Edge) + sizeof(uint32_t));
  if (!edges) return HT_OUT_OF_MEMORY;
  // The tolerance is well below that of queries, so that no query can tell that a point was dropped.
  Corners corners = {.points = points,
                     .rule = rule,
                     .kept = (uint32_t*)(edges + count),
                     .tolerance = ht_max(HT_TOLERANCE / 16 * ht_box_reach(extent), HT_STILL)};
  drop_collinear_points(&corners, count);
  Status status = HT_OK;
  if (corners.count >= 3) {
    status = from_corners(&corners, edges, made, crossing);
    if (status == HT_SELF_CROSSING) name_crossing(points, count, corners.tolerance, crossing);
  } else {
    *made = without_area(points, count, corners.tolerance);
    if (!*made) status = HT_OUT_OF_MEMORY;
  }
  ht_release(edges);
  return status;
}

uint32_t ht_ellipse_points(Vec radii, double tolerance, Vec* points) {
  // A chord that spans the angle a lies within radius * a^2 / 8 of its arc (the sagitta), and flattening the
  // circle into an ellipse only brings it closer. A multiple of four puts a corner at each end of both axes.
  const double turn = 6.283185307179586;
  double quarter = ht_clamp(ceil(turn / 4 * sqrt(ht_magnitude(radii) / (8 * tolerance))), 2, HT_MAX_POINTS);
  uint32_t count = 4 * (uint32_t)quarter;
  for (uint32_t i = 0; points && i < count; i++) {
    Matrix rotation = ht_placement((Vec){0, 0}, turn * i / count, (Vec){1, 1});
    points[i] = (Vec){radii.x * rotation.a, radii.y * rotation.b};
  }
  return count;
}

void ht_polygon_free(Polygon* polygon) {
  ht_array_free(&polygon->trapezoids);
  ht_tree_free(&polygon->tree);
  ht_shape_release(polygon->whole);
  ht_release(polygon->figure);
}
