// Looks bodies up in a table of strips. Many probes go through each stage together, so that their cache
// misses overlap.
#include "world/broad_phase/strip_lookup.h"

#include "world/broad_phase/entry_vectors.h"

// In units: covers the roundings of a probe's position and of its edges, and the tolerance.
static const double PROBE_MARGIN = 2;

// In units: a probe that reaches farther from its position might overflow 32 bits.
static const double FARTHEST_PROBE = 0x1p26;

// In units: a longer path is looked up in segments, whose boxes cover less.
static const double LONGEST_SEGMENT = 4 * HT_STRIP_HEIGHT;

enum { MOST_SCANS = 128 };

// A box that moves covers its swept box less two opposite corners. An entry is clear of those corners if its
// depths past their two edges, weighted by the slope, add up to `least`.
typedef struct {
  uint16_t x_weight, y_weight, least;
  uint16_t rising; // all ones if the corners are the top left and the bottom right
} Slope;

// A probe's box, and a run of entries that it may meet.
typedef struct {
  uint16_t x0, y0, x1, y1; // with x shifted as the strip is
  Slope slope;
  uint32_t id;
  uint32_t first, end; // cells at first, and then entries
} Scan;

// Which of sixteen successive entries a probe meets.
typedef struct {
  uint32_t id, first;
  uint16_t bits, x0;
} Hits;

typedef struct {
  Candidates* candidates;
  const Strips* strips;
  bool swept;
  uint32_t count;
  Scan scans[MOST_SCANS];
  // A swept probe may meet a body in several scans. So until the probe's last scan, the bodies met so far are
  // marked, and listed in the table's spare room.
  uint32_t probe, met;
} Lookup;

HT_INLINE U16x8 splat16(uint16_t value) { return (U16x8){0} + value; }

HT_INLINE Slope slope_of(Vec move, Vec swept_size) {
  // The weights are whole numbers, as large as keeps every sum within 15 bits.
  Vec run = ht_abs(move);
  double most = 0x1p15 / ((swept_size.x + swept_size.y + 4 * HT_STRIP_HEIGHT) * (ht_larger(run) + 1));
  Vec weight = ht_floor(run.yx * most), sums = run * weight;
  I32x4 whole = ht_whole(weight), least = ht_whole(ht_floor(sums));
  return (Slope){.x_weight = (uint16_t)whole[0],
                 .y_weight = (uint16_t)whole[2],
                 .least = (uint16_t)ht_min_int(least[0], least[2]),
                 .rising = move.x * move.y < 0 ? UINT16_MAX : 0};
}

// Negative in the lanes in which an entry lies in a corner that the moving box leaves out.
HT_INLINE I16x8 in_corner(EightBoxes depth, const Slope* slope) {
  U16x8 swap = (depth.y0 ^ depth.y1) & slope->rising;
  U16x8 right = depth.x1 * slope->x_weight + (depth.y0 ^ swap) * slope->y_weight - slope->least,
        left = depth.x0 * slope->x_weight + (depth.y1 ^ swap) * slope->y_weight - slope->least;
  return (I16x8)(left | right);
}

// Proposes the bodies that the current swept probe has met.
static void propose_met(Lookup* lookup) {
  uint32_t* flags = lookup->candidates->world->flags;
  for (const uint32_t* other = lookup->strips->spare; lookup->met > 0; lookup->met--, other++) {
    flags[*other] &= ~HT_MARKED;
    ht_propose(lookup->candidates, lookup->probe, *other);
  }
}

static void propose_hits(Lookup* lookup, const Hits* hits, const Hits* end) {
  const Strips* strips = lookup->strips;
  uint32_t* flags = lookup->candidates->world->flags;
  for (; hits < end; hits++) {
    if (lookup->swept && hits->id != lookup->probe) {
      propose_met(lookup);
      lookup->probe = hits->id;
    }
    for (uint32_t bits = hits->bits; bits; bits &= bits - 1) {
      uint32_t entry = hits->first + (uint32_t)__builtin_ctz(bits), other = strips->ids[entry];
      if (lookup->swept) {
        uint32_t id = strips->spare[lookup->met] = other & HT_ID_BITS;
        lookup->met += !(flags[id] & HT_MARKED);
        flags[id] |= HT_MARKED;
      } else if (!(other & HT_NOT_LEFT) || (int16_t)(strips->x0[entry] - hits->x0) <= 0) {
        // A body counts in the one entry that holds the top left corner of what it shares with the box.
        ht_propose(lookup->candidates, hits->id, other);
      }
    }
  }
}

