// Bottom-up heapsort, which has few branches that cannot be predicted.
#include "base/sort.h"

#include <stdbool.h>

#include "base/inline.h"

static inline bool before(Ranked a, Ranked b) {
  return (a.key < b.key) | ((a.key == b.key) & (a.index < b.index));
}

// Takes the hole at `top` down to a leaf, and then up again to where the item belongs, which is seldom far.
static void sift(Ranked* heap, uint32_t count, uint32_t top, Ranked item) {
  uint32_t at = top;
  for (uint32_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count) child += before(heap[child], heap[child + 1]);
    heap[at] = heap[child];
  }
  for (; at > top && before(heap[(at - 1) / 2], item); at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  heap[at] = item;
}

void ht_sort(Ranked* items, uint32_t count) {
  for (uint32_t i = count / 2; i-- > 0;) sift(items, count, i, items[i]);
  while (count > 1) {
    Ranked last = items[--count];
    items[count] = items[0];
    sift(items, count, 0, last);
  }
}
