// Runs the stages of a move in order, and commits the result to the world.
#include "movement/walk/slide.h"
#include "movement/walk/stages.h"
#include "world/bodies/bodies.h"
#include "world/bodies/ledges.h"
#include "world/bodies/move_filter.h"

// A second gathering reaches this many pixels beyond the move, for a hop over a pixel step.
static const double HOP_REACH = 2;

// Most moves stay within the box that they sweep, so that is gathered first. One that leaves it gathers all
// round.
void ht_look_around(Mover* mover) {
  const MoveRules* rules = mover->rules;
  Surroundings* around = mover->around;
  double detour = ht_max(ht_max(rules->step_height, rules->snap), rules->nudge);
  ht_open_surroundings(around, mover->view, detour);
  mover->call->last_slope.body = HT_NO_BODY;
  if (mover->setbacks.count > 0) around->setbacks = &mover->setbacks;
  double length = ht_magnitude(mover->asked);
  if (length > around->longest) return;
  ht_gather(around, mover->position, mover->asked * (1 - mover->spent));
  around->margin += length + HOP_REACH;
}

// Fields that are read only after a stage has set them are left unset.
HT_INLINE void start_move(Mover* mover, MoveCall* call, const Viewpoint* view, Vec from, Vec move,
                          MoveResult* result) {
  mover->call = call;
  mover->around = &call->around;
  mover->view = view;
  mover->rules = view->rules;
  mover->result = result;
  mover->asked = mover->velocity = move;
  mover->position = from;
  mover->last_normal = mover->last_bounce = mover->held_back = (Vec)0;
  mover->rough.body = HT_NO_BODY;
  mover->spent = mover->bounce_time = mover->roughness = 0;
  mover->nudge = view->rules->nudge;
  mover->smooths = !view->rules->keeps_pixel_steps;
  mover->has_hopped = false;
  mover->prop.body = HT_NO_BODY;
  mover->setbacks.count = 0;
  result->hit_count = result->flags = 0;
  result->ground = HT_NO_BODY;
  ht_look_around(mover);
}

// Takes the mover out of the solid that it is in. False if it has no way out.
HT_NOINLINE static bool get_out(Mover* mover, uint32_t solid) {
  Vec end;
  if (!ht_find_way_out(mover, &end)) return false;
#ifdef HT_CHECKED
  ht_check_leg(mover->view, mover->position, end);
#endif
  mover->position = end;
  ht_note_contact(mover->call, mover->view->id, solid);
  return true;
}

// The test that `fits` makes decides, as the mover's own is a little stricter.
HT_NOINLINE static void note_if_stuck(const Mover* mover) {
  Posed posed = ht_mover_at(mover->view, mover->position);
  if (ht_is_in_solid(mover->view, &posed)) mover->result->flags |= HT_STUCK;
}

// Lets a stuck mover walk: out of the loose bodies that bury it, as in a wave that has just spawned, and
// along the other solids that it is in. False if it is too deep in one of those.
HT_NOINLINE static bool loosen(Mover* mover) {
  mover->centre = mover->position + ht_box_centre(ht_tight_box(&mover->view->mover));
  mover->stuck_view = *mover->view;
  mover->stuck_view.buried_centre = &mover->centre;
  mover->stuck_view.shortlist = NULL;
  mover->around->view = mover->view = &mover->stuck_view;
  return ht_set_back_overlaps(mover->around, mover->position, &mover->setbacks);
}

// Stage 1. False if the mover is stuck so deeply that it cannot move at all.
HT_INLINE bool get_clear(Mover* mover) {
  if (ht_is_open_air(mover->around, mover->position, (Vec)0)) return true;
  uint32_t solid = ht_solid_at(mover->around, mover->position);
  if (solid == HT_NO_BODY || get_out(mover, solid)) return true;
  note_if_stuck(mover);
  return !ht_is_still(mover->asked) && loosen(mover);
}

