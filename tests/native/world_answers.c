// Steps and queries of a world, checked against brute force over the program's records.
#include "base/sort.h"
#include "program.h"
#include "world/step/events.h"

// The records know nothing of tiles' own options, and extreme numbers put answers within the tolerance.
static bool is_predictable(const Program* program) {
  return !program->choices.extreme && !program->tile_options;
}

static bool is_present(const Record* body) { return body->shape && (body->options & HT_ENABLED); }
static bool is_fast(const Record* body) { return (body->options & (HT_FAST | HT_STATIC)) == HT_FAST; }

static bool should_pair(const Program* program, const Record* a, const Record* b) {
  if (!is_present(a) || !is_present(b) || (a->options & b->options & HT_STATIC)) return false;
  if (!(a->layer & b->collides_with) || !(b->layer & a->collides_with)) return false;
  Arguments now = {.a = a->pose, .b = b->pose};
  if (!is_fast(a) && !is_fast(b))
    return ht_export_overlaps(a->shape, b->shape, NUMBERS(now), program->touching) > 0;
  Arguments lines = {placed_at(a->pose, a->start), placed_at(b->pose, b->start),
                     position_of(&a->pose) - a->start, position_of(&b->pose) - b->start};
  return ht_export_sweep(a->shape, b->shape, NUMBERS(lines), program->touching) > 0;
}

static void read_events(Program* program, uint32_t pairs) {
  int count = note(program, RETRY(program, ht_export_world_events(program->world)));
  const Event* events = result_word();
  CHECK(count >= 0);
  for (int i = 0; i < count; i++) {
    CHECK(events[i].now < pairs || (events[i].now == HT_NO_PAIR && events[i].before != HT_NO_PAIR));
    note(program, (int)(events[i].now ^ events[i].before));
  }
}

void step_world(Program* program) {
  int count = note(program, RETRY(program, ht_export_world_step(program->world)));
  const BodyPair* pairs = result_word();
  bool paired[BODY_IDS][BODY_IDS] = {{false}};
  CHECK(count >= 0);
  for (const BodyPair* pair = pairs; count > 0 && pair < pairs + count; pair++) {
    CHECK(pair->a < pair->b && pair->b < BODY_IDS && !paired[pair->a][pair->b]);
    paired[pair->a][pair->b] = true;
    note(program, (int)(pair->a * BODY_IDS + pair->b));
  }
  for (uint32_t b = 0; b < program->world->ids && is_predictable(program); b++) {
    for (uint32_t a = 0; a < b; a++)
      CHECK(paired[a][b] == should_pair(program, program->bodies + a, program->bodies + b));
  }
  if (is_predictable(program)) program->outcome.hits += count;
  for (Record* body = program->bodies; body < program->bodies + BODY_IDS; body++)
    body->start = position_of(&body->pose);
  if (choose(&program->choices, 2)) read_events(program, count);
}

typedef struct {
  const Shape* shape; // NULL for a point or a ray
  struct {
    Pose pose;
    Vec move; // for a ray, its end
  } in;
  uint32_t layers, ignored;
  int sensors;
} Question;

static bool is_seen(const Program* program, const Question* question, uint32_t id) {
  const Record* body = program->bodies + id;
  return is_present(body) && id != question->ignored && (body->layer & question->layers) &&
         (question->sensors || !(body->options & HT_SENSOR));
}

static void ask_overlaps(Program* program, const Question* question) {
  const Shape* shape = question->shape;
  int count = note(program, RETRY(program, ht_export_world_query(program->world, shape, NUMBERS(question->in),
                                                                 question->layers, question->sensors)));
  if (count < 0 || !is_predictable(program)) return;
  const Ranked* found = result_address();
  int next = 0;
  for (uint32_t id = 0; id < BODY_IDS; id++) {
    if (!is_seen(program, question, id)) continue;
    const Record* body = program->bodies + id;
    // To `contains`, the start of the second pose is the point.
    Arguments in = {.a = body->pose, .b = question->in.pose};
    if (shape ? ht_export_overlaps(body->shape, shape, NUMBERS(in), program->touching)
              : ht_export_contains(body->shape, NUMBERS(in))) {
      CHECK(next < count && found[next].index == id);
      next++;
    }
  }
  CHECK(next == count);
  program->outcome.hits += count;
}

