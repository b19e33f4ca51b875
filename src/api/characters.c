// The public calls that move a body through a world.
#include "api/convert.h"
#include "base/limits.h"
#include "movement/push/lift.h"
#include "world/bodies/move_filter.h"

// The default steepest slope, whose cosine needs no trigonometry.
static const double EIGHTH_TURN = 0.7853981633974483;

HT_INLINE MoveRules read_rules(const World* world, const HtMoveInput* input) {
  Vec up = input->own_up ? ht_read_vec(&input->up) : world->up;
  double cosine =
      input->max_slope == EIGHTH_TURN ? HT_DIAGONAL : ht_placement((Vec)0, input->max_slope, (Vec)1).a;
  return (MoveRules){.up = up.x == 0 && (up.y == 0 || up.y == -1) ? up : ht_unit(up),
                     // A slope of exactly the steepest angle is ground, but a sheer wall never is.
                     .least_rise = ht_max(cosine - HT_SAME_DIRECTION, HT_SAME_DIRECTION),
                     .step_height = input->step_height,
                     .snap = input->snap,
                     .nudge = input->nudge,
                     .restitution = input->restitution,
                     .friction = input->friction,
                     .rest_speed = input->rest_speed,
                     .response = input->response,
                     .pace = input->keep_speed ? HT_EVEN_PACE : HT_NATURAL_PACE,
                     .pushes = input->pushes,
                     .drop_through = input->drop_through};
}

// Checks the options, and reserves all the memory that `count` moves need. `ignored` must last as long as the
// call.
HT_INLINE Status open_call(MoveCall* call, World* world, const MoveRules* rules, double turn, uint32_t count,
                           const HtFilter* filter, Override* ignored) {
  if (rules->response > HT_PUSH || !(fabs(turn) <= (rules->response == HT_PUSH ? HT_MAX_SWEPT_ANGLE : 0)))
    return HT_BAD_ARGUMENT;
  if (!ht_reserve_move_filter(world, filter->ignore_count) || !ht_open_call(call, world, count, rules))
    return HT_OUT_OF_MEMORY;
  *ignored = (Override){.ids = filter->ignore, .count = filter->ignore_count};
  if (ignored->count > 0) call->ignored = ignored;
  return HT_OK;
}

HT_INLINE void move_one(MoveCall* call, uint32_t id, const HtFilter* filter, const MoveRules* rules, Vec move,
                        double turn, MoveResult* result) {
  if (rules->response == HT_PUSH) {
    *result = (MoveResult){.velocity = move};
    ht_push(call, id, filter->layers, rules, move, turn);
  } else {
    ht_move_body(call, id, filter->layers, rules, move, result);
    ht_remember_move_filter(call->world, id, filter);
  }
}

// Turns the call's records into the lists of crushed and of shoved bodies, in the same memory.
static void write_displaced(const MoveCall* call, HtMovement* movement) {
  _Static_assert(sizeof(HtShoved) <= sizeof(Displaced), "each record is read before it is overwritten");
  HtShoved* shoved = (HtShoved*)call->displaced;
  for (uint32_t i = 0; i < call->displaced_count; i++) {
    const Displaced record = call->displaced[i];
    if (record.crushed) call->queue[movement->crushed_count++] = (Ranked){.index = record.id};
    Vec move = call->world->position[record.id] - record.origin;
    if (ht_is_zero(move)) continue;
    HtShoved* out = shoved + movement->shoved_count++;
    ht_write_vec(&out->point, record.point);
    ht_write_vec(&out->normal, record.normal);
    ht_write_vec(&out->move, move);
    out->body = record.id;
  }
  ht_sort(call->queue, movement->crushed_count);
  uint32_t* crushed = (uint32_t*)call->queue;
  for (uint32_t i = 0; i < movement->crushed_count; i++) crushed[i] = call->queue[i].index;
  movement->crushed = crushed;
  movement->shoved = shoved;
}

