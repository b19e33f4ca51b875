// Calls that add, change, move and remove bodies. Each is mirrored in the program's records.
#include <string.h>

#include "program.h"

static void choose_options(Program* program, uint32_t id) {
  static const uint32_t OPTIONS[] = {0, 0, 0, HT_STATIC, HT_STATIC, HT_FAST, HT_SENSOR, HT_STATIC | HT_FAST};
  Choices* choices = &program->choices;
  Record* body = program->bodies + id;
  uint32_t options = OPTIONS[choose(choices, 8)];
  if (choose(choices, 8) < 7) options |= HT_ENABLED;
  if (options & ~body->options & HT_ENABLED) body->start = position_of(&body->pose);
  body->options = options;
  body->layer = choose_layers(choices);
  body->collides_with = choose_layers(choices);
  body->one_way = choose(choices, 6) == 5 ? choose_direction(choices) : (Vec){0, 0};
  CHECK(ht_export_body_options(program->world, id, options, body->layer, body->collides_with,
                               NUMBERS(body->one_way)) == 0);
}

static void add(Program* program, uint32_t unused) {
  (void)unused;
  if (program->world->ids == BODY_IDS) return;
  Shape* shape = choose_shape(program);
  Pose pose = choose_pose(&program->choices);
  int id = note(program, RETRY(program, ht_export_body_add(program->world, shape, pose.numbers)));
  if (id < 0) return;
  CHECK(!program->bodies[id].shape);
  program->bodies[id] = (Record){.shape = shape, .pose = pose};
  choose_options(program, id);
}

static void drop(Program* program, uint32_t id) {
  CHECK(ht_export_body_remove(program->world, id) == 0);
  program->bodies[id].shape = NULL;
}

static void reshape(Program* program, uint32_t id) {
  Shape* shape = choose_shape(program);
  if (ht_export_body_shape(program->world, id, shape) == 0) program->bodies[id].shape = shape;
}

static void repose(Program* program, uint32_t id) {
  Pose pose = choose_pose(&program->choices);
  int teleport = choose(&program->choices, 2);
  if (ht_export_body_pose(program->world, id, pose.numbers, teleport) < 0) return;
  program->bodies[id].pose = pose;
  if (teleport) program->bodies[id].start = position_of(&pose);
}

static void place(Program* program, uint32_t id) {
  Vec to = choose_vec(&program->choices);
  CHECK(ht_export_body_move(program->world, id, to.x, to.y) == 0);
  program->bodies[id].pose = placed_at(program->bodies[id].pose, to);
}

// This export checks its own numbers.
static void place_turned(Program* program, uint32_t id) {
  Vec to = choose_vec(&program->choices);
  double rotation = choose_number(&program->choices);
  CHECK(ht_export_body_place(program->world, id, to.x, to.y, rotation) == 0);
  CHECK(ht_export_body_place(program->world, id, 0, NAN, 0) == -HT_BAD_ARGUMENT);
  CHECK(ht_export_body_place(program->world, id, 0, 0, INFINITY) == -HT_BAD_ARGUMENT);
  program->bodies[id].pose = (Pose){{to.x, to.y, HT_PLACEMENT, rotation, 1, 1}};
}

static int place_through_buffer(World* world, const uint32_t ids[2], const Vec to[2]) {
  Vec* buffer = ht_export_world_buffer(world, 2 * sizeof(Vec));
  if (!buffer) return -HT_OUT_OF_MEMORY;
  return ht_export_bodies_move(world, ids, memcpy(buffer, to, 2 * sizeof(Vec)), 2, true);
}

// The second id may be no body's, and then the first does not move either.
static void place_in_bulk(Program* program, uint32_t id) {
  const uint32_t ids[] = {id, choose(&program->choices, 12)};
  Vec to[2];
  for (int i = 0; i < 2; i++) to[i] = choose_vec(&program->choices);
  int moved = RETRY(program, place_through_buffer(program->world, ids, to));
  CHECK(moved == (program->bodies[ids[1]].shape ? 2 : 1));
  for (int i = 0; i < 2 && moved == 2; i++)
    program->bodies[ids[i]].pose = placed_at(program->bodies[ids[i]].pose, to[i]);
}

