// The public calls that make worlds, and add, change and remove their bodies.
#include "world/bodies/bodies.h"

#include "api/convert.h"
#include "base/limits.h"
#include "world/bodies/bulk.h"
#include "world/bodies/rotation.h"
#include "world/state/backdrop.h"

HtWorld* hittest_world(bool touching, double up_x, double up_y) {
  return ht_world(touching, (Vec){up_x, up_y} + 0.0);
}
void hittest_world_free(HtWorld* world) {
  ht_use_backdrop(world, NULL);
  ht_world_free(world);
}
uint32_t hittest_world_size(const HtWorld* world) { return world->size; }
const HtVec* hittest_world_positions(const HtWorld* world) { return (const HtVec*)world->position; }

static Factors factors_of(const HtPose* pose) {
  if (pose->type == HT_POSITION) return (Factors){.scale = {1, 1}};
  if (pose->type == HT_MATRIX) return (Factors){.scale = {NAN, NAN}, .rotation = NAN};
  return (Factors){.scale = ht_read_vec(&pose->scale), .rotation = pose->rotation};
}

int hittest_world_add(HtWorld* world, HtShape* shape, const HtPose* pose, const HtBodyOptions* options) {
  Matrix matrix = ht_read_pose(pose);
  Factors factors = factors_of(pose);
  if ((!ht_both(factors.scale == 1) || ht_extra_flags(options) || ht_has_one_way_tiles(shape)) &&
      !ht_world_keep_extras(world))
    return HT_OUT_OF_MEMORY;
  uint32_t id;
  Status status = ht_body_add(world, shape, &matrix, &id);
  if (status != HT_OK) return status;
  if (world->extras) world->extras[id].scale = factors.scale;
  world->body[id].rotation = factors.rotation;
  ht_body_set_options(world, id, options);
  return (int)id;
}

HtStatus hittest_world_remove(HtWorld* world, uint32_t id) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  ht_body_remove(world, id);
  return HT_OK;
}

uint32_t hittest_world_set_positions(HtWorld* world, const uint32_t* ids, const void* xy, bool doubles,
                                     uint32_t count) {
  return ht_set_positions(world, ids, xy, doubles, count);
}

uint32_t hittest_world_set_poses(HtWorld* world, const uint32_t* ids, const void* poses, bool doubles,
                                 uint32_t count) {
  return ht_set_poses(world, ids, poses, doubles, count);
}

uint32_t hittest_world_get_positions(const HtWorld* world, const uint32_t* ids, void* xy, bool doubles,
                                     uint32_t count) {
  return ht_get_positions(world, ids, xy, doubles, count);
}

double hittest_body_rotation(const HtWorld* world, uint32_t id) {
  return ht_is_body(world, id) ? ht_body_rotation(world, id) + 0.0 : NAN;
}

HtStatus hittest_body_get_pose(const HtWorld* world, uint32_t id, HtPose* pose) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  pose->type = HT_BODY_POSE;
  pose->rotation = world->body[id].rotation;
  *(Vec*)&pose->scale = ht_extras(world, id)->scale;
  ht_write_vec(&pose->position, world->position[id]);
  *(Vec*)&pose->x_axis = world->body[id].x_axis;
  *(Vec*)&pose->y_axis = world->body[id].y_axis;
  return HT_OK;
}

HtStatus hittest_body_set_options(HtWorld* world, uint32_t id, const HtBodyOptions* options) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  if (ht_extra_flags(options) && !ht_world_keep_extras(world)) return HT_OUT_OF_MEMORY;
  ht_body_set_options(world, id, options);
  return HT_OK;
}

HtStatus hittest_body_set_shape(HtWorld* world, uint32_t id, HtShape* shape) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  if (ht_has_one_way_tiles(shape) && !ht_world_keep_extras(world)) return HT_OUT_OF_MEMORY;
  Matrix matrix = ht_body_matrix(world, id);
  ht_body_place(world, id, shape, &matrix);
  return HT_OK;
}

HtStatus hittest_body_set_pose(HtWorld* world, uint32_t id, const HtPose* pose) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  Matrix matrix = ht_read_pose(pose);
  Factors factors = factors_of(pose);
  if (!ht_both(factors.scale == 1) && !ht_world_keep_extras(world)) return HT_OUT_OF_MEMORY;
  ht_body_set_pose(world, id, &matrix, factors);
  return HT_OK;
}

HtStatus hittest_body_teleport(HtWorld* world, uint32_t id) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  ht_body_teleport(world, id);
  return HT_OK;
}

HtStatus hittest_body_turn_by(HtWorld* world, uint32_t id, double angle) {
  if (!ht_is_body(world, id) || !isfinite(ht_body_rotation(world, id) + angle)) return HT_BAD_ARGUMENT;
  ht_body_turn(world, id, angle);
  return HT_OK;
}

HtStatus hittest_body_set_position(HtWorld* world, uint32_t id, double x, double y) {
  if (!ht_is_body(world, id) || !ht_is_position((Vec){x, y})) return HT_BAD_ARGUMENT;
  ht_body_move(world, id, (Vec){x, y});
  return HT_OK;
}

HtStatus hittest_body_set_rigid(HtWorld* world, uint32_t id, double x, double y, double rotation) {
  if (!ht_is_body(world, id) || !ht_is_position((Vec){x, y}) || !(fabs(rotation) < INFINITY))
    return HT_BAD_ARGUMENT;
  Matrix matrix = ht_rigid((Vec){x, y}, rotation);
  ht_body_set_pose(world, id, &matrix, (Factors){.scale = {1, 1}, .rotation = rotation});
  return HT_OK;
}

#ifdef HT_CHECKED
void hittest_validate_world(const HtWorld* world) { ht_validate_world(world); }
#endif
