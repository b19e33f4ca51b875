// The allocator, which counts what is in use, and arrays that grow.
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// Addresses must stay below 2^31, as JavaScript reads them as signed numbers.
enum { LARGEST_BLOCK = INT32_MAX - (1 << 20) };

static HeapUsage usage;
static uint32_t failure_countdown;

// Lies just before a block.
typedef struct {
  uint32_t bytes, offset; // of what malloc gave, and of the block in it
} Header;

// Blocks start at a multiple of 16, so that no vector in an array of them lies across two cache lines. malloc
// promises only 8.
void* ht_allocate(size_t count, size_t size) {
  uint64_t bytes = (uint64_t)count * size + 16;
  if ((failure_countdown > 0 && --failure_countdown == 0) || bytes > LARGEST_BLOCK) return NULL;
  char* start = malloc((size_t)bytes);
  if (!start) return NULL;
  uint32_t offset = 16 - (uintptr_t)start % 16;
  ((Header*)(start + offset))[-1] = (Header){.bytes = (uint32_t)bytes, .offset = offset};
  usage.bytes += bytes;
  usage.allocations++;
  return start + offset;
}

void ht_release(void* block) {
  if (!block) return;
  Header header = ((const Header*)block)[-1];
  usage.bytes -= header.bytes;
  free((char*)block - header.offset);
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