static void check_is_free(const Program* program, const Record* body) {
  for (const Record* other = program->bodies; other < program->bodies + BODY_IDS; other++) {
    if (!other->shape || other == body || (other->options & (HT_ENABLED | HT_SENSOR)) != HT_ENABLED) continue;
    if (!ht_is_zero(other->one_way) || !(other->layer & body->collides_with) ||
        !(body->layer & other->collides_with))
      continue;
    Arguments in = {.a = body->pose, .b = other->pose};
    CHECK(ht_export_overlaps(body->shape, other->shape, NUMBERS(in), false) == 0);
  }
}

// A push moves other bodies too.
static void read_positions(Program* program) {
  for (uint32_t id = 0; id < BODY_IDS; id++) {
    Pose now;
    if (ht_export_body_read(program->world, id, now.numbers) < 0) continue;
    CHECK(isfinite(now.numbers[0] + now.numbers[1]));
    note_results(program, now.numbers, 2);
    program->bodies[id].pose = placed_at(program->bodies[id].pose, position_of(&now));
  }
}

static void move_and_collide(Program* program, uint32_t id) {
  static const double SLOPES[] = {0.7853981633974483, 0, 1.2, 1.5707963267948966};
  Choices* choices = &program->choices;
  Record* body = program->bodies + id;
  int response = choose(choices, 6) % (HT_PUSH + 1);
  double in[7];
  ht_write_vec(in, choose_vec(choices));
  ht_write_vec(in + 2, choose_direction(choices));
  in[4] = SLOPES[choose(choices, 4)];
  for (int i = 5; i < 7; i++) in[i] = choose(choices, 2) ? choose_size(choices) : 0;
  if (ht_magnitude(position_of(&body->pose) + ht_read_vec(in)) > HT_MAX_COORDINATE) return;

  int count = note(
      program, RETRY(program, ht_export_world_move(program->world, id, in, body->collides_with, response)));
  CHECK(count >= 0);
  note_results(program, ht_results + 1, 2);
  const double* hit = ht_export_window();
  for (int i = 0; i < count && response != HT_PUSH; i++, hit += HT_HIT_SIZE) note_hit(program, hit);
  read_positions(program);
  body->start = position_of(&body->pose);
  bool is_blocked = response != HT_PUSH && (body->options & (HT_ENABLED | HT_SENSOR)) == HT_ENABLED;
  if (is_blocked && !choices->extreme && !program->tile_options) check_is_free(program, body);
}

// The core checks every id itself.
static void check_refusals(World* world, uint32_t id, Shape* shape) {
  double in[HT_POSE_SIZE] = {0};
  const int statuses[] = {
      ht_export_body_remove(world, id),       ht_export_body_options(world, id, 1, 1, 1, in),
      ht_export_body_shape(world, id, shape), ht_export_body_pose(world, id, in, 0),
      ht_export_body_move(world, id, 0, 0),   ht_export_body_place(world, id, 0, 0, 0),
      ht_export_body_read(world, id, in),     ht_export_body_ignore(world, id, 1),
      ht_export_world_contact(world, id, id), ht_export_world_move(world, id, in, 1, 0)};
  for (size_t i = 0; i < sizeof statuses / sizeof(int); i++) CHECK(statuses[i] == -HT_BAD_ARGUMENT);
}

void change_world(Program* program) {
  static void (*const CHANGES[])(Program*, uint32_t) = {
      add,   add,          drop,          choose_options,   reshape,         repose,
      place, place_turned, place_in_bulk, move_and_collide, move_and_collide};
  uint32_t id = choose(&program->choices, (int)program->world->ids + 1);
  if (id < BODY_IDS && program->bodies[id].shape) {
    CHANGES[choose(&program->choices, sizeof CHANGES / sizeof *CHANGES)](program, id);
  } else {
    check_refusals(program->world, id, program->shapes[0]);
    check_refusals(program->world, UINT32_MAX - id, program->shapes[0]);
    add(program, id);
  }
}
