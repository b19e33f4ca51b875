// Sets up the working memory of a call that moves bodies.
#include "movement/call.h"

// Trail entries: enough for any one move, in which each turn may be a step; and for each further move on
// average.
enum { ONE_TRAIL = 6 * HT_MAX_TURNS, USUAL_TRAIL = 16 };

// A body may wait in the queue of several pushers of one chain. The queue has room for each body twice, and
// for so many more.
enum { SPARE_QUEUE = 16 * HT_LONGEST_CHAIN };

bool ht_open_call(MoveCall* call, World* world, uint32_t moves, const MoveRules* rules) {
  ht_open_plain_call(call, world);
  bool is_push = rules->response == HT_PUSH, displaces = is_push || rules->pushes;
  if (displaces) {
    size_t bodies = world->sets[HT_MOVING_SET].count;
    size_t records = is_push ? bodies : HT_LONGEST_CHAIN, queue = is_push ? 2 * bodies + SPARE_QUEUE : 0;
    world->found.count = 0;
    if (!ht_array_reserve(&world->found,
                          records * sizeof(Displaced) + queue * sizeof(Ranked) + bodies * sizeof(uint32_t),
                          1))
      return false;
    call->displaced = world->found.items;
    call->queue = (Ranked*)(call->displaced + records);
    call->slots = (uint32_t*)(call->queue + queue);
    call->displaced_room = (uint32_t)records;
    call->queue_room = (uint32_t)queue;
  }
  if (world->fast_count == 0) return true;
  uint32_t room = ONE_TRAIL + USUAL_TRAIL * (moves + (displaces ? world->fast_count : 0));
  if (!ht_trail_reserve(world, room)) return false;
  call->trail_limit = world->trails.count + room;
  return true;
}

Displaced* ht_note_displaced(MoveCall* call, uint32_t id, Vec point, Vec normal) {
  Displaced* record = ht_find_displaced(call, id);
  if (record) return record;
  HT_ASSERT(call->displaced_count < call->displaced_room);
  call->slots[call->world->body[id].index] = call->displaced_count;
  record = call->displaced + call->displaced_count++;
  *record = (Displaced){.origin = call->world->position[id], .point = point, .normal = normal, .id = id};
  return record;
}
