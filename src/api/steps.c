// The public calls that step a world and read its pairs.
#include "api/convert.h"
#include "world/step/events.h"
#include "world/step/narrow.h"
#include "world/step/step.h"

int hittest_world_step(HtWorld* world) {
  Status status = ht_step(world);
  return status == HT_OK ? (int)world->pairs.count : status;
}

const HtPair* hittest_world_pairs(const HtWorld* world) { return world->pairs.items; }

int hittest_world_events(HtWorld* world, const HtEvent** events) {
  if (!ht_find_events(world)) return HT_OUT_OF_MEMORY;
  *events = world->events.items;
  return (int)world->events.count;
}

HtStatus hittest_world_withdraw_event(HtWorld* world, uint32_t index) {
  return ht_withdraw_event(world, index) ? HT_OK : HT_BAD_ARGUMENT;
}

int hittest_world_contact(const HtWorld* world, uint32_t a, uint32_t b, HtContact* contact) {
  if (!ht_is_body(world, a) || !ht_is_body(world, b)) return HT_BAD_ARGUMENT;
  PosedPair posed;
  ht_pose_pair(&posed, world, a, b);
  return ht_write_contact(contact, &posed.a, &posed.b, world->touching);
}

int hittest_world_impact(HtWorld* world, uint32_t a, uint32_t b, HtHit* hit) {
  if (a >= world->ids || b >= world->ids) return HT_BAD_ARGUMENT;
  Hit found;
  Status status = ht_impact(world, a, b, &found);
  if (status != HT_OK) return status;
  ht_write_hit(hit, &found.touch, found.time, b);
  return ht_is_hit(&found);
}
