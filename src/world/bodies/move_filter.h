// The filter of each body's last own move. When the body is carried or shoved, the same things block it.
#pragma once

#include "world/world.h"

// The world's `ignore_lists` holds lists of ids end to end, each after this header. Bodies share them.
typedef struct {
  uint32_t room;     // for ids, before the next header
  uint32_t count;    // of ids
  uint32_t moves_to; // while the lists are being compacted
} IgnoreHeader;

enum { HT_IGNORE_HEADER_WORDS = sizeof(IgnoreHeader) / sizeof(uint32_t) };

// A list is named by the index of its first id, so 0 names none.
HT_INLINE uint32_t* ht_ignore_ids(const World* world, uint32_t list) {
  return (uint32_t*)world->ignore_lists.items + list;
}

HT_INLINE IgnoreHeader* ht_ignore_header(const World* world, uint32_t list) {
  return (IgnoreHeader*)ht_ignore_ids(world, list) - 1;
}

// Whether a list, or 0, holds exactly these ids.
bool ht_ignore_list_equals(const World* world, uint32_t list, const uint32_t* ids, uint32_t count);

// Appends a list of these ids, which need not be aligned, and returns it. There must be room.
uint32_t ht_add_ignore_list(World* world, const void* ids, uint32_t count);

// Takes a body out of every list, before its id can be reused.
void ht_unlist_body(World* world, uint32_t id);

bool ht_make_room_for_ignored(World* world, uint32_t ignore_count);
void ht_store_move_filter(World* world, uint32_t id, const HtFilter* filter);

// Lets any number of bodies remember filters that ignore the same `ignore_count` ids. It may move the lists.
// False when memory is out.
HT_INLINE bool ht_reserve_move_filter(World* world, uint32_t ignore_count) {
  return ignore_count == 0 || ht_make_room_for_ignored(world, ignore_count);
}

HT_INLINE void ht_remember_move_filter(World* world, uint32_t id, const HtFilter* filter) {
  const Body* body = world->body + id;
  if (filter->layers != world->proxy[id].collides_with || filter->ignore_count > 0 || body->has_move_layers ||
      body->ignore_list != 0)
    ht_store_move_filter(world, id, filter);
}

// If the last move had no layers of its own, these are the body's `collides_with` now. The ids last until the
// next ht_reserve_move_filter or removal.
HT_INLINE HtFilter ht_last_move_filter(const World* world, uint32_t id) {
  const Body* body = world->body + id;
  HtFilter filter = {.layers = body->has_move_layers ? body->move_layers : world->proxy[id].collides_with};
  if (body->ignore_list != 0) {
    filter.ignore = ht_ignore_ids(world, body->ignore_list);
    filter.ignore_count = ht_ignore_header(world, body->ignore_list)->count;
  }
  return filter;
}
