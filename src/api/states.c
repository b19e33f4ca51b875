// The public calls that save a world's state: as a snapshot, a checksum or bytes.
#include "bytes/shapes.h"
#include "world/bodies/rotation.h"
#include "world/state/checksum.h"
#include "world/state/snapshot.h"
#include "world/state/state.h"

HtSnapshot* hittest_snapshot(void) { return ht_allocate_zeroed(1, sizeof(Snapshot)); }

void hittest_snapshot_free(HtSnapshot* snapshot) {
  ht_snapshot_clear(snapshot);
  ht_release(snapshot);
}

HtStatus hittest_world_save(HtWorld* world, HtSnapshot* snapshot) {
  return ht_take_snapshot(world, snapshot) ? HT_OK : HT_OUT_OF_MEMORY;
}

HtStatus hittest_world_restore(HtWorld* world, const HtSnapshot* snapshot) {
  if (snapshot->state.count == 0) return HT_BAD_ARGUMENT;
  return ht_restore(world, snapshot) ? HT_OK : HT_OUT_OF_MEMORY;
}

HtStatus hittest_world_checksum(HtWorld* world, uint32_t* checksum) {
  return ht_checksum(world, checksum) ? HT_OK : HT_OUT_OF_MEMORY;
}

typedef struct {
  Writer writer;
  ShapeTable table;
} Storing;

static uint32_t store_shape(Shape* shape, void* context) {
  shape = ht_original(shape);
  Storing* storing = context;
  return ht_put_shape(&storing->writer, &storing->table, shape);
}

int hittest_world_to_bytes(HtWorld* world, uint8_t** bytes) {
  Storing storing = {.writer = ht_begin_writing(HT_CONTENT_WORLD)};
  Writer* writer = &storing.writer;
  uint32_t length = 0;
  if (!ht_write_state(world, &(Writing){.name = store_shape, .context = &storing, .with_told = true},
                      &length))
    ht_keep_status(&writer->status, HT_OUT_OF_MEMORY);
  ht_end_table(writer);
  ht_table_free(&storing.table);
  const uint32_t* words = world->scratch.items;
  for (uint32_t i = 0; i < length / 4 && writer->status == HT_OK; i++) ht_put(writer, words[i], 4);
  return ht_end_writing(writer, bytes);
}

static Status read_world(const State* state, World** made) {
  World* world = ht_world(false, (Vec){0, 0});
  if (!world) return HT_OUT_OF_MEMORY;
  Status status = ht_world_keep_extras(world) ? ht_reserve_state(world, state) : HT_OUT_OF_MEMORY;
  if (status == HT_OK) status = ht_read_state(world, state);
  if (status == HT_OK && !ht_state_is_consistent(world)) status = HT_DAMAGED_BYTES;
  if (status == HT_OK)
    *made = world;
  else
    ht_world_free(world);
  return status;
}

HtStatus hittest_world_from_bytes(const uint8_t* bytes, uint32_t length, HtWorld** made) {
  Reader reader = ht_begin_reading(bytes, length, HT_CONTENT_WORLD);
  Array shapes = {0};
  ht_get_table(&reader, &shapes);
  Status status = reader.status;
  if (status == HT_OK) {
    State state = {.bytes = reader.next,
                   .length = (size_t)(reader.end - reader.next),
                   .shapes = shapes,
                   .version = reader.version};
    status = read_world(&state, made);
  }
  ht_release_shapes(&shapes);
  return status;
}

bool hittest_world_describe_id(const HtWorld* world, uint32_t id, HtBodyInfo* info) {
  if (id >= world->issued) return false;
  uint32_t flags = world->flags[id];
  const Body* body = world->body + id;
  const Extras* extras = ht_extras(world, id);
  *info = (HtBodyInfo){.options = {.one_way = {extras->one_way.x, extras->one_way.y},
                                   .weight = extras->weight,
                                   .group = extras->group,
                                   .flags = flags & HT_OPTIONS,
                                   .layer = body->layer,
                                   .collides_with = world->proxy[id].collides_with},
                       .rotation = ht_body_rotation(world, id),
                       .shape = body->shape ? ht_original(body->shape) : NULL,
                       .live = flags & HT_LIVE,
                       .added = flags & HT_ADDED,
                       .disabled = flags & HT_DISABLED,
                       .removed = flags & HT_REMOVED};
  return true;
}
