// Lookups in a world, checked against brute force over the program's records.
#include "program.h"

// Without a shape it is a point, or a ray.
typedef struct {
  HtSweepInput input;
  HtRay ray;
  HtFilter filter;
} Question;

static bool is_seen(const Program* program, const Question* question, uint32_t id) {
  const Record* body = program->bodies + id;
  return is_present(body) && id != question->filter.ignore[0] &&
         (body->options.layer & question->filter.layers) &&
         (question->filter.sensors || !(body->options.flags & HT_SENSOR));
}

static HtPairInput against(const Program* program, const Question* question, const Record* body) {
  return (HtPairInput){.a = question->input.shape,
                       .pose_a = question->input.pose,
                       .move_a = question->input.move,
                       .turn_a = question->input.turn,
                       .b = body->shape,
                       .pose_b = body->pose,
                       .touching = program->touching};
}

static void check_overlaps(Program* program, const Question* question, const uint32_t* found, int count) {
  const HtShape* shape = question->input.shape;
  if (count < 0 || !is_predictable(program)) return;
  int next = 0;
  for (uint32_t id = 0; id < BODY_IDS; id++) {
    if (!is_seen(program, question, id)) continue;
    const Record* body = program->bodies + id;
    HtPairInput input = against(program, question, body);
    if (shape ? hittest_overlaps(&input) : hittest_contains(body->shape, &body->pose, &question->ray.from)) {
      CHECK(next < count && found[next] == id);
      next++;
    }
  }
  CHECK(next == count);
  program->outcome.hits += count;
}

static void ask_overlaps(Program* program, const Question* question) {
  const HtShape* shape = question->input.shape;
  const uint32_t* found = NULL;
  int count =
      note(program, RETRY(program, shape ? hittest_world_query(program->world, shape, &question->input.pose,
                                                               &question->filter, &found)
                                         : hittest_world_pick(program->world, &question->ray.from,
                                                              &question->filter, &found)));
  check_overlaps(program, question, found, count);
}

// The body that the filter hides stands in for the question's shape and pose.
static void ask_overlaps_of_body(Program* program, const Question* question) {
  const uint32_t id = question->filter.ignore[0], *found = NULL;
  int count =
      note(program, RETRY(program, hittest_world_query_body(program->world, id, &question->filter, &found)));
  if (count < 0 || id >= BODY_IDS) return;
  Question own = *question;
  own.input.shape = program->bodies[id].shape;
  own.input.pose = program->bodies[id].pose;
  check_overlaps(program, &own, found, count);
}

// The time at which the question's shape or ray meets a body, or infinity.
static double time_to(const Program* program, const Question* question, uint32_t id) {
  if (!is_seen(program, question, id)) return INFINITY;
  const Record* body = program->bodies + id;
  HtPairInput input = against(program, question, body);
  HtHit hit;
  int found =
      input.a ? hittest_sweep(&input, &hit) : hittest_raycast(body->shape, &body->pose, &question->ray, &hit);
  return found > 0 ? hit.time : INFINITY;
}

// A point is also stopped where it grazes one body and touches another, before it would hit the first alone.
static bool is_pinch(const Program* program, const Question* question, const HtHit* hit) {
  if (hit->time >= time_to(program, question, hit->body) - 1e-6 || !is_seen(program, question, hit->body))
    return false;
  const uint32_t ignored[2] = {question->filter.ignore[0], hit->body};
  HtFilter others = question->filter;
  others.ignore = ignored;
  others.ignore_count = 2;
  HtRange range = {.centre = hit->touch.point, .radius = 1e-6};
  HtNearest nearest;
  return hittest_world_nearest(program->world, &range, &others, &nearest) > 0;
}

static void ask_first_hit(Program* program, const Question* question) {
  HtHit hit;
  int found =
      note(program, question->input.shape
                        ? hittest_world_sweep(program->world, &question->input, &question->filter, &hit)
                        : hittest_world_raycast(program->world, &question->ray, &question->filter, &hit));
  if (found > 0) note_touch(program, &hit.touch, hit.time);
  if (found < 0 || !is_predictable(program)) return;
  double earliest = INFINITY;
  for (uint32_t id = 0; id < BODY_IDS; id++) earliest = fmin(earliest, time_to(program, question, id));
  CHECK(found ? fabs(hit.time - earliest) < 1e-6 || (hit.time < earliest && is_pinch(program, question, &hit))
              : isinf(earliest));
  program->outcome.hits += found;
}

