// Runs the passes of `separate` on copies of the bodies' positions, and then commits them.
//
// A pass measures the crowd as it finds it, takes bodies out of the walls, pushes them apart, and makes each
// body's whole push as one slide. Its result follows from the bodies' state alone, and varies smoothly with
// their positions, which lets a crowd that presses on come to rest.
#include "movement/crowd/separate.h"

#include "movement/crowd/piles.h"
#include "movement/crowd/relax.h"
#include "movement/crowd/smoothing.h"
#include "movement/crowd/walls.h"
#include "world/bodies/bodies.h"

// Each sweep over the contacts carries a push further through a crowd. With too few, each contact's share of
// the pressure jolts its bodies so far that the next frame measures other normals, and the crowd shakes. A
// small crowd gets the most sweeps. A larger one gets what a fixed amount of work pays for, or more if it is
// jammed.
enum { FEWEST_SWEEPS = 3, JAMMED_SWEEPS = 16, MOST_SWEEPS = 64, BODY_SWEEPS = 16384 };

// Contacts for each body: below the first number pushes die out within a few bodies, and at the second the
// crowd is jammed.
static const double LOOSE = 2.25, JAMMED = 2.75;

// The sweeps end early once their longest push is this share of the first one's.
static const double SETTLED = 0x1p-12;

// The number does not depend on how deep the overlaps are, or a bump in one place would shake a crowd at rest
// in another.
static int sweeps_for(uint32_t bodies, uint32_t contacts) {
  double jam = ht_min((contacts / ht_max(bodies, 1) - LOOSE) / (JAMMED - LOOSE), 1);
  return (int)ht_clamp(ht_max(BODY_SWEEPS / ht_max(bodies, 1), jam * JAMMED_SWEEPS), FEWEST_SWEEPS,
                       MOST_SWEEPS);
}

static void part(const Crowd* crowd, ContactList contacts, BodyList at_walls, int sweeps) {
  double first = 0;
  for (int sweep = 1, next_slide = 1;; sweep++) {
    double longest = ht_relax(contacts);
    if (sweep == 1) first = longest;
    bool is_last = sweep == sweeps || longest <= first * SETTLED;
    // Ever fewer sweeps need true slides, as the bodies move less and less.
    if (is_last || sweep == next_slide) {
      ht_hold_at_walls(crowd, at_walls);
      next_slide *= 4;
    } else {
      ht_hold_at_planes(crowd, at_walls);
    }
    if (is_last) return;
  }
}

// Takes the bodies from their starts to their positions. Returns how many overlaps it met, or a failure.
static int run_pass(const Crowd* crowd) {
  BodyList loose = crowd->bodies;
  int in_piles = ht_spread_piles(crowd, &loose);
  if (in_piles < 0) return in_piles;
  const BodyList with_margins = ht_with_margins(crowd, crowd->bodies);
  loose.extent = with_margins.extent;
  NeighbourList neighbours;
  Status status = ht_find_neighbours(crowd, loose, &neighbours);
  if (status != HT_OK) return status;
  ContactList contacts = ht_measure_contacts(crowd, &neighbours);
  const int sweeps = sweeps_for(crowd->bodies.count, contacts.count);
  if (contacts.any_concave) ht_smooth_contacts(crowd, contacts, sweeps);
  AtWalls at_walls;
  status = ht_find_bodies_at_walls(crowd, with_margins, &at_walls);
  if (status != HT_OK) return status;
  int overlaps = in_piles + at_walls.overlaps + (int)contacts.overlaps;
  if (overlaps == 0) return 0;

  ht_hold_at_walls(crowd, at_walls.close);
  if (contacts.count > 0) part(crowd, contacts, at_walls.close, sweeps);
  BodyList others = crowd->bodies;
  ht_take_front(&others, at_walls.close.count);
  status = ht_stop_at_walls(crowd, others);
  return status == HT_OK ? overlaps : status;
}

// Lists the moving bodies that take part, and copies their positions. False when memory is out.
static bool gather(Crowd* crowd) {
  World* world = crowd->world;
  const size_t ids = world->ids;
  BodyList moving = ht_list_moving(world, 0);
  const size_t ranked = 2 * (size_t)moving.count;
  const size_t bytes = ids * (2 * sizeof(Vec) + sizeof(WallPlane) + sizeof(Bounds) + sizeof(uint8_t)) +
                       ranked * sizeof(Ranked);
  if (!moving.ids || !ht_array_reserve(&world->crowd_bodies, bytes, 1)) return false;
  Vec *start = world->crowd_bodies.items, *position = start + ids;
  const uint32_t layers = crowd->layers_a | crowd->layers_b, *flags = world->flags;
  const Proxy* proxies = world->proxy;
  uint32_t count = 0, common_layers = UINT32_MAX, common_targets = UINT32_MAX;
  for (uint32_t i = 0; i < moving.count; i++) {
    uint32_t id = moving.ids[i];
    if (!(proxies[id].layer & layers) || (flags[id] & (HT_SENSOR | HT_ONE_WAY))) continue;
    moving.ids[count++] = id;
    common_layers &= proxies[id].layer;
    common_targets &= proxies[id].collides_with;
    start[id] = position[id] = moving.position[id];
  }
  crowd->bodies = (BodyList){.ids = moving.ids, .count = count, .position = start, .extent = world->extent};
  crowd->all_may_part = (common_layers & common_targets) &&
                        ht_is_between(crowd, common_layers, common_layers) && world->grouped_count == 0;
  crowd->start = start;
  crowd->position = position;
  crowd->plane = (WallPlane*)(position + ids);
  crowd->extent = (Bounds*)(crowd->plane + ids);
  crowd->ranked = (Ranked*)(crowd->extent + ids);
  crowd->mark = (uint8_t*)(crowd->ranked + ranked);
  return true;
}

static void begin_next_pass(const Crowd* crowd) {
  for (uint32_t i = 0; i < crowd->bodies.count; i++)
    crowd->start[crowd->bodies.ids[i]] = crowd->position[crowd->bodies.ids[i]];
}

static void commit(const Crowd* crowd) {
  const Vec limit = HT_MAX_COORDINATE, *positions = crowd->position;
  World* world = crowd->world;
  for (const uint32_t *id = crowd->bodies.ids, *end = id + crowd->bodies.count; id < end; id++) {
    // A body that is dirty already loses nothing by a move of zero, which spares most frames a hard branch.
    if ((world->flags[*id] & HT_DIRTY) || !ht_both(positions[*id] == world->position[*id]))
      ht_body_move(world, *id, ht_least(ht_most(positions[*id], -limit), limit));
  }
}

int ht_separate(World* world, uint32_t layers_a, uint32_t layers_b, uint32_t passes) {
  if (world->sets[HT_MOVING_SET].count == 0) return 0;
  Crowd crowd = {.world = world, .layers_a = layers_a, .layers_b = layers_b};
  if (!gather(&crowd)) return HT_OUT_OF_MEMORY;
  int first = run_pass(&crowd), last = first;
  for (uint32_t pass = 1; pass < passes && last > 0; pass++) {
    begin_next_pass(&crowd);
    last = run_pass(&crowd);
  }
  if (last < 0) {
    ht_array_free(&world->crowd_pairs);
    return last;
  }
  if (first > 0) commit(&crowd);
  return first;
}
