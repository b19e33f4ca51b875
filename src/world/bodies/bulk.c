// Changes many bodies in one call.
#include "world/bodies/bulk.h"

#include "base/limits.h"
#include "world/bodies/bodies.h"

HT_INLINE Vec position_at(const void* xy, size_t i, bool doubles) {
  return doubles ? ((const Vec*)xy)[i] : ht_widen((const float*)xy + 2 * i);
}

uint32_t ht_set_positions(World* world, const uint32_t* ids, const void* xy, bool doubles, uint32_t count) {
  const uint32_t* flags = world->flags;
  // In a steady frame every body is moving and dirty already, and the last loop is skipped.
  uint32_t unusual = 0, known = world->ids;
  for (uint32_t i = 0; i < count; i++) {
    if (ids[i] >= known || !(flags[ids[i]] & HT_LIVE) || !ht_is_position(position_at(xy, i, doubles)))
      return i;
    unusual |= flags[ids[i]] ^ HT_DIRTY;
  }
  Vec* positions = world->position;
  for (uint32_t i = 0; i < count; i++) positions[ids[i]] = position_at(xy, i, doubles);
  for (uint32_t i = 0; (unusual & (HT_STATIC | HT_DIRTY)) && i < count; i++)
    ht_body_mark_dirty(world, ids[i]);
  return count;
}
