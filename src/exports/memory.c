// The memory that the wrapper writes arguments to.
#include "base/memory.h"

#include "base/check.h"
#include "exports/exports.h"

static _Alignas(16) uint8_t stack[HT_STACK_SIZE], window[HT_WINDOW_SIZE], ignored[4096];
static Array buffers[2];

void* ht_export_stack(void) { return stack; }
void* ht_export_window(void) { return window; }
void* ht_export_allocate(uint32_t bytes) { return ht_allocate(bytes, 1); }

void* ht_export_buffer(HtBuffer which, uint32_t bytes) {
  if (which == HT_BULK_BUFFER && bytes <= sizeof window) return window;
  if (which == HT_IGNORE_BUFFER && bytes <= sizeof ignored) return ignored;
  return ht_array_reserve(buffers + which, bytes, 1) ? buffers[which].items : NULL;
}

void ht_export_free_buffers(void) {
  ht_array_free(buffers + HT_BULK_BUFFER);
  ht_array_free(buffers + HT_IGNORE_BUFFER);
}

#ifdef HT_CHECKED
uint32_t ht_export_fast_path_count(void) { return ht_fast_path_count((const char*)window); }
#endif