HtStatus hittest_world_move(HtWorld* world, uint32_t id, const HtMoveInput* input, const HtFilter* filter,
                            HtMovement* movement) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  const MoveRules rules = read_rules(world, input);
  const Vec move = ht_read_vec(&input->move);
  if (!ht_is_position(world->position[id] + move)) return HT_TOO_LARGE;
  MoveCall call;
  Override ignored;
  Status status = open_call(&call, world, &rules, input->turn, 1, filter, &ignored);
  if (status != HT_OK) return status;

  MoveHit hits[HT_MAX_TURNS + 1];
  MoveResult result;
  result.hits = hits;
  move_one(&call, id, filter, &rules, move, input->turn, &result);

  movement->crushed_count = movement->shoved_count = 0;
  if (call.displaced_count > 0) write_displaced(&call, movement);
  ht_write_vec(&movement->velocity, result.velocity);
  movement->stuck = result.flags & HT_STUCK;
  movement->hit_count = result.hit_count;
  for (uint32_t i = 0; i < result.hit_count; i++) {
    ht_write_hit(&movement->hits[i].hit, &hits[i].touch, hits[i].time, hits[i].body);
    movement->hits[i].side = hits[i].side;
  }
  return HT_OK;
}

HT_INLINE Vec read_move(const HtMoveBatch* batch, size_t index) {
  const float* floats = (const float*)batch->moves + 2 * index;
  return batch->doubles ? ((const Vec*)batch->moves)[index] : (Vec){floats[0], floats[1]};
}

HT_INLINE void write_velocity(const HtMoveBatch* batch, size_t index, Vec velocity) {
  float* floats = (float*)batch->moves + 2 * index;
  if (batch->doubles)
    ht_write_vec((HtVec*)batch->moves + index, velocity);
  else
    floats[0] = (float)(velocity.x + 0.0), floats[1] = (float)(velocity.y + 0.0);
}

int hittest_world_move_many(HtWorld* world, const HtMoveBatch* batch, const HtMoveInput* input,
                            const HtFilter* filter) {
  for (uint32_t i = 0; i < batch->count; i++) {
    uint32_t id = batch->ids[i];
    Vec by = read_move(batch, i);
    if (!ht_is_body(world, id) || !ht_is_position(by) || !ht_is_position(world->position[id] + by))
      return (int)i;
  }
  const MoveRules rules = read_rules(world, input);
  MoveCall call;
  Override ignored;
  Status status = open_call(&call, world, &rules, input->turn, batch->count, filter, &ignored);
  if (status != HT_OK) return status;

  HtFilter own = *filter;
  for (uint32_t i = 0; i < batch->count; i++) {
    uint32_t id = batch->ids[i];
    if (batch->own_layers) own.layers = world->proxy[id].collides_with;
    // An id that comes twice can still reach the limit, and stops there.
    Vec move = read_move(batch, i), position = world->position[id], limit = HT_MAX_COORDINATE;
    if (!ht_is_position(position + move)) move = ht_least(ht_most(position + move, -limit), limit) - position;
    MoveResult result;
    result.hits = NULL;
    move_one(&call, id, &own, &rules, move, input->turn, &result);
    write_velocity(batch, i, result.velocity);
    batch->flags[i] = (uint8_t)result.flags;
  }
  return (int)batch->count;
}

int hittest_world_fits(HtWorld* world, uint32_t id, const HtShape* shape, const HtPose* pose,
                       const HtFilter* filter) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  const Override ignored = {.ids = filter->ignore, .count = filter->ignore_count};
  const Viewpoint view = ht_viewpoint(world, id, filter->layers, &HT_FROM_ABOVE, &ignored);
  Posed posed = ht_body_posed(world, id, NULL);
  if (shape) posed.shape = shape;
  if (pose) posed.matrix = ht_read_pose(pose);
  posed.shape = ht_shape_under(posed.shape, &posed.matrix);
  return !ht_is_in_solid(&view, &posed);
}
