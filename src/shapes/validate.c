// Recomputes by brute force what shapes keep incrementally, and asserts that the two agree.
#include "shapes/validate.h"

#ifdef HT_CHECKED

#include <float.h>

#include "shapes/compound.h"
#include "shapes/grid.h"
#include "shapes/polygon.h"
#include "shapes/summary.h"

static bool same_rect(Rect a, Rect b) { return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1; }

static bool box_holds(Box outer, Box inner) {
  return ht_both(outer.min <= inner.min) && ht_both(inner.max <= outer.max);
}

// The tight bounds of the set bits in a rect. Adds their number to `count`.
static Rect set_bits_in(const Bitmap* bitmap, Rect rect, int* count) {
  Rect bounds = {0};
  for (int x = rect.x0; x < rect.x1; x += 64) {
    for (int y = rect.y0; y < rect.y1; y++) {
      uint64_t bits = ht_bitmap_read(bitmap, x, y) & ht_low_bits(rect.x1 - x);
      if (!bits) continue;
      *count += __builtin_popcountll(bits);
      bounds =
          ht_rect_union(bounds, (Rect){x + __builtin_ctzll(bits), y, x + 64 - __builtin_clzll(bits), y + 1});
    }
  }
  return bounds;
}

static void validate_padding(const Bitmap* bitmap) {
  for (int i = 0; i < HT_BITMAP_PAD; i++) HT_ASSERT(bitmap->words[i] == 0);
  for (int x = 0; x < bitmap->width; x += 64) {
    for (int y = 0; y < bitmap->height + HT_BITMAP_PAD; y++) {
      uint64_t inside = y < bitmap->height ? ht_low_bits(bitmap->width - x) : 0;
      HT_ASSERT((ht_strip(bitmap, x >> 6)[y] & ~inside) == 0);
    }
  }
}

static void validate_bitmap(const Bitmap* bitmap) {
  validate_padding(bitmap);
  Rect whole = {0, 0, bitmap->width, bitmap->height};
  int total = 0;
  HT_ASSERT(same_rect(bitmap->solid, set_bits_in(bitmap, whole, &total)));
  HT_ASSERT(bitmap->count == (uint32_t)total);
  for (int level = 0; level < bitmap->levels; level++) {
    const Block* block = bitmap->blocks + bitmap->level_start[level];
    int side = 1 << (HT_BLOCK_SHIFT + level);
    HT_ASSERT((level == bitmap->levels - 1) == (side >= bitmap->width && side >= bitmap->height));
    for (int y = 0; y < bitmap->height; y += side) {
      for (int x = 0; x < bitmap->width; x += side, block++) {
        int count = 0;
        Rect bounds = set_bits_in(bitmap, ht_rect_clip((Rect){x, y, x + side, y + side}, whole), &count);
        HT_ASSERT(same_rect(bounds, (Rect){block->x0, block->y0, block->x1, block->y1 & ~HT_BLOCK_FULL}));
        HT_ASSERT(((block->y1 & HT_BLOCK_FULL) != 0) == (count > 0 && count == ht_rect_area(bounds)));
      }
    }
  }
}

static void validate_mask(const Mask* mask) {
  const Bitmap* bitmap = &mask->bitmap;
  validate_bitmap(bitmap);
  HT_ASSERT(mask->left >= 0 && mask->left + bitmap->width <= mask->width);
  HT_ASSERT(mask->top >= 0 && mask->top + bitmap->height <= mask->height);
  HT_ASSERT(ht_both(mask->origin == mask->container.extent.min + (Vec){mask->left, mask->top}));
  for (int y = 0; mask->row_ends && y < bitmap->height; y++) {
    int count = 0;
    Rect row = set_bits_in(bitmap, (Rect){0, y, bitmap->width, y + 1}, &count);
    HT_ASSERT(mask->row_ends->left[y] == (count ? row.x0 : HT_NO_RUN));
    HT_ASSERT(mask->row_ends->right[y] == (count ? row.x1 - 1 : -HT_NO_RUN));
  }
  // Every corner of the hull is a corner of a solid pixel, and the end of every row lies within the hull.
  const HullCorner* hull = mask->hull.items;
  for (uint32_t i = 0; i < mask->hull.count; i++) {
    HullCorner from = hull[i], to = hull[(i + 1) % mask->hull.count];
    int count = 0;
    set_bits_in(bitmap, (Rect){from.x - 1, from.y - 1, from.x + 1, from.y + 1}, &count);
    HT_ASSERT(count > 0);
    for (int y = ht_min_int(from.y, to.y); y < ht_max_int(from.y, to.y); y++) {
      Rect row = set_bits_in(bitmap, (Rect){0, y, bitmap->width, y + 1}, &count);
      int x = to.y > from.y ? row.x1 : row.x0;
      for (int end = y; !ht_rect_is_empty(row) && end <= y + 1; end++)
        HT_ASSERT((to.x - from.x) * (end - from.y) >= (to.y - from.y) * (x - from.x));
    }
  }
  const uint8_t* square = mask->clearances ? mask->clearances->squares : NULL;
  for (int y = bitmap->solid.y0; square && y < bitmap->solid.y1; y += 2) {
    for (int x = bitmap->solid.x0; x < bitmap->solid.x1; x += 2) {
      int count = 0;
      set_bits_in(bitmap, (Rect){x, y, x + 2, y + 2}, &count);
      HT_ASSERT(ht_min_int(*square, 2) == (count == 0 ? 2 : count < 4));
      square++;
    }
  }
}

