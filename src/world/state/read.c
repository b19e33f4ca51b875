// Reads a world's state, trusting none of it.
#include "base/limits.h"
#include "world/bodies/bodies.h"
#include "world/bodies/move_filter.h"
#include "world/bodies/trail.h"
#include "world/state/layout.h"
#include "world/state/state.h"
#include "world/step/events.h"

// Turning a skewed body can take an axis somewhat past the limit on what a game may pass. A body that is
// pushed out of the largest shape at the largest scale ends far past it.
static const double LONGEST_AXIS = 16.0 * HT_MAX_COORDINATE, FARTHEST = 1e24;

// Past the end it gives zeros. `valid` stays false after the first fault.
typedef struct {
  const uint8_t *at, *end;
  bool valid;
} Cursor;

HT_INLINE const uint8_t* take(Cursor* cursor, size_t size) {
  static const uint8_t ZEROS[16] = {0};
  const uint8_t* at = cursor->at;
  if ((size_t)(cursor->end - at) < size) {
    cursor->valid = false;
    return ZEROS;
  }
  cursor->at += size;
  return at;
}

HT_INLINE uint32_t get_word(Cursor* cursor) {
  uint32_t word;
  memcpy(&word, take(cursor, 4), 4);
  return word;
}

static double get_double(Cursor* cursor) {
  double number;
  memcpy(&number, take(cursor, 8), 8);
  cursor->valid &= isfinite(number) != 0;
  return number;
}

HT_INLINE Vec get_bounded(Cursor* cursor, double largest) {
  Vec v = *(const UnalignedVec*)take(cursor, 16);
  cursor->valid &= ht_both(ht_abs(v) <= largest);
  return v;
}

static Vec get_vec(Cursor* cursor) { return get_bounded(cursor, FARTHEST); }

static Vec get_axis(Cursor* cursor) { return get_bounded(cursor, LONGEST_AXIS); }

static double get_weight(Cursor* cursor) {
  double weight;
  memcpy(&weight, take(cursor, 8), 8);
  cursor->valid &= weight > 0;
  return weight;
}

static double get_group(Cursor* cursor) {
  double group = get_double(cursor);
  cursor->valid &= fabs(group) < 0x1p53 && group == floor(group);
  return group;
}

// An id below `ids`, or 0 after a fault.
static uint32_t get_id(Cursor* cursor, uint32_t ids) {
  uint32_t id = get_word(cursor);
  cursor->valid &= id < ids;
  return cursor->valid ? id : 0;
}

// A time of the ledge clock.
static uint64_t get_clock(Cursor* cursor, const StateHeader* header) {
  uint64_t time;
  memcpy(&time, take(cursor, 8), 8);
  cursor->valid &= time <= header->ledge_clock;
  return time;
}

static size_t header_size(const State* state) {
  return state->version == 1 ? offsetof(StateHeader, up) : sizeof(StateHeader);
}

static bool get_header(const State* state, StateHeader* header) {
  if (state->length < header_size(state)) return false;
  *header = (StateHeader){.up = {0, -1}};
  memcpy(header, state->bytes, header_size(state));
  // The counts must fit in the bytes, so that a few bytes cannot demand much memory.
  uint64_t least = header_size(state) +
                   4 * ((uint64_t)header->ids + header->pending + header->free + header->ignored_ids) +
                   (uint64_t)header->trail_entries * TRAIL_ENTRY_SIZE +
                   (uint64_t)header->pairs * sizeof(BodyPair) + (uint64_t)header->events * EVENT_SIZE;
  return least <= state->length && header->touching <= 1 && header->ids <= HT_MAX_IDS &&
         header->pending <= header->ids && header->free <= header->ids && header->reusable <= header->free &&
         header->impacts <= header->pairs && header->pairs <= 2 * HT_MAX_PAIRS &&
         header->trail_entries <= header->trail_uses && header->trail_uses <= INT32_MAX &&
         header->ignore_lists <= header->ignored_ids && header->ledge_clock <= INT64_MAX &&
         ht_is_position((Vec){header->up.x, header->up.y});
}

static size_t ignore_words(const StateHeader* header) {
  return (size_t)header->ignore_lists * HT_IGNORE_HEADER_WORDS + header->ignored_ids;
}

Status ht_reserve_state(World* world, const State* state) {
  StateHeader header;
  if (!get_header(state, &header)) return HT_DAMAGED_BYTES;
  return ht_world_reserve(world, header.ids) &&
                 ht_array_reserve(&world->trails, header.trail_entries, sizeof(TrailEntry)) &&
                 ht_array_reserve(&world->ignore_lists, ignore_words(&header), sizeof(uint32_t)) &&
                 ht_array_reserve(&world->pairs, header.pairs, sizeof(BodyPair)) &&
                 ht_array_reserve(&world->impacts, header.impacts, sizeof(Impact)) &&
                 ht_reserve_events(world, header.pairs, header.events)
             ? HT_OK
             : HT_OUT_OF_MEMORY;
}

