// What the wrapper needs beside the public header: memory in which to build arguments and receive results.
#pragma once

#include "exports/export.h"
#include "hittest.h"

enum {
  HT_STACK_SIZE = 1 << 17,
  // The longest row of RGBA, and what packing reads past it.
  HT_WINDOW_SIZE = 4 * (HT_MAX_SIDE + 1) + 256,
};

// For the structs of single calls. js/core/stack.js hands it out.
HT_EXPORT(stack) void* ht_export_stack(void);

// For pixels and cells, a part at a time.
HT_EXPORT(window) void* ht_export_window(void);

// For input that must be copied whole. hittest_free frees it. NULL when memory is out.
HT_EXPORT(allocate) void* ht_export_allocate(uint32_t bytes);

// A call on a world may need both at once.
typedef enum { HT_BULK_BUFFER, HT_IGNORE_BUFFER } HtBuffer;

// Room that is kept from call to call, so that a steady frame allocates nothing. NULL when memory is out.
HT_EXPORT(buffer) void* ht_export_buffer(HtBuffer which, uint32_t bytes);
HT_EXPORT(free_buffers) void ht_export_free_buffers(void);

#ifdef HT_CHECKED
// How often the fast path has answered whose name is in the window, as a C string.
HT_EXPORT(fast_path_count) uint32_t ht_export_fast_path_count(void);
#endif
