// The last try before a push crushes a body: the body and the loose ones round it give way together.
#pragma once

#include "movement/push/shove.h"

// The slides that all the heaps of one stroke may still make.
typedef int HeapEffort;
enum { HT_FULL_EFFORT = 4096 };

// Looks for places for a body that the stroke has displaced, and for its neighbours, that are clear of the
// pusher at the end of the stroke. If there are none it moves nothing and returns false.
bool ht_rearrange_heap(MoveCall* call, const Stroke* stroke, uint32_t id, HeapEffort* effort);
