// The memory shared with the wrapper, and the count of what the core has allocated.
#include "base/check.h"
#include "exports/exports.h"

// js/core/arguments.js takes these in turn.
enum { ARGUMENT_FRAMES = 16, FRAME_SIZE = 32 };

double ht_results[16];
static double arguments[ARGUMENT_FRAMES * FRAME_SIZE];
static _Alignas(16) uint8_t window[HT_WINDOW_SIZE];

static size_t bodies;

void ht_count_bodies(int change) { bodies += (size_t)change; }

HT_EXPORT(arguments) double* ht_export_arguments(void) { return arguments; }
HT_EXPORT(results) double* ht_export_results(void) { return ht_results; }
HT_EXPORT(window) void* ht_export_window(void) { return window; }
HT_EXPORT(allocate) void* ht_export_allocate(uint32_t bytes) { return ht_allocate(bytes, 1); }
#ifdef HT_CHECKED
// For tests: the name is in the window, as a C string.
HT_EXPORT(fast_path_count) uint32_t ht_export_fast_path_count(void) {
  return ht_fast_path_count((const char*)window);
}
#endif
HT_EXPORT(release) void ht_export_release(void* block) { ht_release(block); }

HT_EXPORT(memory_usage) void ht_export_memory_usage(void) {
  ht_results[0] = (double)ht_heap_usage().bytes;
  ht_results[1] = (double)bodies;
  ht_results[2] = (double)ht_heap_usage().allocations;
}

// For tests: the nth allocation from now fails. 0 calls that off.
HT_EXPORT(fail_allocation) void ht_export_fail_allocation(uint32_t nth) { ht_fail_allocation(nth); }

int ht_write_list(Array* list, Status status) {
  if (status != HT_OK) ht_array_free(list);
  ht_write_address(list->items);
  return status == HT_OK ? (int)list->count : -(int)status;
}
