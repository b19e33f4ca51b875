// Writes a world's state.
#include "world/bodies/move_filter.h"
#include "world/bodies/trail.h"
#include "world/state/checksum.h"
#include "world/state/layout.h"
#include "world/state/state.h"
#include "world/step/events.h"

HT_INLINE uint8_t* put_word(uint8_t* at, uint32_t word) { return (uint8_t*)memcpy(at, &word, 4) + 4; }
HT_INLINE uint8_t* put_time(uint8_t* at, uint64_t time) { return (uint8_t*)memcpy(at, &time, 8) + 8; }
HT_INLINE uint8_t* put_double(uint8_t* at, double number) { return (uint8_t*)memcpy(at, &number, 8) + 8; }

HT_INLINE uint8_t* put_vec(uint8_t* at, Vec v) {
  *(UnalignedVec*)at = v;
  return at + 16;
}

// Each entry is a point and a contact. They follow their count.
static uint8_t* put_trail(uint8_t* at, const World* world, uint32_t id, StateHeader* header) {
  uint8_t* next = at + 4;
  uint32_t count = 0;
  for (const TrailEntry* entry = NULL; (entry = ht_trail_next(world, id, entry)); count++)
    next = put_word(put_vec(next, entry->point), entry->contact);
  put_word(at, count);
  header->trail_entries += count;
  return next;
}

// The last list of ignored ids that was written, and how many such lists and ids there have been.
typedef struct {
  uint32_t last, lists, ids;
} IgnoreTally;

// Whether a body's ignored ids have to be written out. If they equal the last list, a count of 0 stands for
// them.
static bool tally_ignored(IgnoreTally* tally, const World* world, uint32_t id) {
  HtFilter filter = ht_last_move_filter(world, id);
  if (filter.ignore_count == 0 ||
      ht_ignore_list_equals(world, tally->last, filter.ignore, filter.ignore_count))
    return false;
  tally->last = world->body[id].ignore_list;
  tally->lists++;
  // It saturates, so that the size of the state is known to be too large.
  tally->ids = (uint32_t)ht_min((double)tally->ids + filter.ignore_count, UINT32_MAX);
  return true;
}

static uint8_t* put_ignored(uint8_t* at, const World* world, uint32_t id, IgnoreTally* tally) {
  HtFilter filter = ht_last_move_filter(world, id);
  if (!tally_ignored(tally, world, id)) return put_word(at, 0);
  size_t size = filter.ignore_count * sizeof(uint32_t);
  return (uint8_t*)memcpy(put_word(at, filter.ignore_count), filter.ignore, size) + size;
}

// Writes the fields that differ from their defaults, and adds their bits to `head`.
HT_INLINE uint8_t* put_fields(uint8_t* at, const World* world, uint32_t id, uint32_t* head,
                              IgnoreTally* tally, StateHeader* header) {
  const Body* body = world->body + id;
  const Extras* extras = ht_extras(world, id);
  if (!same_bits(world->start[id], world->position[id]))
    *head |= STATE_START, at = put_vec(at, world->start[id]);
  if (!same_bits(body->x_axis, (Vec){1, 0}) || !same_bits(body->y_axis, (Vec){0, 1}))
    *head |= STATE_AXES, at = put_vec(put_vec(at, body->x_axis), body->y_axis);
  if (isnan(extras->scale.x))
    *head |= STATE_NO_SCALE;
  else if (!same_bits(extras->scale, (Vec){1, 1}))
    *head |= STATE_SCALE, at = put_vec(at, extras->scale);
  if (isnan(body->rotation))
    *head |= STATE_NO_ROTATION;
  else if (body->rotation != 0)
    *head |= STATE_ROTATION, at = put_double(at, body->rotation);
  if (body->turn != 0) *head |= STATE_TURN, at = put_double(at, body->turn);
  if (!ht_is_zero(extras->one_way)) *head |= STATE_ONE_WAY, at = put_vec(at, extras->one_way);
  if (body->ground != HT_NO_BODY) {
    *head |= STATE_GROUND | (body->carried ? STATE_CARRIED : 0);
    at = put_vec(put_word(at, body->ground), body->ground_position);
  }
  if (body->trail != HT_NO_TRAIL) *head |= STATE_TRAIL, at = put_trail(at, world, id, header);
  if (extras->weight != 1) *head |= STATE_WEIGHT, at = put_double(at, extras->weight);
  if (extras->group != 0) *head |= STATE_GROUP, at = put_double(at, extras->group);
  if (body->saw_ledges_at != 0) *head |= STATE_SAW_LEDGES, at = put_time(at, body->saw_ledges_at);
  if (extras->moved_at != 0) {
    *head |= STATE_FORMER_POSE;
    at = put_vec(put_time(at, extras->moved_at), extras->former.shift);
    at = put_vec(put_vec(at, extras->former.x_axis), extras->former.y_axis);
  }
  if (body->has_move_layers) *head |= STATE_MOVE_LAYERS, at = put_word(at, body->move_layers);
  if (ht_last_move_filter(world, id).ignore_count > 0)
    *head |= STATE_IGNORED, at = put_ignored(at, world, id, tally);
  return at;
}

// Whether put_fields would surely write nothing, as for most bodies.
HT_INLINE bool is_plain(const Body* body, Vec position, Vec start) {
  U64x2 differences = ((U64x2)position ^ (U64x2)start) | ((U64x2)body->x_axis ^ (U64x2)(Vec){1, 0}) |
                      ((U64x2)body->y_axis ^ (U64x2)(Vec){0, 1}) | (U64x2)(Vec){body->rotation, body->turn};
  return !ht_any_bit(differences) && (body->trail & body->ground) == UINT32_MAX &&
         !(body->saw_ledges_at | body->ignore_list | body->has_move_layers);
}

