// Reads a world's state, trusting none of it.
#include "base/limits.h"
#include "world/bodies/trail.h"
#include "world/state/read_records.h"
#include "world/step/events.h"

static size_t header_size(const State* state) {
  return state->version == 1 ? offsetof(StateHeader, up) : sizeof(StateHeader);
}

static bool get_header(const State* state, StateHeader* header) {
  if (state->length < header_size(state)) return false;
  *header = (StateHeader){.up = {0, -1}};
  memcpy(header, state->bytes, header_size(state));
  // The counts must fit in the bytes, so that a few bytes cannot demand much memory.
  uint64_t least = header_size(state) +
                   4 * ((uint64_t)(state->backdrop ? 0 : header->ids) + header->pending + header->free +
                        header->ignored_ids) +
                   (uint64_t)header->trail_entries * TRAIL_ENTRY_SIZE +
                   (uint64_t)header->pairs * sizeof(BodyPair) + (uint64_t)header->events * EVENT_SIZE;
  return least <= state->length && header->touching <= 1 && header->ids <= HT_MAX_IDS &&
         header->pending <= header->ids && header->free <= header->ids && header->reusable <= header->free &&
         header->impacts <= header->pairs && header->pairs <= 2 * HT_MAX_PAIRS &&
         header->trail_entries <= header->trail_uses && header->trail_uses <= INT32_MAX &&
         header->ignore_lists <= header->ignored_ids && header->ledge_clock <= INT64_MAX &&
         ht_is_position((Vec){header->up.x, header->up.y});
}

Status ht_reserve_state(World* world, const State* state) {
  StateHeader header;
  if (!get_header(state, &header)) return HT_DAMAGED_BYTES;
  return ht_world_reserve(world, header.ids) &&
                 ht_array_reserve(&world->resting, state->resting.count, sizeof(uint64_t)) &&
                 ht_array_reserve(&world->trails, header.trail_entries, sizeof(TrailEntry)) &&
                 ht_array_reserve(&world->ignore_lists, ignore_words(&header), sizeof(uint32_t)) &&
                 ht_array_reserve(&world->pairs, header.pairs, sizeof(BodyPair)) &&
                 ht_array_reserve(&world->impacts, header.impacts, sizeof(Impact)) &&
                 ht_reserve_events(world, header.pairs, header.events)
             ? HT_OK
             : HT_OUT_OF_MEMORY;
}

// The order of the pending list is that in which the ids of removed bodies will be freed.
static void get_pending(Cursor* cursor, World* world, const StateHeader* header) {
  for (uint32_t i = 0; i < world->pending_count; i++) world->flags[world->pending[i]] &= ~HT_PENDING;
  for (world->pending_count = 0; world->pending_count < header->pending && cursor->valid;) {
    uint32_t id = get_id(cursor, header->ids);
    cursor->valid &= !(world->flags[id] & HT_PENDING);
    world->flags[id] |= HT_PENDING;
    world->pending[world->pending_count++] = id;
  }
}

static void get_free_ids(Cursor* cursor, World* world, const StateHeader* header) {
  for (uint32_t i = 0; i < header->free && cursor->valid; i++) {
    uint32_t id = get_id(cursor, header->ids);
    cursor->valid &= !(world->flags[id] & (HT_LIVE | HT_REMOVED | HT_MARKED));
    world->flags[id] |= HT_MARKED;
    *(i == 0 ? &world->first_free : &world->body[world->last_free].index) = id;
    world->last_free = id;
  }
  for (uint32_t i = 0, id = world->first_free; i < header->free && cursor->valid;
       i++, id = world->body[id].index)
    world->flags[id] &= ~HT_MARKED;
}

static double get_time(Cursor* cursor) {
  double time = get_double(cursor);
  cursor->valid &= time >= 0 && time <= 1;
  return time;
}

static bool get_flag(Cursor* cursor) { return get_id(cursor, 2); }

static Where get_where(Cursor* cursor) {
  Where where;
  where.cell.column = (int)get_word(cursor);
  where.cell.row = (int)get_word(cursor);
  where.part = (int)get_word(cursor);
  return where;
}

static void get_impact(Cursor* cursor, Impact* impact) {
  impact->time = get_time(cursor);
  impact->inside = get_flag(cursor);
  if (impact->inside) {
    impact->starts[0] = get_vec(cursor);
    impact->starts[1] = get_vec(cursor);
    *(Vec*)impact->turns = get_bounded(cursor, HT_MAX_SWEPT_ANGLE);
    return;
  }
  // A scaled shape can reach far past any position.
  impact->point = get_bounded(cursor, DBL_MAX);
  impact->normal = get_bounded(cursor, 2);
  impact->in_a = get_where(cursor);
  impact->in_b = get_where(cursor);
}

static void get_event(Cursor* cursor, HtEvent* event, uint32_t ids) {
  event->pair.a = get_id(cursor, ids);
  event->pair.b = get_id(cursor, ids);
  event->pair.layer_a = get_word(cursor);
  event->pair.layer_b = get_word(cursor);
  event->former_layer_a = get_word(cursor);
  event->former_layer_b = get_word(cursor);
  event->time = get_time(cursor);
  event->told = get_flag(cursor);
  cursor->valid &= event->pair.a < event->pair.b;
}

static void get_last_step(Cursor* cursor, World* world, const StateHeader* header) {
  size_t size = header->pairs * sizeof(BodyPair);
  const uint8_t* pairs = take(cursor, size);
  if (!cursor->valid) return;
  if (size > 0) memcpy(world->pairs.items, pairs, size);
  for (uint32_t i = 0; i < header->impacts; i++) get_impact(cursor, (Impact*)world->impacts.items + i);
  for (uint32_t i = 0; i < header->events; i++)
    get_event(cursor, (HtEvent*)world->events.items + i, header->ids);
  world->pairs.count = header->pairs;
  world->impacts.count = header->impacts;
  world->events.count = header->events;
  // The pairs before these served only to find the events.
  world->old_pairs.count = 0;
  world->events_ready = true;
  world->table_ready = false;
}

Status ht_read_state(World* world, const State* state) {
  StateHeader header;
  if (!get_header(state, &header)) return HT_DAMAGED_BYTES;
  Cursor cursor = {
      .at = state->bytes + header_size(state), .end = state->bytes + state->length, .valid = true};
  ht_read_records(&cursor, world, state, &header);
  get_pending(&cursor, world, &header);
  get_free_ids(&cursor, world, &header);
  get_last_step(&cursor, world, &header);
  world->touching = header.touching;
  world->up = (Vec){header.up.x, header.up.y};
  world->ledge_clock = header.ledge_clock;
  world->issued = header.ids;
  world->free_count = header.free;
  world->reusable_count = header.reusable;
  world->trail_uses = header.trail_uses;
  return cursor.valid && cursor.at == cursor.end ? HT_OK : HT_DAMAGED_BYTES;
}
