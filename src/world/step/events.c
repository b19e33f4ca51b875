// Looks pairs up in a hash table of the last step's.
#include "world/step/events.h"

#include <string.h>

#include "queries/overlap.h"
#include "world/step/fast.h"

// The table has a power of two of slots, which is its count, and after them one word for each pair.
static inline uint32_t first_slot(const World* world, uint32_t a, uint32_t b) {
  return (a * 0x9E3779B1U + b * 0x85EBCA77U) >> (__builtin_clz(world->table.count) + 1);
}

static bool make_table(World* world) {
  if (world->table_ready) return true;
  uint32_t count = world->pairs.count,
           size = 4U << (32 - __builtin_clz(count / (count < 1U << 16 ? 1 : 3) + 1));
  world->table.count = 0;
  if (!ht_array_reserve(&world->table, (size_t)size + count, sizeof(uint32_t))) return false;
  world->table.count = size;
  uint32_t* slots = memset(world->table.items, 0xff, size * sizeof(uint32_t));
  const BodyPair* pairs = world->pairs.items;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t slot = first_slot(world, pairs[i].a, pairs[i].b & HT_PAIR_ID);
    while (slots[slot] != HT_NO_PAIR) slot = (slot + 1) & (size - 1);
    slots[slot] = i;
  }
  return world->table_ready = true;
}

static inline uint32_t find_pair(const World* world, uint32_t a, uint32_t b) {
  const uint32_t* slots = world->table.items;
  const BodyPair* pairs = world->pairs.items;
  for (uint32_t slot = first_slot(world, a, b);; slot = (slot + 1) & (world->table.count - 1)) {
    uint32_t i = slots[slot];
    if (i == HT_NO_PAIR || (pairs[i].a == a && (pairs[i].b & HT_PAIR_ID) == b)) return i;
  }
}

bool ht_find_events(World* world) {
  if (world->events_ready) return true;
  uint32_t count = world->pairs.count, old_count = world->old_pairs.count, ended = 0, total = 0;
  world->events.count = 0;
  if (!make_table(world) || !ht_array_reserve(&world->events, (size_t)count + old_count + 1, sizeof(Event)))
    return false;
  const BodyPair *pairs = world->pairs.items, *old = world->old_pairs.items;
  Event *events = world->events.items, *ends = events + count;
  // For each pair: where it was, or that it is just as it was.
  const uint32_t unchanged = HT_NO_PAIR - 1;
  uint32_t* before =
      memset((uint32_t*)world->table.items + world->table.count, 0xff, count * sizeof(uint32_t));
  for (uint32_t i = 0; i < old_count; i++) {
    if (old[i].b & HT_UNSEEN) continue;
    uint32_t now = find_pair(world, old[i].a, old[i].b & HT_PAIR_ID);
    if (now == HT_NO_PAIR)
      ends[ended++] = (Event){HT_NO_PAIR, i};
    else
      before[now] =
          pairs[now].layer_a == old[i].layer_a && pairs[now].layer_b == old[i].layer_b ? unchanged : i;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (before[i] != unchanged) events[total++] = (Event){i, before[i]};
  }
  memmove(events + total, ends, ended * sizeof(Event));
  world->events.count = total + ended;
  return world->events_ready = true;
}

void ht_sever_restarted_pairs(World* world) {
  uint32_t any = 0;
  for (uint32_t i = 0; i < world->pending_count; i++) any |= world->flags[world->pending[i]];
  BodyPair* pairs = world->pairs.items;
  for (uint32_t i = 0; (any & HT_RESTARTED) && i < world->pairs.count; i++) {
    if ((world->flags[pairs[i].a] | world->flags[pairs[i].b & HT_PAIR_ID]) & HT_RESTARTED)
      pairs[i].a |= HT_SEVERED;
  }
}

Status ht_impact(World* world, uint32_t a, uint32_t b, Hit* hit) {
  *hit = ht_no_hit();
  if (!make_table(world)) return HT_OUT_OF_MEMORY;
  bool swapped = a > b;
  uint32_t index = find_pair(world, swapped ? b : a, swapped ? a : b);
  if (index == HT_NO_PAIR) return HT_OK;
  const Impact* impact = index < world->impacts.count ? (const Impact*)world->impacts.items + index : NULL;
  if (impact && !impact->inside) {
    Surface surface = {.normal = swapped ? -impact->normal : impact->normal};
    hit->touch = (Touch){surface, impact->point, swapped ? impact->in_b : impact->in_a,
                         swapped ? impact->in_a : impact->in_b};
    hit->time = impact->time;
    return HT_OK;
  }
  PosedPair posed;
  ht_pose_pair(&posed, world, a, b);
  posed.a.matrix.shift = impact ? impact->starts[swapped] : world->start[a];
  posed.b.matrix.shift = impact ? impact->starts[!swapped] : world->start[b];
  // A body that has since been teleported, turned or reshaped may no longer meet the other there.
  if (!ht_overlaps(&posed.a, &posed.b, true)) return HT_OK;
  *hit = (Hit){.time = impact ? 0 : 1, .inside = true};
  ht_complete_hit(hit, &posed.a, &posed.b);
  return HT_OK;
}
