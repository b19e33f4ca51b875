// Keeps the lists of bodies that moves ignored in one array, which is compacted when it is full.
#include "world/bodies/move_filter.h"

#include <string.h>

enum { FIRST_LIST = HT_IGNORE_HEADER_WORDS };

// Past the last list it gives a number above the array's count.
static uint32_t next_list(const World* world, uint32_t list) {
  return list + ht_ignore_header(world, list)->room + HT_IGNORE_HEADER_WORDS;
}

bool ht_ignore_list_equals(const World* world, uint32_t list, const uint32_t* ids, uint32_t count) {
  if (list == 0) return count == 0;
  const uint32_t* own = ht_ignore_ids(world, list);
  return ht_ignore_header(world, list)->count == count &&
         (count == 0 || own == ids || memcmp(own, ids, count * sizeof(uint32_t)) == 0);
}

uint32_t ht_add_ignore_list(World* world, const void* ids, uint32_t count) {
  uint32_t list = world->ignore_lists.count + HT_IGNORE_HEADER_WORDS;
  HT_ASSERT(list + count <= world->ignore_lists.capacity);
  *ht_ignore_header(world, list) = (IgnoreHeader){.room = count, .count = count};
  memcpy(ht_ignore_ids(world, list), ids, count * sizeof(uint32_t));
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = ht_ignore_ids(world, list)[i];
    if (id < world->ids) world->flags[id] |= HT_LISTED;
  }
  world->ignore_lists.count = list + count;
  return world->newest_ignore_list = list;
}

void ht_unlist_body(World* world, uint32_t id) {
  if (!(world->flags[id] & HT_LISTED)) return;
  world->flags[id] &= ~HT_LISTED;
  for (uint32_t list = FIRST_LIST; list <= world->ignore_lists.count; list = next_list(world, list)) {
    IgnoreHeader* header = ht_ignore_header(world, list);
    uint32_t *ids = ht_ignore_ids(world, list), kept = 0;
    for (uint32_t i = 0; i < header->count; i++) {
      if (ids[i] != id) ids[kept++] = ids[i];
    }
    header->count = kept;
  }
}

// Drops the lists that no body has any more.
static void compact(World* world) {
  if (world->ignore_lists.count == 0) return;
  for (const Body* body = world->body; body < world->body + world->ids; body++) {
    if (body->ignore_list != 0) ht_ignore_header(world, body->ignore_list)->moves_to = 1;
  }
  uint32_t end = 0;
  for (uint32_t list = FIRST_LIST; list <= world->ignore_lists.count; list = next_list(world, list)) {
    IgnoreHeader* header = ht_ignore_header(world, list);
    if (header->moves_to == 0) continue;
    header->moves_to = end + HT_IGNORE_HEADER_WORDS;
    end = header->moves_to + header->count;
  }
  for (Body* body = world->body; body < world->body + world->ids; body++) {
    if (body->ignore_list != 0) body->ignore_list = ht_ignore_header(world, body->ignore_list)->moves_to;
  }
  for (uint32_t list = FIRST_LIST, next; list <= world->ignore_lists.count; list = next) {
    IgnoreHeader header = *ht_ignore_header(world, list);
    next = next_list(world, list);
    if (header.moves_to == 0) continue;
    memmove(ht_ignore_ids(world, header.moves_to), ht_ignore_ids(world, list),
            header.count * sizeof(uint32_t));
    *ht_ignore_header(world, header.moves_to) = (IgnoreHeader){.room = header.count, .count = header.count};
  }
  world->ignore_lists.count = end;
  world->newest_ignore_list = 0;
}

bool ht_make_room_for_ignored(World* world, uint32_t ignore_count) {
  Array* lists = &world->ignore_lists;
  size_t more = (size_t)ignore_count + HT_IGNORE_HEADER_WORDS;
  if (lists->count + more <= lists->capacity) return true;
  compact(world);
  // The spare room makes compactions, which read every body, rare enough to cost little for each list.
  return ht_array_reserve(lists, 2 * (lists->count + more) + world->ids / 4, sizeof(uint32_t));
}

void ht_store_move_filter(World* world, uint32_t id, const HtFilter* filter) {
  Body* body = world->body + id;
  ht_wake(world, id);
  body->has_move_layers = filter->layers != world->proxy[id].collides_with;
  body->move_layers = filter->layers;
  const uint32_t *ids = filter->ignore, count = filter->ignore_count;
  if (count > 0 && ht_ignore_list_equals(world, body->ignore_list, ids, count)) return;
  if (count == 0)
    body->ignore_list = 0;
  else if (ht_ignore_list_equals(world, world->newest_ignore_list, ids, count))
    body->ignore_list = world->newest_ignore_list;
  else
    body->ignore_list = ht_add_ignore_list(world, ids, count);
}
