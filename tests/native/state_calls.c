// Snapshots, checksums and worlds as bytes.
#include <stdlib.h>

#include "program.h"

// A snapshot, and what the program knew when it was taken.
typedef struct Saved {
  HtSnapshot* snapshot;
  Record bodies[BODY_IDS];
  uint32_t ids, checksum;
} Saved;

static uint32_t checksum_of(Program* program, HtWorld* world) {
  uint32_t checksum = 0;
  CHECK(RETRY(program, hittest_world_checksum(world, &checksum)) == HT_OK);
  return checksum;
}

static int make_snapshot(Saved* saved) {
  return (saved->snapshot = hittest_snapshot()) ? HT_OK : HT_OUT_OF_MEMORY;
}

static void save(Program* program, Saved** place) {
  if (!*place) {
    CHECK((*place = malloc(sizeof(Saved))) != NULL);
    CHECK(RETRY(program, make_snapshot(*place)) == HT_OK);
  }
  Saved* saved = *place;
  CHECK(RETRY(program, hittest_world_save(program->world, saved->snapshot)) == HT_OK);
  memcpy(saved->bodies, program->bodies, sizeof saved->bodies);
  saved->ids = program->ids;
  saved->checksum = (uint32_t)note(program, (int)checksum_of(program, program->world));
}

// The brute-force checks of later calls then hold the world to the records of that moment.
static void restore(Program* program, Saved** place) {
  const Saved* saved = *place;
  if (!saved) return;
  CHECK(note(program, RETRY(program, hittest_world_restore(program->world, saved->snapshot))) == HT_OK);
  memcpy(program->bodies, saved->bodies, sizeof saved->bodies);
  program->ids = saved->ids;
  CHECK(checksum_of(program, program->world) == saved->checksum);
}

static void forget(Program* program, Saved** place) {
  (void)program;
  if (*place) hittest_snapshot_free((*place)->snapshot);
  free(*place);
  *place = NULL;
}

// A world that is read back has the same checksum, now and after a step of both.
static void copy(Program* program, Saved** unused) {
  (void)unused;
  uint8_t* bytes = NULL;
  HtWorld* twin = NULL;
  int length = note(program, RETRY(program, hittest_world_to_bytes(program->world, &bytes)));
  CHECK(length > 0 && RETRY(program, hittest_world_from_bytes(bytes, length, &twin)) == HT_OK);
  hittest_free(bytes);
  hittest_validate_world(twin);
  CHECK(checksum_of(program, twin) == checksum_of(program, program->world));
  step_world(program);
  CHECK(RETRY(program, hittest_world_step(twin)) == (int)hittest_world_pair_count(program->world));
  for (uint32_t i = 0; i < hittest_world_pair_count(twin); i++) {
    HtPair own = hittest_world_pairs(twin)[i], theirs = hittest_world_pairs(program->world)[i];
    CHECK(own.a == theirs.a && own.b == theirs.b);
  }
  hittest_world_free(twin);
}

void use_state(Program* program) {
  static void (*const USES[])(Program*, Saved**) = {save, save, restore, restore, forget, copy};
  Saved** place = program->saved + choose(&program->choices, SNAPSHOTS);
  USES[choose(&program->choices, sizeof USES / sizeof *USES)](program, place);
}

void release_snapshots(Program* program) {
  for (int i = 0; i < SNAPSHOTS; i++) forget(program, program->saved + i);
}
