// Overlap, depth and the way out, over all the shapes of an obstacle.
#include "queries/search/obstacle.h"

#include "queries/search/corner.h"
#include "queries/search/overlap_search.h"

static bool only_pair(const Obstacle* obstacle, Vec offset, PairVisitor visit, void* context) {
  (void)offset;
  return visit(obstacle->source, context);
}

Obstacle ht_pair_obstacle(const Pair* pair) {
  return (Obstacle){.each_pair = only_pair, .source = pair, .tolerance = pair->tolerance};
}

static bool overlaps_pair(const Pair* pair, void* offset) {
  return ht_overlaps_at(pair, *(const Vec*)offset);
}

bool ht_blocks(const Obstacle* obstacle, Vec offset) {
  return obstacle->each_pair(obstacle, offset, overlaps_pair, &offset);
}

typedef struct {
  Vec offset, favoured;
  Touch* touch;
} Deepest;

static bool deepest_of_pair(const Pair* pair, void* context) {
  const Deepest* deepest = context;
  ht_nearest(pair, deepest->offset, deepest->favoured, deepest->touch);
  return false;
}

bool ht_deepest(const Obstacle* obstacle, Vec offset, Vec favoured, Touch* touch) {
  *touch = ht_within(HT_PROBE_ALONG * obstacle->tolerance);
  obstacle->each_pair(obstacle, offset, deepest_of_pair,
                      &(Deepest){.offset = offset, .favoured = favoured, .touch = touch});
  return touch->surface.feature != HT_NOTHING;
}

typedef struct {
  Search search;
  Path path;
  double time, limit;
  bool touching;
} Escape;

// If two pieces overlap at the current time, advances the time, and the search's offset, to when they part.
static void advance_past(Search* search, const Leaves* leaves) {
  Escape* escape = (Escape*)search;
  Span spans[2];
  for (int i = 0,
           count = ht_spans(&leaves->difference, &escape->path, search->tolerance, escape->touching, spans);
       i < count; i++) {
    if (spans[i].first > escape->time || spans[i].last <= escape->time || spans[i].exit <= escape->time)
      continue;
    escape->time = spans[i].exit;
    search->offset = ht_path_at(&escape->path, escape->time);
    if (escape->time > escape->limit) search->limit = HT_STOP;
  }
}

// Lowers the limit to when the first of the pieces that touch now is left behind.
static void find_parting(Search* search, const Leaves* leaves) {
  Escape* escape = (Escape*)search;
  Span spans[2];
  double soon = escape->time + search->tolerance * escape->path.slowness;
  for (int i = 0, count = ht_spans(&leaves->difference, &escape->path, search->tolerance, true, spans);
       i < count; i++) {
    if (spans[i].first <= escape->time && spans[i].exit > soon)
      escape->limit = ht_min(escape->limit, spans[i].exit);
  }
}

static void search_here(Escape* escape, const Pair* pair, void (*visit)(Search*, const Leaves*),
                        double tolerance) {
  escape->search = ht_touch_search(visit, ht_path_at(&escape->path, escape->time), tolerance);
  ht_search(&escape->search, &pair->a, &pair->b);
}

static bool escape_pair(const Pair* pair, void* context) {
  Escape* escape = context;
  bool thin = !pair->touching && ((pair->a.posed.shape->traits | pair->b.posed.shape->traits) & HT_THIN);
  double least_step = HT_PROBE_ACROSS * pair->tolerance * escape->path.slowness;
  escape->touching = pair->touching;
  while (escape->time <= escape->limit) {
    double time = escape->time;
    // Half the tolerance leaves a margin, so that ht_overlaps agrees that the shape is clear despite
    // rounding.
    search_here(escape, pair, advance_past, pair->touching ? pair->tolerance : pair->tolerance / 2);
    if (escape->time > time) continue;
    if (!thin || !ht_overlaps_at(pair, escape->search.offset)) return false;
    // A thin shape on a seam is inside the obstacle yet overlaps no single piece. That can change only where
    // it stops touching one of them, so skip to there.
    Escape parting = *escape;
    parting.limit = INFINITY;
    search_here(&parting, pair, find_parting, pair->tolerance);
    if (parting.limit == INFINITY) parting.limit = time + least_step, least_step *= 2;
    escape->time = parting.limit;
  }
  return true;
}

double ht_escape(const Obstacle* obstacle, const Path* path, double time, double limit) {
  Escape escape = {.path = *path, .time = time, .limit = limit};
  do {
    time = escape.time;
    obstacle->each_pair(obstacle, ht_path_at(path, time), escape_pair, &escape);
  } while (obstacle->each_pair != only_pair && escape.time > time && escape.time <= limit);
  return escape.time;
}

static bool blocks(const void* obstacle, Vec offset) { return ht_blocks(obstacle, offset); }

void ht_settle_corner(const Obstacle* obstacle, Vec offset, Surface* surface) {
  if (!ht_is_zero(surface->other))
    ht_choose_open_face(blocks, obstacle, offset, obstacle->tolerance, surface);
}
