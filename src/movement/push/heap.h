// The last try before a push crushes a body: it and the loose bodies round it give way together.
#pragma once

#include "movement/push/shove.h"

// The slides that all the heaps of one stroke may make between them.
enum { HT_HEAP_SLIDES = 4096 };

// Looks for places for a body and its neighbours that are clear of the pusher, which has made its stroke. If
// there are none it moves nothing and returns false. `start` is where the body was before a shove that it did
// not yield to, or NULL if it yielded and ended up inside all the same. Each slide is counted off `*slides`.
bool ht_rearrange_heap(const MoveCall* call, const Stroke* stroke, uint32_t id, const Vec* start,
                       int* slides);
