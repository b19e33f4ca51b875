// What the public calls that look into a world share.
#pragma once

#include "api/convert.h"
#include "world/lookups/lookup.h"

// Hides the bodies that a filter ignores from the queries that follow, or shows them again.
HT_INLINE void ht_set_ignored(World* world, const HtFilter* filter, bool ignored) {
  for (uint32_t i = 0; i < filter->ignore_count; i++) {
    uint32_t id = filter->ignore[i];
    if (id < world->ids) world->flags[id] = (world->flags[id] & ~HT_IGNORED) | (ignored ? HT_IGNORED : 0);
  }
}

// The query of a point, which never counts touching.
Query ht_point_query(World* world, const HtVec* point, const HtFilter* filter);

// Reduces the `count` Ranked items in the world's `found` to their ids. A negative count is out of memory.
int ht_write_ids(World* world, int count, const uint32_t** ids);
