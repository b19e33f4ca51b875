// Steps, events and separation, checked against brute force over the program's records.
#include "program.h"

// A static body is fast only while it moves.
static bool is_fast(const Record* body) {
  return (body->options.flags & HT_FAST) &&
         (!(body->options.flags & HT_STATIC) || length(minus(body->pose.position, body->start)) > 0);
}

static bool is_turning(const Record* body) { return body->options.flags & HT_TURNING; }

// No shorter move is a jump, however small the body.
static bool may_have_jumped(const Record* body) {
  return !(body->options.flags & HT_FAST) && length(minus(body->pose.position, body->start)) > 24;
}

// The records do not know how far a body has turned, or its size. So where a turn may be swept or a jump
// skipped, bodies that end apart may have met, and `paired` stands.
static bool should_pair(const Program* program, const Record* a, const Record* b, bool paired) {
  if (!is_present(a) || !is_present(b) || (a->options.flags & b->options.flags & HT_STATIC)) return false;
  if (!layers_meet(a, b) || same_group(a, b)) return false;
  HtPairInput input = {
      .a = a->shape, .pose_a = a->pose, .b = b->shape, .pose_b = b->pose, .touching = program->touching};
  if (!is_fast(a) && !is_fast(b) && !is_turning(a) && !is_turning(b)) return hittest_overlaps(&input) > 0;
  if (((a->options.flags | b->options.flags) & HT_TURNING) || may_have_jumped(a) || may_have_jumped(b))
    return paired || hittest_overlaps(&input) > 0;
  input.pose_a.position = a->start;
  input.pose_b.position = b->start;
  input.move_a = minus(a->pose.position, a->start);
  input.move_b = minus(b->pose.position, b->start);
  HtHit hit;
  return hittest_sweep(&input, &hit) > 0;
}

static void read_events(Program* program, bool paired[BODY_IDS][BODY_IDS]) {
  const HtEvent* events;
  int count = note(program, RETRY(program, hittest_world_events(program->world, &events)));
  CHECK(count >= 0);
  for (int i = 0; i < count; i++) {
    HtPair pair = events[i].pair;
    CHECK(pair.a < pair.b && pair.b < BODY_IDS && events[i].time >= 0 && events[i].time <= 1);
    CHECK(pair.layer_a ? paired[pair.a][pair.b] : events[i].former_layer_a != 0);
    note(program, (int)(pair.a * BODY_IDS + pair.b));
  }
  int withdrawn = choose(&program->choices, 16);
  bool began = withdrawn < count && events[withdrawn].pair.layer_a;
  CHECK(hittest_world_report_event(program->world, withdrawn, withdrawn % 2) ==
        (began ? HT_OK : HT_BAD_ARGUMENT));
}

static void read_ids(Program* program, uint32_t count) {
  uint32_t ids[2 * 4], first = choose(&program->choices, 8), left = first < count ? count - first : 0;
  uint32_t written = hittest_world_pair_ids(program->world, first, 4, ids);
  CHECK(written == (left < 4 ? left : 4));
  for (size_t i = 0; i < written; i++) {
    HtPair pair = hittest_world_pairs(program->world)[first + i];
    CHECK(ids[2 * i] == pair.a && ids[2 * i + 1] == pair.b);
  }
}

static void read_contacts(Program* program, uint32_t count) {
  HtPenetration found[4];
  uint32_t first = choose(&program->choices, 8), left = first < count ? count - first : 0;
  uint32_t written = hittest_world_contacts(program->world, first, 4, found);
  CHECK(written == (left < 4 ? left : 4));
  for (uint32_t i = 0; i < written; i++) {
    HtPair pair = hittest_world_pairs(program->world)[first + i];
    HtContact contact = {0};
    hittest_world_contact(program->world, pair.a, pair.b, &contact);
    CHECK(found[i].depth == contact.depth && length(minus(found[i].normal, contact.touch.normal)) == 0);
  }
}

static bool is_solid(const Record* body) {
  return is_present(body) && !(body->options.flags & HT_SENSOR) && length(body->options.one_way) == 0;
}

static int count_solid_overlaps(const Program* program) {
  int count = 0;
  for (const Record* b = program->bodies; b < program->bodies + program->ids; b++) {
    for (const Record* a = program->bodies; a < b; a++) {
      if (!is_solid(a) || !is_solid(b) || (a->options.flags & b->options.flags & HT_STATIC)) continue;
      HtPairInput input = {.a = a->shape, .pose_a = a->pose, .b = b->shape, .pose_b = b->pose};
      count += layers_meet(a, b) && !same_group(a, b) && hittest_overlaps(&input) > 0;
    }
  }
  return count;
}

static void separate(Program* program) {
  uint32_t passes = choose(&program->choices, 3);
  int count =
      note(program, RETRY(program, hittest_world_separate(program->world, UINT32_MAX, UINT32_MAX, passes)));
  CHECK(passes > 0 ? count >= 0 : count == HT_BAD_ARGUMENT);
  if (passes > 0 && is_predictable(program)) CHECK(count == count_solid_overlaps(program));
  for (uint32_t id = 0; id < program->ids; id++) {
    const Record* body = program->bodies + id;
    if (body->shape && (!is_solid(body) || (body->options.flags & HT_STATIC)))
      CHECK(length(minus(hittest_world_positions(program->world)[id], body->pose.position)) == 0);
  }
  read_positions(program);
}

void step_world(Program* program) {
  int count = note(program, RETRY(program, hittest_world_step(program->world)));
  const HtPair* pairs = hittest_world_pairs(program->world);
  bool paired[BODY_IDS][BODY_IDS] = {{false}};
  CHECK(count >= 0);
  for (int i = 0; i < count; i++) {
    CHECK(pairs[i].a < pairs[i].b && pairs[i].b < BODY_IDS && !paired[pairs[i].a][pairs[i].b]);
    paired[pairs[i].a][pairs[i].b] = true;
    note_vec(program, (HtVec){pairs[i].a, pairs[i].b});
  }
  for (uint32_t b = 0; b < program->ids && is_predictable(program); b++) {
    for (uint32_t a = 0; a < b; a++)
      CHECK(paired[a][b] == should_pair(program, program->bodies + a, program->bodies + b, paired[a][b]));
  }
  if (is_predictable(program)) program->outcome.hits += count;
  for (Record* body = program->bodies; body < program->bodies + BODY_IDS; body++)
    body->start = body->pose.position;
  if (choose(&program->choices, 2)) read_events(program, paired);
  if (choose(&program->choices, 4) == 3) read_ids(program, (uint32_t)count);
  if (choose(&program->choices, 4) == 3) read_contacts(program, (uint32_t)count);
  if (choose(&program->choices, 8) == 7) separate(program);
}

// Either id may be that of a removed body, or of none.
void ask_about_pair(Program* program) {
  uint32_t a = choose_id(program), b = choose_id(program);
  HtContact contact;
  if (note(program, hittest_world_contact(program->world, a, b, &contact)) > 0)
    note_touch(program, &contact.touch, contact.depth);
  HtHit hit;
  if (note(program, RETRY(program, hittest_world_impact(program->world, a, b, &hit))) > 0)
    note_touch(program, &hit.touch, hit.time);
}
