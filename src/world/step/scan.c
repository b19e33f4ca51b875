// Sweep and prune along the strips, and lookups in them, eight entries at a time.
#include "world/step/scan.h"

// In units: covers the roundings of a probe's position and of its edges, and the tolerance.
static const double PROBE_MARGIN = 2;

// In units: a probe that reaches farther from its position might overflow 32 bits.
static const double FARTHEST_PROBE = 0x1p26;

// In units: a longer path is looked up in segments, whose boxes cover less.
static const double LONGEST_SEGMENT = 4 * HT_STRIP_HEIGHT;

// How many followers a round of the sweep compares each entry with.
enum { ROUND = 6 };

typedef struct {
  U16x8 x0, y0, x1, y1;
} Octet;

// The edges of a run of entries.
typedef struct {
  const uint16_t *x0, *y0, *x1, *y1;
} Run;

HT_INLINE Run run_from(const Strips* strips, uint32_t first) {
  return (Run){
      .x0 = strips->x0 + first, .y0 = strips->y0 + first, .x1 = strips->x1 + first, .y1 = strips->y1 + first};
}

HT_INLINE Octet octet_at(Run run, int offset) {
  return (Octet){.x0 = *(const U16x8*)(run.x0 + offset),
                 .y0 = *(const U16x8*)(run.y0 + offset),
                 .x1 = *(const U16x8*)(run.x1 + offset),
                 .y1 = *(const U16x8*)(run.y1 + offset)};
}

// How far each box of `b` reaches in past each edge of the one of `a`. Edges wrap round, so only such
// differences mean anything. The boxes meet if none is negative.
HT_INLINE Octet depths(const Octet* a, Octet b) {
  return (Octet){.x0 = b.x1 - a->x0, .y0 = b.y1 - a->y0, .x1 = a->x1 - b.x0, .y1 = a->y1 - b.y0};
}

// Negative in the lanes in which the boxes do not meet.
HT_INLINE I16x8 apart(Octet depth) { return (I16x8)(depth.x0 | depth.x1 | depth.y0 | depth.y1); }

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

// Negative in the lanes in which a later entry is no candidate. It lies no further left than the cell of the
// earlier one, so its right edge would seldom decide, and is not read.
HT_INLINE I16x8 passes_by(const Octet* earlier, Octet later) {
  Octet depth = depths(earlier, later);
  return outside(later.x0, earlier->x0, earlier->x1) | (I16x8)(depth.y0 | depth.y1);
}

// Plays a round for each of `count` octets of a block, against the entries from `gap` places on. Keeps the
// octets that need another round, and counts them.
static uint32_t play_rounds(const Strips* strips, uint32_t block, uint32_t gap, uint16_t* octets,
                            uint32_t count, Round* round) {
  const uint16_t in_cell = (1 << HT_CELL_BITS) - 1;
  const Run owners = run_from(strips, block);
  const int left = (int)(strips->count - block - gap);
  bool going_on[HT_BURST], *goes_on = going_on;
  for (const uint16_t* octet = octets; octet < octets + count; octet++, round++, goes_on++) {
    int first = round->first = *octet;
    Octet own = octet_at(owners, first);
    Run others = {owners.x0 + first + gap, owners.y0 + first + gap, owners.x1 + first + gap,
                  owners.y1 + first + gap};
    own.x0 &= (uint16_t)~in_cell;
    I16x8 ends = outside(octet_at(others, ROUND).x0, own.x0, own.x1 | in_cell);
    *goes_on = ht_signs16(ends, ends) != 0xffff;
    // Storing each part as it is made keeps the engine from reading all the edges first, and spilling them.
#pragma unroll
    for (int k = 0; k < ROUND; k += 2) {
      round->lanes[k / 2] = (uint16_t)~ht_signs16(passes_by(&own, octet_at(others, k)),
                                                  passes_by(&own, octet_at(others, k + 1)));
    }
    if (__builtin_expect(first + ROUND + 8 > left, 0)) {
      round->bits &= bits_within(left - first);
      *goes_on &= first + ROUND < left;
    }
  }
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i++) octets[kept] = octets[i], kept += going_on[i];
  return kept;
}

