// Runs the stages of a move in order, and leaves the result in the world.
#include "movement/walk/slide.h"
#include "movement/walk/stages.h"
#include "movement/walk/tiles.h"
#include "world/bodies/bodies.h"
#include "world/bodies/trail.h"

// Trail entries: enough for any one move, in which each turn may be a step; and for each further move on
// average.
enum { ONE_TRAIL = 6 * HT_MAX_TURNS, USUAL_TRAIL = 16 };

MoveRules ht_move_rules(const HtMoveInput* input) {
  Vec up = {input->up.x, input->up.y};
  double cosine = input->max_slope == HT_EIGHTH_TURN
                      ? HT_DIAGONAL
                      : ht_placement((Vec){0, 0}, input->max_slope, (Vec){1, 1}).a;
  return (MoveRules){.up = up.x == 0 && (up.y == 0 || up.y == -1) ? up : ht_unit(up),
                     // A slope of exactly the steepest angle is ground, but a sheer wall never is.
                     .least_rise = ht_max(cosine - HT_SAME_DIRECTION, HT_SAME_DIRECTION),
                     .step_height = input->step_height,
                     .snap = input->snap,
                     .nudge = input->nudge,
                     .response = input->response,
                     .pushes = input->pushes,
                     .drop_through = input->drop_through,
                     .keep_speed = input->keep_speed};
}

bool ht_begin_moves(MoveCall* call, World* world, uint32_t moves, bool moves_others) {
  call->world = world;
  call->trail_limit = call->moved_count = 0;
  if (world->fast_count == 0) return true;
  uint32_t room = ONE_TRAIL + USUAL_TRAIL * (moves + (moves_others ? world->fast_count : 0));
  if (!ht_trail_reserve(world, room)) return false;
  call->trail_limit = world->trails.count + room;
  return true;
}

void ht_note_bend(const MoveCall* call, uint32_t id, Vec position) {
  if (call->world->trails.count < call->trail_limit) ht_trail_add_point(call->world, id, position);
}

void ht_note_contact(const MoveCall* call, uint32_t id, uint32_t other) {
  if (call->world->trails.count < call->trail_limit) ht_trail_add_contact(call->world, id, other);
}

// Stage 1: out of whatever the body starts in. False if it cannot move at all.
static bool start_clear(Mover* mover) {
  World* world = mover->query.world;
  uint32_t id = mover->query.id;
  bool unswept = ht_is_fast(world, id) && !ht_has_moved(world, id);
  if (mover->request->cause == HT_OWN_MOVE) ht_regain_ground(mover);
  Vec before = *ht_position(mover);
  if (!ht_get_out(mover)) {
    mover->result->flags |= HT_STUCK;
    return ht_squeeze(mover);
  }
  // The way out is no part of a fast body's path, or it would hit what it was put in.
  if (unswept && !ht_both(before == *ht_position(mover))) world->start[id] = *ht_position(mover);
  return true;
}

