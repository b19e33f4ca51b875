// Filters the broad phase's proposals, and sorts them by the sum of their two ids.
//
// That order has the same effect as sorting by one id and then the other, since it shows each body its
// neighbours in rising order. Pairs with one sum share no body, so ties need no breaking, and the processor
// can work on successive pairs at once.
#include "movement/crowd/neighbours.h"

#include <string.h>

enum { LEAST_DIGIT_BITS = 6, MOST_DIGIT_BITS = 17 };

typedef struct {
  Candidates candidates;
  const Crowd* crowd;
  BodyList bodies; // for the positions and extents
} NeighbourSearch;

// Keeps the pairs that no layer, group or `between` rules out, and counts them.
static uint32_t keep_allowed(const Crowd* crowd, Neighbours* pairs, uint32_t count) {
  const World* world = crowd->world;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) {
    Neighbours pair = pairs[kept] = pairs[i];
    const Proxy *a = world->proxy + pair.a, *b = world->proxy + pair.b;
    kept += ht_layers_meet(a, b) && ht_is_between(crowd, a->layer, b->layer) &&
            !ht_same_group(world, pair.a, pair.b);
  }
  return kept;
}

// Writes out the proposals that count, less the circles that are too far apart, and counts them. It tests two
// at once, and no branch depends on a distance.
static uint32_t keep_near(const NeighbourSearch* search, uint32_t count, Neighbours* pairs) {
  const Proxy* proxies = search->crowd->world->proxy;
  const Vec* at = search->bodies.position;
  const double reach_per_radius = 1 + 2 * ht_margin_share(search->crowd->world);
  Proposal* batch = search->candidates.batch;
  batch[count] = (Proposal){.a = HT_NOT_TOP, .b = HT_NOT_TOP}; // makes up an odd number, and does not count
  Neighbours* next = pairs;
  for (const Proposal* two = batch; two < batch + count; two += 2) {
    uint32_t a = two[0].a & HT_ID_BITS, b = two[0].b & HT_ID_BITS, c = two[1].a & HT_ID_BITS,
             d = two[1].b & HT_ID_BITS;
    Vec first = at[a] - at[b], second = at[c] - at[d], x = {first.x, second.x}, y = {first.y, second.y};
    Vec reach = ((Vec){proxies[a].radius, proxies[c].radius} + (Vec){proxies[b].radius, proxies[d].radius}) *
                reach_per_radius;
    I32x4 ids = *(const I32x4*)two, partners = __builtin_shufflevector(ids, ids, 1, 0, 3, 2);
    I32x4 counts = (ids & partners & ~(int32_t)HT_ID_BITS) == 0;
    // The radius of any shape but a circle is NaN, so such a pair is kept.
    uint32_t kept = ht_lanes(counts & ~(I32x4)(x * x + y * y >= reach * reach));
    ids &= (int32_t)HT_ID_BITS, partners &= (int32_t)HT_ID_BITS;
    U64x2 ordered = (U64x2)ht_select((I32x4){-1, 0, -1, 0}, (F32x4)ht_min_ints(ids, partners),
                                     (F32x4)ht_max_ints(ids, partners));
    *(uint64_t*)next = ordered[0];
    next += kept & 1;
    *(uint64_t*)next = ordered[1];
    next += kept >> 3;
  }
  return (uint32_t)(next - pairs);
}

static Status list_batch(Candidates* candidates, uint32_t count) {
  const NeighbourSearch* search = (const NeighbourSearch*)candidates;
  Array* bytes = &candidates->world->crowd_pairs;
  if (!ht_array_reserve(bytes, bytes->count + (count + 1) * sizeof(Neighbours), 1)) return HT_OUT_OF_MEMORY;
  Neighbours* pairs = (Neighbours*)((char*)bytes->items + bytes->count);
  count = keep_near(search, count, pairs);
  if (!search->crowd->all_may_part) count = keep_allowed(search->crowd, pairs, count);
  bytes->count += count * sizeof(Neighbours);
  return bytes->count > HT_MAX_PAIRS * sizeof(Neighbours) ? HT_TOO_MANY_PAIRS : HT_OK;
}

static NeighbourSearch begin_search(const Crowd* crowd, BodyList bodies, Proposal* batch) {
  crowd->world->crowd_pairs.count = 0;
  return (NeighbourSearch){.candidates = {.test = list_batch, .world = crowd->world, .batch = batch},
                           .crowd = crowd,
                           .bodies = bodies};
}

