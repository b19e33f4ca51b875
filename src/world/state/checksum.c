// Hashes a world's state.
#include "world/state/checksum.h"

#include "world/state/backdrop.h"
#include "world/state/state.h"

static uint32_t name_by_digest(Shape* shape, void* context) {
  (void)context;
  return ht_shape_digest(shape);
}

bool ht_checksum(World* world, uint32_t* checksum) {
  uint64_t sum = ht_resting_sum(world);
  uint32_t length;
  if (!ht_write_state(world, &(Writing){.name = name_by_digest, .skips_resting = true, .sum = &sum}, &length))
    return false;
  // Two interleaved hashes, so that neither waits for its own multiplication.
  const uint32_t *word = world->scratch.items, *end = word + length / 4;
  uint64_t even = length, odd = sum;
  for (; end - word >= 4; word += 4) {
    even = ht_mix(even, ((const uint64_t*)word)[0]);
    odd = ht_mix(odd, ((const uint64_t*)word)[1]);
  }
  while (word < end) even = ht_mix(even, *word++);
  *checksum = (uint32_t)(ht_mix(ht_mix(even, 0), odd) >> 32);
  return true;
}
