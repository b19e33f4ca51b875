// Sorts pairs by ids, with a radix sort, and those that have impacts by time.
#include "world/step/order.h"

#include <string.h>

#include "base/sort.h"
#include "world/step/fast.h"

// Rearranges `count` items of `size` bytes as `order` says, by way of `spare`.
static void permute(void* items, size_t size, const Ranked* order, uint32_t count, char* spare) {
  memcpy(spare, items, count * size);
  for (uint32_t i = 0; i < count; i++) memcpy((char*)items + i * size, spare + order[i].index * size, size);
}

bool ht_sort_pairs(World* world, uint32_t first) {
  uint32_t count = world->spare_pairs.count - first;
  if (count < 2) return true;
  BodyPair* pairs = (BodyPair*)world->spare_pairs.items + first;
  Impact* impacts = first < world->spare_impacts.count ? (Impact*)world->spare_impacts.items + first : NULL;
  if (!ht_array_reserve(&world->scratch,
                        count * (sizeof(Ranked) + (impacts ? sizeof(Impact) : sizeof(BodyPair))), 1))
    return false;
  Ranked* order = world->scratch.items;
  for (uint32_t i = 0; i < count; i++) order[i] = (Ranked){.key = impacts ? impacts[i].time : 1, .index = i};
  if (impacts) ht_sort(order, count);
  // Each run of one time is sorted again, by a key that holds both ids.
  for (uint32_t start = 0, end = 0; start < count; start = end) {
    for (double time = order[start].key; end < count && order[end].key == time; end++)
      order[end].key = pairs[order[end].index].a * 0x1p26 + pairs[order[end].index].b;
    ht_sort(order + start, end - start);
  }
  permute(pairs, sizeof(BodyPair), order, count, (char*)(order + count));
  if (impacts) permute(impacts, sizeof(Impact), order, count, (char*)(order + count));
  return true;
}

enum { FEW_PAIRS = 24, MOST_DIGIT_BITS = 14 };

HT_INLINE uint64_t key_of(const BodyPair* pair) { return (uint64_t)pair->a << 32 | pair->b; }

static void insertion_sort(BodyPair* pairs, uint32_t count) {
  for (BodyPair* next = pairs + 1; next < pairs + count; next++) {
    BodyPair pair = *next, *at = next;
    for (; at > pairs && key_of(at - 1) > key_of(&pair); at--) *at = at[-1];
    *at = pair;
  }
}

// One stable counting sort, by `bits` bits of the id that is word number `word` of each pair.
static void sort_by_digit(BodyPair* to, const BodyPair* from, uint32_t count, uint32_t* starts, int word,
                          int shift, int bits) {
  uint32_t mask = (1U << bits) - 1;
  memset(starts, 0, (mask + 2) * sizeof(uint32_t));
  for (const BodyPair* pair = from; pair < from + count; pair++)
    starts[(((const uint32_t*)pair)[word] >> shift & mask) + 1]++;
  for (uint32_t digit = 0, total = 0; digit <= mask; digit++) starts[digit] = total += starts[digit];
  for (const BodyPair* pair = from; pair < from + count; pair++)
    *(I32x4*)(to + starts[((const uint32_t*)pair)[word] >> shift & mask]++) = *(const I32x4*)pair;
}

bool ht_sort_slow_pairs(World* world) {
  uint32_t first = world->spare_impacts.count, count = world->spare_pairs.count - first;
  BodyPair* from = (BodyPair*)world->spare_pairs.items + first;
  if (!ht_array_reserve(&world->scratch,
                        (ht_min_int(2 * world->ids, 1 << MOST_DIGIT_BITS) + 1) * sizeof(uint32_t), 1) ||
      !ht_array_reserve(&world->old_pairs, count, sizeof(BodyPair)))
    return false;
  if (count <= FEW_PAIRS) {
    insertion_sort(from, count);
    return true;
  }
  // Least significant digit first. Digits are as wide as the number of pairs pays for.
  int id_bits = 32 - __builtin_clz(world->ids),
      widest = ht_min_int(33 - __builtin_clz(count), MOST_DIGIT_BITS);
  int digits = (id_bits + widest - 1) / widest, bits = (id_bits + digits - 1) / digits;
  BodyPair* to = world->old_pairs.items;
  for (int pass = 0; pass < 2 * digits; pass++) {
    sort_by_digit(to, from, count, world->scratch.items, pass < digits, pass % digits * bits, bits);
    BodyPair* sorted = to;
    to = from;
    from = sorted;
  }
  return true;
}
