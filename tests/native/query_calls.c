// The queries between two shapes. With ordinary numbers their answers must agree with one another.
#include "program.h"

typedef struct {
  const Shape *a, *b;
  Arguments in;
  bool ordinary;
  int overlap;
} Scene;

static int overlap_after(const Scene* scene, Vec move) {
  Arguments in = scene->in;
  in.a = placed_at(in.a, position_of(&in.a) + move);
  return ht_export_overlaps(scene->a, scene->b, NUMBERS(in), false);
}

static void check_contact(Program* program, const Scene* scene) {
  int found = note(program, ht_export_contact(scene->a, scene->b, NUMBERS(scene->in), program->touching));
  CHECK(found >= scene->overlap);
  if (!found) return;
  note_hit(program, ht_results);
  if (scene->ordinary) CHECK(!overlap_after(scene, ht_read_vec(ht_results + 3) * ht_results[0]));
}

static void check_distance(Program* program, const Scene* scene) {
  CHECK(ht_export_distance(scene->a, scene->b, NUMBERS(scene->in)) == 0);
  note_results(program, ht_results, 5);
  double distance = ht_results[0],
         between = hypot(ht_results[1] - ht_results[3], ht_results[2] - ht_results[4]);
  CHECK(distance >= 0);
  if (scene->ordinary)
    CHECK(scene->overlap ? distance == 0 : isinf(distance) || fabs(distance - between) < 1e-6);
}

// No sample of the move before the sweep's time overlaps.
static void check_sweep(Program* program, const Scene* scene) {
  enum { SAMPLES = 8 };
  const double* in = NUMBERS(scene->in);
  int hit = note(program, ht_export_sweep(scene->a, scene->b, in, program->touching));
  if (hit) note_hit(program, ht_results);
  double time = hit ? ht_results[0] : 1;
  CHECK(time <= 1);
  int met = note(program, ht_export_overlap_times(scene->a, scene->b, in, program->touching));
  if (met) note_results(program, ht_results, 2);
  if (!scene->ordinary) return;
  CHECK(met == hit && (!met || fabs(ht_max(ht_results[0], 0) - time) < 1e-6));
  CHECK(!scene->overlap || (hit && time == 0));
  for (int i = 0; i < SAMPLES && time > 1e-6; i++) {
    CHECK(!overlap_after(scene, (scene->in.first - scene->in.second) * (time * i / SAMPLES)));
  }
  program->outcome.hits += hit;
}

static void check_points(Program* program, const Scene* scene) {
  const double* in = scene->in.b.numbers; // the two vectors follow that pose
  CHECK(ht_export_bounds(scene->b, in) == 0);
  note_results(program, ht_results, 4);
  Box bounds = {ht_read_vec(ht_results), ht_read_vec(ht_results) + ht_read_vec(ht_results + 2)};
  int inside = note(program, ht_export_contains(scene->b, in));
  if (inside && scene->ordinary) CHECK(ht_box_gap(bounds, scene->in.first) < 1e-6);
  if (note(program, ht_export_raycast(scene->b, in))) note_hit(program, ht_results);
}

// The short way in for plain positions and rotations gives what the general one does.
static void check_placed(Program* program, const Scene* scene) {
  Vec a = position_of(&scene->in.a), b = position_of(&scene->in.b);
  Vec turns = choose(&program->choices, 2) ? scene->in.first : (Vec){0, 0};
  Arguments in = {.a = {{a.x, a.y, HT_PLACEMENT, turns.x, 1, 1}},
                  .b = {{b.x, b.y, HT_PLACEMENT, turns.y, 1, 1}}};
  int found =
      ht_export_overlaps_placed(scene->a, a.x, a.y, turns.x, scene->b, b.x, b.y, turns.y, program->touching);
  note(program, found);
  if (scene->ordinary) CHECK(found == ht_export_overlaps(scene->a, scene->b, NUMBERS(in), program->touching));
}

void query_shapes(Program* program) {
  static void (*const CHECKS[])(Program*, const Scene*) = {check_contact, check_distance, check_sweep,
                                                           check_points, check_placed};
  Choices* choices = &program->choices;
  Scene scene = {.ordinary = !choices->extreme};
  scene.a = choose_shape(program);
  scene.b = choose_shape(program);
  scene.in.a = choose_pose(choices);
  scene.in.b = choose_pose(choices);
  scene.in.first = choose_vec(choices);
  scene.in.second = choose_vec(choices);
  scene.overlap = note(program, overlap_after(&scene, (Vec){0, 0}));
  if (scene.overlap < 0) return;
  Arguments swapped = {.a = scene.in.b, .b = scene.in.a};
  if (scene.ordinary) CHECK(ht_export_overlaps(scene.b, scene.a, NUMBERS(swapped), false) == scene.overlap);
  CHECKS[choose(choices, sizeof CHECKS / sizeof *CHECKS)](program, &scene);
}