HT_INLINE uint8_t* put_record(uint8_t* record, const World* world, uint32_t id, uint32_t shape_name,
                              IgnoreTally* tally, StateHeader* header) {
  const Body* body = world->body + id;
  uint32_t flags = world->flags[id], head = flags & (STATE_OPTIONS | STATE_LIVE);
  if (__builtin_expect(flags & HT_PENDING, 0))
    head |= (flags & HT_REMOVED ? STATE_REMOVED : 0) | (flags & HT_ADDED ? STATE_ADDED : 0) |
            (flags & HT_DISABLED ? STATE_DISABLED : 0);
  if (!(flags & (HT_LIVE | HT_REMOVED))) return put_word(record, head);
  Vec position = world->position[id];
  bool plain = is_plain(body, position, world->start[id]) && !world->extras;
  uint8_t* at =
      put_word(put_word(put_word(record + 4, shape_name), body->layer), world->proxy[id].collides_with);
  at = put_vec(at, position);
  if (!plain) at = put_fields(at, world, id, &head, tally, header);
  put_word(record, head);
  return at;
}

uint32_t ht_write_resting_record(uint8_t* record, const World* world, uint32_t id, uint32_t shape_name) {
  return (uint32_t)(put_record(record, world, id, shape_name, &(IgnoreTally){0}, &(StateHeader){0}) - record);
}

static uint8_t* put_records(uint8_t* at, const World* world, const Writing* writing, StateHeader* header) {
  IgnoreTally tally = {0};
  Shape* named = NULL;
  uint32_t shape_name = NO_SHAPE;
  for (uint32_t id = 0;; id++) {
    if (writing->skips_resting) id = ht_next_awake(world, id);
    if (id >= world->issued) return at;
    if (world->body[id].shape != named) {
      named = world->body[id].shape;
      shape_name = named ? writing->name(named, writing->context) : NO_SHAPE;
    }
    uint8_t* end = put_record(at, world, id, shape_name, &tally, header);
    if (writing->sum)
      *writing->sum += ht_hash_record(at, (uint32_t)(end - at), id) * ht_digest_factor(shape_name);
    else
      at = end;
  }
}

static uint8_t* put_where(uint8_t* at, Where where) {
  return put_word(put_word(put_word(at, where.cell.column), where.cell.row), where.part);
}

static uint8_t* put_impact(uint8_t* at, const Impact* impact) {
  at = put_word(put_double(at, impact->time), impact->inside);
  if (impact->inside)
    return put_vec(put_vec(put_vec(at, impact->starts[0]), impact->starts[1]),
                   (Vec){impact->turns[0], impact->turns[1]});
  return put_where(put_where(put_vec(put_vec(at, impact->point), impact->normal), impact->in_a),
                   impact->in_b);
}

static uint8_t* put_event(uint8_t* at, const HtEvent* event, bool told) {
  at = put_word(put_word(put_word(put_word(at, event->pair.a), event->pair.b), event->pair.layer_a),
                event->pair.layer_b);
  at = put_word(put_word(at, event->former_layer_a), event->former_layer_b);
  return put_word(put_double(at, event->time), told);
}

bool ht_write_state(World* world, const Writing* writing, uint32_t* length) {
  if (!ht_find_events(world)) return false;
  IgnoreTally tally = {0};
  for (uint32_t id = 0; world->ignore_lists.count > 0 && id < world->issued;
       id = ht_next_awake(world, id + 1))
    tally_ignored(&tally, world, id);
  StateHeader header = {.touching = world->touching,
                        .ids = world->issued,
                        .pending = world->pending_count,
                        .free = world->free_count,
                        .reusable = world->reusable_count,
                        .trail_uses = world->trail_uses,
                        .pairs = world->pairs.count,
                        .impacts = world->impacts.count,
                        .events = world->events.count,
                        .up = {world->up.x, world->up.y},
                        .ledge_clock = world->ledge_clock,
                        .ignore_lists = tally.lists,
                        .ignored_ids = tally.ids};
  uint64_t records = header.ids - (writing->skips_resting ? ht_resting_count(world) : 0);
  uint64_t most = sizeof header + (uint64_t)header.ignored_ids * sizeof(uint32_t) +
                  records * (LONGEST_RECORD - (world->extras ? 0 : LONGEST_EXTRAS)) +
                  ((uint64_t)header.pending + header.free) * sizeof(uint32_t) +
                  (uint64_t)world->trails.count * TRAIL_ENTRY_SIZE +
                  (uint64_t)header.pairs * sizeof(BodyPair) + (uint64_t)header.impacts * LONGEST_IMPACT +
                  (uint64_t)header.events * EVENT_SIZE;
  if (most > INT32_MAX / 2 || !ht_array_reserve(&world->scratch, (size_t)most, 1)) return false;
  uint8_t *start = world->scratch.items, *at = put_records(start + sizeof header, world, writing, &header);
  memcpy(start, &header, sizeof header);
  for (uint32_t i = 0; i < header.pending; i++) at = put_word(at, world->pending[i]);
  for (uint32_t i = 0, id = world->first_free; i < header.free; i++, id = world->body[id].index)
    at = put_word(at, id);
  if (header.pairs > 0) memcpy(at, world->pairs.items, header.pairs * sizeof(BodyPair));
  at += header.pairs * sizeof(BodyPair);
  for (uint32_t i = 0; i < header.impacts; i++) at = put_impact(at, (const Impact*)world->impacts.items + i);
  const HtEvent* events = world->events.items;
  for (uint32_t i = 0; i < header.events; i++)
    at = put_event(at, events + i, writing->with_told && events[i].told);
  *length = (uint32_t)(at - start);
  HT_ASSERT(*length <= most);
  return true;
}
