// Sweep and prune along the strips, and lookups in them, eight entries at a time.
#include "world/step/scan.h"

#include "world/step/lanes.h"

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

// Bit 8 * i + lane is set if entry `lane` of `own` meets entry `lane + i` of the run.
HT_INLINE uint64_t round_of_sweep(const Octet* own, Run others) {
  uint64_t misses = 0;
#pragma unroll
  for (int i = 0; i < ROUND; i += 2) {
    uint64_t lanes =
        ht_lanes16(apart(depths(own, octet_at(others, i))), apart(depths(own, octet_at(others, i + 1))));
    misses |= lanes << 8 * i;
  }
  return misses ^ UINT64_MAX >> (64 - 8 * ROUND);
}

// The bits of a round that stand for the first `count` entries of its run.
HT_NOINLINE static uint64_t bits_within(int count) {
  uint64_t bits = 0;
  for (int i = 0; i < ROUND && i < count; i++)
    bits |= (uint64_t)((1U << ht_min_int(count - i, 8)) - 1) << 8 * i;
  return bits;
}

// Each entry is compared with those after it, up to the cell of its right edge. Eight entries go together.
void ht_sweep_strips(Candidates* candidates, const Strips* strips) {
  const Strips s = *strips;
  const uint16_t in_cell = (1 << HT_CELL_BITS) - 1;
  Proposal *out = candidates->batch + candidates->count, *full = candidates->batch + HT_BATCH;
  for (uint32_t first = 0, next = 1; first < s.count;) {
    Octet own = octet_at(run_from(&s, first), 0);
    Run others = run_from(&s, next);
    uint64_t hits = round_of_sweep(&own, others);
    U16x8 left = own.x0 & (uint16_t)~in_cell;
    bool goes_on = ht_lanes8(ht_excess(octet_at(others, ROUND).x0 - left, (own.x1 | in_cell) - left) == 0);
    if (__builtin_expect(next + ROUND + 8 > s.count, 0)) {
      hits &= bits_within((int)(s.count - next));
      goes_on &= next + ROUND < s.count;
    }
    for (const uint32_t *own_ids = s.ids + first, *other_ids = s.ids + next; hits; hits &= hits - 1) {
      uint32_t bit = (uint32_t)__builtin_ctzll(hits), lane = bit & 7;
      *out++ = (Proposal){.a = own_ids[lane], .b = other_ids[lane + (bit >> 3)]};
    }
    first += goes_on ? 0 : 8;
    next = goes_on ? next + ROUND : first + 1;
    if (__builtin_expect(out >= full, 0)) {
      candidates->count = (uint32_t)(out - candidates->batch);
      ht_flush(candidates);
      if (candidates->status != HT_OK) return;
      out = candidates->batch;
    }
  }
  candidates->count = (uint32_t)(out - candidates->batch);
}

// A box that moves covers its swept box less two opposite corners. An entry is clear of those corners if its
// depths past their two edges, weighted by the slope, add up to `least`.
typedef struct {
  U16x8 x_weight, y_weight, least;
  U16x8 rising; // all ones if the corners are the top left and the bottom right
} Slope;

HT_INLINE U16x8 splat16(uint32_t value) { return (U16x8){0} + (uint16_t)value; }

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
  if (!slope) return apart(depth);
  U16x8 swap = (depth.y0 ^ depth.y1) & slope->rising;
  U16x8 right = depth.x1 * slope->x_weight + (depth.y0 ^ swap) * slope->y_weight - slope->least,
        left = depth.x0 * slope->x_weight + (depth.y1 ^ swap) * slope->y_weight - slope->least;
  return apart(depth) | (I16x8)(left | right);
}

// Appends the bodies that are not yet marked and have an entry that meets a box, and marks them. The box's
// corners are in lanes 0 and 2 of `low` and `high`.
HT_INLINE uint32_t* scan_box(const Strips* s, uint32_t* flags, uint32_t* met, U32x4 low, U32x4 high,
                             const Slope* slope) {
  uint32_t x0 = low[0] + (low[2] >> HT_STRIP_BITS) * s->stride, width = high[0] - low[0];
  uint32_t strips = (high[2] - (low[2] & ~(HT_STRIP_HEIGHT - 1U))) >> HT_STRIP_BITS;
  Octet own = {.x0 = splat16(x0), .y0 = splat16(low[2]), .x1 = splat16(x0 + width), .y1 = splat16(high[2])};
  for (int address = (int)(x0 & (s->length - 1));;) {
    int right = address + (int)width;
    uint32_t first = s->starts[ht_max_int(address - HT_WIDEST_ENTRY, 0) >> HT_CELL_BITS],
             end = s->starts[(ht_min_int(right, (int)s->length - 1) >> HT_CELL_BITS) + 1];
    do {
      Run run = run_from(s, first);
      uint32_t hits = 0xffff ^ ht_lanes16(misses(depths(&own, octet_at(run, 0)), slope),
                                          misses(depths(&own, octet_at(run, 8)), slope));
      for (; hits; hits &= hits - 1) {
        uint32_t id = s->ids[first + (uint32_t)__builtin_ctz(hits)] & HT_ID_BITS;
        *met = id;
        met += !(flags[id] & HT_MARKED);
        flags[id] |= HT_MARKED;
      }
      first += 16;
    } while (first < end);
    // A box that passes the end of the circular array goes on at its start.
    if (__builtin_expect(right >= (int)s->length, 0)) {
      address -= (int)s->length;
      continue;
    }
    if (strips-- == 0) return met;
    address = (int)(((uint32_t)address + s->stride) & (s->length - 1));
    own.x0 += splat16(s->stride);
    own.x1 += splat16(s->stride);
  }
}

bool ht_look_up(Candidates* candidates, const Strips* strips, uint32_t id, Bounds extent, Vec path,
                double budget) {
  // All in units, from the body's position.
  Box box = ht_bounds_box(extent);
  box = ht_box_grow((Box){.min = box.min * strips->scale, .max = box.max * strips->scale}, PROBE_MARGIN);
  path *= strips->scale;
  double segments = floor(ht_magnitude(path) * (1 / LONGEST_SEGMENT)) + 1;
  if (segments > 1) path /= segments;
  box = (Box){.min = box.min + ht_least(path, (Vec){0, 0}), .max = box.max + ht_most(path, (Vec){0, 0})};
  Vec size = box.max - box.min, tests = size * (Vec){1.0 / (16 << HT_CELL_BITS), 1.0 / HT_STRIP_HEIGHT} + 1;
  if (segments * tests.x * tests.y > budget ||
      !ht_both((size < (double)HT_LARGEST_SPAN) & (ht_abs(box.min) < FARTHEST_PROBE)))
    return false;

  uint32_t *flags = candidates->world->flags, *met = strips->spare;
  U32x4 origin = (U32x4)ht_in_units(candidates->world->position[id], strips->scale);
  if (ht_both(path == 0)) {
    met = scan_box(strips, flags, met, origin + (U32x4)ht_whole(box.min), origin + (U32x4)ht_whole(box.max),
                   NULL);
  } else {
    Slope slope = slope_of(path, size);
    for (int segment = 0; segment < segments; segment++) {
      met = scan_box(strips, flags, met, origin + (U32x4)ht_whole(box.min + path * (double)segment),
                     origin + (U32x4)ht_whole(box.max + path * (double)segment), &slope);
    }
  }
  HT_FAST_PATH("strip lookup");
  for (const uint32_t* other = strips->spare; other < met; other++) {
    flags[*other] &= ~HT_MARKED;
    ht_propose(candidates, id, *other);
  }
  return true;
}
