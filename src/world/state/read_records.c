// Reads the record of each body, trusting none of it.
#include "world/state/read_records.h"

#include "world/bodies/bodies.h"
#include "world/bodies/trail.h"
#include "world/state/backdrop.h"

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

// A time of the ledge clock.
static uint64_t get_clock(Cursor* cursor, const StateHeader* header) {
  uint64_t time;
  memcpy(&time, take(cursor, 8), 8);
  cursor->valid &= time <= header->ledge_clock;
  return time;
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

HT_INLINE void get_body(Cursor* cursor, World* world, uint32_t id, uint32_t head, const Array* shapes,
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
  cursor->valid &= name < shapes->count || (name == NO_SHAPE && !(head & STATE_LIVE));
  if (!cursor->valid) return;
  set_body(world, id, name == NO_SHAPE ? NULL : ((Shape**)shapes->items)[name], &matrix, &options);
  world->start[id] = start;
  if (world->extras) world->extras[id].scale = scale;
  body->rotation = rotation;
  body->turn = turn;
  body->ground = head & STATE_AIRBORNE ? HT_NO_BODY : ground;
  body->carried = head & STATE_CARRIED;
  body->trail = head & (HT_FAST | HT_TURNING) ? trail : HT_NO_TRAIL;
  get_move_fields(cursor, world, id, head, header);
}

// Leaves only those bodies resting that also rest in the state.
static void wake_differences(World* world, const State* state) {
  ht_use_backdrop(world, state->backdrop);
  uint64_t* words = world->resting.items;
  for (uint32_t i = 0; i < world->resting.count; i++) words[i] &= ((const uint64_t*)state->resting.items)[i];
}

HT_INLINE void get_record(Cursor* cursor, World* world, uint32_t id, const Array* shapes,
                          const StateHeader* header, uint32_t known_bits) {
  uint32_t head = id < header->ids ? get_word(cursor) : 0, life = head & (STATE_LIVE | STATE_REMOVED);
  cursor->valid &= !(head & ~known_bits) && life != (STATE_LIVE | STATE_REMOVED) &&
                   (life == STATE_LIVE || !(head & STATE_OPTIONS)) && (life || !(head & STATE_FIELDS));
  if (life && cursor->valid)
    get_body(cursor, world, id, head, shapes, header);
  else
    ht_body_vacate(world, id);
  world->size += (uint32_t)((life == STATE_LIVE) - ht_is_body(world, id));
  world->flags[id] = (world->flags[id] & ~(HT_LIVE | HT_REMOVED | HT_ADDED | HT_DISABLED)) |
                     (head & STATE_LIVE ? HT_LIVE : 0) | (head & STATE_REMOVED ? HT_REMOVED : 0) |
                     (head & STATE_ADDED ? HT_ADDED : 0) | (head & STATE_DISABLED ? HT_DISABLED : 0);
}

HT_NOINLINE static void get_from_backdrop(World* world, uint32_t id, const StateHeader* header) {
  const Backdrop* backdrop = world->backdrop;
  const uint8_t* records = backdrop->records.items;
  Cursor cursor = {.at = records + ((const BackdropEntry*)backdrop->entries.items)[id].offset,
                   .end = records + backdrop->records.count,
                   .valid = true};
  get_record(&cursor, world, id, &backdrop->shapes, header, STATE_BITS);
  HT_ASSERT(cursor.valid);
}

void ht_read_records(Cursor* cursor, World* world, const State* state, const StateHeader* header) {
  Cursor own = *cursor; // a copy that can stay in registers
  uint32_t known_bits = state->version == 1 ? STATE_BITS_1 : STATE_BITS;
  world->trails.count = world->ignore_lists.count = world->newest_ignore_list = 0;
  while (world->ids < header->ids) ht_world_open_id(world);
  wake_differences(world, state);
  for (uint32_t id = ht_next_awake(world, 0); id < world->ids && own.valid;
       id = ht_next_awake(world, id + 1)) {
    if (ht_has_bit(&state->resting, id))
      get_from_backdrop(world, id, header);
    else
      get_record(&own, world, id, &state->shapes, header, known_bits);
  }
  world->resting.count = state->resting.count;
  if (state->backdrop)
    memcpy(world->resting.items, state->resting.items, state->resting.count * sizeof(uint64_t));
  own.valid &= world->size <= HT_MAX_BODIES && world->trails.count == header->trail_entries;
  *cursor = own;
}
