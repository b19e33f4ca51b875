// Takes a ray into each shape's own coordinates, which leaves its times as they are, and goes down the trees
// of polygons and compounds to the pieces that the ray kernels take.
#include "queries/rays/ray_trace.h"

#include "shapes/compound.h"
#include "shapes/polygon.h"

typedef struct {
  const Ray* ray;
  const Shape* shape;
  const Tree* tree;
  double limit;
  RayHit best;
  Where* where;
} TreeWalk;

static void trace_item(TreeWalk* walk, uint32_t id) {
  if (walk->shape->kind == HT_POLYGON) {
    const Trapezoid* cut = (const Trapezoid*)((const Polygon*)walk->shape)->trapezoids.items + id;
    Piece piece = {.points = cut->points, .normals = cut->normals, .count = cut->count};
    ht_keep_first(&walk->best, ht_ray_piece(walk->ray, &piece), walk->ray);
  } else {
    const Part* part = ((const Compound*)walk->shape)->parts + id;
    Where where = ht_nowhere();
    RayHit hit = ht_trace_posed(walk->ray, part->shape, &part->matrix, NULL, walk->limit, &where);
    if (ht_keep_first(&walk->best, hit, walk->ray))
      *walk->where = (Where){.cell = where.cell, .part = (int)id};
  }
  walk->limit = ht_ray_horizon(walk->ray, &walk->best, walk->limit);
}

// Visits the four children of a node in the order in which the ray reaches them.
static void walk_tree(TreeWalk* walk, int level, uint32_t index) {
  const Ray* ray = walk->ray;
  const Quad* quad = ht_tree_quad(walk->tree, level, index);
  double times[4];
  for (uint32_t lane = 0; lane < 4; lane++) {
    Box box = ht_box_grow(ht_bounds_box(ht_quad_lane(quad, lane)), ray->margin);
    Vec enter, exit;
    bool met = !ht_box_is_empty(box) && ht_clip_ray(ray->from, ray->inverse, box, walk->limit, &enter, &exit);
    times[lane] = met ? enter.x : INFINITY;
  }
  for (;;) {
    uint32_t next = 0;
    for (uint32_t lane = 1; lane < 4; lane++) next = times[lane] < times[next] ? lane : next;
    if (times[next] > walk->limit) return;
    times[next] = INFINITY;
    if (level > 0)
      walk_tree(walk, level - 1, 4 * index + next);
    else
      trace_item(walk, ht_tree_id(walk->tree, 4 * index + next));
  }
}

static RayHit trace_tree(const Ray* ray, const Shape* shape, double limit, Where* where) {
  const Tree* tree =
      shape->kind == HT_POLYGON ? &((const Polygon*)shape)->tree : &((const Compound*)shape)->tree;
  TreeWalk walk = {
      .ray = ray, .shape = shape, .tree = tree, .limit = limit, .best = ht_ray_miss(), .where = where};
  if (tree->levels > 0) walk_tree(&walk, tree->levels - 1, 0);
  return walk.best;
}

RayHit ht_trace_pieces(Vec from, Vec move, Vec inverse, double margin, const Shape* shape, double limit,
                       Where* where) {
  const Ray ray = {.from = from, .move = move, .inverse = inverse, .margin = margin};
  if (shape->kind == HT_STRETCHED) return ht_ray_unsure(0);
  if (shape->kind != HT_CONVEX) return trace_tree(&ray, shape, limit, where);
  const Convex* convex = (const Convex*)shape;
  if (shape->traits & HT_BOX) return ht_ray_box(&ray, (Box){convex->points[3], convex->points[1]});
  Piece piece = ht_convex_piece(shape);
  return ht_ray_piece(&ray, &piece);
}

RayHit ht_trace_posed(const Ray* ray, const Shape* shape, const Matrix* matrix, const TileFilter* filter,
                      double limit, Where* where) {
  const Vec from = ray->from - matrix->shift;
  if (ht_is_unturned(matrix))
    return ht_trace_local(from, ray->move, ray->inverse, ray->margin, shape, filter, limit, where);
  // The search rounds a pose that is nearly uniform to one that is, which this would not.
  if (ht_is_collapsed(matrix) || ((shape->traits & HT_ROUND) && !ht_is_similarity(matrix)))
    return ht_ray_unsure(0);
  const Ray local = ht_ray(ht_unturn(matrix, from), ht_unturn(matrix, ray->move));
  if (ht_is_still(local.move)) return ht_ray_unsure(0);
  RayHit hit = ht_trace_local(local.from, local.move, local.inverse, ray->margin * ht_inverse_stretch(matrix),
                              shape, filter, limit, where);
  if (fabs(hit.time) < INFINITY) hit.normal = ht_transform_normal(matrix, hit.normal);
  return hit;
}
