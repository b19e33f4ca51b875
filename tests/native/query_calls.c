// The queries between two shapes. With ordinary numbers their answers must agree with one another.
#include "program.h"

typedef struct {
  HtPairInput input;
  bool ordinary;
  int overlap;
} Scene;

static int overlap_after(const Scene* scene, HtVec move) {
  HtPairInput input = scene->input;
  input.pose_a.position = plus(input.pose_a.position, move);
  input.touching = false;
  return hittest_overlaps(&input);
}

static void check_contact(Program* program, const Scene* scene) {
  HtContact contact;
  int found = note(program, hittest_contact(&scene->input, &contact));
  CHECK(found >= scene->overlap);
  if (!found) return;
  note_touch(program, &contact.touch, contact.depth);
  if (scene->ordinary) CHECK(!overlap_after(scene, times(contact.touch.normal, contact.depth)));
}

static void check_distance(Program* program, const Scene* scene) {
  HtGap gap;
  CHECK(hittest_distance(&scene->input, &gap) == HT_OK);
  note_numbers(program, &gap.distance, 1);
  note_vec(program, gap.point_a);
  note_vec(program, gap.point_b);
  CHECK(gap.distance >= 0);
  if (!scene->ordinary) return;
  double between = length(minus(gap.point_a, gap.point_b));
  CHECK(scene->overlap ? gap.distance == 0 : isinf(gap.distance) || fabs(gap.distance - between) < 1e-6);
}

// No sample of the move before the sweep's time overlaps.
static void check_sweep(Program* program, const Scene* scene) {
  enum { SAMPLES = 8 };
  HtHit first;
  int hit = note(program, hittest_sweep(&scene->input, &first));
  if (hit) note_touch(program, &first.touch, first.time);
  double time = hit ? first.time : 1;
  CHECK(time <= 1);
  HtInterval interval;
  int met = note(program, hittest_overlap_times(&scene->input, &interval));
  if (met) note_vec(program, (HtVec){interval.enter, interval.exit});
  if (!scene->ordinary) return;
  CHECK(met == hit && (!met || fabs(fmax(interval.enter, 0) - time) < 1e-6));
  CHECK(!scene->overlap || (hit && time == 0));
  for (int i = 0; i < SAMPLES && time > 1e-6; i++)
    CHECK(!overlap_after(scene, times(minus(scene->input.move_a, scene->input.move_b), time * i / SAMPLES)));
  program->outcome.hits += hit;
}

static void check_points(Program* program, const Scene* scene) {
  const HtPairInput* input = &scene->input;
  HtRay ray = {.from = input->move_a, .to = input->move_b};
  HtRect rect;
  CHECK(hittest_shape_bounds(input->b, &input->pose_b, &rect) == HT_OK);
  note_numbers(program, (const double[]){rect.x, rect.y, rect.width, rect.height}, 4);
  HtVec within = minus(ray.from, (HtVec){rect.x, rect.y});
  if (note(program, hittest_contains(input->b, &input->pose_b, &ray.from)) && scene->ordinary)
    CHECK(fmin(within.x, within.y) > -1e-6 && fmax(within.x - rect.width, within.y - rect.height) < 1e-6);
  HtHit hit;
  if (note(program, hittest_raycast(input->b, &input->pose_b, &ray, &hit)))
    note_touch(program, &hit.touch, hit.time);
}

static bool is_near(double a, double b) { return a == b || fabs(a - b) < 1e-6; }

// The calls for plain positions and rotations give what the general ones do.
static void check_rigid(Program* program, const Scene* scene) {
  HtPairInput input = scene->input;
  HtVec a = input.pose_a.position, b = input.pose_b.position;
  HtVec turns = choose(&program->choices, 2) ? input.move_a : (HtVec){0, 0};
  input.pose_a = (HtPose){.position = a, .type = HT_PLACEMENT, .rotation = turns.x, .scale = {1, 1}};
  input.pose_b = (HtPose){.position = b, .type = HT_PLACEMENT, .rotation = turns.y, .scale = {1, 1}};
  int found = note(program, hittest_overlaps_rigid(input.a, a.x, a.y, turns.x, input.b, b.x, b.y, turns.y,
                                                   input.touching));
  HtRay ray = {.from = input.move_a, .to = input.move_b};
  HtContact contact[2] = {0};
  HtGap gap[2] = {0};
  HtHit cast[2] = {0}, swept[2] = {0};
  int contained = hittest_contains_rigid(input.b, b.x, b.y, turns.y, a.x, a.y);
  int pushed =
      hittest_contact_rigid(input.a, a.x, a.y, turns.x, input.b, b.x, b.y, turns.y, input.touching, contact);
  HtStatus measured = hittest_distance_rigid(input.a, a.x, a.y, turns.x, input.b, b.x, b.y, turns.y, gap);
  int shot =
      hittest_raycast_rigid(input.b, b.x, b.y, turns.y, ray.from.x, ray.from.y, ray.to.x, ray.to.y, cast);
  int met = hittest_sweep_rigid(input.a, a.x, a.y, turns.x, input.move_a.x, input.move_a.y, input.b, b.x, b.y,
                                turns.y, input.move_b.x, input.move_b.y, input.touching, swept);
  note_numbers(program, (const double[]){contained, contact->depth, gap->distance, cast->time, swept->time},
               5);
  if (!scene->ordinary) return;
  CHECK(found == hittest_overlaps(&input));
  CHECK(contained == hittest_contains(input.b, &input.pose_b, &a));
  CHECK(pushed == hittest_contact(&input, contact + 1) && is_near(contact[0].depth, contact[1].depth));
  CHECK(measured == hittest_distance(&input, gap + 1) && is_near(gap[0].distance, gap[1].distance));
  CHECK(shot == hittest_raycast(input.b, &input.pose_b, &ray, cast + 1) &&
        is_near(cast[0].time, cast[1].time));
  CHECK(met == hittest_sweep(&input, swept + 1) && is_near(swept[0].time, swept[1].time));
  HtInterval times[2] = {0};
  int during =
      hittest_overlap_times_rigid(input.a, a.x, a.y, turns.x, input.move_a.x, input.move_a.y, input.b, b.x,
                                  b.y, turns.y, input.move_b.x, input.move_b.y, input.touching, times);
  CHECK(during == hittest_overlap_times(&input, times + 1) && is_near(times[0].enter, times[1].enter) &&
        is_near(times[0].exit, times[1].exit));
}

void query_shapes(Program* program) {
  static void (*const CHECKS[])(Program*, const Scene*) = {check_contact, check_distance, check_sweep,
                                                           check_points, check_rigid};
  Choices* choices = &program->choices;
  Scene scene = {.input = {.touching = program->touching}, .ordinary = !choices->extreme};
  HtPairInput* input = &scene.input;
  input->a = choose_shape(program);
  input->b = choose_shape(program);
  input->pose_a = choose_pose(choices);
  input->pose_b = choose_pose(choices);
  input->move_a = choose_vec(choices);
  input->move_b = choose_vec(choices);
  scene.overlap = note(program, overlap_after(&scene, (HtVec){0, 0}));
  if (scene.overlap < 0) return;
  HtPairInput swapped = {.a = input->b, .pose_a = input->pose_b, .b = input->a, .pose_b = input->pose_a};
  if (scene.ordinary) CHECK(hittest_overlaps(&swapped) == scene.overlap);
  CHECKS[choose(choices, sizeof CHECKS / sizeof *CHECKS)](program, &scene);
}
