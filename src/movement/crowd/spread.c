// Lays bodies out as the seeds of a sunflower (Vogel's spiral), on a disc that is as large as their bounds
// together. Walls cut the disc down to a fan of triangles, and the spiral is stretched to fill that evenly.
#include "movement/crowd/spread.h"

#include "movement/walk/slide.h"

enum { SPOKES = 32, MOST_TRIES = 3, GROWTH_STEPS = 4 };

// Beside a wall, the disc grows up to this many times as wide, which makes up for a corner.
static const double MOST_GROWTH = 2;

static const double GOLDEN_SHARE = 0.6180339887498949;

// The triangles between successive spokes. The last spoke is the first again.
typedef struct {
  Vec spokes[SPOKES + 1];
  double area_before[SPOKES + 1]; // of the triangles before each spoke
} Fan;

static double area_of(const World* world, uint32_t id) {
  Posed posed = ht_body_posed(world, id, NULL);
  Box bounds = ht_tight_box(&posed);
  return (bounds.max.x - bounds.min.x) * (bounds.max.y - bounds.min.y);
}

// How far a body can go in a direction before it meets a wall, up to `farthest`. A slide loses only what
// leads into the wall, so the loss gives the wall's normal. A slide that meets several walls needs another,
// shorter try.
static double room_along(World* world, uint32_t id, Vec from, Vec direction, double farthest) {
  const double rounding = HT_PROBE_ALONG * HT_TOLERANCE * (ht_magnitude(from) + farthest);
  double room = farthest;
  for (int tries = 0; tries < MOST_TRIES && room > rounding; tries++) {
    Vec move = direction * room, made = ht_slide_past_statics(world, id, from, move) - from,
        lost = move - made;
    if (ht_magnitude(lost) <= rounding) break;
    room *= ht_clamp(ht_dot(made, lost) / ht_max(ht_dot(move, lost), HT_NO_DIRECTION), 0, 1);
  }
  return room;
}

// A fan about a body's start that has the given area, or as much of it as the walls leave.
static void open_fan(Fan* fan, const Crowd* crowd, uint32_t id, double area) {
  const Vec from = ht_slide_past_statics(crowd->world, id, crowd->start[id], (Vec){0, 0});
  double radius = sqrt(area / HT_PI), room[SPOKES];
  Vec directions[SPOKES];
  for (int i = 0; i < SPOKES; i++) {
    directions[i] = ht_placement((Vec){0, 0}, 2 * HT_PI * i / SPOKES, (Vec){1, 1}).x_axis;
    room[i] = room_along(crowd->world, id, from, directions[i], MOST_GROWTH * radius);
  }
  for (int step = 0; step < GROWTH_STEPS; step++) {
    for (int i = 0; i <= SPOKES; i++) {
      fan->spokes[i] = directions[i % SPOKES] * ht_min(radius, room[i % SPOKES]);
      fan->area_before[i] =
          i == 0 ? 0 : fan->area_before[i - 1] + ht_cross(fan->spokes[i - 1], fan->spokes[i]) / 2;
    }
    radius *= sqrt(area / ht_max(fan->area_before[SPOKES], HT_NO_DIRECTION));
  }
}

// The point on the fan's rim before which lies `share` of its area.
static Vec rim_at(const Fan* fan, double share) {
  const double area = share * fan->area_before[SPOKES];
  int i = 0;
  for (int step = SPOKES / 2; step > 0; step /= 2) i += fan->area_before[i + step] <= area ? step : 0;
  double triangle = ht_max(fan->area_before[i + 1] - fan->area_before[i], HT_NO_DIRECTION);
  return ht_along(fan->spokes[i], fan->spokes[i + 1] - fan->spokes[i],
                  (area - fan->area_before[i]) / triangle);
}

void ht_spread(const Crowd* crowd, BodyList pile) {
  double total = HT_NO_DIRECTION, filled = 0;
  for (uint32_t i = 0; i < pile.count; i++) total += area_of(crowd->world, pile.ids[i]);
  Fan fan;
  open_fan(&fan, crowd, pile.ids[0], total);
  for (uint32_t i = 0; i < pile.count; i++) {
    uint32_t id = pile.ids[i];
    double area = area_of(crowd->world, id), turn = i * GOLDEN_SHARE;
    crowd->position[id] += rim_at(&fan, turn - floor(turn)) * sqrt((filled + area / 2) / total);
    filled += area;
  }
}
