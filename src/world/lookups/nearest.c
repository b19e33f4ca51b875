// Branch and bound: walks outward from the point, no farther than the nearest body so far.
#include "world/lookups/nearest.h"

#include "queries/gap.h"

typedef struct {
  Walk walk;
  const Query* query;
  BodyGap best;
} NearestWalk;

static void keep_nearest(Walk* walk, uint32_t id) {
  NearestWalk* nearest = (NearestWalk*)walk;
  TileFilter filter;
  Posed posed;
  if (!ht_sees(nearest->query, id, &filter, &posed)) return;
  Gap gap = ht_find_gap(&nearest->query->posed, &posed);
  double best = nearest->best.gap.distance;
  if (gap.distance > best || (gap.distance == best && id > nearest->best.body) || gap.distance == INFINITY)
    return;
  nearest->best = (BodyGap){.gap = gap, .body = id};
  walk->limit = gap.distance;
}

BodyGap ht_nearest_body(const Query* query, double within) {
  NearestWalk nearest = {.walk = ht_query_walk(query, (Vec){0, 0}, keep_nearest),
                         .query = query,
                         .best = {.gap = {.distance = within}, .body = HT_NO_BODY}};
  nearest.walk.limit = within;
  ht_walk_outward(query->world, query->collides_with, &nearest.walk);
  return nearest.best;
}
