// The polygon that stands in for a stretched circle, capsule or ring, computed corner by corner on demand.
//
// Everything here is worked out in axis coordinates: the origin is the first centre, and x runs along a
// capsule.
#include "shapes/stretched.h"

enum { QUARTER = HT_STRETCHED_CORNERS / 4, HALF = 2 * QUARTER };

// The x of the first quarter of the corners around a unit circle: cos((k + 1/2) a) / cos(a / 2), rounded up,
// where a is the angle between corners. Read backwards it gives their y. Edges, not corners, face along the
// axes, and lie at exactly 1, so a squashed ball has exact bounds and rests flat on a floor.
static const float CORNER_X[QUARTER] = {
    1.000000F, 0.999398F, 0.998194F, 0.996388F, 0.993982F, 0.990978F, 0.987376F, 0.983180F,
    0.978392F, 0.973014F, 0.967050F, 0.960503F, 0.953378F, 0.945679F, 0.937410F, 0.928577F,
    0.919184F, 0.909237F, 0.898743F, 0.887707F, 0.876137F, 0.864039F, 0.851420F, 0.838288F,
    0.824652F, 0.810519F, 0.795897F, 0.780797F, 0.765225F, 0.749193F, 0.732710F, 0.715785F,
    0.698429F, 0.680653F, 0.662466F, 0.643881F, 0.624907F, 0.605557F, 0.585843F, 0.565775F,
    0.545367F, 0.524630F, 0.503577F, 0.482221F, 0.460574F, 0.438650F, 0.416462F, 0.394022F,
    0.371346F, 0.348446F, 0.325335F, 0.302029F, 0.278541F, 0.254885F, 0.231076F, 0.207128F,
    0.183054F, 0.158871F, 0.134591F, 0.110231F, 0.085804F, 0.061326F, 0.036811F, 0.012273F};

// Corner k of the polygon around a unit circle, counting from the x axis towards the y axis.
static Vec unit_corner(uint32_t k) {
  uint32_t quadrant = k / QUARTER % 4, i = quadrant % 2 ? QUARTER - 1 - k % QUARTER : k % QUARTER;
  Vec corner = {CORNER_X[i], CORNER_X[QUARTER - 1 - i]};
  return corner * (Vec){quadrant == 1 || quadrant == 2 ? -1 : 1, quadrant >= 2 ? -1 : 1};
}

// The outward normal of the edge from corner k to the next.
static Vec unit_normal(uint32_t k) { return ht_edge_normal(unit_corner(k), unit_corner(k + 1)); }

// A capsule is a circle with the half that faces along x moved to the second centre.
static Vec outer_corner(const Convex* round, uint32_t k) {
  Vec corner = unit_corner(k);
  double length = round->count > 1 && corner.x > 0 ? ht_length(round->points[1] - round->points[0]) : 0;
  return corner * round->radius + (Vec){length, 0};
}

// A ring's inner corners lie inside the true hole, so even a ring of no width gets an area.
static Vec inner_corner(const Convex* round, uint32_t k) {
  return unit_corner(k) * (round->hole * (1 - HT_STRETCHED_ERROR));
}

// From axis coordinates, through the shape's own, to those of `matrix`.
static Matrix axis_matrix(const Convex* round, const Matrix* matrix) {
  Vec along = round->count > 1 ? ht_perpendicular(round->points[2]) : (Vec){1, 0};
  Matrix own = ht_matrix(along, ht_perpendicular(along), round->points[0]);
  return ht_compose(matrix, &own);
}

uint32_t ht_stretched_count(const Shape* shape) {
  return ht_round_of(shape)->hole > 0 ? HT_STRETCHED_CORNERS : HALF - 1;
}

Box ht_stretched_box(const Shape* shape, const Matrix* matrix, uint32_t first, uint32_t end) {
  const Convex* round = ht_round_of(shape);
  HT_ASSERT(first < end && first / QUARTER == (end - 1) / QUARTER);
  // Within a quadrant both coordinates are monotonic, so the corners at the two ends bound the rest.
  Box box = ht_empty_box();
  for (int i = 0; i < 2; i++) {
    uint32_t k = i ? end : first;
    Vec corner = outer_corner(round, k);
    box = ht_box_include(box, corner);
    box = ht_box_include(box, round->hole > 0 ? inner_corner(round, k) : corner * (Vec){1, -1});
  }
  Matrix placed = axis_matrix(round, matrix);
  return ht_transform_box(&placed, box);
}

Piece ht_stretched_piece(const Shape* shape, const Matrix* matrix, uint32_t index, Vec* storage) {
  const Convex* round = ht_round_of(shape);
  const Vec mirror = {1, -1};
  Vec from = outer_corner(round, index), to = outer_corner(round, index + 1), out = unit_normal(index);
  Vec points[4] = {from, to, to * mirror, from * mirror}, normals[4] = {out, {-1, 0}, out * mirror, {1, 0}};
  if (round->hole > 0) {
    points[2] = inner_corner(round, index + 1);
    points[3] = inner_corner(round, index);
    normals[1] = ht_perpendicular(ht_unit(unit_corner(index + 1)));
    normals[2] = -out;
    normals[3] = -ht_perpendicular(ht_unit(unit_corner(index)));
  }
  Matrix placed = axis_matrix(round, matrix);
  return ht_place_piece(&(Piece){.points = points, .normals = normals, .count = 4, .hole = HT_NO_HOLE},
                        &placed, storage);
}

Piece ht_stretched_outline(const Shape* shape, const Matrix* matrix, Vec* storage) {
  const Convex* round = ht_round_of(shape);
  Vec points[HT_STRETCHED_CORNERS], normals[HT_STRETCHED_CORNERS];
  for (uint32_t k = 0; k < HT_STRETCHED_CORNERS; k++)
    points[k] = outer_corner(round, k), normals[k] = unit_normal(k);
  Matrix placed = axis_matrix(round, matrix);
  return ht_place_piece(
      &(Piece){.points = points, .normals = normals, .count = HT_STRETCHED_CORNERS, .hole = HT_NO_HOLE},
      &placed, storage);
}
