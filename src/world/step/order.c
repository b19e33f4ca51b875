// Sorts pairs by time with a bucket sort, and by ids with a radix sort.
#include "world/step/order.h"

#include <string.h>

#include "base/sort.h"
#include "world/step/lanes.h"
#include "world/step/motion.h"

enum { FEW_PAIRS = 24, MOST_DIGIT_BITS = 15 };

// Rearranges `count` items of `size` bytes as `order` says, by way of `spare`.
HT_INLINE void permute(void* items, size_t size, const Ranked* order, uint32_t count, char* spare) {
  memcpy(spare, items, count * size);
  for (uint32_t i = 0; i < count; i++) memcpy((char*)items + i * size, spare + order[i].index * size, size);
}

// Spreads the impacts over buckets of equal spans of time, and sorts each bucket.
static void rank_by_time(Ranked* order, const Impact* impacts, uint32_t count, uint32_t* starts) {
  uint32_t size = (count + 5) & ~3U;
  memset(starts, 0, size * sizeof(uint32_t));
  for (uint32_t i = 0; i < count; i++) starts[(int)(impacts[i].time * count) + 1]++;
  ht_running_totals(starts, size);
  for (uint32_t i = 0; i < count; i++)
    order[starts[(int)(impacts[i].time * count)]++] = (Ranked){.key = impacts[i].time, .index = i};
  for (uint32_t bucket = 0, start = 0; bucket <= count; start = starts[bucket++]) {
    if (starts[bucket] > start + 1) ht_sort(order + start, starts[bucket] - start);
  }
}

bool ht_sort_fast_pairs(World* world) {
  uint32_t count = world->spare_impacts.count;
  if (count < 2) return true;
  BodyPair* pairs = world->spare_pairs.items;
  Impact* impacts = world->spare_impacts.items;
  if (!ht_array_reserve(&world->scratch, count * (sizeof(Ranked) + sizeof(Impact)), 1)) return false;
  Ranked* order = world->scratch.items;
  rank_by_time(order, impacts, count, (uint32_t*)(order + count));
  // Each run of one time is sorted again, by a key that holds both ids.
  for (uint32_t start = 0, end = 0; start < count; start = end) {
    for (double time = order[start].key; end < count && order[end].key == time; end++)
      order[end].key = pairs[order[end].index].a * (double)HT_MAX_IDS + pairs[order[end].index].b;
    if (end > start + 1) ht_sort(order + start, end - start);
  }
  permute(pairs, sizeof(BodyPair), order, count, (char*)(order + count));
  permute(impacts, sizeof(Impact), order, count, (char*)(order + count));
  return true;
}

HT_INLINE uint64_t key_of(const BodyPair* pair) { return (uint64_t)pair->a << 32 | pair->b; }

static void insertion_sort(BodyPair* pairs, uint32_t count) {
  for (uint32_t i = 1; i < count; i++) {
    BodyPair pair = pairs[i], *at = pairs + i;
    for (; at > pairs && key_of(at - 1) > key_of(&pair); at--) *at = at[-1];
    *at = pair;
  }
}

// Which bits of which id of a pair.
typedef struct {
  size_t field; // the offset of the id
  int shift;
  uint32_t mask, values;
} Digit;

HT_INLINE uint32_t digit_of(const BodyPair* pair, Digit digit) {
  return *(const uint32_t*)((const char*)pair + digit.field) >> digit.shift & digit.mask;
}

// One stable counting sort.
HT_INLINE void sort_by_digit(BodyPair* to, const BodyPair* from, uint32_t count, uint32_t* starts,
                             Digit digit) {
  uint32_t size = (digit.values + 3) & ~3U, *counts = starts + 1;
  memset(starts, 0, (size + 1) * sizeof(uint32_t));
  for (const BodyPair* pair = from; pair < from + count; pair++) counts[digit_of(pair, digit)]++;
  ht_running_totals(counts, size);
  for (const BodyPair* pair = from; pair < from + count; pair++)
    *(I32x4*)(to + starts[digit_of(pair, digit)]++) = *(const I32x4*)pair;
}

bool ht_sort_slow_pairs(World* world, Array* buffer) {
  uint32_t first = world->spare_impacts.count, count = world->spare_pairs.count - first;
  size_t counters = (size_t)ht_min_int(2 * (int)world->ids, 1 << MOST_DIGIT_BITS) + 4;
  if (!ht_array_reserve(&world->scratch, counters * sizeof(uint32_t), 1) ||
      !ht_array_reserve(buffer, count, sizeof(BodyPair)))
    return false;
  if (count < 2) return true;
  BodyPair *from = (BodyPair*)world->spare_pairs.items + first, *to = buffer->items;
  if (count <= FEW_PAIRS) {
    insertion_sort(from, count);
    return true;
  }
  uint32_t* starts = world->scratch.items;
  // Least significant digit first. Digits are as wide as the number of pairs pays for.
  int id_bits = 32 - __builtin_clz(world->ids),
      widest = ht_min_int(33 - __builtin_clz(count), MOST_DIGIT_BITS);
  int digits = (id_bits + widest - 1) / widest, bits = (id_bits + digits - 1) / digits;
  if (digits == 1) {
    sort_by_digit(to, from, count, starts,
                  (Digit){.field = offsetof(BodyPair, b), .mask = UINT32_MAX, .values = world->ids});
    sort_by_digit(from, to, count, starts,
                  (Digit){.field = offsetof(BodyPair, a), .mask = UINT32_MAX, .values = world->ids});
    return true;
  }
  for (int pass = 0; pass < 2 * digits; pass++) {
    sort_by_digit(to, from, count, starts,
                  (Digit){.field = pass < digits ? offsetof(BodyPair, b) : offsetof(BodyPair, a),
                          .shift = pass % digits * bits,
                          .mask = (1U << bits) - 1,
                          .values = 1U << bits});
    BodyPair* sorted = to;
    to = from;
    from = sorted;
  }
  return true;
}