static Status end_search(const NeighbourSearch* search, NeighbourList* found) {
  if (search->candidates.status != HT_OK) return search->candidates.status;
  Array* bytes = &search->crowd->world->crowd_pairs;
  // The pairs are followed by a buffer for sorting them, and then by the spare room.
  size_t count = bytes->count / sizeof(Neighbours);
  if (!ht_array_reserve(bytes, (count + 1) * (2 * sizeof(Neighbours) + HT_SPARE_PER_PAIR), 1))
    return HT_OUT_OF_MEMORY;
  Neighbours* pairs = bytes->items;
  *found = (NeighbourList){.pairs = pairs, .count = (uint32_t)count, .spare = pairs + 2 * (count + 1)};
  return HT_OK;
}

// One stable counting sort, by `bits` bits of the sum of the ids. Each stage has a loop of its own, so that
// no read waits for the address of a store.
static void sort_by_digit(Neighbours* to, NeighbourList list, uint32_t* starts, int shift, int bits) {
  const uint32_t mask = (1U << bits) - 1;
  uint32_t *const places = list.spare, *const end = places + list.count, *place;
  const Neighbours* pair = list.pairs;
  memset(starts, 0, (mask + 2) * sizeof(uint32_t));
#pragma clang loop vectorize(disable) unroll_count(4)
  for (place = places; place < end; place++, pair++) *place = (pair->a + pair->b) >> shift & mask;
#pragma unroll 4
  for (place = places; place < end; place++) starts[*place + 1]++;
  ht_prefix_sums(starts + 1, mask + 1);
#pragma unroll 4
  for (place = places; place < end; place++) *place = starts[*place]++;
  pair = list.pairs;
#pragma unroll 4
  for (place = places; place < end; place++) to[*place] = *pair++;
}

// A radix sort whose digits are as wide as the number of pairs pays for.
static Status sort_by_sum(World* world, NeighbourList* list) {
  if (list->count < 2) return HT_OK;
  int sum_bits = 33 - __builtin_clz(world->ids);
  int widest = ht_min_int(ht_max_int(33 - __builtin_clz(list->count), LEAST_DIGIT_BITS), MOST_DIGIT_BITS);
  int digits = (sum_bits + widest - 1) / widest, bits = (sum_bits + digits - 1) / digits;
  // The room depends on the ids alone, so that a steady frame allocates nothing.
  size_t counters = ((size_t)1 << ht_min_int(sum_bits, MOST_DIGIT_BITS)) + 1;
  if (!ht_array_reserve(&world->scratch, counters * sizeof(uint32_t), 1)) return HT_OUT_OF_MEMORY;
  Neighbours* buffer = list->pairs + list->count;
  for (int digit = 0; digit < digits; digit++) {
    Neighbours* sorted = buffer;
    sort_by_digit(sorted, *list, world->scratch.items, digit * bits, bits);
    buffer = list->pairs;
    list->pairs = sorted;
  }
  return HT_OK;
}

BodyList ht_with_margins(const Crowd* crowd, BodyList bodies) {
  // A little more than the margin covers the rounding of floats.
  const F32x4 outward = (F32x4){-1, -1, 1, 1} * (float)(ht_margin_share(crowd->world) * (1 + 0x1p-16));
  Bounds* grown = crowd->extent;
  for (const uint32_t* id = bodies.ids; id < bodies.ids + bodies.count; id++) {
    Bounds own = bodies.extent[*id];
    F32x4 sides = ht_abs4(own - __builtin_shufflevector(own, own, 2, 3, 0, 1));
    F32x4 shorter = ht_min4(sides, __builtin_shufflevector(sides, sides, 1, 0, 3, 2));
    grown[*id] = ht_round_out(own + shorter * outward, ht_abs4(own));
  }
  bodies.extent = grown;
  return bodies;
}

Status ht_find_neighbours(const Crowd* crowd, BodyList bodies, NeighbourList* found) {
  Proposal batch[HT_BATCH_ROOM];
  NeighbourSearch search = begin_search(crowd, bodies, batch);
  ht_propose_among(&search.candidates, search.bodies);
  Status status = end_search(&search, found);
  if (status == HT_OK) status = sort_by_sum(crowd->world, found);
  if (status == HT_OK) found->pairs[found->count] = (Neighbours){0, 0};
  return status;
}

Status ht_find_neighbours_between(const Crowd* crowd, BodyList some, BodyList others, NeighbourList* found) {
  Proposal batch[HT_BATCH_ROOM];
  NeighbourSearch search = begin_search(crowd, some, batch);
  ht_propose_between(&search.candidates, (Probes){.list = some}, others);
  return end_search(&search, found);
}
