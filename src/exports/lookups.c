// Exports that ask a world, and move bodies through it. Lists of bodies are Ranked items, whose address is
// the first result.
#include "exports/exports.h"
#include "world/characters/lift.h"
#include "world/step/events.h"
#include "world/step/narrow.h"

// The queries that follow pass over the body until this is undone.
HT_EXPORT(body_ignore) int ht_export_body_ignore(World* world, uint32_t id, int ignored) {
  if (!ht_is_body(world, id)) return -HT_BAD_ARGUMENT;
  world->flags[id] = (uint16_t)((world->flags[id] & ~HT_IGNORED) | (ignored ? HT_IGNORED : 0));
  return 0;
}

HT_EXPORT(world_contact) int ht_export_world_contact(const World* world, uint32_t a, uint32_t b) {
  if (!ht_is_body(world, a) || !ht_is_body(world, b)) return -HT_BAD_ARGUMENT;
  PosedPair posed;
  ht_pose_pair(&posed, world, a, b);
  return ht_write_contact(&posed.a, &posed.b, world->touching);
}

HT_EXPORT(world_impact) int ht_export_world_impact(World* world, uint32_t a, uint32_t b) {
  if (a >= world->ids || b >= world->ids) return -HT_BAD_ARGUMENT;
  Hit hit;
  Status status = ht_impact(world, a, b, &hit);
  ht_write_touch(ht_results, &hit.touch, hit.time);
  return status == HT_OK ? ht_is_hit(&hit) : -(int)status;
}

// Without a shape it is a point, which never counts touching.
static bool read_seeker(Query* query, World* world, const Shape* shape, const double* in, uint32_t layers,
                        int sensors) {
  *query = (Query){world,
                   {HT_POINT, ht_translation(ht_read_vec(in)), NULL},
                   layers,
                   HT_NO_BODY,
                   sensors != 0,
                   true,
                   shape && world->touching};
  return !shape || ht_read_posed(&query->posed, shape, in, 0);
}

// A shape has its move after its pose. A point has its goal there.
static Vec read_move(const Shape* shape, const double* in) {
  return shape ? ht_read_vec(in + HT_POSE_SIZE) : ht_read_vec(in + HT_POSE_SIZE) - ht_read_vec(in);
}

static int write_found(const World* world, int count) {
  ht_write_address(world->found.items);
  return count < 0 ? -HT_OUT_OF_MEMORY : count;
}

static int write_body_hit(const BodyHit* found) {
  if (found->body == HT_NO_BODY) return 0;
  ht_write_touch(ht_results, &found->hit.touch, found->hit.time);
  ht_results[8] = found->body;
  return 1;
}

HT_EXPORT(world_query)
int ht_export_world_query(World* world, const Shape* shape, const double* in, uint32_t layers, int sensors) {
  Query query;
  if (!read_seeker(&query, world, shape, in, layers, sensors)) return -HT_NOT_UNIFORM;
  return write_found(world, ht_find_overlaps(&query, !shape));
}

HT_EXPORT(world_sweep)
int ht_export_world_sweep(World* world, const Shape* shape, const double* in, uint32_t layers, int sensors) {
  Query query;
  if (!read_seeker(&query, world, shape, in, layers, sensors)) return -HT_NOT_UNIFORM;
  BodyHit found = ht_first_body(&query, read_move(shape, in));
  return write_body_hit(&found);
}

HT_EXPORT(world_sweep_all)
int ht_export_world_sweep_all(World* world, const Shape* shape, const double* in, uint32_t layers,
                              int sensors) {
  Query query;
  if (!read_seeker(&query, world, shape, in, layers, sensors)) return -HT_NOT_UNIFORM;
  return write_found(world, ht_find_hits(&query, read_move(shape, in)));
}

// The hit on one of the bodies that world_sweep_all listed for a ray.
HT_EXPORT(world_raycast_body)
void ht_export_world_raycast_body(World* world, const double* in, uint32_t layers, int sensors, uint32_t id) {
  if (!ht_is_body(world, id)) return;
  Query query;
  read_seeker(&query, world, NULL, in, layers, sensors);
  BodyHit found = ht_hit_body(&query, read_move(NULL, in), id);
  write_body_hit(&found);
}

static MoveRules read_rules(const double* in, int response) {
  Vec up = ht_read_vec(in + 2);
  // A slope of exactly the steepest angle is ground, but a sheer wall never is.
  double least_rise =
      ht_max(ht_placement((Vec){0, 0}, in[4], (Vec){1, 1}).a - HT_SAME_DIRECTION, HT_SAME_DIRECTION);
  return (MoveRules){(Response)response, ht_is_zero(up) ? up : ht_unit(up), least_rise, in[5], in[6]};
}

// Takes the move, up, the steepest slope, the step height and the snap. Returns the number of hits, which are
// in the window, or for a push the number of crushed bodies. The second and third results are the velocity.
HT_EXPORT(world_move)
int ht_export_world_move(World* world, uint32_t id, const double* in, uint32_t layers, int response) {
  if (!ht_is_body(world, id) || response < HT_SLIDE || response > HT_PUSH) return -HT_BAD_ARGUMENT;
  if (!ht_is_position(world->position[id] + ht_read_vec(in))) return -HT_TOO_LARGE;
  MoveRules rules = read_rules(in, response);
  Movement movement;
  movement.velocity = ht_read_vec(in);
  if (response == HT_PUSH) {
    movement.count = write_found(world, ht_push(world, id, layers, movement.velocity, &rules));
    if (movement.count < 0) return movement.count;
  } else {
    ht_plan_move(ht_mover(world, id, layers), movement.velocity, &rules, &movement);
    ht_body_move(world, id, movement.position);
    double* out = ht_export_window();
    for (const MoveHit* hit = movement.hits; hit < movement.hits + movement.count;
         hit++, out += HT_HIT_SIZE) {
      ht_write_touch(out, &hit->touch, hit->time);
      out[8] = hit->body;
      out[9] = hit->side;
    }
  }
  world->start[id] = world->position[id];
  ht_write_vec(ht_results + 1, movement.velocity);
  return movement.count;
}
