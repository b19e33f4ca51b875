// Sorts pairs together with their impacts.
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