// Each pass takes one hit from every round that has any left, so that no branch depends on their number.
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
// and a block of such octets goes through each stage together.
void ht_sweep_strips(Candidates* candidates, const Strips* strips) {
  for (uint32_t block = 0; block < strips->count; block += 8 * HT_BURST) {
    uint16_t octets[HT_BURST];
    Round rounds[HT_BURST];
    uint32_t count = (uint32_t)ht_min_int((int)(strips->count - block + 7) / 8, HT_BURST);
    for (uint32_t i = 0; i < count; i++) octets[i] = (uint16_t)(8 * i);
    for (uint32_t gap = 1; count > 0 && candidates->status == HT_OK; gap += ROUND) {
      uint32_t going_on = play_rounds(strips, block, gap, octets, count, rounds);
      propose_hits(candidates, strips->ids + block, gap, rounds, count);
      count = going_on;
    }
  }
}

HT_INLINE U16x8 splat16(uint32_t value) { return (U16x8){0} + (uint16_t)value; }

// Takes a box through the runs of entries that it may meet: one for each strip, and one more where it passes
// the end of the circular array.
typedef struct {
  uint32_t x0, width; // shifted as the strip is
  uint32_t top, y1;   // of what is left of the box
  int address;        // of x0, less the array's length on the second run of a strip
} Probe;

// The box's corners are in lanes 0 and 2.
HT_INLINE Probe probe_of(const Strips* strips, U32x4 low, U32x4 high) {
  uint32_t x0 = low[0] + (low[2] >> HT_STRIP_BITS) * strips->stride;
  return (Probe){.x0 = x0,
                 .width = high[0] - low[0],
                 .top = low[2],
                 .y1 = high[2],
                 .address = (int)(x0 & (strips->length - 1))};
}

HT_INLINE uint32_t run_start(const Strips* strips, const Probe* probe) {
  return strips->starts[ht_max_int(probe->address - HT_WIDEST_ENTRY, 0) >> HT_CELL_BITS];
}

HT_INLINE uint32_t run_end(const Strips* strips, const Probe* probe) {
  return strips
      ->starts[(ht_min_int(probe->address + (int)probe->width, (int)strips->length - 1) >> HT_CELL_BITS) + 1];
}

// False after the last run.
HT_INLINE bool next_run(const Strips* strips, Probe* probe) {
  if (__builtin_expect(probe->address + (int)probe->width >= (int)strips->length, 0)) {
    probe->address -= (int)strips->length;
    return true;
  }
  if ((probe->top ^ probe->y1) >> HT_STRIP_BITS == 0) return false;
  probe->top = (probe->top | (HT_STRIP_HEIGHT - 1)) + 1;
  probe->x0 += strips->stride;
  probe->address = (int)(probe->x0 & (strips->length - 1));
  return true;
}

// Whether the lookup of a box, which is in units, is within the limits and within a number of vector tests.
HT_INLINE bool can_look_up(Box box, double budget) {
  Vec size = box.max - box.min, tests = size * (Vec){1.0 / (16 << HT_CELL_BITS), 1.0 / HT_STRIP_HEIGHT} + 1;
  return tests.x * tests.y <= budget &&
         ht_both((size < (double)HT_LARGEST_SPAN) & (ht_abs(box.min) < FARTHEST_PROBE));
}

HT_INLINE Box in_units(const Strips* strips, const Bounds* extent) {
  Box box = ht_bounds_box(*extent);
  return ht_box_grow((Box){.min = box.min * strips->scale, .max = box.max * strips->scale}, PROBE_MARGIN);
}

// A body counts in the one entry that holds the top left corner of what it shares with the box.
bool ht_look_up_box(Candidates* candidates, const Strips* strips, uint32_t id, const Bounds* extent,
                    double budget) {
  Box box = in_units(strips, extent);
  if (!can_look_up(box, budget)) return false;
  U32x4 origin = (U32x4)ht_in_units(candidates->world->position[id], strips->scale);
  Probe probe = probe_of(strips, origin + (U32x4)ht_whole(box.min), origin + (U32x4)ht_whole(box.max));
  const uint32_t y0 = probe.top;
  do {
    uint32_t height =
        (uint32_t)ht_min_int((int)(probe.y1 - probe.top), (int)(~probe.top & (HT_STRIP_HEIGHT - 1)));
    Octet own = {.x0 = splat16(probe.x0),
                 .y0 = splat16(probe.top),
                 .x1 = splat16(probe.x0 + probe.width),
                 .y1 = splat16(probe.top + height)};
    uint32_t marked = probe.top == y0 ? id : id | HT_NOT_TOP, first = run_start(strips, &probe),
             end = run_end(strips, &probe);
    do {
      Run run = run_from(strips, first);
      uint32_t hits =
          ~ht_signs16(apart(depths(&own, octet_at(run, 0))), apart(depths(&own, octet_at(run, 8))));
      for (hits &= (1U << ht_min_int((int)(end - first), 16)) - 1; hits; hits &= hits - 1) {
        uint32_t entry = first + (uint32_t)__builtin_ctz(hits), other = strips->ids[entry];
        if ((other & HT_NOT_LEFT) && (int16_t)(strips->x0[entry] - probe.x0) > 0) continue;
        ht_propose(candidates, marked, other);
      }
      first += 16;
    } while (first < end);
  } while (next_run(strips, &probe));
  HT_FAST_PATH("strip lookup");
  return true;
}

