// Sweep and prune along the strips.
#include "world/broad_phase/sweep_and_prune.h"

#include "world/broad_phase/entry_vectors.h"

// One round of the sweep compares each entry with this many of the entries after it.
enum { ROUND = 6 };

// The outcome of a round, in which eight entries are each compared with ROUND others.
typedef union {
  struct {
    uint16_t lanes[ROUND / 2]; // bit 8 * i + lane: entry `lane` meets the round's entry `lane + i`
    uint16_t first;            // of the eight, counted from the start of their block
  };
  uint64_t bits;
} Round;

static const uint64_t ROUND_LANES = ((uint64_t)1 << 8 * ROUND) - 1;

// The bits of a round, less those that stand for entries past the first `count` of its run.
HT_NOINLINE static uint64_t bits_within(int count) {
  uint64_t bits = ~ROUND_LANES;
  for (int i = 0; i < ROUND && i < count; i++)
    bits |= (uint64_t)((1U << ht_min_int(count - i, 8)) - 1) << 8 * i;
  return bits;
}

// Negative in the lanes in which `x` does not lie from `left` to `right`.
HT_INLINE I16x8 outside(U16x8 x, U16x8 left, U16x8 right) { return (I16x8)((x - left) | (right - x)); }

// Negative in the lanes in which the later entry misses the earlier. The later entry starts no further left
// than the earlier one's cell, so the later right edge would seldom decide, and is not read.
HT_INLINE I16x8 misses(const EightBoxes* earlier, EightBoxes later) {
  EightBoxes depth = depths(earlier, later);
  return outside(later.x0, earlier->x0, earlier->x1) | (I16x8)(depth.y0 | depth.y1);
}

// Compares each of `count` groups of eight entries with the entries from `gap` places on. Keeps in `groups`
// those that need another round, and counts them.
static uint32_t run_rounds(const Strips* strips, uint32_t block, uint32_t gap, uint16_t* groups,
                           uint32_t count, Round* round) {
  const uint16_t in_cell = (1 << HT_CELL_BITS) - 1;
  const EdgeArrays owners = edges_from(strips, block);
  const int left = (int)(strips->count - block - gap);
  bool going_on[HT_BURST], *goes_on = going_on;
  for (const uint16_t* group = groups; group < groups + count; group++, round++, goes_on++) {
    int first = round->first = *group;
    EightBoxes own = eight_at(owners, first);
    EdgeArrays others = {owners.x0 + first + gap, owners.y0 + first + gap, owners.x1 + first + gap,
                         owners.y1 + first + gap};
    own.x0 &= (uint16_t)~in_cell;
    I16x8 ends = outside(eight_at(others, ROUND).x0, own.x0, own.x1 | in_cell);
    *goes_on = ht_signs16(ends, ends) != 0xffff;
    // Storing each part as it is made keeps the engine from reading all the edges first, and spilling them.
#pragma unroll
    for (int k = 0; k < ROUND; k += 2) {
      round->lanes[k / 2] =
          (uint16_t)~ht_signs16(misses(&own, eight_at(others, k)), misses(&own, eight_at(others, k + 1)));
    }
    if (__builtin_expect(first + ROUND + 8 > left, 0)) {
      round->bits &= bits_within(left - first);
      *goes_on &= first + ROUND < left;
    }
  }
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) groups[kept] = groups[i], kept += going_on[i];
  return kept;
}

// Each turn of the outer loop takes one hit from every round that has any left, so that no branch depends on
// how many hits a round has.
static void propose_hits(Candidates* candidates, const uint32_t* ids, uint32_t gap, Round* rounds,
                         uint32_t count) {
  Round* end = rounds;
  for (const Round* round = rounds; round < rounds + count; round++) {
    uint64_t bits = end->bits = round->bits;
    end += (bits & ROUND_LANES) != 0;
  }
  while (end > rounds) {
    Proposal* out = candidates->batch + candidates->count;
    candidates->count += (uint32_t)(end - rounds);
    Round* kept = rounds;
    for (const Round* round = rounds; round < end; round++) {
      uint64_t bits = round->bits;
      uint32_t bit = (uint32_t)__builtin_ctzll(bits);
      const uint32_t* own = ids + (bits >> 8 * ROUND) + (bit & 7);
      *out++ = (Proposal){.a = *own, .b = own[gap + (bit >> 3)]};
      kept->bits = bits &= bits - 1;
      kept += (bits & ROUND_LANES) != 0;
    }
    end = kept;
    if (candidates->count >= HT_BATCH) ht_flush(candidates);
  }
}

// Each entry is compared with those after it, up to the cell of its right edge. Eight entries go together,
// and a block of such groups goes through each stage together.
void ht_sweep_strips(Candidates* candidates, const Strips* strips) {
  for (uint32_t block = 0; block < strips->count; block += 8 * HT_BURST) {
    uint16_t groups[HT_BURST];
    Round rounds[HT_BURST];
    uint32_t count = (uint32_t)ht_min_int((int)(strips->count - block + 7) / 8, HT_BURST);
    for (uint32_t i = 0; i < count; i++) groups[i] = (uint16_t)(8 * i);
    for (uint32_t gap = 1; count > 0 && candidates->status == HT_OK; gap += ROUND) {
      uint32_t going_on = run_rounds(strips, block, gap, groups, count, rounds);
      propose_hits(candidates, strips->ids + block, gap, rounds, count);
      count = going_on;
    }
  }
}