// Stages 2 and 3, if the mover is `free` to move.
HT_INLINE void finish_move(Mover* mover, bool free, bool ground_sank) {
  MoveResult* result = mover->result;
  const Vec start = mover->position;
  if (ht_is_open_air(mover->around, start, mover->asked) && !ground_sank) {
    ht_note_bend(mover->call, mover->view->id, start);
    ht_go(mover, start + mover->asked);
  } else if (free) {
    ht_note_bend(mover->call, mover->view->id, start);
    ht_travel(mover, ground_sank);
    if (result->hit_count > 0) {
      mover->position = ht_tidied(mover->around, mover->position);
      // Each cast is exact, but rounding the position that it leads to can cross the tolerance.
      uint32_t solid = ht_solid_at(mover->around, mover->position);
      if (solid != HT_NO_BODY && !get_out(mover, solid)) {
        mover->position = start;
        note_if_stuck(mover);
      }
    }
    ht_note_bend(mover->call, mover->view->id, mover->position);
  } else if (mover->rules->response == HT_BOUNCE) {
    mover->velocity = ht_bounced(mover->rules, mover->asked, ht_unit(-mover->asked));
  } else {
    mover->velocity = (Vec)0;
  }
  result->end = mover->position;
  result->velocity = mover->velocity;
#ifdef HT_CHECKED
  ht_check_end(mover->view, result);
#endif
}

void ht_plan_move(MoveCall* call, const Viewpoint* view, Vec from, Vec move, MoveResult* result) {
  Mover mover;
  start_move(&mover, call, view, from, move, result);
  finish_move(&mover, get_clear(&mover), false);
}

// What the mover stands on after its move. A level move that meets no ground changes nothing.
HT_INLINE uint32_t ground_after(const Mover* mover) {
  const World* world = mover->view->world;
  uint32_t ground = world->body[mover->view->id].ground;
  if (ht_met_ground(mover))
    ground = mover->result->ground;
  else if (mover->rules->drop_through || ht_height(mover, mover->asked) != 0 || !ht_is_body(world, ground))
    return HT_NO_BODY;
  // A body that has walked off a ledge and into the side of another part of it has not sunk in.
  Blocker below;
  bool passes_through = ht_may_be_in_ledge(mover->around, mover->position, ground) &&
                        !(mover->result->flags & HT_STUCK) && !ht_drop(mover, mover->position, 0, &below);
  return passes_through ? HT_NO_BODY : ground;
}

void ht_move_body(MoveCall* call, uint32_t id, uint32_t layers, const MoveRules* rules, Vec move,
                  MoveResult* result) {
  HT_ASSERT(rules->response != HT_PUSH);
  World* world = call->world;
  Body* body = world->body + id;
  const Viewpoint view = ht_viewpoint(world, id, layers, rules, call->ignored);
  call->mover = id;
  call->displaced_count = 0;
  bool unswept = ht_is_fast(world, id) && !ht_has_moved(world, id);
  bool ground_sank =
      ht_is_body(world, body->ground) && !ht_both(world->position[body->ground] == body->ground_position);

  Mover mover;
  start_move(&mover, call, &view, world->position[id], move, result);
  ht_regain_ground(&mover);
  Vec on_ground = mover.position;
  bool free = get_clear(&mover);
  // The way out is no part of a fast body's path, or the body would hit what it was put in.
  if (unswept && !ht_both(mover.position == on_ground)) world->start[id] = mover.position;
  finish_move(&mover, free, ground_sank);
  uint32_t ground = ground_after(&mover);

  ht_body_move(world, id, result->end);
  body->ground = ground;
  body->carried = false;
  if (ground != HT_NO_BODY) body->ground_position = world->position[ground];
  ht_see_ledges(world, id);
}

Viewpoint ht_passive_viewpoint(World* world, uint32_t id, const MoveRules* rules, const Override* overrides,
                               Override* remembered) {
  HtFilter filter = ht_last_move_filter(world, id);
  *remembered = (Override){.ids = filter.ignore, .count = filter.ignore_count, .next = overrides};
  Viewpoint view = ht_viewpoint(world, id, filter.layers, rules, remembered);
  // Loose bodies may be passing through a one-way body, and must not throw it out of them.
  if (world->flags[id] & HT_ONE_WAY) view.scope = HT_STATIC_BODIES;
  return view;
}

HT_NOINLINE void ht_displace_body(MoveCall* call, uint32_t id, const MoveRules* rules,
                                  const Override* overrides, Vec move) {
  World* world = call->world;
  Override remembered;
  const Viewpoint view = ht_passive_viewpoint(world, id, rules, overrides, &remembered);
  MoveResult result = {.hits = NULL};
  ht_plan_move(call, &view, world->position[id], move, &result);
  ht_body_move(world, id, result.end);
}

Vec ht_slide_past_statics(World* world, uint32_t id, Vec from, Vec move) {
  MoveCall call;
  ht_open_plain_call(&call, world);
  Viewpoint view = ht_viewpoint(world, id, world->proxy[id].collides_with, &HT_FROM_ABOVE, NULL);
  view.scope = HT_STATIC_BODIES;
  MoveResult result = {.hits = NULL};
  ht_plan_move(&call, &view, from, move, &result);
  return result.end;
}
