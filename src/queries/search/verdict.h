// The answer of a fast path, which leaves the cases that it is not sure of to the general path.
#pragma once

#include <stdbool.h>

typedef enum { HT_MISS, HT_HIT, HT_UNDECIDED } Verdict;

static inline Verdict ht_verdict(bool hit) { return hit ? HT_HIT : HT_MISS; }
