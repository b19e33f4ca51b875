// Finds the convex hull of a mask by Andrew's monotone chain ("Another Efficient Algorithm for Convex Hulls
// in Two Dimensions", 1979). The rows are already in order, so nothing is sorted.
#include "shapes/hull.h"

// A convex chain of lattice points within HT_MAX_SIDE squared has fewer than 2,400 corners, as its edges all
// differ in direction. The hull is two chains.
enum { MAX_CORNERS = 4800 };

// The outer edge of the leftmost or rightmost solid pixel of a row, or -1.
static int row_end(const Bitmap* bitmap, int y, bool right) {
  int first = bitmap->solid.x0 >> 6, last = (bitmap->solid.x1 - 1) >> 6;
  for (int i = 0; i <= last - first; i++) {
    int strip = right ? last - i : first + i;
    uint64_t word = ht_strip(bitmap, strip)[y];
    if (word) return 64 * strip + (right ? 64 - __builtin_clzll(word) : __builtin_ctzll(word));
  }
  return -1;
}

// Appends the chain that goes down the right side, or up the left. Returns the new count.
static uint32_t add_chain(const Bitmap* bitmap, bool right, HullCorner* hull, uint32_t count) {
  uint32_t start = count;
  for (int i = 0; i < bitmap->solid.y1 - bitmap->solid.y0; i++) {
    int row = right ? bitmap->solid.y0 + i : bitmap->solid.y1 - 1 - i, x = row_end(bitmap, row, right);
    for (int corner = 0; x >= 0 && corner < 2; corner++) {
      int y = row + (right ? corner : 1 - corner);
      // Where two rows meet they offer two corners at one height, and only the outer one can be on the hull.
      if (count > start && hull[count - 1].y == y) {
        if (right ? x <= hull[count - 1].x : x >= hull[count - 1].x) continue;
        count--;
      }
      for (; count >= start + 2; count--) {
        HullCorner a = hull[count - 2], b = hull[count - 1];
        if ((b.x - a.x) * (y - b.y) > (b.y - a.y) * (x - b.x)) break;
      }
      HT_ASSERT(count < MAX_CORNERS);
      hull[count++] = (HullCorner){.x = (uint16_t)x, .y = (uint16_t)y};
    }
  }
  return count;
}

static Box box_around(const HullCorner* hull, uint32_t count, Vec origin, const Matrix* matrix) {
  Box box = ht_empty_box();
  for (uint32_t i = 0; i < count; i++)
    box = ht_box_include(box, ht_turn(matrix, (Vec){hull[i].x, hull[i].y} + origin));
  return ht_box_shift(box, matrix->shift);
}

// The hull is a cache, so it is written through a const mask.
HT_NOINLINE static Box box_of_new_hull(const Mask* mask, const Matrix* matrix) {
  HullCorner hull[MAX_CORNERS];
  uint32_t count = add_chain(&mask->bitmap, false, hull, add_chain(&mask->bitmap, true, hull, 0));
  Array* kept = &((Mask*)mask)->hull;
  if (ht_array_reserve(kept, count, sizeof(HullCorner))) {
    for (; kept->count < count; kept->count++) ((HullCorner*)kept->items)[kept->count] = hull[kept->count];
  }
  return box_around(hull, count, mask->origin, matrix);
}

Box ht_mask_hull_box(const Mask* mask, const Matrix* matrix) {
  if (mask->hull.count == 0) return box_of_new_hull(mask, matrix);
  HT_FAST_PATH("mask hull");
  return box_around(mask->hull.items, mask->hull.count, mask->origin, matrix);
}
