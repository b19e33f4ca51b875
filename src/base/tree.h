// A packed bounding-box tree with four children to a node, built over a set of boxes.
#pragma once

#include "base/memory.h"
#include "base/simd.h"
#include "base/vec.h"

// A box in 32-bit floats, rounded outward: (min x, min y, max x, max y).
typedef F32x4 Bounds;

// Four boxes side by side. An unused lane is an empty box.
typedef struct {
  F32x4 min_x, min_y, max_x, max_y;
} Quad;

typedef struct {
  Bounds box;
  uint32_t id;
} TreeItem;

enum { HT_TREE_LEVELS = 12 };

// Lane i of quad q holds quad 4q + i of the level below, or at level 0 the item ids[4q + i]. The top level is
// one quad. All zeros is an empty tree.
typedef struct {
  Array quads; // of Quad
  Array ids;   // of uint32_t
  int levels;
  uint32_t level_start[HT_TREE_LEVELS]; // in bytes from the start of `quads`
} Tree;

// Brings near items together. A tree of items in any other order is right, but is searched no faster than a
// list.
void ht_tree_order(TreeItem* items, uint32_t count);

// Overwrites `items`. On failure the tree is as it was.
bool ht_tree_build(Tree* tree, TreeItem* items, uint32_t count);

// Gives the item in a slot another box, and grows the boxes above it to hold that.
void ht_tree_refit(Tree* tree, uint32_t slot, Bounds box);
void ht_tree_free(Tree* tree);

HT_INLINE Quad* ht_tree_quad(const Tree* tree, int level, uint32_t index) {
  return (Quad*)((char*)tree->quads.items + tree->level_start[level]) + index;
}

static inline uint32_t ht_tree_id(const Tree* tree, uint32_t slot) {
  return ((const uint32_t*)tree->ids.items)[slot];
}

static inline Bounds ht_empty_bounds(void) { return (Bounds){INFINITY, INFINITY, -INFINITY, -INFINITY}; }

// Moves each side out by two roundings of `size`, the magnitude of the numbers that it was computed from.
// That is also far more than the tolerance at that magnitude.
HT_INLINE Bounds ht_round_out(Bounds box, F32x4 size) {
  return box + size * (F32x4){-0x1p-22F, -0x1p-22F, 0x1p-22F, 0x1p-22F};
}

static inline Bounds ht_bounds_around(Box box) {
  Bounds near = {(float)box.min.x, (float)box.min.y, (float)box.max.x, (float)box.max.y};
  return ht_round_out(near, ht_splat((float)ht_max(ht_magnitude(box.min), ht_magnitude(box.max))));
}

HT_INLINE Box ht_bounds_box(Bounds box) { return (Box){ht_widen_low(box), ht_widen_high(box)}; }

HT_INLINE Bounds ht_bounds_union(Bounds a, Bounds b) {
  return __builtin_shufflevector(ht_min4(a, b), ht_max4(a, b), 0, 1, 6, 7);
}

static inline Bounds ht_quad_lane(const Quad* quad, uint32_t lane) {
  return (Bounds){quad->min_x[lane], quad->min_y[lane], quad->max_x[lane], quad->max_y[lane]};
}

HT_INLINE Quad ht_quad(Bounds a, Bounds b, Bounds c, Bounds d) {
  F32x4 v[4] = {a, b, c, d};
  ht_transpose(v);
  return (Quad){v[0], v[1], v[2], v[3]};
}

HT_INLINE Quad ht_quad_splat(Bounds box) {
  return (Quad){ht_splat(box[0]), ht_splat(box[1]), ht_splat(box[2]), ht_splat(box[3])};
}

// The lanes in which two quads' boxes meet.
HT_INLINE I32x4 ht_quads_meet(const Quad* a, const Quad* b) {
  return (a->min_x <= b->max_x) & (b->min_x <= a->max_x) & (a->min_y <= b->max_y) & (b->min_y <= a->max_y);
}

HT_INLINE bool ht_bounds_meet(Bounds a, Bounds b) {
  return ht_lanes(__builtin_shufflevector(a, b, 0, 1, 4, 5) <= __builtin_shufflevector(a, b, 6, 7, 2, 3)) ==
         15;
}
