// The rules for ledges.
#include "movement/surroundings/ledges.h"

// A slanted one-way direction is stored to within this angle, which tilts a mover's feet against the ledge.
static const double WAY_ROUNDING = 1.0 / 16384;

int ht_tile_ways(const Tile* tile, Vec body_way, Vec ways[HT_SIDE_COUNT]) {
  static const Vec OUTWARDS[HT_SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  if (!(tile->options & HT_TILE_SIDES)) {
    ways[0] = tile->options & HT_TILE_ONE_WAY ? tile->one_way : body_way;
    return 1;
  }
  int count = 0;
  for (int side = 0; side < HT_SIDE_COUNT; side++) {
    if (tile->sides >> side & 1) ways[count++] = OUTWARDS[side];
  }
  return count;
}

LedgeVerdict ht_judge_ledge(const Viewpoint* view, const LedgeMeeting* meeting, Hit* hit) {
  const MoveRules* rules = view->rules;
  Surface* surface = &hit->touch.surface;
  Vec way = ht_unit(meeting->way);
  if (!ht_is_zero(surface->other)) {
    if (ht_dot(surface->other, way) > ht_dot(surface->normal, way))
      surface->normal = surface->other, surface->distance = 0;
    surface->other = (Vec)0;
  }
  // The height of the contact above the mover's feet.
  double below = ht_reach_along(view, -way), doubt = HT_PROBE_ALONG * meeting->tolerance;
  if (way.x * way.y != 0)
    doubt += 2 * WAY_ROUNDING * ht_largest_number(view->mover.shape, &view->mover.matrix);
  double height = ht_dot(hit->touch.point - ht_path_at(meeting->path, hit->time), way) + below - doubt;

  double facing = ht_dot(surface->normal, way);
  bool on_corner = surface->feature == HT_CURVE && height > 0, blocks = facing > HT_FACES_THE_WAY;
  // The steps of a pixel ledge must be climbed. Otherwise the side of a round mover passes a corner, as the
  // side of a box would, and can only come down on one.
  if (meeting->pixel > 0 && facing > -HT_FACES_THE_WAY &&
      (on_corner || height <= ht_max(rules->step_height, meeting->pixel)))
    blocks = true;
  else if (on_corner)
    blocks = facing >= rules->least_rise && ht_dot(meeting->path->direction, way) < -HT_FACES_THE_WAY;
  if (!blocks) return HT_PASSES;
  return height > 0 ? HT_BLOCKS_HIGHER : HT_BLOCKS_FEET;
}
