// Places convex pieces and forms their Minkowski difference, by the merge of edges in de Berg and others,
// "Computational Geometry: Algorithms and Applications", section 13.3.
#include "convex/piece.h"

// For any matrix. A mirror reverses the winding, so the points are listed backwards to restore it.
static void place_in_general(const Piece* piece, const Matrix* m, Vec* points, Vec* normals) {
  const int count = piece->count;
  const bool mirrored = ht_determinant(m) < 0;
  for (int i = 0; i < count; i++) points[i] = ht_transform(m, piece->points[mirrored && i ? count - i : i]);
  for (int i = 0; i < ht_edge_count(piece); i++)
    normals[i] = ht_transform_normal(m, piece->normals[mirrored ? count - 1 - i : i]);
}

Piece ht_place_piece(const Piece* piece, const Matrix* matrix, Vec* storage) {
  const int count = piece->count;
  const Vec *own_points = piece->points, *own_normals = piece->normals;
  Vec *points = storage, *normals = storage + count;
  const Matrix m = ht_matrix(matrix->x_axis, matrix->y_axis, matrix->shift);
  const double area = fabs(ht_determinant(&m));
  if (count == 1) {
    points[0] = ht_transform(&m, own_points[0]);
  } else if (ht_both(m.y_axis == ht_perpendicular(m.x_axis)) && fabs(area - 1) <= HT_UNIT_LENGTH) {
    // Under a rotation, normals turn as points do.
    for (int i = 0; i < count; i++) {
      points[i] = ht_transform(&m, own_points[i]);
      normals[i] = ht_turn(&m, own_normals[i]);
    }
  } else {
    place_in_general(piece, matrix, points, normals);
  }
  const double scale = piece->radius == 0 || area == 1 ? 1 : sqrt(area);
  return (Piece){.points = points,
                 .normals = normals,
                 .count = count,
                 .radius = piece->radius * scale,
                 .hole = piece->hole * scale};
}

Piece ht_box_piece(Box box, Vec* storage) {
  static const Vec normals[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  storage[0] = (Vec){box.max.x, box.min.y};
  storage[1] = box.max;
  storage[2] = (Vec){box.min.x, box.max.y};
  storage[3] = box.min;
  return (Piece){.points = storage, .normals = normals, .count = 4, .hole = HT_NO_HOLE};
}

// Whether a direction's angle from the x axis is 180 degrees or more.
static inline bool second_half(Vec n) { return n.y < 0 || (n.y == 0 && n.x < 0); }

// The edge whose normal has the least angle from the x axis, in the piece or in its negation.
static inline int first_edge(const Piece* piece, bool negated) {
  bool before = second_half(piece->normals[piece->count - 1]) != negated;
  for (int i = 0; i < piece->count; i++) {
    bool here = second_half(piece->normals[i]) != negated;
    if (before && !here) return i;
    before = here;
  }
  return 0;
}

// The linear-time Minkowski sum of b and the negated a: merges their edges in order of angle, and counts
// them.
static int merge_edges(Piece a, Piece b, Vec* points, Vec* normals) {
  int i = first_edge(&a, true), j = first_edge(&b, false), left_a = a.count, left_b = b.count, count = 0;
  while (left_a > 0 || left_b > 0) {
    const Vec from_a = -a.normals[i], from_b = b.normals[j];
    double lead = left_a - left_b; // positive: a's edge comes first
    if (left_a > 0 && left_b > 0) {
      lead = ht_cross(from_a, from_b);
      // The two are at most half a turn apart, and only near that can rounding give the wrong sign.
      if (ht_dot(from_a, from_b) < -0.5 && second_half(from_a) != second_half(from_b))
        lead = second_half(from_b) - second_half(from_a);
    }
    points[count] = b.points[j] - a.points[i];
    normals[count++] = lead > 0 ? from_a : from_b;
    if (lead >= 0) i = ht_next_point(&a, i), left_a--;
    if (lead <= 0) j = ht_next_point(&b, j), left_b--;
  }
  return count;
}

Piece ht_difference(const Piece* a, const Piece* b, Vec* storage) {
  HT_ASSERT(a->count > 0 && b->count > 0);
  Vec *points = storage, *normals = storage + a->count + b->count;
  Piece difference = {.points = points,
                      .normals = normals,
                      .count = ht_max_int(a->count, b->count),
                      .radius = a->radius + b->radius,
                      .hole = ht_max(a->hole - b->radius, b->hole - a->radius)};
  if (a->count == 1) {
    for (int i = 0; i < b->count; i++) points[i] = b->points[i] - a->points[0];
    for (int i = 0; i < ht_edge_count(b); i++) normals[i] = b->normals[i];
  } else if (b->count == 1) {
    for (int i = 0; i < a->count; i++) points[i] = b->points[0] - a->points[i], normals[i] = -a->normals[i];
  } else {
    difference.count = merge_edges(*a, *b, points, normals);
  }
  return difference;
}

Box ht_piece_box(const Piece* piece) {
  Box box = {piece->points[0], piece->points[0]};
  for (int i = 1; i < piece->count; i++) box = ht_box_include(box, piece->points[i]);
  return ht_box_grow(box, piece->radius);
}
