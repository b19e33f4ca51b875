// Records the trails of fast bodies.
#include "world/bodies/trail.h"

#include "world/bodies/bodies.h"

// A world that is never stepped would record for ever. Once the entries pass MOST_ENTRIES, plus MOST_PER_BODY
// for each fast body, every body with a trail restarts its sweep.
enum { MOST_ENTRIES = 4096, MOST_PER_BODY = 256 };

bool ht_trail_reserve(World* world, uint32_t count) {
  if (world->fast_count == 0) return true;
  if (!ht_array_reserve(&world->trails, (size_t)world->trails.count + count, sizeof(TrailEntry)))
    return false;
  if (world->trail_uses > MOST_ENTRIES + (uint64_t)MOST_PER_BODY * world->fast_count) {
    for (uint32_t id = 0; id < world->ids; id++) {
      if (world->body[id].trail != HT_NO_TRAIL) ht_body_restart_sweep(world, id);
    }
    world->trails.count = world->trail_uses = 0;
  }
  return true;
}

static void append(World* world, uint32_t id, Vec point, uint32_t contact) {
  HT_ASSERT(world->trails.count < world->trails.capacity);
  TrailEntry* entries = world->trails.items;
  uint32_t last = world->body[id].trail, added = world->trails.count++;
  entries[added] = (TrailEntry){.point = point, .contact = contact, .next = added};
  if (last != HT_NO_TRAIL) {
    entries[added].next = entries[last].next;
    entries[last].next = added;
  }
  world->body[id].trail = added;
  world->trail_uses++;
  ht_body_restart_at_step(world, id);
}

void ht_trail_add_point(World* world, uint32_t id, Vec point) {
  if (!ht_is_fast(world, id)) return;
  uint32_t last = world->body[id].trail;
  const TrailEntry* entries = world->trails.items;
  bool repeats = last == HT_NO_TRAIL
                     ? ht_both(world->start[id] == point)
                     : entries[last].contact == HT_NO_BODY && ht_both(entries[last].point == point);
  if (!repeats) append(world, id, point, HT_NO_BODY);
}

bool ht_trail_has_contact(const World* world, uint32_t id, uint32_t other) {
  for (const TrailEntry* entry = NULL; (entry = ht_trail_next(world, id, entry));) {
    if (entry->contact == other) return true;
  }
  return false;
}

void ht_trail_add_contact(World* world, uint32_t id, uint32_t other) {
  if (world->fast_count == 0) return;
  uint32_t owner = ht_is_fast(world, id) ? id : other, contact = owner == id ? other : id;
  if (ht_is_fast(world, owner) && !ht_trail_has_contact(world, owner, contact))
    append(world, owner, (Vec){0, 0}, contact);
}
