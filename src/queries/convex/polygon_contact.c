// The way out for a point is to the nearest place on the outline. The general push would follow each
// direction from one trapezoid to the next, and an outline of thousands of corners is cut into as many
// slivers. But the slanted sides of trapezoids are outline, so branch and bound finds the nearest. A level
// edge can only be nearer straight above or below the point.
#include "queries/convex/polygon_contact.h"

#include "queries/search/obstacle.h"
#include "queries/search/overlap_search.h"
#include "queries/search/shortest_push.h"
#include "shapes/polygon.h"

// The tip of a very sharp notch counts as inside. The way out is then this many tolerances from the tip.
static const double PAST_TIP = 0x1p16;

// Lengths are the polygon's own, but for the push.
typedef struct Nearby {
  void (*visit)(struct Nearby* nearby, const Trapezoid* trapezoid);
  const Polygon* polygon;
  const Pair* pair;
  Vec point;
  double radius; // trapezoids that are farther from the point are not visited
  ShortestPush best;
  Vec along;   // from the end of that push towards the middle of its side
  Vec covered; // how much of the way straight up, and straight down, to `radius` is solid
} Nearby;

static void visit_nearby(Nearby* nearby, int level, uint32_t index) {
  const Tree* tree = &nearby->polygon->tree;
  const Quad* quad = ht_tree_quad(tree, level, index);
  for (uint32_t lane = 0; lane < 4 && quad->min_x[lane] <= quad->max_x[lane]; lane++) {
    Box box = ht_bounds_box(ht_quad_lane(quad, lane));
    Vec gap = ht_most(ht_most(box.min - nearby->point, nearby->point - box.max), (Vec)0);
    if (ht_dot(gap, gap) > nearby->radius * nearby->radius) continue;
    if (level > 0)
      visit_nearby(nearby, level - 1, 4 * index + lane);
    else
      nearby->visit(nearby,
                    (const Trapezoid*)nearby->polygon->trapezoids.items + ht_tree_id(tree, 4 * index + lane));
  }
}

static void keep_nearest_side(Nearby* nearby, const Trapezoid* trapezoid) {
  for (int i = 0; i < trapezoid->count; i++) {
    if (trapezoid->normals[i].x == 0) continue;
    const Vec from = trapezoid->points[i] - nearby->point,
              side = trapezoid->points[(i + 1) % trapezoid->count] - trapezoid->points[i];
    const double share = ht_clamp(-ht_dot(from, side) / (ht_dot(side, side) + HT_NO_DIRECTION), 0, 1);
    const Vec nearest = ht_along(from, side, share);
    if (ht_dot(nearest, nearest) > nearby->radius * nearby->radius ||
        !ht_keep_shorter(&nearby->best, ht_turn(&nearby->pair->b.posed.matrix, nearest),
                         nearby->pair->tolerance))
      continue;
    nearby->radius = ht_length(nearest) * (1 + HT_SAME_DIRECTION);
    nearby->along = share < 0.5 ? side : -side;
  }
}

// Trapezoids do not overlap, so their shares of the upright line through the point add up.
static void add_cover(Nearby* nearby, const Trapezoid* trapezoid) {
  Vec reach = nearby->radius; // of the trapezoid along that line, upwards and downwards
  for (int i = 0; i < trapezoid->count; i++) {
    const Vec normal = trapezoid->normals[i];
    const double room = ht_dot(normal, trapezoid->points[i] - nearby->point);
    if (normal.y != 0)
      reach[normal.y > 0] = ht_min(reach[normal.y > 0], room / fabs(normal.y));
    else if (room < 0 || (room == 0 && normal.x > 0))
      return;
  }
  nearby->covered += ht_most(reach + ht_least(reach.yx, (Vec)0), (Vec)0);
}

bool ht_polygon_point_contact(const Pair* pair, Touch* touch) {
  const Matrix* m = &pair->b.posed.matrix;
  const Polygon* polygon = (const Polygon*)pair->b.posed.shape;
  if (!ht_is_similarity(m) || polygon->tree.levels == 0 || !ht_overlaps_at(pair, (Vec){0, 0})) return false;
  const Vec start = pair->a.piece.points[0];
  Nearby nearby = {.visit = keep_nearest_side,
                   .polygon = polygon,
                   .pair = pair,
                   .point = ht_untransform(m, start),
                   .radius = INFINITY,
                   .best = {.squared = INFINITY}};
  visit_nearby(&nearby, polygon->tree.levels - 1, 0);
  nearby.radius /= 1 + HT_SAME_DIRECTION;
  nearby.visit = add_cover;
  visit_nearby(&nearby, polygon->tree.levels - 1, 0);
  for (int down = 0; down < 2; down++) {
    if (nearby.covered[down] > nearby.radius * (1 - HT_SAME_DIRECTION)) {
      // The side is no farther than a level edge, but one that is as near may win the tie.
      Vec push = m->y_axis * (down ? nearby.radius : -nearby.radius);
      if (!ht_overlaps_at(pair, push)) ht_keep_shorter(&nearby.best, push, pair->tolerance);
      continue;
    }
    const Obstacle obstacle = ht_pair_obstacle(pair);
    const Path path = ht_path((Vec){0, 0}, ht_unit(down ? m->y_axis : -m->y_axis));
    ht_keep_shorter(&nearby.best,
                    path.move * ht_escape(&obstacle, &path, 0, sqrt(nearby.best.squared) + pair->tolerance),
                    pair->tolerance);
  }
  Vec push = nearby.best.push;
  if (ht_overlaps_at(pair, push)) {
    push = ht_along(push, ht_unit(ht_turn(m, nearby.along)), PAST_TIP * pair->tolerance);
    // Where an outline touches itself, a side may be a seam.
    if (ht_overlaps_at(pair, push)) return false;
  }
  *touch = ht_touch_at(start + push + pair->origin,
                       (Surface){.distance = -ht_length(push), .normal = ht_unit(push)});
  HT_FAST_PATH("point in polygon");
  return true;
}
