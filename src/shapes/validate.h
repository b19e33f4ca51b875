// Checks the invariants of a shape's data structures, for the tests.
#pragma once

#include "shapes/shape.h"

#ifdef HT_CHECKED

// Fails an assertion if anything that the shape, or a shape inside it, derives from its pixels, cells or
// parts is stale or wrong. It recomputes all of that the slow way, and allocates nothing. Not for use between
// ht_pack and the refresh that follows it.
void ht_validate_shape(const Shape* shape);

#else

static inline void ht_validate_shape(const Shape* shape) { (void)shape; }

#endif
