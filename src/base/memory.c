// The allocator, which counts what is in use, and arrays that grow.
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Addresses must stay below 2^31, as JavaScript reads them as signed numbers.
enum { LARGEST_BLOCK = INT32_MAX - (1 << 20) };

static HeapUsage usage;
static uint32_t failure_countdown;

// The word before a block holds its size.
void* ht_allocate(size_t count, size_t size) {
  uint64_t bytes = (uint64_t)count * size + sizeof(uint64_t);
  if ((failure_countdown > 0 && --failure_countdown == 0) || bytes > LARGEST_BLOCK) return NULL;
  uint64_t* block = malloc((size_t)bytes);
  if (!block) return NULL;
  *block = bytes;
  usage.bytes += bytes;
  usage.allocations++;
  return block + 1;
}

void ht_release(void* block) {
  if (!block) return;
  uint64_t* start = (uint64_t*)block - 1;
  usage.bytes -= *start;
  free(start);
}

HeapUsage ht_heap_usage(void) { return usage; }

void ht_fail_allocation(uint32_t nth) { failure_countdown = nth; }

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
