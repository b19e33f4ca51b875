// Counts the bodies in each cell of a hashed grid. In a cell that holds many, it looks for a point that they
// cover. All bodies that cover one point overlap each other, so they are a pile without a test of their
// pairs.
#include "movement/crowd/piles.h"

#include <string.h>

#include "movement/crowd/contacts.h"
#include "movement/crowd/spread.h"
#include "queries/overlap.h"

enum {
  // The fewest bodies in a pile. A crowd that merely presses on is never so deep.
  LEAST_PILE = 32,
  // The search for a pile's point tries up to so many points, on so many of a cell's bodies.
  TRIED_POINTS = 64,
  TRIED_BODIES = 16,
};

// The weights in a pile are within this factor of its typical body's, since spreading moves them all alike.
static const double WEIGHT_RANGE = 4;

// Hashes the cell of a body's position to `bits` bits. The cell's side is the power of two below the body's
// size.
HT_INLINE uint32_t cell_of(BodyList bodies, uint32_t id, int bits) {
  Box extent = ht_bounds_box(bodies.extent[id]);
  Vec size = extent.max - extent.min;
  // Negating the exponent of the size, which is stored with a bias of 0x3ff, gives one over that power of
  // two.
  Vec per_pixel = (Vec)(((int64_t)0x7fe << 52) - ((Comparison)ht_most(size, size.yx) & (int64_t)0x7ff << 52));
  U32x4 cell = (U32x4)ht_whole(bodies.position[id] * per_pixel);
  return (cell[0] * 0x9E3779B1U + cell[2] * 0x85EBCA77U) >> (32 - bits);
}

// Lists the bodies whose cells hold at least `least`, by cell and then by id, in the crowd's `ranked`.
// Returns how many, or a failure.
static int list_dense(const Crowd* crowd, BodyList bodies, uint32_t least) {
  World* world = crowd->world;
  // A few bodies to a counter, on average.
  const int bits = 30 - __builtin_clz(bodies.count);
  const size_t bytes = sizeof(uint32_t) << bits;
  if (!ht_array_reserve(&world->scratch, bytes, 1)) return HT_OUT_OF_MEMORY;
  uint32_t *counts = memset(world->scratch.items, 0, bytes), most = 0;
  for (uint32_t i = 0; i < bodies.count; i++) {
    uint32_t count = ++counts[cell_of(bodies, bodies.ids[i], bits)];
    most = count > most ? count : most;
  }
  if (most < least) return 0;
  Ranked* dense = crowd->ranked;
  uint32_t count = 0;
  for (uint32_t i = 0; i < bodies.count; i++) {
    uint32_t cell = cell_of(bodies, bodies.ids[i], bits);
    if (counts[cell] >= least) dense[count++] = (Ranked){.key = cell, .index = bodies.ids[i]};
  }
  ht_sort(dense, count);
  return (int)count;
}

// Whether a point is inside a body, and not merely on its outline. A grid, whose tiles may each have layers
// of their own, covers nothing.
static bool covers(const Crowd* crowd, uint32_t id, Vec point) {
  if (ht_box_gap(ht_bounds_box(crowd->world->extent[id]), point - crowd->start[id]) > 0) return false;
  Posed posed = ht_body_posed(crowd->world, id, NULL);
  posed.matrix.shift = crowd->start[id];
  return posed.shape->kind != HT_GRID &&
         ht_overlaps(&(Posed){.shape = HT_POINT, .matrix = ht_translation(point)}, &posed, false);
}

// The point within the bounds of `typical` that the most of a sample of a cell's bodies cover.
static Vec most_covered_point(const Crowd* crowd, uint32_t typical, const Ranked* cell, uint32_t count) {
  Box bounds = ht_box_shift(ht_bounds_box(crowd->world->extent[typical]), crowd->start[typical]);
  Vec best = ht_box_centre(bounds);
  for (uint32_t tried = 0, most = 0; tried < TRIED_POINTS && most < TRIED_BODIES; tried++) {
    Vec point = bounds.min + (bounds.max - bounds.min) * ht_even_point(tried);
    uint32_t covering = 0;
    for (uint32_t i = 0; i < TRIED_BODIES; i++)
      covering += covers(crowd, cell[i * count / TRIED_BODIES].index, point);
    if (covering > most) best = point, most = covering;
  }
  return best;
}

