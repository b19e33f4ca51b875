// The public calls that ask a world which bodies a shape, a point or a ray meets.
#include "api/lookups.h"

#include "api/turning.h"
#include "base/sort.h"

int ht_write_ids(World* world, int count, const uint32_t** ids) {
  if (count < 0) return HT_OUT_OF_MEMORY;
  uint32_t* list = world->found.items;
  for (int i = 0; i < count; i++) list[i] = ((const Ranked*)world->found.items)[i].index;
  *ids = list;
  return count;
}

Query ht_point_query(World* world, const HtVec* point, const HtFilter* filter) {
  return (Query){.world = world,
                 .posed = {.shape = HT_POINT, .matrix = ht_translation(ht_read_vec(point))},
                 .collides_with = filter->layers,
                 .id = HT_NO_BODY,
                 .sensors = filter->sensors,
                 .one_ways = true};
}

static void shape_query(Query* query, World* world, const Shape* shape, const HtPose* pose,
                        const HtFilter* filter) {
  *query = ht_point_query(world, &pose->position, filter);
  query->touching = world->touching;
  ht_read_posed(&query->posed, shape, pose);
}

static int find_bodies(const Query* query, bool pick, const HtFilter* filter, const uint32_t** ids) {
  ht_set_ignored(query->world, filter, true);
  int count = ht_find_overlaps(query, pick);
  ht_set_ignored(query->world, filter, false);
  return ht_write_ids(query->world, count, ids);
}

int hittest_world_query(HtWorld* world, const HtShape* shape, const HtPose* pose, const HtFilter* filter,
                        const uint32_t** ids) {
  Query query;
  shape_query(&query, world, shape, pose, filter);
  return find_bodies(&query, false, filter, ids);
}

int hittest_world_query_body(HtWorld* world, uint32_t id, const HtFilter* filter, const uint32_t** ids) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  Query query = ht_point_query(world, &(HtVec){0, 0}, filter);
  query.touching = world->touching;
  ht_set_ignored(world, filter, true);
  int count = ht_find_overlaps_of_body(&query, id);
  ht_set_ignored(world, filter, false);
  return ht_write_ids(world, count, ids);
}

int hittest_world_pick(HtWorld* world, const HtVec* point, const HtFilter* filter, const uint32_t** ids) {
  Query query = ht_point_query(world, point, filter);
  return find_bodies(&query, true, filter, ids);
}

static int find_first_hit(const Query* query, Vec move, const HtFilter* filter, HtHit* hit) {
  ht_set_ignored(query->world, filter, true);
  BodyHit found = ht_first_body(query, move);
  ht_set_ignored(query->world, filter, false);
  if (found.body == HT_NO_BODY) return 0;
  ht_write_hit(hit, &found.hit.touch, found.hit.time, found.body);
  return 1;
}

int hittest_world_sweep(HtWorld* world, const HtSweepInput* input, const HtFilter* filter, HtHit* hit) {
  Query query;
  shape_query(&query, world, input->shape, &input->pose, filter);
  Vec move = ht_read_vec(&input->move);
  if (input->turn != 0) return ht_write_turning_body(hit, &query, (RigidMove){move, input->turn}, filter);
  return find_first_hit(&query, move, filter, hit);
}

int hittest_world_sweep_all(HtWorld* world, const HtSweepInput* input, const HtFilter* filter,
                            const HtHit** hits) {
  Query query;
  shape_query(&query, world, input->shape, &input->pose, filter);
  return ht_write_swept_bodies(hits, &query, (RigidMove){ht_read_vec(&input->move), input->turn}, filter);
}
