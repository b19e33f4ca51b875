// Heapsort.
#include "base/sort.h"

#include <stdbool.h>

static bool before(Ranked a, Ranked b) { return a.key < b.key || (a.key == b.key && a.index < b.index); }

static void sift(Ranked* heap, uint32_t count, uint32_t at, Ranked item) {
  for (uint32_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count) child += before(heap[child], heap[child + 1]);
    if (!before(item, heap[child])) break;
    heap[at] = heap[child];
  }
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
