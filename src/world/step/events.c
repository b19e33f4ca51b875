// Compares two steps' pairs, by looking the old ones up in a hash table of the new.
#include "world/step/events.h"

#include <string.h>

#include "queries/overlap.h"
#include "world/step/motion.h"

static const uint32_t NO_PAIR = UINT32_MAX, UNCHANGED = UINT32_MAX - 1;

// Up to this many pairs, the list of events has room for every pair to begin or end, so that a busy frame
// need not allocate.
enum { ROOMY_EVENTS = 1 << 15 };

// The table uses open addressing with linear probing. Its count is its number of slots, a power of two. After
// the slots comes one word for each pair and each old pair, for ht_find_events.
HT_INLINE uint32_t first_slot(const World* world, uint32_t a, uint32_t b) {
  return (a * 0x9E3779B1U + b * 0x85EBCA77U) >> (__builtin_clz(world->table.count) + 1);
}

// A small table is kept emptier, which shortens the probes.
static uint32_t table_size(uint32_t pairs) {
  return 4U << (32 - __builtin_clz(pairs / (pairs < 1U << 16 ? 1 : 3) + 1));
}

bool ht_reserve_events(World* world, uint32_t pairs, uint32_t events) {
  return ht_array_reserve(&world->table, (size_t)table_size(pairs) + pairs, sizeof(uint32_t)) &&
         ht_array_reserve(&world->events, events, sizeof(HtEvent));
}

static bool make_table(World* world) {
  if (world->table_ready) return true;
  uint32_t count = world->pairs.count, size = table_size(count);
  world->table.count = 0;
  if (!ht_array_reserve(&world->table, (size_t)size + count + world->old_pairs.count, sizeof(uint32_t)))
    return false;
  world->table.count = size;
  uint32_t* slots = memset(world->table.items, 0xff, size * sizeof(uint32_t));
  const BodyPair* pairs = world->pairs.items;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t slot = first_slot(world, pairs[i].a, pairs[i].b);
    while (slots[slot] != NO_PAIR) slot = (slot + 1) & (size - 1);
    slots[slot] = i;
  }
  return world->table_ready = true;
}

// The index of two bodies' pair among the last step's, or NO_PAIR.
HT_INLINE uint32_t find_pair(const World* world, uint32_t a, uint32_t b) {
  const uint32_t* slots = world->table.items;
  const BodyPair* pairs = world->pairs.items;
  for (uint32_t slot = first_slot(world, a, b);; slot = (slot + 1) & (world->table.count - 1)) {
    uint32_t i = slots[slot];
    if (i == NO_PAIR || (pairs[i].a == a && pairs[i].b == b)) return i;
  }
}

HT_INLINE void write_event(HtEvent* event, BodyPair pair, const BodyPair* former, double time) {
  event->pair = pair;
  event->former_layer_a = former ? former->layer_a : 0;
  event->former_layer_b = former ? former->layer_b : 0;
  event->time = time;
  event->told = false;
}

bool ht_find_events(World* world) {
  if (world->events_ready) return true;
  if (!make_table(world)) return false;
  const BodyPair *pairs = world->pairs.items, *old = world->old_pairs.items;
  uint32_t count = world->pairs.count, old_count = world->old_pairs.count, changed = count, ended = 0;
  // `before` holds each pair's index among the old pairs, or NO_PAIR, or UNCHANGED. `ends` lists the old
  // pairs that ended.
  uint32_t* before =
      memset((uint32_t*)world->table.items + world->table.count, 0xff, count * sizeof(uint32_t));
  uint32_t* ends = before + count;
  for (uint32_t i = 0; i < old_count; i++) {
    if (old[i].layer_a == 0) continue;
    uint32_t now = find_pair(world, old[i].a, old[i].b);
    if (now == NO_PAIR) {
      ends[ended++] = i;
    } else {
      bool same = pairs[now].layer_a == old[i].layer_a && pairs[now].layer_b == old[i].layer_b;
      before[now] = same ? UNCHANGED : i;
      changed -= same;
    }
  }
  world->events.count = 0;
  uint32_t room = (uint32_t)ht_max_int(changed + ended, ht_min_int(count + old_count + 1, ROOMY_EVENTS));
  if (!ht_array_reserve(&world->events, room, sizeof(HtEvent))) return false;
  HtEvent* event = world->events.items;
  const Impact* impacts = world->impacts.items;
  for (uint32_t i = 0; i < count; i++) {
    if (before[i] == UNCHANGED) continue;
    write_event(event++, pairs[i], before[i] == NO_PAIR ? NULL : old + before[i],
                i < world->impacts.count ? impacts[i].time : 1);
  }
  for (uint32_t i = 0; i < ended; i++) {
    const BodyPair* former = old + ends[i];
    write_event(event++, (BodyPair){.a = former->a & ~HT_SEVERED, .b = former->b}, former, 1);
  }
  world->events.count = changed + ended;
  return world->events_ready = true;
}

bool ht_report_event(World* world, uint32_t index, bool told) {
  if (!world->events_ready || index >= world->events.count) return false;
  HtEvent* event = (HtEvent*)world->events.items + index;
  if (event->pair.layer_a == 0) return false;
  event->told |= told;
  // make_table cannot fail here: finding the events reserved its memory.
  uint32_t at = event->told || !make_table(world) ? NO_PAIR : find_pair(world, event->pair.a, event->pair.b);
  if (at == NO_PAIR) return true;
  event->pair.layer_a = event->former_layer_a;
  event->pair.layer_b = event->former_layer_b;
  ((BodyPair*)world->pairs.items)[at] = event->pair;
  return true;
}

void ht_sever_disabled_pairs(World* world) {
  uint32_t any = 0;
  for (uint32_t i = 0; i < world->pending_count; i++) any |= world->flags[world->pending[i]];
  BodyPair* pairs = world->pairs.items;
  for (uint32_t i = 0; (any & HT_DISABLED) && i < world->pairs.count; i++) {
    if ((world->flags[pairs[i].a] | world->flags[pairs[i].b]) & HT_DISABLED) pairs[i].a |= HT_SEVERED;
  }
}

Status ht_impact(World* world, uint32_t a, uint32_t b, Hit* hit) {
  *hit = ht_no_hit();
  if (!make_table(world)) return HT_OUT_OF_MEMORY;
  bool swapped = a > b;
  uint32_t index = find_pair(world, swapped ? b : a, swapped ? a : b);
  if (index == NO_PAIR) return HT_OK;
  const Impact* impact = index < world->impacts.count ? (const Impact*)world->impacts.items + index : NULL;
  if (impact && !impact->inside) {
    hit->touch = (Touch){.surface = {.normal = swapped ? -impact->normal : impact->normal},
                         .point = impact->point,
                         .in_a = swapped ? impact->in_b : impact->in_a,
                         .in_b = swapped ? impact->in_a : impact->in_b};
    hit->time = impact->time;
    return HT_OK;
  }
  PosedPair posed;
  ht_pose_pair(&posed, world, a, b);
  posed.a.matrix.shift = world->start[a];
  posed.b.matrix.shift = world->start[b];
  if (impact) ht_pose_at_impact(&posed, impact, swapped);
  // A body that has since been teleported, turned or reshaped may no longer meet the other there.
  if (!ht_overlaps(&posed.a, &posed.b, true)) return HT_OK;
  *hit = (Hit){.time = impact ? impact->time : 1, .inside = true};
  ht_complete_hit(hit, &posed.a, &posed.b);
  return HT_OK;
}