static void validate_child(const Shape* parent, const Shape* child) {
  HT_ASSERT(child->nesting < parent->nesting && child->parts <= parent->parts);
  HT_ASSERT((child->traits & (HT_ROUND | HT_THIN | HT_EDITABLE) & ~parent->traits) == 0);
  ht_validate_shape(child);
}

static void validate_grid(const Grid* grid) {
  const Bitmap* bitmap = &grid->bitmap;
  validate_bitmap(bitmap);
  HT_ASSERT(grid->value_size == 1 || grid->value_size == 2 || grid->value_size == 4);
  const uint8_t* byte = grid->values;
  for (int row = 0; row < bitmap->height; row++) {
    for (int column = 0; column < bitmap->width; column++) {
      bool occupied = false;
      for (int i = 0; i < grid->value_size; i++) occupied |= *byte++ != 0;
      HT_ASSERT(occupied == ht_bitmap_get(bitmap, column, row));
    }
  }
  Matrix identity = ht_translation((Vec){0, 0});
  for (uint32_t i = 0; i <= grid->tile_count; i++) {
    const Tile* tile = grid->tiles + i;
    HT_ASSERT(i == 0 || i == grid->tile_count || tile[-1].value < tile->value);
    HT_ASSERT((tile->options & ~grid->options) == 0 && (ht_tile_layer(tile, 0) & ~grid->layers) == 0);
    Box extent = ht_child_extent(tile->shape, &identity);
    HT_ASSERT(box_holds(grid->overhang, (Box){extent.min, extent.max - grid->cell}));
    validate_child(&grid->container.shape, tile->shape);
  }
}

// The bounds of a compound's part or a polygon's trapezoid.
static Box item_box(const Shape* shape, uint32_t index) {
  if (shape->kind == HT_COMPOUND) {
    const Part* part = ((const Compound*)shape)->parts + index;
    return ht_child_extent(part->shape, &part->matrix);
  }
  const Trapezoid* trapezoid = (const Trapezoid*)((const Polygon*)shape)->trapezoids.items + index;
  return ht_piece_box(&(Piece){.points = trapezoid->points, .count = trapezoid->count});
}

// Summed over a set of indices, this is a fingerprint of the set that needs no memory.
static uint64_t scramble(uint32_t index) {
  uint64_t bits = (index + 1ULL) * 0x9e3779b97f4a7c15ULL;
  return (bits ^ bits >> 29) * bits;
}

// The tree holds each of the items that has bounds, once, and every box on the way down to an item holds it.
static void validate_tree(const Shape* shape, const Tree* tree, uint32_t count) {
  uint64_t missing = 0;
  for (uint32_t i = 0; i < count; i++) missing += ht_box_is_empty(item_box(shape, i)) ? 0 : scramble(i);
  for (uint32_t slot = 0; slot < tree->ids.count; slot++) {
    uint32_t index = ht_tree_id(tree, slot), place = slot;
    HT_ASSERT(index < count);
    missing -= scramble(index);
    // The tree's 32-bit floats round outward only as far as they can tell a number from zero.
    Box box = ht_box_grow(item_box(shape, index), -FLT_MIN);
    for (int level = 0; level < tree->levels; level++, place /= 4)
      HT_ASSERT(box_holds(ht_bounds_box(ht_quad_lane(ht_tree_quad(tree, level, place / 4), place % 4)), box));
    HT_ASSERT(tree->levels > 0 && place == 0);
  }
  HT_ASSERT(missing == 0);
}

static void validate_compound(const Compound* compound) {
  const Shape* shape = &compound->container.shape;
  validate_tree(shape, &compound->tree, compound->count);
  for (uint32_t i = 0; i < compound->count; i++) {
    HT_ASSERT(box_holds(compound->container.extent, item_box(shape, i)));
    validate_child(shape, compound->parts[i].shape);
  }
}

static void validate_convex(const Shape* shape) {
  Piece piece = ht_convex_piece(shape);
  HT_ASSERT(piece.count >= 1 && piece.radius >= 0 && piece.hole <= piece.radius);
  HT_ASSERT(((shape->traits & HT_ROUND) != 0) == (piece.radius > 0));
  HT_ASSERT(((shape->traits & HT_THIN) != 0) == ht_is_thin(&piece));
  for (int i = 0; i < ht_edge_count(&piece); i++) {
    Vec normal = ht_edge_normal(piece.points[i], piece.points[ht_next_point(&piece, i)]);
    HT_ASSERT(ht_both(piece.normals[i] == normal));
  }
}

void ht_validate_shape(const Shape* shape) {
  HT_ASSERT(shape->references > 0 && shape->kind <= HT_GRID);
  shape = ht_original(shape);
  HT_ASSERT(shape->nesting <= HT_MAX_NESTING && shape->parts >= 1 && shape->parts <= HT_MAX_PARTS);
  if (shape->kind == HT_CONVEX) validate_convex(shape);
  if (shape->kind == HT_COMPOUND) validate_compound((const Compound*)shape);
  if (shape->kind == HT_MASK) validate_mask((const Mask*)shape);
  if (shape->kind == HT_GRID) validate_grid((const Grid*)shape);
  if (shape->kind >= HT_MASK) ht_validate_history(shape);
  if (shape->kind == HT_POLYGON) {
    const Polygon* polygon = (const Polygon*)shape;
    validate_tree(shape, &polygon->tree, polygon->trapezoids.count);
    if (polygon->whole) validate_convex(polygon->whole);
  }
}

#endif
