// Most of the core is compiled for size, under which `inline` alone is no promise.
#pragma once

#define HT_INLINE static inline __attribute__((always_inline))