// The entries are laid out in order, so each leads to the one after it, and the last back to the first.
// Returns the index of the last.
static uint32_t get_trail(Cursor* cursor, World* world, const StateHeader* header) {
  uint32_t first = world->trails.count, count = get_word(cursor);
  cursor->valid &= count > 0 && count <= header->trail_entries - first;
  if (!cursor->valid) return HT_NO_TRAIL;
  for (uint32_t i = 0; i < count; i++) {
    TrailEntry* entry = (TrailEntry*)world->trails.items + first + i;
    entry->point = get_vec(cursor);
    entry->contact = get_word(cursor);
    entry->next = first + (i + 1) % count;
  }
  world->trails.count += count;
  return first + count - 1;
}

// Returns the list. A count of 0 stands for the list before.
static uint32_t get_ignored(Cursor* cursor, World* world, const StateHeader* header) {
  uint32_t count = get_word(cursor);
  if (count == 0) return world->newest_ignore_list;
  cursor->valid &=
      (uint64_t)world->ignore_lists.count + HT_IGNORE_HEADER_WORDS + count <= ignore_words(header);
  const uint8_t* ids = cursor->valid ? take(cursor, count * sizeof(uint32_t)) : NULL;
  return cursor->valid ? ht_add_ignore_list(world, ids, count) : 0;
}

// Reads the last fields of a record, which tell of moves. Setting the body's pose and options disturbs them,
// so that comes first.
static void get_move_fields(Cursor* cursor, World* world, uint32_t id, uint32_t head,
                            const StateHeader* header) {
  Body* body = world->body + id;
  body->saw_ledges_at = head & STATE_SAW_LEDGES ? get_clock(cursor, header) : 0;
  ht_forget_ledge_pose(world, id);
  cursor->valid &= !(head & STATE_FORMER_POSE) || (world->flags[id] & HT_LEDGE);
  if ((head & STATE_FORMER_POSE) && cursor->valid) {
    Extras* extras = world->extras + id;
    extras->moved_at = get_clock(cursor, header);
    extras->former.shift = get_vec(cursor);
    extras->former.x_axis = get_axis(cursor);
    extras->former.y_axis = get_axis(cursor);
  }
  body->has_move_layers = head & STATE_MOVE_LAYERS;
  if (body->has_move_layers) body->move_layers = get_word(cursor);
  body->ignore_list = head & STATE_IGNORED ? get_ignored(cursor, world, header) : 0;
}

// Brings a body's shape, pose and options about by the usual calls, but only those that change something.
HT_INLINE void set_body(World* world, uint32_t id, Shape* shape, const Matrix* matrix,
                        const HtBodyOptions* options) {
  const Body* body = world->body + id;
  if (!shape) {
    ht_body_vacate(world, id);
    world->body[id].layer = options->layer;
    world->proxy[id].collides_with = options->collides_with;
    world->body[id].x_axis = matrix->x_axis;
    world->body[id].y_axis = matrix->y_axis;
    world->position[id] = matrix->shift;
    return;
  }
  const Extras* extras = ht_extras(world, id);
  bool reshaped = shape != body->shape && (!body->shape || shape != ht_original(body->shape));
  if (reshaped || !same_bits(body->x_axis, matrix->x_axis) || !same_bits(body->y_axis, matrix->y_axis))
    ht_body_place(world, id, shape, matrix);
  else if (!same_bits(world->position[id], matrix->shift))
    ht_body_move(world, id, matrix->shift);
  if (reshaped || (world->flags[id] & HT_OPTIONS) != options->flags || body->layer != options->layer ||
      world->proxy[id].collides_with != options->collides_with ||
      !same_bits(extras->one_way, (Vec){options->one_way.x, options->one_way.y}) ||
      extras->weight != options->weight || extras->group != options->group)
    ht_body_set_options(world, id, options);
}

