// Checks every invariant of a world, in checked builds.
#include "world/world.h"

#ifdef HT_CHECKED

#include "world/bodies/move_filter.h"
#include "world/step/motion.h"

static bool holds(Bounds outer, Bounds inner) {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

static uint32_t count_with(const World* world, uint32_t flags) {
  uint32_t count = 0;
  for (uint32_t id = 0; id < world->ids; id++) count += (world->flags[id] & flags) == flags;
  return count;
}

// A list names exactly the ids that have a flag. It can name none twice, since the sums would then differ.
static void check_list(const World* world, const uint32_t* list, uint32_t count, uint32_t flag) {
  uint64_t sum = 0;
  HT_ASSERT(count == count_with(world, flag));
  for (uint32_t i = 0; i < count; i++) {
    HT_ASSERT(list[i] < world->ids && (world->flags[list[i]] & flag));
    sum += (uint64_t)list[i] * list[i];
  }
  for (uint32_t id = 0; id < world->ids; id++) sum -= world->flags[id] & flag ? (uint64_t)id * id : 0;
  HT_ASSERT(sum == 0);
}

static void check_body(const World* world, uint32_t id) {
  uint32_t flags = world->flags[id];
  const Body* body = world->body + id;
  HT_ASSERT(!(flags & (HT_IGNORED | HT_MARKED)));
  HT_ASSERT(!(flags & (HT_ADDED | HT_DISABLED | HT_REMOVED)) || (flags & HT_PENDING));
  HT_ASSERT(ht_moves_straight(world, id) || (flags & HT_PENDING));
  HT_ASSERT(body->trail == HT_NO_TRAIL ||
            (body->trail < world->trails.count && (flags & (HT_FAST | HT_TURNING))));
  const Extras* extras = ht_extras(world, id);
  HT_ASSERT(extras->weight > 0 && (extras->weight != 1) == ((flags & HT_WEIGHTED) != 0));
  HT_ASSERT((extras->group != 0) == ((flags & HT_GROUPED) != 0));
  bool ledge = (flags & HT_ENABLED) && ((flags & HT_ONE_WAY) || ht_has_one_way_tiles(body->shape));
  HT_ASSERT(ledge == ((flags & HT_LEDGE) != 0) && (ledge ? world->extras != NULL : extras->moved_at == 0));
  HT_ASSERT(extras->moved_at <= world->ledge_clock && body->saw_ledges_at <= world->ledge_clock);
  HT_ASSERT(body->ignore_list <= world->ignore_lists.count);
  HtFilter filter = ht_last_move_filter(world, id);
  for (uint32_t i = 0; i < filter.ignore_count; i++)
    HT_ASSERT(!ht_is_body(world, filter.ignore[i]) || (world->flags[filter.ignore[i]] & HT_LISTED));
  if (!(flags & HT_LIVE)) {
    HT_ASSERT(!body->has_move_layers && body->ignore_list == 0);
    HT_ASSERT(!(flags & (HT_OPTIONS | 3 * HT_MEMBER)) && (!body->shape || (flags & HT_REMOVED)));
    return;
  }
  HT_ASSERT(body->shape && body->shape->references > 0 && !(flags & HT_REMOVED));
  HT_ASSERT(isfinite(ht_dot(world->position[id], world->start[id])));
  HT_ASSERT((world->proxy[id].layer & body->layer) == body->layer);
  Matrix turn = ht_matrix(body->x_axis, body->y_axis, (Vec){0, 0});
  Box extent = ht_extent(body->shape, &turn);
  bool present = (flags & HT_ENABLED) && !ht_box_is_empty(extent);
  HT_ASSERT((flags & 3 * HT_MEMBER) == (present ? (uint32_t)HT_MEMBER << ht_set_for(flags) : 0));
  if (!present) return;
  const BodySet* set = world->sets + ht_set_for(flags);
  HT_ASSERT(body->index < set->count && set->members[body->index] == id);
  HT_ASSERT((set->layers & world->proxy[id].layer) == world->proxy[id].layer);
  HT_ASSERT(holds(world->extent[id], ht_bounds_around(extent)));
}

// Every member is dirty, or else lies in the tree under bounds that hold it.
static void check_set(const World* world, int which) {
  const BodySet* set = world->sets + which;
  check_list(world, set->members, set->count, HT_MEMBER << which);
  check_list(world, set->dirty, set->dirty_count, HT_DIRTY << which);
  uint32_t clean = 0;
  for (uint32_t slot = 0; slot < set->tree.ids.count; slot++) {
    uint32_t id = ht_tree_id(&set->tree, slot);
    if (id >= world->ids || (world->flags[id] >> which & (HT_MEMBER | HT_DIRTY)) != HT_MEMBER) continue;
    clean++;
    for (int level = 0; level < set->tree.levels; level++) {
      uint32_t index = slot >> 2 * level;
      HT_ASSERT(holds(ht_quad_lane(ht_tree_quad(&set->tree, level, index / 4), index % 4),
                      ht_body_bounds(world, id)));
    }
  }
  HT_ASSERT(clean == set->clean_count && set->strayed_count <= set->dirty_count);
  HT_ASSERT(clean + count_with(world, (HT_MEMBER | HT_DIRTY) << which) == set->count);
}

// Each id is live, newly removed or in the queue.
static void check_ids(const World* world) {
  HT_ASSERT(world->issued <= world->ids && world->ids <= world->capacity &&
            world->size == count_with(world, HT_LIVE));
  HT_ASSERT(world->size + count_with(world, HT_REMOVED) + world->free_count == world->issued);
  HT_ASSERT(world->reusable_count <= world->free_count);
  for (uint32_t i = 0, id = world->first_free; i < world->free_count; i++, id = world->body[id].index) {
    HT_ASSERT(id < world->ids && !(world->flags[id] & (HT_LIVE | HT_REMOVED)));
    HT_ASSERT((id == world->last_free) == (i + 1 == world->free_count));
  }
}

static void check_pairs(const World* world) {
  const BodyPair* pairs = world->pairs.items;
  const Impact* impacts = world->impacts.items;
  HT_ASSERT(world->impacts.count <= world->pairs.count);
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    HT_ASSERT(pairs[i].a < pairs[i].b && pairs[i].b < world->ids);
    HT_ASSERT(world->body[pairs[i].a].shape && world->body[pairs[i].b].shape);
  }
  for (uint32_t i = 0; i < world->impacts.count; i++)
    HT_ASSERT(impacts[i].time >= (i > 0 ? impacts[i - 1].time : 0) && impacts[i].time <= 1);
}

void ht_validate_world(const World* world) {
  check_ids(world);
  check_list(world, world->pending, world->pending_count, HT_PENDING);
  HT_ASSERT(world->fast_count == count_with(world, HT_FAST) + count_with(world, HT_TURNING) -
                                     count_with(world, HT_FAST | HT_TURNING));
  HT_ASSERT(world->weighted_count == count_with(world, HT_WEIGHTED));
  HT_ASSERT(world->grouped_count == count_with(world, HT_GROUPED));
  for (uint32_t id = 0; id < world->ids; id++) check_body(world, id);
  check_set(world, HT_MOVING_SET);
  check_set(world, HT_STATIC_SET);
  check_pairs(world);
}

#endif
