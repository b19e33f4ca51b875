// Reads or changes many bodies in one call.
#include "world/bodies/bulk.h"

#include <string.h>

#include "base/limits.h"
#include "world/bodies/bodies.h"
#include "world/bodies/rotation.h"

HT_INLINE Vec position_at(const void* xy, size_t i, bool doubles) {
  return doubles ? ((const Vec*)xy)[i] : ht_widen((const float*)xy + 2 * i);
}

// What a list of ids has in common.
typedef struct {
  uint32_t count;     // of the ids that this describes: a multiple of 4
  uint32_t flags;     // that all have; none if any id is unknown
  uint32_t any_flags; // that any has
  bool range;         // they count up by ones, as those of bodies that were added together do
} Survey;

static Survey survey(const World* world, const uint32_t* ids, uint32_t count) {
  Survey found = {.count = count & ~3U};
  if (found.count == 0) return found;
  const uint32_t *flags = world->flags, *end = ids + found.count;
  const I32x4 last = ht_splat_int((int32_t)world->ids - 1);
  if (ids[0] < world->ids && end[-1] < world->ids && end[-1] - ids[0] == found.count - 1) {
    U32x4 expected = (U32x4){0, 1, 2, 3} + ids[0], differences = {0}, common = ~differences, any = {0};
    const U32x4* four = (const U32x4*)(flags + ids[0]);
    for (const U32x4* at = (const U32x4*)ids; at < (const U32x4*)end; at++, four++, expected += 4)
      differences |= *at ^ expected, common &= *four, any |= *four;
    found.range = !ht_any_bit((U64x2)differences);
    found.flags = common[0] & common[1] & common[2] & common[3];
    found.any_flags = any[0] | any[1] | any[2] | any[3];
    if (found.range) return found;
  }
  found.flags = UINT32_MAX;
  found.any_flags = 0;
  for (const uint32_t* id = ids; id < end; id += 4) {
    if (ht_lanes(*(const I32x4*)id | (I32x4)((U32x4)last - *(const U32x4*)id))) return (Survey){0};
    found.flags &= flags[id[0]] & flags[id[1]] & flags[id[2]] & flags[id[3]];
    found.any_flags |= flags[id[0]] | flags[id[1]] | flags[id[2]] | flags[id[3]];
  }
  return found;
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
  // In a steady frame all are moving bodies that are dirty already, and need only their positions.
  Survey all = survey(world, ids, count);
  bool plain = !(~all.flags & (HT_MEMBER | HT_DIRTY)) && !(all.any_flags & HT_LEDGE);
  uint32_t steady = plain && are_positions(xy, doubles, all.count) ? all.count : 0;
  for (uint32_t i = steady; i < count; i++) {
    if (!ht_is_body(world, ids[i]) || !ht_is_position(position_at(xy, i, doubles))) return i;
  }
  Vec* positions = world->position;
  for (size_t first = 0; first < steady; first += 4) {
    const uint32_t* four = ids + first;
    const char* numbers = (const char*)xy + first * (doubles ? sizeof(Vec) : 2 * sizeof(float));
    if (all.range) {
      Vec* to = positions + four[0];
#pragma unroll
      for (size_t i = 0; i < 4; i++) to[i] = position_at(numbers, i, doubles);
      continue;
    }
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
  Survey all = survey(world, ids, count);
  for (uint32_t i = all.flags & HT_LIVE ? all.count : 0; i < count; i++) {
    if (!ht_is_body(world, ids[i])) return i;
  }
  const Vec* positions = world->position;
  size_t copied = doubles && all.range ? all.count : 0;
  if (copied > 0) memcpy(xy, positions + ids[0], copied * sizeof(Vec));
  for (size_t i = copied; doubles && i < count; i++) ((Vec*)xy)[i] = positions[ids[i]];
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
