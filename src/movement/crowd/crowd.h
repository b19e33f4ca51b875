// The state of one call to `separate`. The call moves copies of the bodies' positions, and only reads the
// world until it commits them.
#pragma once

#include "base/sort.h"
#include "world/broad_phase/broad.h"
#include "world/step/narrow.h"

// The last wall that has turned a body's push in this pass, as a half-plane of the body's positions.
typedef struct {
  Vec normal; // zero if none has
  double level;
  bool bends; // it has turned the last two pushes in different ways, as a corner does
} WallPlane;

typedef struct {
  World* world;
  BodyList bodies;             // the moving bodies that take part, at `start` and with their own extents
  uint32_t layers_a, layers_b; // the `between` option
  bool all_may_part;           // no layer, group or `between` rules out any pair of the bodies

  // These arrays are indexed by id.
  Vec* start;       // where the pass found the body; once the body has left the walls, where that took it
  Vec* position;    // where the pushes so far have taken the body
  WallPlane* plane; // only of the bodies that are close to a wall
  Bounds* extent;   // working memory for searches that look beyond the bodies' own extents
  uint8_t* mark;    // working memory for walls.c and smoothing.c

  Ranked* ranked; // working memory for piles.c: two for each of the bodies
} Crowd;

// Any run of indices gives points that are spread evenly over the unit square (the R2 sequence). The first is
// its middle.
static inline Vec ht_even_point(uint32_t index) {
  Vec point = 0.5 + (Vec){0.7548776662466927, 0.5698402909980532} * (double)index;
  return point - ht_floor(point);
}

// Whether the `between` option takes in two bodies of these layers.
HT_INLINE bool ht_is_between(const Crowd* crowd, uint32_t first, uint32_t second) {
  return (((first & crowd->layers_a) != 0) & ((second & crowd->layers_b) != 0)) |
         (((second & crowd->layers_a) != 0) & ((first & crowd->layers_b) != 0));
}

// The share of a push between two bodies that falls to the first. Equal weights may be infinite.
HT_INLINE double ht_share_of_push(const World* world, uint32_t a, uint32_t b) {
  double own = ht_weight(world, a), other = ht_weight(world, b);
  return own == other ? 0.5 : 1 / (1 + own / other);
}

// Two bodies as they see each other at the start of the pass. Either may be static.
HT_INLINE void ht_pose_in_crowd(PosedPair* posed, const Crowd* crowd, uint32_t a, uint32_t b) {
  const World* world = crowd->world;
  posed->a = ht_body_posed(world, a, NULL);
  posed->b = ht_body_posed(world, b, NULL);
  if (posed->a.shape->kind == HT_GRID || posed->b.shape->kind == HT_GRID) ht_pose_solids(posed, world, a, b);
  if (!(world->flags[a] & HT_STATIC)) posed->a.matrix.shift = crowd->start[a];
  if (!(world->flags[b] & HT_STATIC)) posed->b.matrix.shift = crowd->start[b];
}

// ht_is_between for two bodies that overlap. A grid counts with the layers of the tiles that are overlapped.
static inline bool ht_is_overlap_between(const Crowd* crowd, uint32_t a, uint32_t b, const PosedPair* posed) {
  const Proxy* proxies = crowd->world->proxy;
  if (!posed->a.filter && !posed->b.filter) return ht_is_between(crowd, proxies[a].layer, proxies[b].layer);
  BodyPair pair = ht_body_pair(crowd->world, a, b, posed, (Vec){0, 0});
  return ht_is_between(crowd, pair.layer_a, pair.layer_b);
}
