// Places convex pieces and forms their Minkowski difference.
#include "convex/piece.h"

Piece ht_place_piece(const Piece* piece, const Matrix* matrix, Vec* storage) {
  int count = piece->count;
  Vec *points = storage, *normals = storage + count;
  Matrix m = *matrix;
  double determinant = ht_determinant(&m);
  bool unturned = ht_is_unturned(&m);
  // A mirror reverses the winding, so the points are listed backwards to restore it.
  bool mirrored = determinant < 0;
  for (int i = 0; i < count; i++) points[i] = ht_transform(&m, piece->points[mirrored && i ? count - i : i]);
  for (int i = 0; i < ht_edge_count(piece); i++) {
    normals[i] =
        unturned ? piece->normals[i] : ht_transform_normal(&m, piece->normals[mirrored ? count - 1 - i : i]);
  }
  double scale = unturned || piece->radius == 0 ? 1 : sqrt(fabs(determinant));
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
HT_INLINE bool second_half(Vec n) { return n.y < 0 || (n.y == 0 && n.x < 0); }

// The edge whose normal has the least angle from the x axis, in the piece or in its negation.
static int first_edge(const Piece* piece, bool negated) {
  int count = ht_edge_count(piece);
  if (count == 0) return 0;
  bool before = second_half(piece->normals[count - 1]) != negated;
  for (int i = 0; i < count; i++) {
    bool here = second_half(piece->normals[i]) != negated;
    if (before && !here) return i;
    before = here;
  }
  return 0;
}

// The linear-time Minkowski sum of b and the negated a: merges their edges in order of angle.
Piece ht_difference(const Piece* a, const Piece* b, Vec* storage) {
  HT_ASSERT(a->count > 0 && b->count > 0);
  Vec *points = storage, *normals = storage + a->count + b->count;
  int i = first_edge(a, true), j = first_edge(b, false);
  int left_a = ht_edge_count(a), left_b = ht_edge_count(b), count = 0;
  points[0] = b->points[j] - a->points[i];
  while (left_a > 0 || left_b > 0) {
    double lead = left_a - left_b; // positive: a's edge comes first
    if (left_a > 0 && left_b > 0) {
      Vec from_a = -a->normals[i], from_b = b->normals[j];
      lead = second_half(from_b) - second_half(from_a);
      if (lead == 0) lead = ht_cross(from_a, from_b);
    }
    points[count] = b->points[j] - a->points[i];
    normals[count++] = lead > 0 ? -a->normals[i] : b->normals[j];
    if (lead >= 0) i = ht_next_point(a, i), left_a--;
    if (lead <= 0) j = ht_next_point(b, j), left_b--;
  }
  HT_ASSERT(count <= a->count + b->count);
  double hole = ht_max(a->hole - b->radius, b->hole - a->radius);
  return (Piece){.points = points,
                 .normals = normals,
                 .count = ht_max_int(count, 1),
                 .radius = a->radius + b->radius,
                 .hole = hole};
}

Box ht_piece_box(const Piece* piece) {
  Box box = {piece->points[0], piece->points[0]};
  for (int i = 1; i < piece->count; i++) box = ht_box_include(box, piece->points[i]);
  return ht_box_grow(box, piece->radius);
}
