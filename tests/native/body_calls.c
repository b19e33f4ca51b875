// Calls that add, change, place and remove bodies. Each is mirrored in the program's records.
#include "program.h"

static HtBodyOptions choose_options(Choices* choices) {
  static const uint32_t FLAGS[] = {0,          0,
                                   0,          HT_STATIC,
                                   HT_STATIC,  HT_FAST,
                                   HT_SENSOR,  HT_STATIC | HT_FAST,
                                   HT_TURNING, HT_STATIC | HT_TURNING};
  HtBodyOptions options = {.flags = FLAGS[choose(choices, sizeof FLAGS / sizeof *FLAGS)]};
  if (choose(choices, 8) < 7) options.flags |= HT_ENABLED;
  options.layer = choose_layers(choices);
  options.collides_with = choose_layers(choices);
  if (choose(choices, 6) == 5) options.one_way = choose_direction(choices);
  static const double WEIGHTS[] = {0, 0, 0, 1, 0.25, 40, 5e-324, INFINITY}, GROUPS[] = {0, 0, 0, 0, 1, -2};
  options.weight = WEIGHTS[choose(choices, sizeof WEIGHTS / sizeof *WEIGHTS)];
  options.group = GROUPS[choose(choices, sizeof GROUPS / sizeof *GROUPS)];
  return options;
}

static void set_options(Program* program, uint32_t id) {
  Record* body = program->bodies + id;
  HtBodyOptions options = choose_options(&program->choices);
  if (options.flags & ~body->options.flags & HT_ENABLED) body->start = body->pose.position;
  body->options = options;
  CHECK(RETRY(program, hittest_body_set_options(program->world, id, &options)) == HT_OK);
}

static void add(Program* program, uint32_t unused) {
  (void)unused;
  if (program->ids == BODY_IDS) return;
  Record body = {.shape = choose_shape(program)};
  body.pose = choose_pose(&program->choices);
  body.start = body.pose.position;
  body.options = choose_options(&program->choices);
  int id =
      note(program, RETRY(program, hittest_world_add(program->world, body.shape, &body.pose, &body.options)));
  if (id < 0) return;
  CHECK((uint32_t)id <= program->ids && !program->bodies[id].shape);
  program->ids += (uint32_t)id == program->ids;
  program->bodies[id] = body;
}

static void drop(Program* program, uint32_t id) {
  CHECK(hittest_world_remove(program->world, id) == HT_OK);
  program->bodies[id].shape = NULL;
}

static void reshape(Program* program, uint32_t id) {
  HtShape* shape = choose_shape(program);
  if (hittest_body_set_shape(program->world, id, shape) == HT_OK) program->bodies[id].shape = shape;
}

static void repose(Program* program, uint32_t id) {
  HtPose pose = choose_pose(&program->choices);
  if (RETRY(program, hittest_body_set_pose(program->world, id, &pose)) < 0) return;
  program->bodies[id].pose = pose;
}

static void teleport(Program* program, uint32_t id) {
  if (choose(&program->choices, 2)) repose(program, id);
  CHECK(hittest_body_teleport(program->world, id) == HT_OK);
  program->bodies[id].start = program->bodies[id].pose.position;
}

static void turn_by(Program* program, uint32_t id) {
  double before = hittest_body_rotation(program->world, id), angle = choose_number(&program->choices);
  CHECK(hittest_body_turn_by(program->world, id, NAN) == HT_BAD_ARGUMENT);
  CHECK(hittest_body_turn_by(program->world, id, angle) == HT_OK);
  CHECK(hittest_body_rotation(program->world, id) == before + angle);
  CHECK(hittest_body_get_pose(program->world, id, &program->bodies[id].pose) == HT_OK);
}

static void place(Program* program, uint32_t id) {
  HtVec to = choose_vec(&program->choices);
  CHECK(hittest_body_set_position(program->world, id, to.x, to.y) == HT_OK);
  program->bodies[id].pose.position = to;
}

// This call checks its own numbers.
static void place_turned(Program* program, uint32_t id) {
  HtVec to = choose_vec(&program->choices);
  double rotation = choose_number(&program->choices);
  CHECK(hittest_body_set_rigid(program->world, id, to.x, to.y, rotation) == HT_OK);
  CHECK(hittest_body_set_rigid(program->world, id, 0, NAN, 0) == HT_BAD_ARGUMENT);
  CHECK(hittest_body_set_rigid(program->world, id, 0, 0, INFINITY) == HT_BAD_ARGUMENT);
  program->bodies[id].pose =
      (HtPose){.position = to, .type = HT_PLACEMENT, .rotation = rotation, .scale = {1, 1}};
}

// The second id may be no body's, and then the first does not move either.
static void place_in_bulk(Program* program, uint32_t id) {
  const uint32_t ids[] = {id, choose(&program->choices, 12)};
  HtVec to[2];
  for (int i = 0; i < 2; i++) to[i] = choose_vec(&program->choices);
  uint32_t moved = hittest_world_set_positions(program->world, ids, to, true, 2);
  CHECK(moved == (program->bodies[ids[1]].shape ? 2 : 1));
  for (int i = 0; i < 2 && moved == 2; i++) program->bodies[ids[i]].pose.position = to[i];
}

void read_positions(Program* program) {
  for (uint32_t id = 0; id < program->ids; id++) {
    if (!program->bodies[id].shape) continue;
    HtVec position = hittest_world_positions(program->world)[id];
    CHECK(isfinite(position.x + position.y));
    note_vec(program, position);
    program->bodies[id].pose.position = position;
  }
}

// The core checks every id itself.
static void check_refusals(HtWorld* world, uint32_t id, HtShape* shape) {
  HtPose pose = {0};
  HtContact contact;
  HtMovement movement;
  const int statuses[] = {hittest_world_remove(world, id),
                          hittest_body_set_options(world, id, &(HtBodyOptions){0}),
                          hittest_body_set_shape(world, id, shape),
                          hittest_body_set_pose(world, id, &pose),
                          hittest_body_teleport(world, id),
                          hittest_body_turn_by(world, id, 0),
                          hittest_body_set_position(world, id, 0, 0),
                          hittest_body_set_rigid(world, id, 0, 0, 0),
                          hittest_body_get_pose(world, id, &pose),
                          hittest_world_contact(world, id, id, &contact),
                          hittest_world_move(world, id, &(HtMoveInput){0}, &(HtFilter){0}, &movement)};
  for (size_t i = 0; i < sizeof statuses / sizeof(int); i++) CHECK(statuses[i] == HT_BAD_ARGUMENT);
}

void change_world(Program* program) {
  static void (*const CHANGES[])(Program*, uint32_t) = {
      add,     add,   drop,         set_options,   reshape,          repose,          teleport,
      turn_by, place, place_turned, place_in_bulk, move_and_collide, move_and_collide};
  uint32_t id = choose_id(program);
  if (id < BODY_IDS && program->bodies[id].shape) {
    CHANGES[choose(&program->choices, sizeof CHANGES / sizeof *CHANGES)](program, id);
  } else {
    check_refusals(program->world, id, program->shapes[0].handle);
    check_refusals(program->world, UINT32_MAX - id, program->shapes[0].handle);
    add(program, id);
  }
}
