// A pinch begins where the path comes to the second of the pieces that form it. So wherever the path begins
// to graze a piece, this surveys all the pieces that touch the path there, and notes on which side each lies.
#include "queries/search/pinch.h"

enum { LEFT = 1, RIGHT = 2, BOTH_SIDES = LEFT | RIGHT };

// How a piece lies to a line.
typedef struct {
  unsigned sides;  // none for a segment along the line, and both for a piece that the line crosses
  double from, to; // the times between which the piece grazes the line; `from` is the greater if it does not
} Graze;

// The line has the path's move, and passes `point` at time 0.
static Graze graze_of(const Piece* piece, Vec point, const Path* path, double tolerance) {
  Graze graze = {.from = INFINITY, .to = -INFINITY};
  for (int i = 0; i < piece->count; i++) {
    Vec corner = piece->points[i] - point;
    double beside = ht_cross(path->direction, corner);
    // The rounding of the line's direction grows with the distance along it.
    double band = HT_PROBE_ALONG * tolerance + HT_SAME_DIRECTION * ht_magnitude(corner);
    if (beside + piece->radius > band) graze.sides |= RIGHT;
    if (beside - piece->radius < -band) graze.sides |= LEFT;
    if (fabs(beside) - piece->radius > band) continue;
    double time = ht_dot(path->move, corner) / ht_dot(path->move, path->move);
    graze.from = ht_min(graze.from, time);
    graze.to = ht_max(graze.to, time);
  }
  return graze;
}

static bool touches(const Piece* piece, Vec point, double tolerance) {
  return ht_clearance(piece, point, tolerance).distance <= HT_PROBE_ACROSS * tolerance;
}

// What touches a stretch of the path. Times count from the start of the stretch.
typedef struct {
  Search search;
  Path stretch;    // of offsets
  double duration; // 0 for one point
  double tolerance;
  unsigned sides; // on which pieces touch the stretch
  // For each value of Graze.sides, the time until which such pieces go on touching the path. With no side
  // they are segments along the path, and with both they are pieces that the path runs into.
  double until[4];
  bool crossed; // a piece lies on both sides
} Survey;

static void note_piece(Search* search, const Leaves* leaves) {
  Survey* survey = (Survey*)search;
  double tolerance = search->tolerance, margin = HT_PROBE_ALONG * tolerance * survey->stretch.slowness;
  Graze graze = graze_of(&leaves->b, search->offset, &survey->stretch, tolerance);
  if (survey->duration == 0 ? !touches(&leaves->b, search->offset, tolerance)
                            : graze.from > survey->duration + margin || graze.to < -margin)
    return;
  if (graze.sides == BOTH_SIDES) {
    Path line = survey->stretch;
    line.from = search->offset;
    Span spans[2];
    graze.to = ht_spans(&leaves->b, &line, tolerance, false, spans) ? spans[0].exit : 0;
    survey->crossed = true;
  } else {
    survey->sides |= graze.sides;
  }
  if (graze.to > margin) survey->until[graze.sides] = ht_max(survey->until[graze.sides], graze.to);
}

static void survey_shape(Survey* survey, const Frame* shape, Vec point, double tolerance) {
  Frame probe;
  ht_enter(&probe, &(Posed){.shape = HT_POINT, .matrix = ht_translation((Vec){0, 0})});
  Path path = survey->stretch;
  path.from += point;
  survey->search = (Search){.visit = note_piece,
                            .path = survey->duration > 0 ? &path : NULL,
                            .offset = path.from,
                            .limit = survey->duration > 0 ? survey->duration : HT_PROBE_ACROSS * tolerance,
                            .tolerance = tolerance};
  ht_search(&survey->search, &probe, shape);
  survey->search.path = NULL;
}

static bool survey_pair(const Pair* pair, void* context) {
  Survey* survey = context;
  survey_shape(survey, &pair->b, ht_leading_end(&pair->a.piece, survey->stretch.direction),
               ht_max(pair->tolerance, survey->tolerance));
  return false;
}

static Survey survey_of(const Passage* passage, double time, double duration) {
  Survey survey = {.stretch = *passage->path, .duration = duration, .tolerance = passage->tolerance};
  survey.stretch.from = ht_path_at(passage->path, time);
  if (passage->obstacle) {
    Obstacle along = *passage->obstacle;
    along.sweep = passage->path->move * duration;
    along.each_pair(&along, survey.stretch.from, survey_pair, &survey);
  } else {
    survey_shape(&survey, passage->shape, passage->point, passage->tolerance);
  }
  return survey;
}

// A polyline may come from one side, run along the path, and leave to the other side. That jog is a wall too,
// and stops a point where the first side ends. `here` is the survey at `time`.
static bool is_jog(const Passage* passage, double time, const Survey* here) {
  if (passage->follower != HT_MOVING_POINT || (here->sides != LEFT && here->sides != RIGHT) ||
      here->until[here->sides] > 0)
    return false;
  double margin = HT_PROBE_ALONG * passage->tolerance * passage->path->slowness;
  for (double duration = here->until[0]; duration > margin;) {
    Survey ahead = survey_of(passage, time, duration);
    if (ahead.sides & ~here->sides) return true;
    time += duration;
    duration = ahead.until[0] - duration;
  }
  return false;
}

// Whether the path is pinched at `time`, when it comes to `piece` or is `leaving` it. Only a jog can begin
// where a piece ends.
static bool is_pinched_at(const Passage* passage, const Piece* piece, double time, bool leaving,
                          Span* pinch) {
  const double rounding = passage->tolerance * passage->path->slowness;
  if (time > 1 + 2 * rounding ||
      !touches(piece, passage->point + ht_path_at(passage->path, time), passage->tolerance))
    return false;
  Survey here = survey_of(passage, time, 0);
  double duration = ht_min(here.until[LEFT], here.until[RIGHT]);
  // Each search joins a shape's cells in its own way, so to the survey a seam may be the inside of one piece.
  if (!passage->obstacle) duration = ht_max(duration, here.until[BOTH_SIDES]);
  bool instant = duration == 0, flanked = !instant || here.sides == BOTH_SIDES;
  if (flanked ? leaving : !is_jog(passage, time, &here)) return false;
  if (time <= rounding && instant && passage->follower != HT_MOVING_TIP) return false;
  if (time >= 1 - 2 * rounding && (!instant || passage->follower != HT_MOVING_POINT || here.crossed))
    return false;
  *pinch = (Span){.enter = time, .exit = time + duration, .first = time, .last = time, .instant = instant};
  return true;
}

bool ht_is_pinched(const Passage* passage, const Piece* piece, Span* pinch) {
  Graze graze = graze_of(piece, passage->point + passage->path->from, passage->path, passage->tolerance);
  if (graze.sides == BOTH_SIDES || graze.from > graze.to) return false;
  double first = ht_max(graze.from, 0);
  // A jog needs a segment, which a shape knows whether it has.
  bool may_jog = graze.to > first && (passage->obstacle || (passage->shape->posed.shape->traits & HT_THIN));
  return is_pinched_at(passage, piece, first, false, pinch) ||
         (may_jog && is_pinched_at(passage, piece, graze.to, true, pinch));
}
