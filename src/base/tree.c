// Builds the packed tree by splitting at medians, which no outlier or cluster can unbalance.
#include "base/tree.h"

HT_INLINE float centre(const TreeItem* item, int axis) {
  const float* box = (const float*)&item->box;
  return box[axis] + box[axis + 2];
}

// Moves the items below `pivot` (or equal to it too) to the front, without a branch, and counts them.
HT_INLINE uint32_t partition(TreeItem* items, uint32_t count, int axis, float pivot, bool equal_too) {
  uint32_t front = 0;
  for (uint32_t i = 0; i < count; i++) {
    TreeItem item = items[i];
    float key = centre(items + i, axis);
    items[i] = items[front];
    items[front] = item;
    front += equal_too ? key <= pivot : key < pivot;
  }
  return front;
}

// Quickselect: leaves the `wanted` lowest items in front.
static void select_lowest(TreeItem* items, uint32_t count, uint32_t wanted, int axis) {
  uint32_t seed = count;
  while (wanted > 0 && wanted < count) {
    float sample[3];
    for (int i = 0; i < 3; i++) {
      seed = seed * 1664525U + 1013904223U;
      sample[i] = centre(items + (uint32_t)((uint64_t)seed * count >> 32), axis);
    }
    float pivot = (float)ht_clamp(sample[0], ht_min(sample[1], sample[2]), ht_max(sample[1], sample[2]));
    uint32_t front = partition(items, count, axis, pivot, false);
    if (front > wanted) {
      count = front;
      continue;
    }
    if (front == 0) front = partition(items, count, axis, pivot, true);
    if (front == 0 || front >= wanted) return;
    items += front;
    count -= front;
    wanted -= front;
  }
}

// Orders the items so that every aligned run of a power of two is compact in space.
void ht_tree_order(TreeItem* items, uint32_t count) {
  while (count > 4) {
    F32x4 low = ht_splat(INFINITY), high = -low;
    for (uint32_t i = 0; i < count; i++) {
      F32x4 sum = items[i].box + __builtin_shufflevector(items[i].box, items[i].box, 2, 3, 0, 1);
      low = ht_min4(low, sum);
      high = ht_max4(high, sum);
    }
    F32x4 spread = high - low;
    uint32_t half = 1U << (31 - __builtin_clz(count - 1));
    select_lowest(items, count, half, spread[1] > spread[0]);
    ht_tree_order(items + half, count - half);
    count = half;
  }
}

bool ht_tree_build(Tree* tree, TreeItem* items, uint32_t count) {
  // A tree has fewer than count / 3 full quads, and one more on each level. Its padding takes less than one.
  if (!ht_array_reserve(&tree->quads, count / 3 + HT_TREE_LEVELS + 1, sizeof(Quad))) return false;
  if (!ht_array_reserve(&tree->ids, count, sizeof(uint32_t))) return false;
  for (uint32_t i = 0; i < count; i++) ((uint32_t*)tree->ids.items)[i] = items[i].id;
  tree->ids.count = count;
  // The padding makes each quad one cache line.
  uint32_t end = (uint32_t)(-(uintptr_t)tree->quads.items % sizeof(Quad));
  // Each round packs a level and leaves the boxes of the next one in the front of `items`.
  for (tree->levels = 0; count > 1 || (count == 1 && tree->levels == 0); count = (count + 3) / 4) {
    tree->level_start[tree->levels++] = end;
    for (uint32_t first = 0; first < count; first += 4, end += sizeof(Quad)) {
      Bounds box[4];
      for (uint32_t i = 0; i < 4; i++) box[i] = first + i < count ? items[first + i].box : ht_empty_bounds();
      *(Quad*)((char*)tree->quads.items + end) = ht_quad(box[0], box[1], box[2], box[3]);
      items[first / 4].box =
          ht_bounds_union(ht_bounds_union(box[0], box[1]), ht_bounds_union(box[2], box[3]));
    }
  }
  tree->quads.count = (end + sizeof(Quad) - 1) / sizeof(Quad);
  return true;
}

void ht_tree_refit(Tree* tree, uint32_t slot, Bounds box) {
  for (int level = 0; level < tree->levels; level++, slot /= 4) {
    Quad* quad = ht_tree_quad(tree, level, slot / 4);
    Bounds old = ht_quad_lane(quad, slot % 4);
    if (level > 0) box = ht_bounds_union(box, old);
    if (ht_lanes(box == old) == 15) return;
    // The sides of one box lie a vector apart.
    for (int side = 0; side < 4; side++) ((float*)quad)[4 * side + slot % 4] = box[side];
  }
}

void ht_tree_free(Tree* tree) {
  ht_array_free(&tree->quads);
  ht_array_free(&tree->ids);
  tree->levels = 0;
}
