// Reads or changes many bodies in one call.
#include "world/bodies/bulk.h"

#include "base/limits.h"
#include "world/bodies/bodies.h"
#include "world/bodies/rotation.h"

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
    unusual |= ~flags[ids[i]];
  }
  Vec* positions = world->position;
  for (uint32_t i = 0; i < count; i++) positions[ids[i]] = position_at(xy, i, doubles);
  for (uint32_t i = 0; (unusual & (HT_MEMBER | HT_DIRTY)) && i < count; i++)
    ht_body_mark_dirty(world, ids[i]);
  return count;
}

uint32_t ht_get_positions(const World* world, const uint32_t* ids, void* xy, bool doubles, uint32_t count) {
  const uint32_t* flags = world->flags;
  for (uint32_t i = 0, known = world->ids; i < count; i++) {
    if (ids[i] >= known || !(flags[ids[i]] & HT_LIVE)) return i;
  }
  const Vec* positions = world->position;
  for (size_t i = 0; doubles && i < count; i++) ((Vec*)xy)[i] = positions[ids[i]];
  for (size_t i = 0; !doubles && i < count; i++) {
    F32x4 rounded = ht_narrow_twice(positions[ids[i]]);
    ((float*)xy)[2 * i] = rounded[0];
    ((float*)xy)[2 * i + 1] = rounded[1];
  }
  return count;
}

HT_INLINE double number_at(const void* numbers, size_t i, bool doubles) {
  return doubles ? ((const double*)numbers)[i] : ((const float*)numbers)[i];
}

uint32_t ht_set_poses(World* world, const uint32_t* ids, const void* poses, bool doubles, uint32_t count) {
  for (size_t i = 0; i < count; i++) {
    Vec position = {number_at(poses, 3 * i, doubles), number_at(poses, 3 * i + 1, doubles)};
    if (!ht_is_body(world, ids[i]) || !ht_is_position(position) ||
        !isfinite(number_at(poses, 3 * i + 2, doubles)))
      return (uint32_t)i;
  }
  for (size_t i = 0; i < count; i++) {
    Vec position = {number_at(poses, 3 * i, doubles), number_at(poses, 3 * i + 1, doubles)};
    ht_body_set_placement(world, ids[i], position, number_at(poses, 3 * i + 2, doubles));
  }
  return count;
}
