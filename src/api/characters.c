// The public calls that move a body through a world.
#include "api/lookups.h"
#include "base/limits.h"
#include "movement/push/lift.h"

// Checks the options, and reserves all the memory that `count` moves need.
HT_INLINE Status begin(MoveCall* call, World* world, const HtMoveInput* input, uint32_t count) {
  bool pushing = input->response == HT_PUSH;
  if (input->response > HT_PUSH || !(fabs(input->turn) <= (pushing ? HT_MAX_SWEPT_ANGLE : 0)))
    return HT_BAD_ARGUMENT;
  bool reserved =
      (!pushing || ht_reserve_push(world)) && ht_begin_moves(call, world, count, pushing || input->pushes);
  return reserved ? HT_OK : HT_OUT_OF_MEMORY;
}

// Returns how many bodies it crushed.
HT_INLINE uint32_t move(MoveCall* call, const MoveRequest* request, double turn, MoveResult* result) {
  if (request->rules->response != HT_PUSH) {
    ht_move_body(call, request, result);
    return 0;
  }
  *result = (MoveResult){.velocity = request->move};
  return ht_push(call, request, turn);
}

HtStatus hittest_world_move(HtWorld* world, uint32_t id, const HtMoveInput* input, const HtFilter* filter,
                            HtMovement* movement) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  MoveRules rules = ht_move_rules(input);
  MoveHit hits[HT_MAX_TURNS + 1];
  MoveRequest request = {
      .move = ht_read_vec(&input->move), .rules = &rules, .hits = hits, .id = id, .layers = filter->layers};
  if (!ht_is_position(world->position[id] + request.move)) return HT_TOO_LARGE;
  MoveCall call;
  Status status = begin(&call, world, input, 1);
  if (status != HT_OK) return status;

  MoveResult result;
  ht_set_ignored(world, filter, true);
  movement->crushed_count = move(&call, &request, input->turn, &result);
  ht_set_ignored(world, filter, false);

  if (rules.response == HT_PUSH) ht_write_ids(world, (int)movement->crushed_count, &movement->crushed);
  ht_write_vec(&movement->velocity, result.velocity);
  movement->stuck = result.flags & HT_STUCK;
  movement->hit_count = result.hit_count;
  for (uint32_t i = 0; i < result.hit_count; i++) {
    HtHit* out = &movement->hits[i].hit;
    out->time = hits[i].time + 0.0;
    out->body = hits[i].body;
    ht_write_touch(&out->touch, &hits[i].touch);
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
  MoveCall call;
  Status status = begin(&call, world, input, batch->count);
  if (status != HT_OK) return status;

  MoveRules rules = ht_move_rules(input);
  MoveRequest request = {.rules = &rules};
  ht_set_ignored(world, filter, true);
  for (uint32_t i = 0; i < batch->count; i++) {
    request.id = batch->ids[i];
    request.layers = batch->own_layers ? world->proxy[request.id].collides_with : filter->layers;
    request.move = read_move(batch, i);
    // An id that comes twice can still reach the limit, and stops there.
    Vec position = world->position[request.id], limit = {HT_MAX_COORDINATE, HT_MAX_COORDINATE};
    if (!ht_is_position(position + request.move))
      request.move = ht_least(ht_most(position + request.move, -limit), limit) - position;
    MoveResult result;
    move(&call, &request, input->turn, &result);
    write_velocity(batch, i, result.velocity);
    batch->flags[i] = (uint8_t)result.flags;
  }
  ht_set_ignored(world, filter, false);
  return (int)batch->count;
}

int hittest_world_fits(HtWorld* world, uint32_t id, const HtShape* shape, const HtPose* pose,
                       const HtFilter* filter) {
  if (!ht_is_body(world, id)) return HT_BAD_ARGUMENT;
  Query query = ht_solids_query(world, id, filter->layers);
  if (shape) query.posed.shape = shape;
  if (pose) query.posed.matrix = ht_read_pose(pose);
  query.posed.shape = ht_shape_under(query.posed.shape, &query.posed.matrix);
  double tolerance;
  ht_set_ignored(world, filter, true);
  bool fits = ht_any_overlap(&query, &tolerance) == HT_NO_BODY;
  ht_set_ignored(world, filter, false);
  return fits;
}