// The time at which the question's shape or ray meets a body, or infinity.
static double time_to(const Program* program, const Question* question, uint32_t id) {
  if (!is_seen(program, question, id)) return INFINITY;
  const Record* body = program->bodies + id;
  Arguments sweep = {.a = question->in.pose, .b = body->pose, .first = question->in.move};
  Arguments ray = {.b = body->pose, .first = position_of(&question->in.pose), .second = question->in.move};
  int hit = question->shape ? ht_export_sweep(question->shape, body->shape, NUMBERS(sweep), program->touching)
                            : ht_export_raycast(body->shape, ray.b.numbers);
  return hit > 0 ? ht_results[0] : INFINITY;
}

static void ask_first_hit(Program* program, const Question* question) {
  int hit = note(program, ht_export_world_sweep(program->world, question->shape, NUMBERS(question->in),
                                                question->layers, question->sensors));
  if (hit > 0) note_hit(program, ht_results);
  if (hit < 0 || !is_predictable(program)) return;
  double time = ht_results[0], earliest = INFINITY;
  for (uint32_t id = 0; id < BODY_IDS; id++) earliest = ht_min(earliest, time_to(program, question, id));
  CHECK(hit ? fabs(time - earliest) < 1e-6 : isinf(earliest));
  program->outcome.hits += hit;
}

static void ask_all_hits(Program* program, const Question* asked) {
  Question question = *asked;
  question.shape = NULL;
  const double* in = NUMBERS(question.in);
  int count = note(program, RETRY(program, ht_export_world_sweep_all(program->world, NULL, in,
                                                                     question.layers, question.sensors)));
  const Ranked* found = result_address();
  for (int i = 0; i < count; i++) {
    ht_export_world_raycast_body(program->world, in, question.layers, question.sensors, found[i].index);
    note_hit(program, ht_results);
  }
  for (uint32_t id = 0; id < BODY_IDS && is_predictable(program); id++)
    count -= !isinf(time_to(program, &question, id));
  CHECK(count == 0 || !is_predictable(program));
}

// Either id may be that of a removed body, or of none.
static void ask_about_pair(Program* program, const Question* question) {
  uint32_t a = question->ignored, b = choose(&program->choices, (int)program->world->ids + 1);
  if (note(program, ht_export_world_contact(program->world, a, b)) > 0) note_hit(program, ht_results);
  if (note(program, RETRY(program, ht_export_world_impact(program->world, a, b))) > 0)
    note_hit(program, ht_results);
}

void ask_world(Program* program) {
  static void (*const ASKS[])(Program*, const Question*) = {ask_overlaps, ask_first_hit, ask_all_hits,
                                                            ask_about_pair};
  Choices* choices = &program->choices;
  Question question = {.shape = choose(choices, 3) ? choose_shape(program) : NULL};
  question.in.pose = choose_pose(choices);
  question.in.move = choose_vec(choices);
  question.layers = choose_layers(choices);
  question.sensors = choose(choices, 2);
  question.ignored = choose(choices, (int)program->world->ids + 1);
  ht_export_body_ignore(program->world, question.ignored, true);
  // A query that is repeated often enough has the world rebuild its trees.
  int ask = choose(choices, 4), repeats = choose(choices, 16) == 15 ? 130 : 0;
  for (int i = 0; i < repeats; i++)
    ht_export_world_sweep(program->world, NULL, (const double[9]){-99, -99, [7] = -99, -99}, 0, false);
  ASKS[ask](program, &question);
  ht_export_body_ignore(program->world, question.ignored, false);
}
