// Steers the compiler, which builds some files for size and some for speed.
#pragma once

// In a file built for size, `inline` alone is no promise.
#define HT_INLINE static inline __attribute__((always_inline))

// For a seldom-run function in a file built for speed.
#define HT_COLD __attribute__((noinline, minsize))
