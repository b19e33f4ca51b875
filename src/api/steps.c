// The public calls that step a world, read its pairs, and separate its bodies.
#include <string.h>

#include "api/convert.h"
#include "movement/crowd/separate.h"
#include "queries/contact.h"
#include "world/step/events.h"
#include "world/step/narrow.h"
#include "world/step/step.h"

int hittest_world_step(HtWorld* world) {
  Status status = ht_step(world);
  return status == HT_OK ? (int)world->pairs.count : status;
}

const HtPair* hittest_world_pairs(const HtWorld* world) { return world->pairs.items; }
uint32_t hittest_world_pair_count(const HtWorld* world) { return world->pairs.count; }

// How many pairs there are from `first` on, up to `most`.
static uint32_t pairs_from(const World* world, uint32_t first, uint32_t most) {
  uint32_t count = first < world->pairs.count ? world->pairs.count - first : 0;
  return count < most ? count : most;
}

uint32_t hittest_world_pair_ids(const HtWorld* world, uint32_t first, uint32_t most, uint32_t* ids) {
  uint32_t count = pairs_from(world, first, most);
  const HtPair* pairs = world->pairs.items;
#pragma unroll 4
  for (uint32_t i = 0; i < count; i++) memcpy(ids + 2 * (size_t)i, pairs + first + i, 2 * sizeof(uint32_t));
  return count;
}

int hittest_world_events(HtWorld* world, const HtEvent** events) {
  if (!ht_find_events(world)) return HT_OUT_OF_MEMORY;
  *events = world->events.items;
  return (int)world->events.count;
}

HtStatus hittest_world_report_event(HtWorld* world, uint32_t index, bool told) {
  return ht_report_event(world, index, told) ? HT_OK : HT_BAD_ARGUMENT;
}

int hittest_world_contact(const HtWorld* world, uint32_t a, uint32_t b, HtContact* contact) {
  if (!ht_is_body(world, a) || !ht_is_body(world, b)) return HT_BAD_ARGUMENT;
  PosedPair posed;
  ht_pose_pair(&posed, world, a, b);
  return ht_write_contact(contact, &posed.a, &posed.b, world->touching);
}

uint32_t hittest_world_contacts(const HtWorld* world, uint32_t first, uint32_t most, HtPenetration* out) {
  uint32_t count = pairs_from(world, first, most);
  for (uint32_t i = 0; i < count; i++) {
    const HtPair* pair = (const HtPair*)world->pairs.items + first + i;
    out[i] = (HtPenetration){0};
    if (!ht_is_body(world, pair->a) || !ht_is_body(world, pair->b)) continue;
    PosedPair posed;
    ht_pose_pair(&posed, world, pair->a, pair->b);
    Touch touch;
    if (!ht_find_contact(&posed.a, &posed.b, world->touching, &touch)) continue;
    ht_write_vec(&out[i].normal, touch.surface.normal);
    out[i].depth = 0.0 - touch.surface.distance;
  }
  return count;
}

int hittest_world_separate(HtWorld* world, uint32_t layers_a, uint32_t layers_b, uint32_t passes) {
  if (passes < 1 || passes > HT_MAX_PASSES) return HT_BAD_ARGUMENT;
  return ht_separate(world, layers_a, layers_b, passes);
}

int hittest_world_impact(HtWorld* world, uint32_t a, uint32_t b, HtHit* hit) {
  if (a >= world->ids || b >= world->ids) return HT_BAD_ARGUMENT;
  Hit found;
  Status status = ht_impact(world, a, b, &found);
  if (status != HT_OK) return status;
  ht_write_hit(hit, &found.touch, found.time, b);
  return ht_is_hit(&found);
}
