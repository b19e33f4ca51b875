// Moves that collide.
#include "program.h"

static void check_is_free(const Program* program, const Record* body) {
  for (const Record* other = program->bodies; other < program->bodies + BODY_IDS; other++) {
    if (other == body || !is_present(other) || (other->options.flags & HT_SENSOR)) continue;
    if (length(other->options.one_way) > 0 || !layers_meet(body, other)) continue;
    CHECK(hittest_overlaps(&(HtPairInput){
              .a = body->shape, .pose_a = body->pose, .b = other->shape, .pose_b = other->pose}) == 0);
  }
}

void move_and_collide(Program* program, uint32_t id) {
  static const double SLOPES[] = {0.7853981633974483, 0, 1.2, 1.5707963267948966};
  Choices* choices = &program->choices;
  Record* body = program->bodies + id;
  HtMoveInput input = {.response = (HtResponse)(choose(choices, 6) % (HT_PUSH + 1))};
  input.move = choose_vec(choices);
  input.up = choose_direction(choices);
  input.max_slope = SLOPES[choose(choices, 4)];
  input.step_height = choose(choices, 2) ? choose_size(choices) : 0;
  input.snap = choose(choices, 2) ? choose_size(choices) : 0;
  HtVec goal = plus(body->pose.position, input.move);
  if (fmax(fabs(goal.x), fabs(goal.y)) > HT_MAX_COORDINATE) return;

  HtFilter filter = {.layers = body->options.collides_with};
  HtMovement movement;
  CHECK(note(program, RETRY(program, hittest_world_move(program->world, id, &input, &filter, &movement))) ==
        HT_OK);
  note_vec(program, movement.velocity);
  note(program, (int)movement.crushed_count);
  for (uint32_t i = 0; i < movement.hit_count; i++)
    note_touch(program, &movement.hits[i].hit.touch, movement.hits[i].hit.time);
  // A push moves other bodies too.
  read_positions(program);
  body->start = body->pose.position;
  bool is_blocked =
      input.response != HT_PUSH && (body->options.flags & (HT_ENABLED | HT_SENSOR)) == HT_ENABLED;
  if (is_blocked && is_predictable(program)) check_is_free(program, body);
}
