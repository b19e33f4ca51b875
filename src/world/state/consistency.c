// Checks that the parts of a state that has been read agree with one another.
#include "world/state/state.h"
#include "world/step/motion.h"

// Every id is in use or in the queue, and every body that a step has work for is pending.
bool ht_state_is_consistent(const World* world) {
  uint32_t unused = 0;
  for (uint32_t id = 0; id < world->ids; id++) {
    uint32_t flags = world->flags[id];
    bool restarts = (flags & HT_MEMBER << HT_MOVING_SET) || !(flags & HT_LIVE) ||
                    ht_both(world->start[id] == world->position[id]);
    if (!(flags & HT_PENDING) &&
        ((flags & (HT_ADDED | HT_DISABLED | HT_REMOVED)) || !ht_moves_straight(world, id) || !restarts))
      return false;
    if (world->body[id].turn != 0 && !(flags & HT_TURNING)) return false;
    unused += !(flags & (HT_LIVE | HT_REMOVED));
  }
  // Pairs are in order, so none comes twice among those with an impact, or among those without.
  const BodyPair* pairs = world->pairs.items;
  const Impact* impacts = world->impacts.items;
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    if (pairs[i].a >= pairs[i].b || pairs[i].b >= world->ids || !world->body[pairs[i].a].shape ||
        !world->body[pairs[i].b].shape)
      return false;
    if ((world->flags[pairs[i].a] | world->flags[pairs[i].b]) & HT_ADDED) return false;
    if (i == 0 || i == world->impacts.count) continue;
    double gain = i < world->impacts.count ? impacts[i].time - impacts[i - 1].time : 0;
    bool rises = pairs[i].a > pairs[i - 1].a || (pairs[i].a == pairs[i - 1].a && pairs[i].b > pairs[i - 1].b);
    if (gain < 0 || (gain == 0 && !rises)) return false;
  }
  return unused == world->free_count;
}
