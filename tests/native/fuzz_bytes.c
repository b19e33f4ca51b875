// The libFuzzer target for the stored format. It makes an input's length and checksum right, so that damage
// reaches the reader, and then uses whatever the reader accepts.
#include <stdlib.h>

#include "program.h"

// The envelope, from docs/format.md.
enum { LENGTH_AT = 8, CRC_SIZE = 4, SHORTEST = 16 };

static uint32_t crc32(const uint8_t* bytes, size_t size) {
  uint32_t crc = UINT32_MAX;
  for (size_t i = 0; i < size; i++) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

static void use_shape(HtShape* shape) {
  hittest_validate_shape(shape);
  HtRect bounds;
  HtHit hit;
  hittest_shape_bounds(shape, &(HtPose){0}, &bounds);
  hittest_raycast(shape, &(HtPose){0}, &(HtRay){.from = {-9, -7}, .to = {90, 50}}, &hit);
  hittest_shape_release(shape);
}

static void use_world(HtWorld* world) {
  hittest_validate_world(world);
  uint32_t before = 0, after = 1;
  HtSnapshot* snapshot = hittest_snapshot();
  CHECK(hittest_world_checksum(world, &before) == HT_OK && hittest_world_save(world, snapshot) == HT_OK);
  HtHit hit;
  for (uint32_t i = 0; i < hittest_world_pair_count(world); i++) {
    hittest_world_impact(world, hittest_world_pairs(world)[i].a, hittest_world_pairs(world)[i].b, &hit);
    hittest_world_report_event(world, i, false);
  }
  HtFilter all = {.layers = UINT32_MAX};
  HtMovement movement;
  hittest_world_raycast(world, &(HtRay){.from = {-9, -7}, .to = {90, 50}}, &all, &hit);
  hittest_world_move(world, 2, &(HtMoveInput){.move = {3, 4}, .up = {0, -1}, .max_slope = 1}, &all,
                     &movement);
  hittest_world_remove(world, 1);
  CHECK(hittest_world_step(world) >= 0);
  hittest_validate_world(world);
  CHECK(hittest_world_restore(world, snapshot) == HT_OK && hittest_world_checksum(world, &after) == HT_OK);
  CHECK(before == after);
  hittest_validate_world(world);
  hittest_snapshot_free(snapshot);
  hittest_world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t* given, size_t size) {
  if (size < SHORTEST) return 0;
  uint8_t* bytes = memcpy(malloc(size), given, size);
  uint32_t length = (uint32_t)size;
  memcpy(bytes + LENGTH_AT, &length, sizeof length);
  uint32_t crc = crc32(bytes, size - CRC_SIZE);
  memcpy(bytes + size - CRC_SIZE, &crc, sizeof crc);
  HtShape* shape;
  HtWorld* world;
  if (hittest_shape_from_bytes(bytes, length, &shape) == HT_OK) use_shape(shape);
  if (hittest_world_from_bytes(bytes, length, &world) == HT_OK) use_world(world);
  free(bytes);
  CHECK(hittest_bytes_in_use() == 0);
  return 0;
}
