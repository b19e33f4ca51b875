// Sorting that gives the same order on every platform, which qsort does not promise.
#pragma once

#include <stdint.h>

typedef struct {
  double key;
  uint32_t index;
} Ranked;

// By key, then by index. In place, in O(n log n) at worst.
void ht_sort(Ranked* items, uint32_t count);
