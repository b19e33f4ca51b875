// Makes a hit of two pieces that turn: its point, its normal and its cell, with care for seams and corners.
#include "convex/meeting.h"
#include "queries/search/seams.h"
#include "queries/turning/turning_pieces.h"
#include "queries/turning/turning_search.h"

typedef struct {
  Approach approach;
  const RelativeMotion* motion;
  const Node* const* nodes;
} LeafApproach;

// The other side's piece, in the coordinates of the side that has this view.
static Piece seen_piece(const View* view, const Piece* piece, Vec* storage) {
  Matrix matrix = ht_matrix(view->rotation, ht_perpendicular(view->rotation), view->pivot);
  return ht_place_piece(piece, &matrix, storage);
}

// Whether a point or segment that touches the other piece is entering a seam there. Its path is as good as
// straight over the length of a probe.
static bool enters_seam(const Approach* approach, double time) {
  const LeafApproach* leaves = (const LeafApproach*)approach;
  double tolerance = leaves->motion->tolerance;
  View views[2];
  ht_views_at(leaves->motion, time, views);
  for (int side = 0; side < 2; side++) {
    const Piece* thin = approach->pieces + !side;
    if (!ht_may_meet_seam(thin, leaves->nodes[side])) continue;
    Vec storage[4], velocity = ht_track(views + side, thin->points[0], 0).velocity;
    if (ht_is_still(velocity)) continue;
    Leaves seen = {.node_a = leaves->nodes[!side],
                   .node_b = leaves->nodes[side],
                   .a = seen_piece(views + side, thin, storage),
                   .b = approach->pieces[side]};
    Vec probe = ht_unit(velocity) * (4 * HT_PROBE_ALONG * tolerance);
    // At the start, what lies behind does not count.
    Path path = ht_path(time > 0 ? -probe : (Vec){0, 0}, 2 * probe);
    Span span;
    if (!ht_is_thin(&seen.b) && ht_enters_seam(&seen, &path, tolerance, &span)) return true;
  }
  return false;
}

// Replaces `surface` if the pieces meet corner to corner. That shows best just before they do. `on_a` is
// where.
HT_NOINLINE static void find_corner(const RelativeMotion* motion, const Piece pieces[2], double time,
                                    Vec on_a, Surface* surface) {
  View views[2];
  ht_views_at(motion, time, views);
  Vec storage[6 * HT_PIECE_POINTS];
  Piece a = seen_piece(views + 1, pieces, storage);
  Piece difference = ht_difference(&a, pieces + 1, storage + (size_t)2 * HT_PIECE_POINTS);
  Surface corner = ht_blocking_surface(&difference, (Vec){0, 0}, ht_track(views + 1, on_a, 0).velocity,
                                       HT_PROBE_ACROSS * motion->tolerance);
  if (corner.feature != HT_CORNER) return;
  *surface = (Surface){.normal = ht_rotate(views[1].heading, corner.normal),
                       .other = ht_rotate(views[1].heading, corner.other),
                       .feature = HT_CORNER};
}

// Where the pieces touch, and which way the surface faces there.
static Touch touch_at(const RelativeMotion* motion, const Node* const nodes[2], const Piece pieces[2],
                      const Arrival* arrival) {
  View views[2];
  ht_views_at(motion, arrival->measured, views);
  Vec storage[2 * HT_PIECE_POINTS];
  Piece a = seen_piece(views + 1, pieces, storage);
  Surface surface = {.normal = ht_rotate(ht_conjugate(views[1].heading), arrival->normal),
                     .feature = arrival->feature == HT_CORNER ? HT_FACE : arrival->feature,
                     .in_hole = arrival->in_hole};
  Vec point = ht_touch_point(&a, pieces + 1, (Vec){0, 0}, &surface, HT_PROBE_ACROSS * motion->tolerance);
  Vec on_a = views[0].pivot + ht_rotate(views[0].rotation, point);
  surface.normal = arrival->normal;
  if (arrival->feature == HT_CORNER) find_corner(motion, pieces, arrival->time, on_a, &surface);
  return (Touch){.surface = surface,
                 .point = ht_rotate(views[1].heading, point),
                 .in_a = ht_where(nodes[0], on_a),
                 .in_b = ht_where(nodes[1], point)};
}

// The layer of the tile that a leaf belongs to. 0 unless the query's shape is a grid whose tiles have layers.
static uint32_t layer_of(const Node* leaf) {
  const Frame* root = leaf->frame;
  while (root->parent) root = root->parent;
  if (!ht_has_tile_layers(&root->posed)) return 0;
  const Grid* grid = (const Grid*)root->posed.shape;
  Cell cell = ht_where(leaf, ht_box_centre(leaf->box)).cell;
  return ht_tile_layer(ht_grid_tile(grid, cell), root->posed.filter->default_layer);
}

HT_NOINLINE void ht_sweep_leaves(TurningSearch* search, const Node* const nodes[2], Times times) {
  uint32_t* layers = search->layers;
  if (layers && !(layer_of(nodes[0]) & ~layers[0]) && !(layer_of(nodes[1]) & ~layers[1])) return;
  Vec storage[2][8];
  LeafApproach leaves = {
      .approach = {.pieces = {ht_leaf_piece(nodes[0], storage[0]), ht_leaf_piece(nodes[1], storage[1])},
                   .from = times.x,
                   .until = times.y,
                   .limit = search->limit},
      .motion = &search->motion,
      .nodes = nodes};
  const Piece* pieces = leaves.approach.pieces;
  if (!search->motion.touching &&
      (ht_may_meet_seam(pieces, nodes[1]) || ht_may_meet_seam(pieces + 1, nodes[0])))
    leaves.approach.is_blocked = enters_seam;
  Arrival arrival;
  if (!ht_advance_pieces(&search->motion, &leaves.approach, &arrival)) return;
  // A move that ends in touch is no hit, unless the next one would carry flat pieces through each other.
  if (arrival.time > search->limit || (arrival.proof > 1 && !arrival.instant && !search->motion.touching))
    return;
  if (layers) {
    for (int side = 0; side < 2; side++) layers[side] |= layer_of(nodes[side]);
    return;
  }
  Touch touch = touch_at(&search->motion, nodes, pieces, &arrival);
  Hit* best = &search->best;
  // Hits are at the same time if they begin within a moment, and neither is proven before the other begins. A
  // face wins then.
  double later = arrival.time - best->time, moment = search->motion.moment;
  if (!ht_is_hit(best) || arrival.proof < best->time || later < -moment ||
      (later <= moment && touch.surface.feature < best->touch.surface.feature))
    best->touch = touch;
  best->time = ht_min(best->time, arrival.time);
  search->limit = ht_min(search->limit, arrival.proof);
}
