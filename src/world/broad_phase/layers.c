// Samples bodies by layer, and partitions their lists in place.
#include "world/broad_phase/layers.h"

enum {
  COUNTER_BITS = 5, // layers beyond so many share counters, which at worst leaves a swarm with the others
  LEAST_VOTES = 3,
  REMEMBERED = 4, // samples of a layer that each new one is compared with
};

// A swarm that is this share of its list is quicker to take out than to sweep, even if it is spread out.
static const double DOMINANT = 0.7;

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

// A majority vote (Boyer and Moore) among the samples whose layers hash to one counter.
typedef struct {
  uint32_t layer, votes;
  uint32_t recent[REMEMBERED]; // ids
  bool heaped;                 // two of its samples overlap
} Counter;

static void vote(Counter* counter, const World* world, BodyList list, uint32_t id) {
  uint32_t layer = world->proxy[id].layer;
  if (counter->votes == 0) counter->layer = layer;
  if (counter->layer != layer) {
    counter->votes--;
    return;
  }
  Bounds own = ht_bounds_in(list, id);
  for (uint32_t i = 0; i < REMEMBERED && i < counter->votes && !counter->heaped; i++) {
    uint32_t other = counter->recent[i];
    counter->heaped = ht_bounds_meet(own, ht_bounds_in(list, other));
  }
  counter->recent[counter->votes++ % REMEMBERED] = id;
}

BodyList ht_take_swarm(const World* world, BodyList* list) {
  const Proxy* proxies = world->proxy;
  const BodyList all = *list;
  // A heap of n bodies makes n * n / 2 proposals, and a few proposals cost as much as looking up one body. So
  // a swarm matters from about 3 * sqrt(count) bodies, and a swarm of that size gets about six samples.
  const uint32_t samples = (uint32_t)(2 * sqrt(all.count));
  Counter counters[1 << COUNTER_BITS] = {{0}};
  for (uint32_t i = 0; i < samples; i++) {
    uint32_t id = ht_sample(all, i);
    // The multiplier is a de Bruijn sequence, which gives every single bit a counter of its own.
    if (avoids_own_layer(proxies + id))
      vote(counters + (proxies[id].layer * 0x077CB531U >> (32 - COUNTER_BITS)), world, all, id);
  }
  uint32_t layer = 0, votes = 0, front = 0;
  for (const Counter* counter = counters; counter < counters + (1 << COUNTER_BITS); counter++) {
    if (counter->votes > votes && (counter->heaped || counter->votes > DOMINANT * samples))
      layer = counter->layer, votes = counter->votes;
  }
  if (votes >= LEAST_VOTES) {
    for (uint32_t i = 0; i < all.count; i++) {
      const Proxy* proxy = proxies + all.ids[i];
      if (proxy->layer == layer && avoids_own_layer(proxy)) ht_move_to_front(all, i, &front);
    }
    HT_FAST_PATH("swarm");
  }
  return ht_take_front(list, front);
}
