// Follows a body's trail from bend to bend.
#include "world/step/legs.h"

#include "queries/turning/turning.h"
#include "world/bodies/rotation.h"

static const TrailEntry* next_point(const World* world, uint32_t id, const TrailEntry* entry) {
  do entry = ht_trail_next(world, id, entry);
  while (entry && entry->contact != HT_NO_BODY);
  return entry;
}

void ht_next_leg(Leg* leg) {
  leg->entry = next_point(leg->world, leg->id, leg->entry);
  leg->from = leg->to;
  leg->to = leg->entry ? leg->entry->point : leg->world->position[leg->id];
  leg->begin = leg->end;
  if (leg->entry) leg->covered += ht_length(leg->to - leg->from);
  leg->end = leg->entry && leg->covered < leg->total ? leg->covered / leg->total : 1;
}

Leg ht_first_leg(const World* world, uint32_t id) {
  Leg leg = {.world = world, .id = id, .to = world->start[id]};
  Vec at = leg.to;
  for (const TrailEntry* entry = NULL; (entry = next_point(world, id, entry)); at = entry->point)
    leg.total += ht_length(entry->point - at);
  leg.total += ht_length(world->position[id] - at);
  ht_next_leg(&leg);
  return leg;
}

Vec ht_position_on_leg(const Leg* leg, double time) {
  if (time >= leg->end) return leg->to;
  return ht_along(leg->from, leg->to - leg->from, (time - leg->begin) / (leg->end - leg->begin));
}

// A step cannot refuse a turn past the limit. It leaves out whole turns, so the sweep still starts and ends
// where the body did.
double ht_swept_turn(const World* world, uint32_t id) {
  double turn = world->body[id].turn, excess = fabs(turn) - HT_MAX_SWEPT_ANGLE;
  if (excess <= 0) return turn;
  return copysign(HT_MAX_SWEPT_ANGLE - HT_WHOLE_TURN + fmod(excess, HT_WHOLE_TURN), turn);
}

Box ht_swept_box(const World* world, uint32_t id, Vec drift) {
  Box way = {.min = world->start[id], .max = world->start[id]};
  for (Leg leg = ht_first_leg(world, id);; ht_next_leg(&leg)) {
    way = ht_box_include(way, leg.to - drift * leg.end);
    if (leg.end == 1) break;
  }
  Box extent = ht_bounds_box(world->extent[id]);
  if (world->body[id].turn != 0) {
    Posed posed = ht_body_posed(world, id, NULL);
    posed.matrix.shift = (Vec){0, 0};
    extent = ht_bounds_box(ht_bounds_around(ht_turning_extent(&posed, -ht_swept_turn(world, id))));
  }
  return (Box){.min = way.min + extent.min, .max = way.max + extent.max};
}