// A box that moves covers its swept box less two opposite corners. An entry is clear of those corners if its
// depths past their two edges, weighted by the slope, add up to `least`.
typedef struct {
  U16x8 x_weight, y_weight, least;
  U16x8 rising; // all ones if the corners are the top left and the bottom right
} Slope;

HT_INLINE Slope slope_of(Vec move, Vec swept_size) {
  Vec run = ht_abs(move);
  // The weights are whole numbers, as large as keeps every sum within 15 bits.
  double most = 0x1p15 / ((swept_size.x + swept_size.y + 4 * HT_STRIP_HEIGHT) * (ht_larger(run) + 1));
  Vec weight = ht_floor(run.yx * most);
  I32x4 whole = ht_whole(weight);
  return (Slope){.x_weight = splat16((uint32_t)whole[0]),
                 .y_weight = splat16((uint32_t)whole[2]),
                 .least =
                     splat16((uint32_t)ht_whole(ht_floor(ht_least(run * weight, run.yx * weight.yx)))[0]),
                 .rising = splat16(-(uint32_t)(move.x * move.y < 0))};
}

// Negative in the lanes in which the moving box misses the entry.
HT_INLINE I16x8 misses(Octet depth, const Slope* slope) {
  U16x8 swap = (depth.y0 ^ depth.y1) & slope->rising;
  U16x8 right = depth.x1 * slope->x_weight + (depth.y0 ^ swap) * slope->y_weight - slope->least,
        left = depth.x0 * slope->x_weight + (depth.y1 ^ swap) * slope->y_weight - slope->least;
  return apart(depth) | (I16x8)(left | right);
}

// Appends the bodies that are not yet marked and that a moving box meets, and marks them.
HT_INLINE uint32_t* scan_segment(const Strips* strips, uint32_t* flags, uint32_t* met, Probe probe,
                                 const Slope* slope) {
  Octet own = {.y0 = splat16(probe.top), .y1 = splat16(probe.y1)};
  do {
    own.x0 = splat16(probe.x0), own.x1 = splat16(probe.x0 + probe.width);
    uint32_t first = run_start(strips, &probe), end = run_end(strips, &probe);
    do {
      Run run = run_from(strips, first);
      uint32_t hits = 0xffff ^ ht_signs16(misses(depths(&own, octet_at(run, 0)), slope),
                                          misses(depths(&own, octet_at(run, 8)), slope));
      for (; hits; hits &= hits - 1) {
        uint32_t id = strips->ids[first + (uint32_t)__builtin_ctz(hits)] & HT_ID_BITS;
        *met = id;
        met += !(flags[id] & HT_MARKED);
        flags[id] |= HT_MARKED;
      }
      first += 16;
    } while (first < end);
  } while (next_run(strips, &probe));
  return met;
}

bool ht_look_up_path(Candidates* candidates, const Strips* strips, uint32_t id, Vec path, double budget) {
  World* world = candidates->world;
  path *= strips->scale;
  double segments = 1;
  if (!ht_both(ht_abs(path) < LONGEST_SEGMENT)) {
    segments = ceil(ht_magnitude(path) / LONGEST_SEGMENT);
    path /= segments;
    budget /= segments;
  }
  Box box = in_units(strips, world->extent + id);
  box = ht_box_union(box, ht_box_shift(box, path));
  if (!can_look_up(box, budget)) return false;
  uint32_t* met = strips->spare;
  U32x4 origin = (U32x4)ht_in_units(world->position[id], strips->scale);
  Slope slope = slope_of(path, box.max - box.min);
  for (int segment = 0; segment < segments; segment++) {
    Box part = ht_box_shift(box, path * (double)segment);
    Probe probe = probe_of(strips, origin + (U32x4)ht_whole(part.min), origin + (U32x4)ht_whole(part.max));
    met = scan_segment(strips, world->flags, met, probe, &slope);
  }
  HT_FAST_PATH("strip path");
  for (const uint32_t* other = strips->spare; other < met; other++) {
    world->flags[*other] &= ~HT_MARKED;
    ht_propose(candidates, id, *other);
  }
  return true;
}