HT_NOINLINE static void run_stages(MoveCall* call, const MoveRequest* request, MoveResult* result) {
  World* world = call->world;
  const MoveRules* rules = request->rules;
  const Body* body = world->body + request->id;
  Mover mover = {.query = ht_solids_query(world, request->id, request->layers),
                 .call = call,
                 .request = request,
                 .rules = rules,
                 .result = result,
                 .velocity = request->move,
                 .pace = ht_dot(request->move, ht_perpendicular(rules->up)),
                 .top_speed = ht_length(request->move),
                 .nudge = rules->nudge};
  *result = (MoveResult){.ground = HT_NO_BODY};
  if (request->cause != HT_CRATE) {
    call->moved[0] = request->id;
    call->moved_count = 1;
  }
  Vec position = *ht_position(&mover);
  if (!start_clear(&mover)) return;
  ht_bend_here(&mover);
  const Mover at_start = mover;
  // Ground that was moved by hand may have sunk from under a body that stood on it.
  bool ground_sank = !body->airborne && ht_is_body(world, body->ground) &&
                     !ht_both(world->position[body->ground] == body->ground_position);

  ht_set_pace(&mover);
  ht_travel(&mover);
  ht_keep_footing(&mover, &at_start, ground_sank);

  if (result->hit_count > 0) ht_tidy(&mover);
  if (result->flags & HT_STUCK) {
    position += *ht_position(&mover) - at_start.query.posed.matrix.shift;
  } else {
    // Each cast is exact, but rounding the position it leads to can cross the tolerance.
    ht_get_out(&mover);
    position = *ht_position(&mover);
  }
  ht_note_bend(call, request->id, position);
  ht_body_move(world, request->id, position);
  result->velocity = mover.velocity;
  // A round walker hurries over a pixel's corner, but must not take that speed into the next frame.
  double speed = ht_length(mover.velocity), asked = ht_length(request->move);
  if (mover.on_pixels && speed > asked) result->velocity *= asked / speed;
}

// A body in the air takes the ledge below it for its ground, so that it is caught if that is raised past its
// feet. Static ledges are left out, which spares most moves a second look at the level.
HT_NOINLINE static void look_for_ledge(World* world, const MoveRequest* request) {
  const BodySet* moving = world->sets + HT_MOVING_SET;
  if (moving->count == 1 && moving->members[0] == request->id) return;
  Query query = ht_solids_query(world, request->id, request->layers);
  Box bounds = ht_bounds_box(world->extent[request->id]);
  double depth = HT_FASTEST_GROUND * ht_max(ht_larger(bounds.max - bounds.min), 1);
  uint32_t ledge = ht_first_moving_ledge(&query, request->rules, request->rules->up * -depth);
  if (ledge != HT_NO_BODY) world->body[request->id].ground = ledge;
}

// Notes what the body stands on, for ht_depth_in_ground. A level move that meets no ground changes nothing.
HT_INLINE void remember_ground(World* world, const MoveRequest* request, const MoveResult* result) {
  Body* body = world->body + request->id;
  if (result->flags & HT_ON_GROUND) {
    body->ground = result->ground;
    body->airborne = false;
  } else {
    bool flies = ht_dot(request->move, request->rules->up) != 0;
    if (flies && (world->sets[HT_MOVING_SET].layers & request->layers)) look_for_ledge(world, request);
    if (request->rules->drop_through || !ht_is_body(world, body->ground)) {
      body->ground = HT_NO_BODY;
      return;
    }
    body->airborne |= flies;
  }
  body->ground_position = world->position[body->ground];
}

void ht_move_body(MoveCall* call, const MoveRequest* request, MoveResult* result) {
  HT_ASSERT(request->rules->response != HT_PUSH);
  if (!ht_slide_on_tiles(call, request, result)) run_stages(call, request, result);
  if (request->cause == HT_OWN_MOVE) remember_ground(call->world, request, result);
}

void ht_slide_body(World* world, uint32_t id, uint32_t layers, Vec move) {
  MoveCall call;
  call.world = world;
  call.trail_limit = call.moved_count = 0;
  MoveResult result;
  ht_move_body(
      &call,
      &(MoveRequest){.move = move, .rules = &HT_FROM_ABOVE, .id = id, .layers = layers, .cause = HT_CARRIED},
      &result);
}

Vec ht_slide_past_statics(World* world, uint32_t id, Vec from, Vec move) {
  uint32_t *moving_layers = &world->sets[HT_MOVING_SET].layers, layers = *moving_layers;
  Vec position = world->position[id], start = world->start[id];
  *moving_layers = 0;
  world->position[id] = from;
  ht_slide_body(world, id, world->proxy[id].collides_with, move);
  Vec end = world->position[id];
  world->position[id] = position;
  world->start[id] = start;
  *moving_layers = layers;
  return end;
}
