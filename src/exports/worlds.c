// Exports that make and change worlds.
#include <string.h>

#include "exports/exports.h"
#include "world/step/events.h"
#include "world/step/fast.h"
#include "world/step/step.h"

// js/core/body.js reads positions through the world's first word.
_Static_assert(offsetof(World, position) == 0, "the positions come first");

HT_EXPORT(world) World* ht_export_world(int touching) { return ht_world(touching != 0); }

HT_EXPORT(world_free) void ht_export_world_free(World* world) {
  ht_count_bodies(-(int)world->size);
  ht_world_free(world);
}

HT_EXPORT(body_add) int ht_export_body_add(World* world, Shape* shape, const double* in) {
  Posed posed;
  if (!ht_read_posed(&posed, shape, in, 0)) return -HT_NOT_UNIFORM;
  uint32_t id;
  Status status = ht_body_add(world, shape, &posed.matrix, &id);
  if (status != HT_OK) return -(int)status;
  ht_count_bodies(1);
  return (int)id;
}

HT_EXPORT(body_remove) int ht_export_body_remove(World* world, uint32_t id) {
  if (!ht_is_body(world, id)) return -HT_BAD_ARGUMENT;
  ht_body_remove(world, id);
  ht_count_bodies(-1);
  return 0;
}

HT_EXPORT(body_options)
int ht_export_body_options(World* world, uint32_t id, uint32_t options, uint32_t layer,
                           uint32_t collides_with, const double* one_way) {
  if (!ht_is_body(world, id)) return -HT_BAD_ARGUMENT;
  ht_body_set_options(world, id, options, layer, collides_with, ht_read_vec(one_way));
  return 0;
}

HT_EXPORT(body_shape) int ht_export_body_shape(World* world, uint32_t id, Shape* shape) {
  if (!ht_is_body(world, id)) return -HT_BAD_ARGUMENT;
  Matrix matrix = ht_body_matrix(world, id);
  if (!ht_takes_pose(shape, &matrix)) return -HT_NOT_UNIFORM;
  ht_body_place(world, id, shape, &matrix);
  return 0;
}

HT_EXPORT(body_pose) int ht_export_body_pose(World* world, uint32_t id, const double* in, int teleport) {
  if (!ht_is_body(world, id)) return -HT_BAD_ARGUMENT;
  Posed posed;
  if (!ht_read_posed(&posed, world->body[id].shape, in, 0)) return -HT_NOT_UNIFORM;
  ht_body_place(world, id, world->body[id].shape, &posed.matrix);
  if (teleport) world->start[id] = world->position[id];
  return 0;
}

HT_EXPORT(body_place)
int ht_export_body_place(World* world, uint32_t id, double x, double y, double rotation) {
  if (!ht_is_body(world, id) || !ht_is_position((Vec){x, y}) || !(fabs(rotation) < INFINITY))
    return -HT_BAD_ARGUMENT;
  Matrix matrix = ht_rigid((Vec){x, y}, rotation);
  ht_body_place(world, id, world->body[id].shape, &matrix);
  return 0;
}

HT_EXPORT(body_move) int ht_export_body_move(World* world, uint32_t id, double x, double y) {
  if (!ht_is_body(world, id) || !ht_is_position((Vec){x, y})) return -HT_BAD_ARGUMENT;
  ht_body_move(world, id, (Vec){x, y});
  return 0;
}

// Writes the body's pose as an argument for another call.
HT_EXPORT(body_read) int ht_export_body_read(const World* world, uint32_t id, double* pose) {
  if (!ht_is_body(world, id)) return -HT_BAD_ARGUMENT;
  Matrix m = ht_body_matrix(world, id);
  ht_write_vec(pose, m.shift);
  pose[2] = HT_MATRIX, pose[3] = m.a, pose[4] = m.b, pose[5] = m.c, pose[6] = m.d;
  return 0;
}

HT_INLINE Vec position_at(const void* xy, size_t i, bool doubles) {
  return doubles ? ((const Vec*)xy)[i] : ht_widen((const float*)xy + 2 * i);
}

// This one checks its numbers too. Returns `count`, or the index of the first bad entry, and then moves
// nothing.
HT_EXPORT(bodies_move)
int ht_export_bodies_move(World* world, const uint32_t* ids, const void* xy, uint32_t count, int doubles) {
  const uint16_t* flags = world->flags;
  // In a steady frame every body is moving and dirty already, and there is nothing to note.
  uint32_t unusual = 0, known = world->ids;
  for (uint32_t i = 0; i < count; i++) {
    if (ids[i] >= known || !(flags[ids[i]] & HT_LIVE) || !ht_is_position(position_at(xy, i, doubles != 0)))
      return (int)i;
    unusual |= flags[ids[i]] ^ HT_DIRTY;
  }
  Vec* positions = world->position;
  for (uint32_t i = 0; i < count; i++) positions[ids[i]] = position_at(xy, i, doubles != 0);
  for (uint32_t i = 0; (unusual & (HT_STATIC | HT_DIRTY)) && i < count; i++)
    ht_body_mark_dirty(world, ids[i]);
  return (int)count;
}

// Memory for bulk input, good until the next query or step.
HT_EXPORT(world_buffer) void* ht_export_world_buffer(World* world, uint32_t bytes) {
  return ht_array_reserve(&world->scratch, bytes, 1) ? world->scratch.items : NULL;
}

// Returns the number of pairs. The results, as words, are the addresses of the pairs, the old pairs and the
// impacts, and the number and size of those.
HT_EXPORT(world_step) int ht_export_world_step(World* world) {
  Status status = ht_step(world);
  uintptr_t words[] = {(uintptr_t)world->pairs.items, (uintptr_t)world->old_pairs.items,
                       (uintptr_t)world->impacts.items, world->impacts.count, sizeof(Impact)};
  memcpy(ht_results, words, sizeof words);
  return status == HT_OK ? (int)world->pairs.count : -(int)status;
}

// Returns the number of events, and leaves their address in the first word of the results.
HT_EXPORT(world_events) int ht_export_world_events(World* world) {
  if (!ht_find_events(world)) return -HT_OUT_OF_MEMORY;
  memcpy(ht_results, (const void*)&world->events.items, sizeof(void*));
  return (int)world->events.count;
}
