// A walker shoves crates ahead of it. Each crate moves by the walker's rules, so it shoves the next one in
// turn.
#include "movement/walk/stages.h"

// How many crates one crate carries.
enum { MOST_RIDERS = 8 };

// A move shoves each crate once.
static bool is_loose_crate(const Mover* mover, uint32_t id) {
  const MoveCall* call = mover->call;
  const World* world = call->world;
  return (world->body[id].layer & mover->rules->pushes) && !(world->flags[id] & HT_STATIC) &&
         id != call->mover && !ht_find_displaced(call, id) && call->displaced_count < call->displaced_room;
}

typedef struct {
  uint32_t count;
  uint32_t ids[MOST_RIDERS];
  Vec points[MOST_RIDERS], starts[MOST_RIDERS];
} Riders;

// Lists the loose crates that stand on a crate.
HT_NOINLINE static void find_riders(const Mover* mover, uint32_t crate, Riders* riders) {
  World* world = mover->call->world;
  const MoveRules* rules = mover->rules;
  Override found = {.ids = riders->ids, .next = mover->call->ignored};
  Viewpoint view =
      ht_viewpoint(world, crate, rules->pushes & world->proxy[crate].collides_with, rules, &found);
  Vec position = world->position[crate];
  for (; found.count < MOST_RIDERS; found.count++) {
    ht_open_surroundings(mover->around, &view, 0);
    Advance above;
    if (!ht_advance(mover->around, position, rules->up * ht_standing_gap(&view, position), &above) ||
        !ht_is_ground(-above.hit.touch.surface.normal, rules) || !is_loose_crate(mover, above.body))
      break;
    riders->ids[found.count] = above.body;
    riders->points[found.count] = above.hit.touch.point;
    riders->starts[found.count] = world->position[above.body];
  }
  riders->count = found.count;
}

// Moves a crate along a unit direction, and its riders with it. Returns how far.
static double move_crate(const Mover* mover, const Override* shovers, uint32_t id, Vec way, double distance) {
  MoveCall* call = mover->call;
  const World* world = call->world;
  const MoveRules* own = mover->rules;
  const MoveRules rules = {.up = own->up,
                           .least_rise = own->least_rise,
                           .step_height = own->step_height,
                           .snap = own->snap,
                           .response = HT_SLIDE,
                           .pace = HT_LEVEL_PACE,
                           .pushes = own->pushes};
  Riders riders;
  find_riders(mover, id, &riders);
  Vec start = world->position[id];
  ht_displace_body(call, id, &rules, shovers, way * distance);
  double moved = ht_dot(world->position[id] - start, way);
  for (uint32_t i = 0; i < riders.count; i++) {
    uint32_t rider = riders.ids[i];
    double behind = moved - ht_dot(world->position[rider] - riders.starts[i], way);
    if (behind > HT_STANDING && (ht_find_displaced(call, rider) || is_loose_crate(mover, rider))) {
      ht_note_displaced(call, rider, riders.points[i], own->up);
      move_crate(mover, shovers, rider, way, behind);
    }
    ht_note_contact(call, rider, id);
  }
  return moved;
}

// The overrides that place the bodies which are in the middle of their moves, without what each of those
// ignores.
static const Override* shovers_of(const Mover* mover) {
  return mover->view->id == mover->call->mover ? mover->call->ignored : mover->view->overrides->next;
}

bool ht_shove_crate(Mover* mover, const Advance* found, Vec way, double distance) {
  if (distance <= 0 || !is_loose_crate(mover, found->body)) return false;
  const Touch* touch = &found->hit.touch;
  ht_note_displaced(mover->call, found->body, touch->point, -touch->surface.normal);
  const Matrix pose = ht_mover_at(mover->view, mover->position).matrix;
  const Override shover = {.ids = &mover->view->id, .count = 1, .pose = &pose, .next = shovers_of(mover)};
  double moved = move_crate(mover, &shover, found->body, way, distance);
  ht_look_around(mover);
  return moved > found->tolerance;
}
