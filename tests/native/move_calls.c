// Moves that collide.
#include "program.h"

static bool is_free(const Program* program, const Record* body) {
  for (const Record* other = program->bodies; other < program->bodies + BODY_IDS; other++) {
    if (other == body || !is_present(other) || (other->options.flags & HT_SENSOR)) continue;
    if (length(other->options.one_way) > 0 || !layers_meet(body, other) || same_group(body, other)) continue;
    HtPairInput pair = {.a = body->shape, .pose_a = body->pose, .b = other->shape, .pose_b = other->pose};
    if (hittest_overlaps(&pair)) return false;
  }
  return true;
}

static HtMoveInput choose_input(Choices* choices) {
  static const double SLOPES[] = {0.7853981633974483, 0, 1.2, 1.5707963267948966},
                      TURNS[] = {0, 0, 0.02, -0.4};
  HtMoveInput input = {.response = (HtResponse)(choose(choices, 6) % (HT_PUSH + 1))};
  input.move = choose_vec(choices);
  input.up = choose_direction(choices);
  input.own_up = true;
  input.restitution = 1 - choose(choices, 3) * 0.5;
  input.friction = choose(choices, 2) * 0.3;
  input.rest_speed = choose(choices, 2);
  input.max_slope = SLOPES[choose(choices, 4)];
  input.step_height = choose(choices, 2) ? choose_size(choices) : 0;
  input.snap = choose(choices, 2) ? choose_size(choices) : 0;
  int options = choose(choices, 64);
  input.nudge = options & 1 ? choose_size(choices) : 0;
  input.pushes = options & 2 ? UINT32_MAX : 0;
  input.drop_through = options & 4;
  input.keep_speed = options & 8;
  input.turn = input.response == HT_PUSH ? TURNS[options >> 4] : 0;
  return input;
}

// Returns whether the body was stuck.
static bool move_alone(Program* program, uint32_t id, const HtMoveInput* input, const HtFilter* filter) {
  HtMovement movement;
  CHECK(note(program, RETRY(program, hittest_world_move(program->world, id, input, filter, &movement))) ==
        HT_OK);
  note_vec(program, movement.velocity);
  note(program, (int)movement.crushed_count);
  for (uint32_t i = 0; i < movement.hit_count; i++)
    note_touch(program, &movement.hits[i].hit.touch, movement.hits[i].hit.time);
  return movement.stuck;
}

static bool move_in_bulk(Program* program, uint32_t id, const HtMoveInput* input, const HtFilter* filter) {
  uint32_t ids[] = {id, program->ids};
  HtVec moves[] = {input->move, input->move};
  uint8_t flags[2];
  HtMoveBatch batch = {
      .ids = ids, .moves = moves, .flags = flags, .count = 2, .doubles = true, .own_layers = true};
  // The second id is no body's, so nothing moves.
  CHECK(hittest_world_move_many(program->world, &batch, input, filter) == 1);
  batch.count = 1;
  CHECK(note(program, RETRY(program, hittest_world_move_many(program->world, &batch, input, filter))) == 1);
  note_vec(program, moves[0]);
  return note(program, flags[0]) & HT_STUCK;
}

// The records know only straight sweeps. So a step follows the trails unchecked, or else they are dropped.
static void forget_trails(Program* program) {
  bool steps = choose(&program->choices, 2);
  if (steps) CHECK(note(program, RETRY(program, hittest_world_step(program->world))) >= 0);
  for (uint32_t id = 0; id < program->ids; id++) {
    Record* body = program->bodies + id;
    if (!body->shape || !(steps || (body->options.flags & (HT_FAST | HT_TURNING)))) continue;
    if (!steps) CHECK(RETRY(program, hittest_body_teleport(program->world, id)) == HT_OK);
    body->start = body->pose.position;
  }
}

void move_and_collide(Program* program, uint32_t id) {
  Record* body = program->bodies + id;
  HtMoveInput input = choose_input(&program->choices);
  HtVec goal = plus(body->pose.position, input.move);
  if (fmax(fabs(goal.x), fabs(goal.y)) > HT_MAX_COORDINATE) return;

  HtFilter filter = {.layers = body->options.collides_with};
  bool checks = is_predictable(program) && (body->options.flags & (HT_ENABLED | HT_SENSOR)) == HT_ENABLED;
  bool fits = note(program, hittest_world_fits(program->world, id, NULL, NULL, &filter));
  if (checks) CHECK(fits == is_free(program, body));
  bool stuck = (choose(&program->choices, 4) ? move_alone : move_in_bulk)(program, id, &input, &filter);
  // A push moves other bodies too.
  read_positions(program);
  if (input.turn != 0) CHECK(hittest_body_get_pose(program->world, id, &body->pose) == HT_OK);
  forget_trails(program);
  if (checks && input.response != HT_PUSH) CHECK(stuck ? !fits : is_free(program, body));
}
