// Assertions, and counts of which fast paths answered. Both exist only in builds with HT_CHECKED, which the
// tests make; the shipped module has neither.
#pragma once

#include <stdint.h>

#ifdef HT_CHECKED

_Noreturn void ht_assertion_failed(const char* condition, const char* file, int line);
void ht_count_fast_path(const char* name);

// How often the fast path of that name has answered.
uint32_t ht_fast_path_count(const char* name);

#define HT_ASSERT(condition) ((condition) ? (void)0 : ht_assertion_failed(#condition, __FILE__, __LINE__))

// Goes where a fast path gives an answer, rather than declining. `name` is a string literal.
#define HT_FAST_PATH(name) ht_count_fast_path(name)

#else

// The condition is compiled, so that it cannot go stale, but never run.
#define HT_ASSERT(condition) ((void)sizeof(!(condition)))
#define HT_FAST_PATH(name) ((void)0)

#endif
