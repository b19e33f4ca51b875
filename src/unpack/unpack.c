// Unpacks an embedded module: an LZMA stream in base64, which is a quarter smaller than any spelling of the
// bytes that gzip can make. This is a tiny module of its own, since cold JavaScript takes three times as
// long.
//
// LZMA is a range coder of single bits, each with a probability that adapts. The bits spell literal bytes,
// and matches: a length and a distance back into the output, often one of the last four distances. The input
// is the build's own, which scripts/embed-module.js packs with 3 bits of literal context and none of
// position.
#include <stdbool.h>
#include <stdint.h>

#include "base/inline.h"
#include "exports/export.h"

// Where each group of probabilities starts. The first five have one for each of the coder's twelve states.
enum {
  IS_MATCH = 0,
  IS_REPEAT = 12,
  IS_OLDER_REPEAT = 24, // and two more such groups: older than the second, and than the third
  IS_LONG_REPEAT = 60,
  SLOTS = 72,
  MIDDLE_BITS = SLOTS + 4 * 64,
  LOW_BITS = MIDDLE_BITS + 128,
  LENGTHS = LOW_BITS + 16,
  REPEAT_LENGTHS = LENGTHS + 288,
  LITERALS = REPEAT_LENGTHS + 288,
  PROBABILITIES = LITERALS + 8 * 0x300,
};

static uint8_t input[1 << 18], output[1 << 19];
static uint16_t odds[PROBABILITIES]; // of a 0, out of 2048

typedef struct {
  uint32_t range, code;
  const uint8_t* next;
} Coder;

HT_INLINE void refill(Coder* coder) {
  if (coder->range >> 24) return;
  coder->range <<= 8;
  coder->code = coder->code << 8 | *coder->next++;
}

// It takes no branch on the bit, which could not be predicted.
HT_INLINE uint32_t bit(Coder* coder, uint32_t index) {
  refill(coder);
  uint32_t chance = odds[index], bound = (coder->range >> 11) * chance, one = coder->code >= bound;
  odds[index] = (uint16_t)(one ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5));
  coder->range = one ? coder->range - bound : bound;
  coder->code -= one ? bound : 0;
  return one;
}

HT_INLINE uint32_t even_bit(Coder* coder) {
  refill(coder);
  coder->range >>= 1;
  uint32_t one = coder->code >= coder->range;
  coder->code -= one ? coder->range : 0;
  return one;
}

// A number whose bits each have a probability for every value of those before.
HT_INLINE uint32_t tree(Coder* coder, uint32_t start, uint32_t count, bool low_first) {
  uint32_t node = 1, reversed = 0;
  for (uint32_t i = 0; i < count; i++) {
    node = 2 * node + bit(coder, start + node);
    reversed |= (node & 1) << i;
  }
  return low_first ? reversed : node - (1 << count);
}

HT_INLINE uint32_t match_length(Coder* coder, uint32_t start) {
  uint32_t band = bit(coder, start);
  if (band) band += bit(coder, start + 1);
  return 2 + 8 * band + tree(coder, start + (8 << band), band == 2 ? 8 : 3, false);
}

HT_INLINE uint32_t match_distance(Coder* coder, uint32_t length) {
  uint32_t slot = tree(coder, SLOTS + 64 * (length < 5 ? length - 2 : 3), 6, false);
  if (slot < 4) return slot + 1;
  uint32_t extra = (slot >> 1) - 1, distance = (2 | (slot & 1)) << extra;
  uint32_t start = slot < 14 ? MIDDLE_BITS + distance - slot : LOW_BITS;
  while (slot >= 14 && extra > 4) distance += even_bit(coder) << --extra;
  return 1 + distance + tree(coder, start, extra, true);
}

// Just after a match, the bits have probabilities of their own for as long as they agree with `expected`, the
// byte that would have gone on with it.
HT_INLINE uint8_t literal(Coder* coder, uint32_t previous, uint32_t expected, bool after_match) {
  uint32_t start = LITERALS + 0x300 * (previous >> 5), node = 1;
  for (uint32_t agrees = after_match ? 0x100 : 0; node < 0x100;) {
    expected <<= 1;
    uint32_t one = bit(coder, start + agrees + (expected & agrees) + node);
    node = 2 * node + one;
    agrees &= ~(expected ^ one << 8);
  }
  return (uint8_t)node;
}

static void decode_base64(uint32_t length) {
  for (uint32_t i = 0, bits = 0; i < length; i++) {
    uint32_t c = input[i];
    bits = bits << 6 | (c >= 'a'   ? c - 'a' + 26
                        : c >= 'A' ? c - 'A'
                        : c >= '0' ? c - '0' + 52
                        : c == '+' ? 62
                                   : 63);
    if (i % 4) input[i - i / 4 - 1] = (uint8_t)(bits >> (6 - 2 * (i % 4)));
  }
}

// Where to write the text.
HT_EXPORT(input) uint8_t* ht_unpack_input(void) { return input; }

// Returns the `length` bytes of the module.
HT_EXPORT(unpack) const uint8_t* ht_unpack(uint32_t text_length, uint32_t length) {
  decode_base64(text_length);
  for (int i = 0; i < PROBABILITIES; i++) odds[i] = 1024;
  Coder coder = {.range = UINT32_MAX, .next = input + 1};
  for (int i = 0; i < 4; i++) coder.code = coder.code << 8 | *coder.next++;
  uint32_t recent[4] = {1, 1, 1, 1}, state = 0;
  for (uint32_t at = 0; at < length;) {
    bool after_match = state >= 7;
    if (!bit(&coder, IS_MATCH + state)) {
      output[at] =
          literal(&coder, at > 0 ? output[at - 1] : 0, after_match ? output[at - recent[0]] : 0, after_match);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    uint32_t repeats = bit(&coder, IS_REPEAT + state), age = repeats ? 0 : 3, count = 1;
    while (age < 3 && bit(&coder, IS_OLDER_REPEAT + 12 * age + state)) age++;
    if (age > 0 || bit(&coder, IS_LONG_REPEAT + state))
      count = match_length(&coder, repeats ? REPEAT_LENGTHS : LENGTHS);
    uint32_t distance = repeats ? recent[age] : match_distance(&coder, count);
    state = !repeats ? (after_match ? 10 : 7) : after_match ? 11 : count > 1 ? 8 : 9;
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = distance;
    for (; count > 0; count--, at++) output[at] = output[at - distance];
  }
  return output;
}
