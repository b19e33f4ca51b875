// Overrides the compiler's choice of what to inline.
#pragma once

// For the small functions of inner loops.
#define HT_INLINE static inline __attribute__((always_inline))

// For a seldom-run function that would crowd the loop it is called from, or swell a recursive caller's stack.
#define HT_NOINLINE __attribute__((noinline))
