// Arrays that grow.
#include "base/memory.h"

#include <string.h>

void* ht_allocate_zeroed(size_t count, size_t size) {
  void* block = ht_allocate(count, size);
  return block ? memset(block, 0, count * size) : NULL;
}

bool ht_array_grow(Array* array, size_t capacity, size_t size) {
  // The headroom lets a count that wavers from frame to frame settle without allocating again. Outgrown
  // blocks of many megabytes are hard to reuse, so such arrays take larger steps.
  capacity += (capacity * size > (8U << 20) ? capacity / 2 : capacity / 4) + 16;
  void* items = ht_allocate(capacity, size);
  if (!items) return false;
  if (array->count) memcpy(items, array->items, array->count * size);
  ht_release(array->items);
  array->items = items;
  array->capacity = (uint32_t)capacity;
  return true;
}

void ht_array_free(Array* array) {
  ht_release(array->items);
  *array = (Array){0};
}
