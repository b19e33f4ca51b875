// Allocation, and arrays that grow. Every allocation can fail.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The block is not cleared, and is aligned to 16 bytes. NULL means out of memory.
void* ht_allocate(size_t count, size_t size);
void ht_release(void* block);

void* ht_allocate_zeroed(size_t count, size_t size);

typedef struct {
  uint64_t bytes;       // in use now
  uint64_t allocations; // made so far
} HeapUsage;

HeapUsage ht_heap_usage(void);

// For tests: the nth allocation from now fails. 0 calls that off.
void ht_fail_allocation(uint32_t nth);

// All zeros is an empty array. Its user knows the type of the items.
typedef struct {
  void* items;
  uint32_t count, capacity;
} Array;

bool ht_array_grow(Array* array, size_t capacity, size_t size);
void ht_array_free(Array* array);

// Makes room for `capacity` items of `size` bytes in all. On failure the array is as it was.
static inline bool ht_array_reserve(Array* array, size_t capacity, size_t size) {
  return capacity <= array->capacity || ht_array_grow(array, capacity, size);
}

// The place of one more item, or NULL.
static inline void* ht_array_push(Array* array, size_t size) {
  if (!ht_array_reserve(array, (size_t)array->count + 1, size)) return NULL;
  return (char*)array->items + size * array->count++;
}
