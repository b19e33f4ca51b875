// A hash of a world's state. The records go into it as a sum, so that those of resting bodies are added up
// only once. Each counts as the product of two hashes, of its shape and of the rest, so an edit to a shape
// needs no record to be read again.
#pragma once

#include <string.h>

#include "shapes/hash.h"
#include "world/world.h"

// False when memory is out.
bool ht_checksum(World* world, uint32_t* checksum);

// 32 bits of the hash of a shape as it is now.
static inline uint32_t ht_shape_digest(Shape* shape) { return (uint32_t)(ht_shape_hash(shape) >> 32); }

// It is odd, so that multiplying by it loses nothing.
HT_INLINE uint64_t ht_digest_factor(uint32_t digest) { return 2 * (uint64_t)digest + 1; }
static inline uint64_t ht_shape_factor(Shape* shape) { return ht_digest_factor(ht_shape_digest(shape)); }

HT_INLINE uint64_t ht_word_at(const uint8_t* bytes) {
  uint32_t word;
  return memcpy(&word, bytes, 4), word;
}

// Leaves out the record's second word, which names its shape.
HT_INLINE uint64_t ht_hash_record(const uint8_t* record, uint32_t length, uint32_t id) {
  uint64_t hash = ht_mix(0, ht_word_at(record) << 32 | id);
  uint32_t at = 8;
  for (; at + 8 <= length; at += 8)
    hash = ht_mix(hash, ht_word_at(record + at) << 32 | ht_word_at(record + at + 4));
  return ht_mix(hash, at < length ? ht_word_at(record + at) : 0);
}