HT_INLINE void get_body(Cursor* cursor, World* world, uint32_t id, uint32_t head, const State* state,
                        const StateHeader* header) {
  uint32_t name = get_word(cursor);
  HtBodyOptions options = {.weight = 1, .flags = head & STATE_OPTIONS};
  options.layer = get_word(cursor);
  options.collides_with = get_word(cursor);
  Matrix matrix = ht_translation(get_bounded(cursor, FARTHEST));
  Vec start = matrix.shift, scale = head & STATE_NO_SCALE ? (Vec){NAN, NAN} : (Vec){1, 1};
  double rotation = head & STATE_NO_ROTATION ? NAN : 0, turn = 0;
  Body* body = world->body + id;
  uint32_t ground = HT_NO_BODY, trail = HT_NO_TRAIL;
  if (head & STATE_FIELDS) {
    if (head & STATE_START) start = get_vec(cursor);
    if (head & STATE_AXES) matrix.x_axis = get_axis(cursor), matrix.y_axis = get_axis(cursor);
    if (head & STATE_SCALE) scale = get_axis(cursor);
    if (head & STATE_ROTATION) rotation = get_double(cursor);
    if (head & STATE_TURN) turn = get_double(cursor);
    if (head & STATE_ONE_WAY) *(Vec*)&options.one_way = get_axis(cursor);
    if (head & STATE_GROUND) ground = get_id(cursor, header->ids), body->ground_position = get_vec(cursor);
    if (head & STATE_TRAIL) trail = get_trail(cursor, world, header);
    if (head & STATE_WEIGHT) options.weight = get_weight(cursor);
    if (head & STATE_GROUP) options.group = get_group(cursor);
  }
  cursor->valid &= name != NO_SHAPE || !(head & STATE_ONE_WAY);
  cursor->valid &= (head & STATE_LIVE) || !(head & STATE_LIVE_FIELDS);
  cursor->valid &= name < state->shape_count || (name == NO_SHAPE && !(head & STATE_LIVE));
  if (!cursor->valid) return;
  set_body(world, id, name == NO_SHAPE ? NULL : state->shapes[name], &matrix, &options);
  world->start[id] = start;
  if (world->extras) world->extras[id].scale = scale;
  body->rotation = rotation;
  body->turn = turn;
  body->ground = head & STATE_AIRBORNE ? HT_NO_BODY : ground;
  body->carried = head & STATE_CARRIED;
  body->trail = trail;
  get_move_fields(cursor, world, id, head, header);
}

static void get_records(Cursor* shared, World* world, const State* state, const StateHeader* header) {
  Cursor cursor = *shared;
  uint32_t known_bits = state->version == 1 ? STATE_BITS_1 : STATE_BITS;
  world->size = world->trails.count = world->ignore_lists.count = world->newest_ignore_list = 0;
  while (world->ids < header->ids) ht_world_open_id(world);
  for (uint32_t id = 0; id < world->ids && cursor.valid; id++) {
    uint32_t head = id < header->ids ? get_word(&cursor) : 0, life = head & (STATE_LIVE | STATE_REMOVED);
    cursor.valid &= !(head & ~known_bits) && life != (STATE_LIVE | STATE_REMOVED) &&
                    (life == STATE_LIVE || !(head & STATE_OPTIONS)) && (life || !(head & STATE_FIELDS));
    if (life && cursor.valid)
      get_body(&cursor, world, id, head, state, header);
    else
      ht_body_vacate(world, id);
    world->flags[id] = (world->flags[id] & ~(HT_LIVE | HT_REMOVED | HT_ADDED | HT_DISABLED)) |
                       (head & STATE_LIVE ? HT_LIVE : 0) | (head & STATE_REMOVED ? HT_REMOVED : 0) |
                       (head & STATE_ADDED ? HT_ADDED : 0) | (head & STATE_DISABLED ? HT_DISABLED : 0);
    world->size += life == STATE_LIVE;
  }
  cursor.valid &= world->size <= HT_MAX_BODIES && world->trails.count == header->trail_entries;
  *shared = cursor;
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

// Every id is in use or in the queue, and every body that a step has
// work for is pending.
bool ht_state_is_consistent(const World* world) {
  uint32_t unused = 0;
  for (uint32_t id = 0; id < world->ids; id++) {
    uint32_t flags = world->flags[id];
    bool restarts = (flags & HT_MEMBER << HT_MOVING_SET) || !(flags & HT_LIVE) ||
                    ht_both(world->start[id] == world->position[id]);
    if (!(flags & HT_PENDING) &&
        ((flags & (HT_ADDED | HT_DISABLED | HT_REMOVED)) || !ht_moves_straight(world, id) || !restarts))
      return false;
    if (world->body[id].turn != 0 && !(flags & HT_TURNING)) return false;
    unused += !(flags & (HT_LIVE | HT_REMOVED));
  }
  // Pairs are in order, so none comes twice among those with an impact, or among those without.
  const BodyPair* pairs = world->pairs.items;
  const Impact* impacts = world->impacts.items;
  for (uint32_t i = 0; i < world->pairs.count; i++) {
    if (pairs[i].a >= pairs[i].b || pairs[i].b >= world->ids || !world->body[pairs[i].a].shape ||
        !world->body[pairs[i].b].shape)
      return false;
    if ((world->flags[pairs[i].a] | world->flags[pairs[i].b]) & HT_ADDED) return false;
    if (i == 0 || i == world->impacts.count) continue;
    double gain = i < world->impacts.count ? impacts[i].time - impacts[i - 1].time : 0;
    bool rises = pairs[i].a > pairs[i - 1].a || (pairs[i].a == pairs[i - 1].a && pairs[i].b > pairs[i - 1].b);
    if (gain < 0 || (gain == 0 && !rises)) return false;
  }
  return unused == world->free_count;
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
  get_records(&cursor, world, state, &header);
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
