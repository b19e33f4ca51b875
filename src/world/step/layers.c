// Samples bodies by layer, and partitions their lists in place.
#include "world/step/layers.h"

// Layers beyond this many share counters, which at worst leaves a swarm with the other bodies.
enum { COUNTER_BITS = 6, LEAST_VOTES = 3 };

Proxy ht_joint_filter(const World* world, BodyList list) {
  uint32_t layer = 0, collides_with = 0;
  for (uint32_t i = 0; i < list.count; i++) {
    layer |= world->proxy[list.ids[i]].layer;
    collides_with |= world->proxy[list.ids[i]].collides_with;
  }
  return (Proxy){.layer = layer, .collides_with = collides_with};
}

BodyList ht_meeting(const World* world, BodyList list, Proxy filter) {
  const Proxy* proxies = world->proxy;
  uint32_t front = 0;
  for (uint32_t i = 0; i < list.count; i++) {
    if (ht_layers_meet(&filter, proxies + list.ids[i])) ht_move_to_front(list, i, &front);
  }
  return ht_take_front(&list, front);
}

HT_INLINE bool avoids_own_layer(const Proxy* proxy) { return !(proxy->layer & proxy->collides_with); }

BodyList ht_take_swarm(const World* world, BodyList* list) {
  // Each counter takes a majority vote (Boyer and Moore) among the layers that hash to it. The multiplier is
  // a de Bruijn sequence, which gives every single bit a counter of its own.
  struct {
    uint32_t layer, votes;
  } counters[1 << COUNTER_BITS] = {{0}}, *best = counters;
  const Proxy* proxies = world->proxy;
  const BodyList all = *list;
  // A heap of n bodies makes n * n / 2 proposals, and a few of those cost as much as looking up one body. So
  // a swarm matters from about 3 * sqrt(count) bodies, and then has about six of these samples.
  for (uint32_t i = 0, samples = (uint32_t)(2 * sqrt(all.count)); i < samples; i++) {
    const Proxy* proxy = proxies + ht_sample(all, i);
    if (!avoids_own_layer(proxy)) continue;
    uint32_t slot = proxy->layer * 0x077CB531U >> (32 - COUNTER_BITS);
    if (counters[slot].votes == 0) counters[slot].layer = proxy->layer;
    counters[slot].votes += counters[slot].layer == proxy->layer ? 1 : UINT32_MAX;
  }
  for (int slot = 1; slot < 1 << COUNTER_BITS; slot++) {
    if (counters[slot].votes > best->votes) best = counters + slot;
  }
  uint32_t front = 0;
  if (best->votes >= LEAST_VOTES) {
    for (uint32_t i = 0; i < all.count; i++) {
      const Proxy* proxy = proxies + all.ids[i];
      if (proxy->layer == best->layer && avoids_own_layer(proxy)) ht_move_to_front(all, i, &front);
    }
    HT_FAST_PATH("swarm");
  }
  return ht_take_front(list, front);
}
