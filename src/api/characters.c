// The public calls that move a body through a world.
#include "api/lookups.h"
#include "base/limits.h"
#include "world/bodies/bodies.h"
#include "world/characters/lift.h"

static void move_until_blocked(World* world, uint32_t id, uint32_t layers, Vec move, const MoveRules* rules,
                               HtMovement* out) {
  Movement movement;
  ht_plan_move(ht_mover(world, id, layers), move, rules, &movement);
  ht_body_move(world, id, movement.position);
  ht_write_vec(&out->velocity, movement.velocity);
  out->hit_count = (uint32_t)movement.count;
  for (int i = 0; i < movement.count; i++) {
    const MoveHit* hit = movement.hits + i;
    ht_write_hit(&out->hits[i].hit, &hit->touch, hit->time, hit->body);
    out->hits[i].side = hit->side;
  }
}

static Status push(World* world, uint32_t id, uint32_t layers, Vec move, const MoveRules* rules,
                   HtMovement* out) {
  int count = ht_write_ids(world, ht_push(world, id, layers, move, rules), &out->crushed);
  if (count < 0) return HT_OUT_OF_MEMORY;
  ht_write_vec(&out->velocity, move);
  out->crushed_count = (uint32_t)count;
  return HT_OK;
}

HtStatus hittest_world_move(HtWorld* world, uint32_t id, const HtMoveInput* input, const HtFilter* filter,
                            HtMovement* movement) {
  if (!ht_is_body(world, id) || input->response > HT_PUSH) return HT_BAD_ARGUMENT;
  Vec move = ht_read_vec(&input->move);
  if (!ht_is_position(world->position[id] + move)) return HT_TOO_LARGE;
  MoveRules rules = ht_move_rules(input);
  Status status = HT_OK;
  movement->hit_count = movement->crushed_count = 0;
  ht_set_ignored(world, filter, true);
  if (input->response == HT_PUSH)
    status = push(world, id, filter->layers, move, &rules, movement);
  else
    move_until_blocked(world, id, filter->layers, move, &rules, movement);
  ht_set_ignored(world, filter, false);
  if (status == HT_OK) ht_body_restart_sweep(world, id);
  return status;
}
