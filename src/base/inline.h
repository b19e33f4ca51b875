// Overrides the compiler's choice of what to inline.
#pragma once

// For a function of an inner loop that measures faster inlined, and that the compiler would leave as a call.
#define HT_INLINE static inline __attribute__((always_inline))

// For a seldom-run function that would crowd the loop it is called from, or swell a recursive caller's stack.
#define HT_NOINLINE __attribute__((noinline))
