// The memory shared with the wrapper, and the count of what the core has allocated.
#include <stdlib.h>

#include "exports/exports.h"

// js/core/arguments.js takes these in turn.
enum { ARGUMENT_FRAMES = 16, FRAME_SIZE = 32 };

double ht_results[16];
static double arguments[ARGUMENT_FRAMES * FRAME_SIZE];
static _Alignas(16) uint8_t window[HT_WINDOW_SIZE];

static size_t bytes_in_use, bodies;
static double allocations;
static uint32_t failure_countdown;

// The word before a block holds its size.
void* ht_allocate(size_t count, size_t size) {
  uint64_t bytes = (uint64_t)count * size + sizeof(uint64_t);
  if ((failure_countdown > 0 && --failure_countdown == 0) || bytes > INT32_MAX - (1 << 20)) return NULL;
  uint64_t* block = malloc((size_t)bytes);
  if (!block) return NULL;
  *block = bytes;
  bytes_in_use += (size_t)bytes;
  allocations++;
  return block + 1;
}

void ht_release(void* block) {
  if (!block) return;
  uint64_t* start = (uint64_t*)block - 1;
  bytes_in_use -= (size_t)*start;
  free(start);
}

void ht_count_bodies(int change) { bodies += (size_t)change; }

HT_EXPORT(arguments) double* ht_export_arguments(void) { return arguments; }
HT_EXPORT(results) double* ht_export_results(void) { return ht_results; }
HT_EXPORT(window) void* ht_export_window(void) { return window; }
HT_EXPORT(allocate) void* ht_export_allocate(uint32_t bytes) { return ht_allocate(bytes, 1); }
HT_EXPORT(release) void ht_export_release(void* block) { ht_release(block); }

HT_EXPORT(memory_usage) void ht_export_memory_usage(void) {
  ht_results[0] = (double)bytes_in_use;
  ht_results[1] = (double)bodies;
  ht_results[2] = allocations;
}

// For tests: the nth allocation from now fails. 0 calls that off.
HT_EXPORT(fail_allocation) void ht_export_fail_allocation(uint32_t nth) { failure_countdown = nth; }

int ht_write_list(Array* list, Status status) {
  if (status != HT_OK) ht_array_free(list);
  ht_write_address(list->items);
  return status == HT_OK ? (int)list->count : -(int)status;
}