static void ask_all_hits(Program* program, const Question* question) {
  const HtHit* hits;
  int count =
      note(program,
           RETRY(program,
                 question->input.shape
                     ? hittest_world_sweep_all(program->world, &question->input, &question->filter, &hits)
                     : hittest_world_raycast_all(program->world, &question->ray, &question->filter, &hits)));
  for (int i = 0; i < count; i++) note_touch(program, &hits[i].touch, hits[i].time);
  if (!is_predictable(program)) return;
  CHECK(count >= 0 && count <= BODY_IDS);
  // The next lookup overwrites the list.
  HtHit kept[BODY_IDS];
  for (int i = 0; i < count; i++) kept[i] = hits[i];
  int alone = 0;
  for (uint32_t id = 0; id < BODY_IDS; id++) alone += !isinf(time_to(program, question, id));
  for (int i = 0; i < count; i++) {
    if (isinf(time_to(program, question, kept[i].body)))
      CHECK(is_pinch(program, question, kept + i));
    else
      alone--;
  }
  CHECK(alone == 0);
}

static void ask_sight(Program* program, const Question* question) {
  HtWorld* world = program->world;
  const HtFilter* filter = &question->filter;
  HtHit hit;
  int found = hittest_world_raycast(world, &question->ray, filter, &hit);
  CHECK(hittest_world_line_of_sight(world, &question->ray, filter) == !found);
  double time = 0;
  HtRayBatch batch = {
      .rays = &question->ray, .times = &time, .count = 1, .double_rays = true, .double_times = true};
  int hits = hittest_world_raycast_many(world, &batch, filter);
  CHECK(hits == HT_BAD_ARGUMENT || (hits == found && time == (found ? hit.time : INFINITY)));

  HtRange range = {.centre = question->ray.from, .radius = 50, .tolerance = 0.25};
  range.cone = choose(&program->choices, 2);
  range.direction = choose_number(&program->choices);
  range.angle = choose(&program->choices, 7);
  HtNearest nearest;
  if (hittest_world_nearest(world, &range, filter, &nearest)) CHECK(nearest.distance <= range.radius);
  const HtVec* corners;
  int count = note(program, RETRY(program, hittest_world_visibility(world, &range, filter, &corners)));
  for (int i = 0; i < count; i++)
    CHECK(hypot(corners[i].x - range.centre.x, corners[i].y - range.centre.y) < range.radius + 0.01);
}

void ask_world(Program* program) {
  static void (*const ASKS[])(Program*, const Question*) = {ask_overlaps, ask_overlaps_of_body, ask_first_hit,
                                                            ask_all_hits, ask_sight};
  Choices* choices = &program->choices;
  uint32_t ignored = choose_id(program);
  Question question = {.filter = {.ignore = &ignored, .ignore_count = 1}};
  question.input.shape = choose(choices, 3) ? choose_shape(program) : NULL;
  question.input.pose = choose_pose(choices);
  question.input.move = choose_vec(choices);
  if (choose(choices, 2))
    question.input.turn = fmax(fmin(choose_number(choices), HT_MAX_SWEPT_ANGLE), -HT_MAX_SWEPT_ANGLE);
  question.ray = (HtRay){.from = question.input.pose.position, .to = question.input.move};
  question.filter.layers = choose_layers(choices);
  question.filter.sensors = choose(choices, 2);
  // A lookup that is repeated often enough has the world rebuild its trees.
  HtHit hit;
  for (int repeats = choose(choices, 16) == 15 ? 130 : 0; repeats > 0; repeats--)
    hittest_world_raycast(program->world, &(HtRay){.from = {-99, -99}, .to = {-98, -99}},
                          &(HtFilter){.layers = UINT32_MAX}, &hit);
  ASKS[choose(choices, sizeof ASKS / sizeof *ASKS)](program, &question);
}