// Runs and empties the list of scans.
HT_NOINLINE static void run_scans(Lookup* lookup) {
  const Strips strips = *lookup->strips;
  const bool swept = lookup->swept;
  Scan *scans = lookup->scans, *end = scans + lookup->count;
  for (Scan* scan = scans; scan < end; scan++)
    scan->first = strips.starts[scan->first], scan->end = strips.starts[scan->end];
  for (Scan* scan = scans; scan < end;) {
    Hits found[MOST_SCANS], *next = found;
    while (scan < end && next < found + MOST_SCANS) {
      EightBoxes own = {splat16(scan->x0), splat16(scan->y0), splat16(scan->x1), splat16(scan->y1)};
      uint32_t first = scan->first;
      int left = (int)(scan->end - first);
      EdgeArrays run = edges_from(&strips, first);
      I16x8 misses[2];
#pragma unroll
      for (int i = 0; i < 2; i++) {
        EightBoxes depth = depths(&own, eight_at(run, 8 * i));
        misses[i] = apart(depth);
        if (swept) misses[i] |= in_corner(depth, &scan->slope);
      }
      uint32_t bits = ~ht_signs16(misses[0], misses[1]) & ((1U << ht_min_int(left, 16)) - 1);
      *next = (Hits){.id = scan->id, .first = first, .bits = (uint16_t)bits, .x0 = scan->x0};
      next += bits != 0;
      // A longer run takes another turn.
      if (left > 16)
        scan->first += 16;
      else
        scan++;
    }
    propose_hits(lookup, found, next);
  }
  lookup->count = 0;
}

// Lists a scan for each strip that a box crosses, and one more where it passes the end of the circular array.
// The box's corners are in lanes 0 and 2.
HT_INLINE void list_scans(Lookup* lookup, uint32_t id, U32x4 low, U32x4 high, Slope slope) {
  const int length = (int)lookup->strips->length, width = (int)(high[0] - low[0]);
  const uint32_t stride = lookup->strips->stride, y0 = low[2], y1 = high[2];
  uint32_t x0 = low[0] + (y0 >> HT_STRIP_BITS) * stride, top = y0;
  for (int address = (int)x0 & (length - 1);;) {
    uint32_t bottom = top | (HT_STRIP_HEIGHT - 1);
    bool last = (int)(y1 - bottom) <= 0, whole = lookup->swept;
    lookup->scans[lookup->count] =
        (Scan){.x0 = (uint16_t)x0,
               .y0 = (uint16_t)(whole ? y0 : top),
               .x1 = (uint16_t)(x0 + (uint32_t)width),
               .y1 = (uint16_t)((whole || last) ? y1 : bottom),
               .slope = slope,
               .id = id,
               .first = (uint32_t)ht_max_int(address - HT_WIDEST_ENTRY, 0) >> HT_CELL_BITS,
               .end = ((uint32_t)ht_min_int(address + width, length - 1) >> HT_CELL_BITS) + 1};
    if (++lookup->count == MOST_SCANS) run_scans(lookup);
    if (__builtin_expect(address + width >= length, 0)) {
      address -= length;
      continue;
    }
    if (last) return;
    top = bottom + 1, x0 += stride, address = (int)x0 & (length - 1);
    id |= whole ? 0 : HT_NOT_TOP;
  }
}

// Whether the lookup of a box, which is in units, is within the limits and within a number of vector tests.
HT_INLINE bool can_look_up(Box box, double budget) {
  Vec size = box.max - box.min, tests = size * (Vec){1.0 / (16 << HT_CELL_BITS), 1.0 / HT_STRIP_HEIGHT} + 1;
  return tests.x * tests.y <= budget &&
         ht_both((size < (double)HT_LARGEST_SPAN) & (ht_abs(box.min) < FARTHEST_PROBE));
}

// False if the lookup would take more than `budget` vector tests.
HT_INLINE bool look_up(Lookup* lookup, const World* world, const Probes* probes, uint32_t id, double budget) {
  const Vec scale = lookup->strips->scale;
  Vec path = {0, 0};
  Box box = ht_bounds_box(ht_probe_extent(world, probes, id, &path));
  box = ht_box_grow((Box){.min = box.min * scale, .max = box.max * scale}, PROBE_MARGIN);
  path *= scale;
  double segments = 1;
  if (!ht_both(ht_abs(path) < LONGEST_SEGMENT)) {
    segments = ceil(ht_magnitude(path) / LONGEST_SEGMENT);
    path /= segments;
    budget /= segments;
  }
  box = ht_box_union(box, ht_box_shift(box, path));
  if (!can_look_up(box, budget)) return false;
  U32x4 origin = (U32x4)ht_in_units(probes->list.position[id], scale);
  Slope slope = probes->swept ? slope_of(path, box.max - box.min) : (Slope){0};
  for (int segment = 0; segment < segments; segment++) {
    Box part = ht_box_shift(box, path * (double)segment);
    list_scans(lookup, id, origin + (U32x4)ht_whole(part.min), origin + (U32x4)ht_whole(part.max), slope);
  }
  if (probes->swept)
    HT_FAST_PATH("strip path");
  else
    HT_FAST_PATH("strip lookup");
  return true;
}

BodyList ht_look_up_all(Candidates* candidates, const Strips* strips, const Probes* probes, double budget) {
  Lookup lookup;
  lookup.candidates = candidates, lookup.strips = strips, lookup.swept = probes->swept;
  lookup.count = lookup.probe = lookup.met = 0;
  BodyList list = probes->list;
  uint32_t declined = 0;
  for (uint32_t i = 0; i < list.count && candidates->status == HT_OK; i++) {
    if (!look_up(&lookup, candidates->world, probes, list.ids[i], budget))
      ht_move_to_front(list, i, &declined);
  }
  run_scans(&lookup);
  propose_met(&lookup);
  return ht_take_front(&list, declined);
}
