// Reports failed assertions and keeps the counts of fast paths, in checked builds.
#include "base/check.h"

#ifdef HT_CHECKED

#include <string.h>

#ifdef __wasm__
// The module has no output. The trap's stack trace names the function.
_Noreturn void ht_assertion_failed(const char* condition, const char* file, int line) {
  (void)condition, (void)file, (void)line;
  __builtin_trap();
}
#else
#include <stdio.h>
#include <stdlib.h>

_Noreturn void ht_assertion_failed(const char* condition, const char* file, int line) {
  (void)fprintf(stderr, "%s:%d: assertion failed: %s\n", file, line, condition);
  abort();
}
#endif

enum { MAX_FAST_PATHS = 64 };

static struct {
  const char* name;
  uint32_t count;
} fast_paths[MAX_FAST_PATHS];

// The slot with this name, or else the first free one.
static int slot_of(const char* name) {
  int slot = 0;
  while (fast_paths[slot].name && strcmp(fast_paths[slot].name, name) != 0) {
    slot++;
    HT_ASSERT(slot < MAX_FAST_PATHS);
  }
  return slot;
}

void ht_count_fast_path(const char* name) {
  int slot = slot_of(name);
  fast_paths[slot].name = name;
  fast_paths[slot].count++;
}

uint32_t ht_fast_path_count(const char* name) { return fast_paths[slot_of(name)].count; }

#endif
