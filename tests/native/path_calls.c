// Calls on paths of lines and curves, as hittest/flash makes them. They are a module of their own, with its
// own header.
#include <string.h>

#include "exports/paths.h"
#include "program.h"

enum { MOST_CURVES = 6, MOST_NODES = 200, COVER_SIDE = 9 };

typedef struct {
  PathNode nodes[MOST_NODES];
  uint32_t count;
  Vec point;
  double radius, tolerance;
  bool non_zero;
  CornerStyle cap, join;
} Drawing;

static int flatten(const Drawing* drawing) {
  return ht_paths_flatten(1, 0.5, 0, 1, 3, 0, drawing->tolerance);
}
static int cut(const Drawing* drawing) { return ht_paths_bands(drawing->non_zero, -1); }

static int outline(const Drawing* drawing) {
  return ht_paths_outline(drawing->radius, 3, drawing->tolerance, drawing->cap, drawing->join);
}

static int cover(const Drawing* drawing) {
  return ht_paths_cover(drawing->non_zero, -1, floor(drawing->point.x), floor(drawing->point.y), COVER_SIDE,
                        COVER_SIDE);
}

static int test_point(const Drawing* drawing) {
  const Box* box = ht_paths_box();
  CHECK(!isnan(box->min.x) && !isnan(box->min.y) && !isnan(box->max.x) && !isnan(box->max.y));
  return ht_paths_fill_holds(drawing->non_zero, drawing->point.x, drawing->point.y) +
         2 * ht_paths_stroke_holds(drawing->radius, drawing->point.x, drawing->point.y);
}

// Ends any earlier call, and makes this one on the drawing.
static int call_on(const Drawing* drawing, int (*call)(const Drawing*)) {
  ht_paths_done();
  PathNode* input = ht_paths_input(drawing->count);
  if (!input) return HT_OUT_OF_MEMORY;
  memcpy(input, drawing->nodes, drawing->count * sizeof(PathNode));
  return call(drawing);
}

static Vec choose_point(Choices* choices) {
  HtVec point = choose_vec(choices);
  return (Vec){point.x, point.y};
}

static Drawing choose_drawing(Choices* choices) {
  Drawing drawing = {.point = choose_point(choices)};
  for (int curve = 0, curves = choose(choices, MOST_CURVES + 1); curve < curves; curve++) {
    int degree = curve == 0 ? 0 : choose(choices, 4);
    for (int i = 1; i < degree; i++)
      drawing.nodes[drawing.count++] = (PathNode){choose_point(choices), HT_CONTROL};
    drawing.nodes[drawing.count++] = (PathNode){choose_point(choices), degree == 0 ? HT_MOVE : HT_LINE};
  }
  drawing.radius = ht_min(choose_size(choices), 127);
  drawing.tolerance = ht_max(choose_size(choices) / 8, 0.05);
  drawing.non_zero = choose(choices, 2);
  drawing.cap = choose(choices, HT_CORNER_MITER);
  drawing.join = choose(choices, 2) ? HT_CORNER_MITER : choose(choices, HT_CORNER_SQUARE);
  return drawing;
}

void use_path(Program* program) {
  static int (*const ON_LINES[])(const Drawing*) = {outline, cut, cover};
  Drawing drawing = choose_drawing(&program->choices);
  int (*on_lines)(const Drawing*) = ON_LINES[choose(&program->choices, 3)];
  note(program, RETRY(program, call_on(&drawing, test_point)));
  int count = note(program, RETRY(program, call_on(&drawing, flatten)));
  if (count > 0 && count <= MOST_NODES) {
    note_numbers(program, ht_paths_output(), 3 * count);
    memcpy(drawing.nodes, ht_paths_output(), count * sizeof(PathNode));
    drawing.count = count;
    note(program, RETRY(program, call_on(&drawing, on_lines)));
  }
  ht_paths_done();
}

// A small input keeps its block for the next call. A large one is let go.
void release_path_input(void) {
  while (!ht_paths_input(1 << 13)) continue;
  ht_paths_done();
}
