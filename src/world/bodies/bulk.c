// Reads or changes many bodies in one call.
#include "world/bodies/bulk.h"

#include "base/limits.h"
#include "world/bodies/bodies.h"
#include "world/bodies/rotation.h"

HT_INLINE Vec position_at(const void* xy, size_t i, bool doubles) {
  return doubles ? ((const Vec*)xy)[i] : ht_widen((const float*)xy + 2 * i);
}

// Whether all the ids are moving bodies that are dirty already and no ledges, as in most frames. Such a body
// needs nothing but its new position. `count` is a multiple of 4.
static bool are_dirty(const World* world, const uint32_t* ids, uint32_t count) {
  const uint32_t *flags = world->flags, usual = HT_MEMBER | HT_DIRTY;
  const U32x4 last = (U32x4)ht_splat_int((int32_t)world->ids - 1);
  U32x4 differences = {0};
  for (const uint32_t* id = ids; id < ids + count; id += 4) {
    if (ht_lanes(*(const I32x4*)id | (I32x4)(last - *(const U32x4*)id))) return false;
    differences |= (U32x4){flags[id[0]], flags[id[1]], flags[id[2]], flags[id[3]]} ^ usual;
  }
  return !ht_any_bit((U64x2)(differences & (usual | HT_LEDGE)));
}

// `count` is a multiple of 4.
HT_INLINE bool are_positions(const void* xy, bool doubles, uint32_t count) {
  const F32x4 limit = ht_splat(HT_MAX_COORDINATE);
  I32x4 valid = ht_splat_int(-1);
  for (const F32x4 *at = xy, *end = at + (doubles ? count : count / 2); at < end; at += 2) {
    valid &= doubles ? (I32x4)((ht_abs((Vec)at[0]) <= (double)HT_MAX_COORDINATE) &
                               (ht_abs((Vec)at[1]) <= (double)HT_MAX_COORDINATE))
                     : (ht_abs4(at[0]) <= limit) & (ht_abs4(at[1]) <= limit);
  }
  return ht_lanes(valid) == 15;
}

HT_INLINE uint32_t set_positions(World* world, const uint32_t* ids, const void* xy, bool doubles,
                                 uint32_t count) {
  // The entries up to `steady` have been checked four at a time.
  uint32_t fours = count & ~3U,
           steady = are_dirty(world, ids, fours) && are_positions(xy, doubles, fours) ? fours : 0;
  for (uint32_t i = steady; i < count; i++) {
    if (!ht_is_body(world, ids[i]) || !ht_is_position(position_at(xy, i, doubles))) return i;
  }
  Vec* positions = world->position;
  for (size_t first = 0; first < steady; first += 4) {
    const uint32_t* four = ids + first;
    const char* numbers = (const char*)xy + first * (doubles ? sizeof(Vec) : 2 * sizeof(float));
#pragma unroll
    for (size_t i = 0; i < 4; i++) positions[four[i]] = position_at(numbers, i, doubles);
  }
  for (uint32_t i = steady; i < count; i++) ht_body_move(world, ids[i], position_at(xy, i, doubles));
  return count;
}

uint32_t ht_set_positions(World* world, const uint32_t* ids, const void* xy, bool doubles, uint32_t count) {
  return doubles ? set_positions(world, ids, xy, true, count) : set_positions(world, ids, xy, false, count);
}

uint32_t ht_get_positions(const World* world, const uint32_t* ids, void* xy, bool doubles, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (!ht_is_body(world, ids[i])) return i;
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