// Whether a body may share a pile with `typical`. Any two that may do so pair with each other, groups aside.
static bool is_like(const Crowd* crowd, uint32_t id, uint32_t typical) {
  const World* world = crowd->world;
  const Proxy* own = world->proxy + id;
  uint32_t shared = world->proxy[typical].collides_with;
  double weight = ht_weight(world, id), usual = ht_weight(world, typical);
  return (own->layer & shared) && !(shared & ~own->collides_with) &&
         ht_is_between(crowd, own->layer, own->layer) &&
         (weight == usual || (weight / usual <= WEIGHT_RANGE && usual / weight <= WEIGHT_RANGE));
}

// The pairs among bodies that are sorted by group.
static uint64_t count_pairs(const Ranked* by_group, uint32_t count) {
  uint64_t pairs = 0;
  for (uint32_t i = 0, first_of_group = 0; i < count; i++) {
    if (by_group[i].key == 0 || by_group[i].key != by_group[first_of_group].key) first_of_group = i;
    pairs += first_of_group;
  }
  return pairs;
}

typedef struct {
  BodyList bodies; // by group, and then by id
  uint64_t pairs;
} Pile;

// Takes the pile that a cell's bodies suggest out of `loose`. False if there is none. `sorted` is working
// memory.
static bool take_pile(const Crowd* crowd, BodyList* loose, const Ranked* cell, uint32_t count, uint32_t least,
                      Ranked* sorted, Pile* pile) {
  // Strangers whose cells hash alike, and a boss among its minions, are too few to be the median.
  const uint32_t typical = cell[count / 2].index;
  const Vec point = most_covered_point(crowd, typical, cell, count);
  uint32_t size = 0;
  for (uint32_t i = 0; i < loose->count; i++) {
    uint32_t id = loose->ids[i];
    if (!is_like(crowd, id, typical) || !covers(crowd, id, point)) continue;
    sorted[size] = (Ranked){.key = ht_extras(crowd->world, id)->group, .index = id};
    ht_move_to_front(*loose, i, &size);
  }
  if (size < least) return false;
  ht_sort(sorted, size);
  pile->pairs = count_pairs(sorted, size);
  // Bodies that are mostly of one group are no pile, as they do not part each other.
  if (pile->pairs < (uint64_t)size * size / 8) return false;
  pile->bodies = ht_take_front(loose, size);
  for (uint32_t i = 0; i < size; i++) pile->bodies.ids[i] = sorted[i].index;
  return true;
}

// Drops the bodies that have been spread from a cell's list, and counts the others.
static uint32_t keep_unmoved(const Crowd* crowd, Ranked* cell, uint32_t count) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) {
    if (ht_both(crowd->position[cell[i].index] == crowd->start[cell[i].index])) cell[kept++] = cell[i];
  }
  return kept;
}

// Spreads the piles that one cell's bodies suggest: one for each kind of body. `sorted` is working memory.
// Returns how many overlaps the piles had, or a failure.
static int spread_cell(const Crowd* crowd, BodyList* loose, Ranked* cell, uint32_t count, uint32_t least,
                       Ranked* sorted) {
  uint64_t overlaps = 0;
  for (;;) {
    count = keep_unmoved(crowd, cell, count);
    Pile pile;
    if (count < least || !take_pile(crowd, loose, cell, count, least, sorted, &pile)) return (int)overlaps;
    HT_FAST_PATH("separate pile");
    ht_spread(crowd, pile.bodies);
    NeighbourList outside;
    Status status = ht_find_neighbours_between(crowd, pile.bodies, *loose, &outside);
    if (status != HT_OK) return status;
    overlaps += pile.pairs + ht_count_overlaps(crowd, &outside);
    if (overlaps > HT_MAX_PAIRS) return HT_TOO_MANY_PAIRS;
  }
}

int ht_spread_piles(const Crowd* crowd, BodyList* loose) {
  // Each pile costs a look at every body. With this many bodies, its pairs would cost as much.
  const uint32_t least = (uint32_t)ht_max(LEAST_PILE, sqrt(loose->count));
  if (loose->count < least) return 0;
  const int dense_count = list_dense(crowd, *loose, least);
  if (dense_count <= 0) return dense_count;
  Ranked *dense = crowd->ranked, *end = dense + dense_count;
  int overlaps = 0;
  for (Ranked *cell = dense, *next = dense; cell < end; cell = next) {
    while (next < end && next->key == cell->key) next++;
    int in_cell = spread_cell(crowd, loose, cell, (uint32_t)(next - cell), least, end);
    if (in_cell < 0) return in_cell;
    overlaps += in_cell;
    if (overlaps > HT_MAX_PAIRS) return HT_TOO_MANY_PAIRS;
  }
  return overlaps;
}
