// Sorts pairs by ids with a radix sort, and by time with a bucket sort.
#include "world/step/order.h"

#include <string.h>

#include "base/sort.h"
#include "world/step/motion.h"

enum {
  FEW_PAIRS = 24,
  MOST_DIGIT_BITS = 17,
  BLOCK = 256, // pairs
};

HT_INLINE uint64_t key_of(const BodyPair* pair) { return (uint64_t)pair->a << 32 | pair->b; }

static void insertion_sort(BodyPair* pairs, uint32_t count) {
  for (uint32_t i = 1; i < count; i++) {
    BodyPair pair = pairs[i], *at = pairs + i;
    for (; at > pairs && key_of(at - 1) > key_of(&pair); at--) *at = at[-1];
    *at = pair;
  }
}

// One digit of the radix sort: some bits of one of a pair's ids.
typedef struct {
  size_t field; // the offset of the id
  int shift;
  uint32_t mask, values;
} Digit;

HT_INLINE uint32_t digit_of(const BodyPair* pair, Digit digit, bool whole) {
  uint32_t id = *(const uint32_t*)((const char*)pair + digit.field);
  return whole ? id : id >> digit.shift & digit.mask;
}

// One stable counting sort. `whole`: the digit is all of the id.
HT_INLINE void sort_by_digit(BodyPair* to, const BodyPair* from, uint32_t count, uint32_t* starts,
                             Digit digit, bool whole) {
  uint32_t size = (digit.values + 3) & ~3U, *counts = starts + 1;
  memset(starts, 0, (size + 1) * sizeof(uint32_t));
  for (const BodyPair* pair = from; pair < from + count; pair++) counts[digit_of(pair, digit, whole)]++;
  ht_prefix_sums(counts, size);
  // Finding the places first makes the stores' addresses known early, so that no later read waits for them.
  for (const BodyPair* block = from; block < from + count; block += BLOCK) {
    const BodyPair* end = block + ht_min_int(BLOCK, (int)(from + count - block));
    BodyPair *places[BLOCK], **place = places;
    for (const BodyPair* pair = block; pair < end; pair++)
      *place++ = to + starts[digit_of(pair, digit, whole)]++;
    place = places;
    for (const BodyPair* pair = block; pair < end; pair++) *(I32x4*)*place++ = *(const I32x4*)pair;
  }
}

// How many counters sort_by_ids needs.
static size_t counters_for(const World* world) {
  return (size_t)ht_min_int(2 * (int)world->ids, 1 << MOST_DIGIT_BITS) + 4;
}

// A radix sort, least significant digit first. More pairs get wider digits, since their counters then cost
// little for each pair. `to` may overlap `pairs`.
static void sort_by_ids(const World* world, BodyPair* to, BodyPair* pairs, BodyPair* buffer, uint32_t count,
                        uint32_t* starts) {
  if (count <= FEW_PAIRS) {
    insertion_sort(memmove(to, pairs, count * sizeof(BodyPair)), count);
    return;
  }
  int id_bits = 32 - __builtin_clz(world->ids),
      widest = ht_min_int(33 - __builtin_clz(count), MOST_DIGIT_BITS);
  int digits = (id_bits + widest - 1) / widest, bits = (id_bits + digits - 1) / digits;
  for (int pass = 0; pass < 2 * digits; pass++) {
    size_t field = pass < digits ? offsetof(BodyPair, b) : offsetof(BodyPair, a);
    Digit digit = {.field = field,
                   .shift = pass % digits * bits,
                   .mask = (1U << bits) - 1,
                   .values = digits == 1 ? world->ids : 1U << bits};
    if (digits == 1)
      sort_by_digit(buffer, pairs, count, starts, digit, true);
    else
      sort_by_digit(buffer, pairs, count, starts, digit, false);
    BodyPair* sorted = buffer;
    buffer = pass % 2 == 0 ? to : pairs;
    pairs = sorted;
  }
}

// A key of 0, which is common, has a bucket of its own.
HT_INLINE int bucket_of(double key, uint32_t count) { return (int)(key * count) + (key > 0); }

// Sorts keys from 0 to 1, in rising order of index, into `to`: by buckets of equal width, and then within any
// bucket that needs it. `starts` has room for `count + 6` counters.
static void bucket_sort(Ranked* to, const Ranked* from, uint32_t count, uint32_t* starts) {
  uint32_t size = (count + 6) & ~3U;
  memset(starts, 0, size * sizeof(uint32_t));
  for (uint32_t i = 0; i < count; i++) starts[bucket_of(from[i].key, count) + 1]++;
  ht_prefix_sums(starts, size);
  for (uint32_t i = 0; i < count; i++) to[starts[bucket_of(from[i].key, count)]++] = from[i];
  for (uint32_t i = 1; i < count; i++) {
    if (to[i - 1].key <= to[i].key) continue;
    int bucket = bucket_of(to[i].key, count);
    ht_sort(to + starts[bucket - 1], starts[bucket] - starts[bucket - 1]);
  }
}

// The bytes of scratch that sorting needs: for each fast pair two copies and two ranks, and then counters.
static uint64_t scratch_for(const World* world, uint32_t fast_count) {
  return (uint64_t)fast_count * 2 * (sizeof(BodyPair) + sizeof(Ranked)) +
         (counters_for(world) + fast_count + 6) * sizeof(uint32_t);
}

// Writes the fast pairs to `to`, and their impacts to the world's, in order.
static void sort_fast_pairs(World* world, BodyPair* to) {
  const uint32_t count = world->fast_pairs.count;
  const BodyPair* pairs = world->fast_pairs.items;
  const Impact* impacts = world->fast_impacts.items;
  BodyPair* by_ids = world->scratch.items;
  Ranked *times = (Ranked*)(by_ids + 2 * (size_t)count), *order = times + count;
  uint32_t* counters = (uint32_t*)(order + count);
  // Copies of the pairs are sorted by ids first. Each copy carries the index of its original in place of a
  // layer.
  for (uint32_t i = 0; i < count; i++) by_ids[i] = (BodyPair){.a = pairs[i].a, .b = pairs[i].b, .layer_a = i};
  sort_by_ids(world, by_ids, by_ids, by_ids + count, count, counters);
  for (uint32_t i = 0; i < count; i++)
    times[i] = (Ranked){.key = impacts[by_ids[i].layer_a].time, .index = i};
  bucket_sort(order, times, count, counters);
  Impact* sorted = world->impacts.items;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t original = by_ids[order[i].index].layer_a;
    to[i] = pairs[original];
    sorted[i] = impacts[original];
  }
}

bool ht_order_pairs(World* world) {
  const uint32_t slow_count = world->spare_pairs.count, fast_count = world->fast_pairs.count;
  uint64_t bytes = scratch_for(world, fast_count);
  if (bytes > INT32_MAX || !ht_array_reserve(&world->scratch, (size_t)bytes, 1) ||
      !ht_array_reserve(&world->old_pairs, slow_count, sizeof(BodyPair)) ||
      !ht_array_reserve(&world->impacts, fast_count, sizeof(Impact)))
    return false;
  BodyPair* pairs = world->spare_pairs.items;
  if (slow_count > 0)
    sort_by_ids(world, pairs + fast_count, pairs, world->old_pairs.items, slow_count, world->scratch.items);
  if (fast_count > 0) sort_fast_pairs(world, pairs);
  world->spare_pairs.count += fast_count;
  world->impacts.count = fast_count;
  return true;
}
