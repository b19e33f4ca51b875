// Builds the table of strips: chooses a scale, cuts boxes into entries, and sorts those by cell.
#include "world/step/strips.h"

#include <string.h>

#include "world/step/lanes.h"

enum { SAMPLES = 32, LEAST_CELLS = 1 << (16 - HT_CELL_BITS), PADDING = 32 };

// The size of a typical body, in units. Taller strips mean fewer entries, but more tests for each.
static const Vec TYPICAL_UNITS = {120, 115};

// Keeps scaled coordinates within the 51 bits that ht_in_units takes, and the tolerance at the largest
// coordinates far below one unit.
static const double LARGEST_SCALE = 4096;

// A box far from its body's position counts as larger by this share of the distance. That keeps the scaled
// extents of all but oversized bodies within 21 bits.
static const float OFFSET_SHARE = 0x1p-7F;

// A table for lookups is made as if its bodies were the first share of a probe's size, so that a probe covers
// few cells. Cells must not hold a crowd either, so that makes them at most MOST_COARSENING times as large,
// unless they would then be under the second share.
static const double PROBE_SHARE = 0.4, LEAST_PROBE_SHARE = 1.0 / 32, MOST_COARSENING = 4;

// How many times over the boxes may cover the table. Beyond that, large bodies that the sample missed would
// each be compared with a crowd.
static const double MOST_COVER = 2;

// In place of the lowest bit of an address, which is also that of x0: the entry has yet to be cut.
static const uint32_t UNCUT = 1;

typedef struct {
  uint16_t x0, y0, x1, y1;
  uint32_t id;
  uint32_t address; // of its left edge in the circular array, in units
} Entry;

typedef struct {
  Strips strips;
  Entry *entries, *full;
  uint32_t widest; // entry, in units
  double area;     // of all the boxes, in square units
} Builder;

HT_INLINE Entry* entry_at(Entry* entries, uint32_t offset) { return (Entry*)((char*)entries + offset); }

Vec ht_typical_size(BodyList list) {
  // Lanes of width, height and area. The two largest of each are held back from the sum.
  F32x4 largest = {0}, second = {0}, sum = {0};
  for (uint32_t i = 0; i < SAMPLES; i++) {
    Bounds extent = list.extent[ht_sample(list, i)];
    F32x4 size =
        __builtin_shufflevector(extent, extent, 2, 3, 2, 3) - extent + ht_abs4(extent) * OFFSET_SHARE;
    size[2] = size[0] * size[1];
    F32x4 lesser = ht_min4(largest, size);
    largest = ht_max4(largest, size);
    sum += ht_min4(second, lesser);
    second = ht_max4(second, lesser);
  }
  sum /= SAMPLES - 2;
  // Where sizes vary, the large bodies decide the work, and the mean area reflects them better.
  double unevenness = ht_clamp(sum[2] / ((double)sum[0] * sum[1] + HT_COLLAPSED), 1, SAMPLES);
  return (Vec){sum[0], sum[1]} * sqrt(unevenness);
}

// Rounds lanes below 2^22 to the nearest integers, and adds `offset`.
HT_INLINE I32x4 rounded(F32x4 v, int32_t offset) { return (I32x4)(v + 0x1.8p23F) + (offset - 0x4b400000); }

// The low 16 bits of each lane of x, and above them those of y.
HT_INLINE F32x4 packed(I32x4 x, I32x4 y) {
  return (F32x4)__builtin_shufflevector((U16x8)x, (U16x8)(y << 16), 0, 9, 2, 11, 4, 13, 6, 15);
}

// Makes an entry of each whole box, four bodies at a time, and moves oversized ones to the front of the list.
static void scale_boxes(Builder* builder, const Vec* positions, BodyList list) {
  Strips* strips = &builder->strips;
  const Vec scale = strips->scale;
  const F32x4 scale_x = ht_splat((float)scale.x), scale_y = ht_splat((float)scale.y);
  const I32x4 last_address = ht_splat_int((int32_t)strips->length - 1),
              stride = ht_splat_int((int32_t)strips->stride),
              widest = ht_splat_int((int32_t)builder->widest - 1);
  F32x4 area = {0};
  Entry* entry = builder->entries;
  strips->oversized = 0;
  for (uint32_t first = 0; first < list.count; first += 4) {
    uint32_t left = list.count - first;
    I32x4 ids = ht_splat_int((int32_t)list.ids[first]);
    if (__builtin_expect(left >= 4, 1))
      ids = *(const I32x4*)(list.ids + first);
    else
      for (uint32_t i = 1; i < 3; i++) ids[i] = (int32_t)list.ids[first + (i < left ? i : 0)];
    I32x4 at[4];
    F32x4 side[4];
#pragma unroll
    for (int i = 0; i < 4; i++) {
      at[i] = ht_in_units(positions[ids[i]], scale);
      side[i] = list.extent[ids[i]];
    }
    ht_transpose(side);
    side[0] *= scale_x, side[1] *= scale_y, side[2] *= scale_x, side[3] *= scale_y;
    F32x4 width = side[2] - side[0], height = side[3] - side[1];
    I32x4 fits = ht_max4(width + ht_abs4(side[0]) * OFFSET_SHARE, height + ht_abs4(side[1]) * OFFSET_SHARE) <=
                 (float)HT_LARGEST_SPAN;
    area += (F32x4)((I32x4)(width * height) & fits);

    // The position and the extent are each rounded by half a unit, so every edge moves out by one.
    I32x4 low = __builtin_shufflevector(at[0], at[1], 0, 2, 4, 6),
          high = __builtin_shufflevector(at[2], at[3], 0, 2, 4, 6);
    U32x4 x = (U32x4)__builtin_shufflevector(low, high, 0, 2, 4, 6),
          y = (U32x4)__builtin_shufflevector(low, high, 1, 3, 5, 7);
    U32x4 y0 = y + (U32x4)rounded(side[1], -1), y1 = y + (U32x4)rounded(side[3], 1);
    x += (y0 >> HT_STRIP_BITS) * (U32x4)stride;
    U32x4 x0 = x + (U32x4)rounded(side[0], -1), x1 = x + (U32x4)rounded(side[2], 1);
    I32x4 address = (I32x4)x0 & last_address;
    I32x4 uncut = ((I32x4)((y0 ^ y1) >> HT_STRIP_BITS) > 0) |
                  ((I32x4)(x1 - x0) > ht_min_ints(widest, last_address - address));
    F32x4 rows[4] = {packed((I32x4)x0, (I32x4)y0), packed((I32x4)x1, (I32x4)y1), (F32x4)ids,
                     (F32x4)(((U32x4)address >> 1 << 1) - (U32x4)uncut)};
    ht_transpose(rows);
#pragma unroll
    for (int i = 0; i < 4; i++) *(F32x4*)(entry + i) = rows[i];
    uint32_t fitting = ht_lanes(fits);
    if (__builtin_expect(fitting == 15 && left >= 4, 1)) {
      entry += 4;
      continue;
    }
    const Entry* made = entry;
    for (uint32_t i = 0; i < 4 && i < left; i++) {
      if (fitting >> i & 1)
        *(I32x4*)entry++ = *(const I32x4*)(made + i);
      else
        ht_move_to_front(list, first + i, &strips->oversized);
    }
  }
  strips->count = (uint32_t)(entry - builder->entries);
  builder->area = (double)area[0] + area[1] + area[2] + area[3];
}

// Cuts an entry where it crosses into another strip, grows too wide, or passes the end of the circular
// array. Appends the pieces but the first, counts them in their cells, and returns the new end of the
// entries: NULL if there is no room.
HT_NOINLINE static Entry* cut(const Builder* builder, Entry* piece, Entry* end) {
  const uint32_t length = builder->strips.length, stride = builder->strips.stride;
  uint32_t x0 = piece->x0, y0 = piece->y0, id = piece->id, address = piece->address;
  uint32_t width = (uint16_t)(piece->x1 - x0), y1 = y0 + (uint16_t)(piece->y1 - y0);
  for (uint32_t done = 0;;) {
    uint32_t bottom = (uint32_t)ht_min_int((int)y0 | (HT_STRIP_HEIGHT - 1), (int)y1);
    uint32_t from = (address + done) & (length - 1);
    uint32_t room = (uint32_t)ht_min_int((int)builder->widest, (int)(length - from));
    uint32_t reach = (uint32_t)ht_min_int((int)width, (int)(done + room - 1));
    *piece = (Entry){.x0 = (uint16_t)(x0 + done),
                     .y0 = (uint16_t)y0,
                     .x1 = (uint16_t)(x0 + reach),
                     .y1 = (uint16_t)bottom,
                     .id = done > 0 ? id | HT_NOT_LEFT : id,
                     .address = from};
    if (reach < width)
      done = reach + 1;
    else if (bottom < y1)
      done = 0, y0 = bottom + 1, x0 += stride, address += stride, id |= HT_NOT_TOP;
    else
      return end;
    if (end == builder->full) return NULL;
    piece = end++;
    builder->strips.starts[2 + (((address + done) & (length - 1)) >> HT_CELL_BITS)]++;
  }
}

// Counts the entries of each cell, and cuts those that need it. False if there is no room for the pieces.
static bool cut_and_count(Builder* builder) {
  Strips* strips = &builder->strips;
  const uint32_t length = strips->length, stride = strips->stride, widest = builder->widest;
  memset(strips->starts, 0, ((length >> HT_CELL_BITS) + 2) * sizeof(uint32_t));
  uint32_t* counts = strips->starts + 2;
  Entry *entries = builder->entries, *end = entries + strips->count;
  // Whether an entry is uncut is a toss-up, so those are first listed without a branch.
  uint32_t* listed = strips->ids;
  for (uint32_t offset = 0, size = strips->count * sizeof(Entry); offset < size; offset += sizeof(Entry)) {
    uint32_t address = entry_at(entries, offset)->address;
    counts[address >> HT_CELL_BITS]++;
    *listed = offset;
    listed += address & UNCUT;
  }
  for (const uint32_t* offset = strips->ids; offset < listed; offset++) {
    Entry* upper = entry_at(entries, *offset);
    uint32_t address = upper->address, below = (address + stride) & (length - 1);
    uint32_t bottom = upper->y0 | (HT_STRIP_HEIGHT - 1), width = (uint16_t)(upper->x1 - upper->x0);
    bool just_two_strips = (uint16_t)(upper->y1 - bottom - 1) < HT_STRIP_HEIGHT && width < widest &&
                           address + width < length && below + width < length;
    if (__builtin_expect(!just_two_strips || end == builder->full, 0)) {
      upper->address ^= ~upper->x0 & UNCUT;
      end = cut(builder, upper, end);
      if (!end) return false;
      continue;
    }
    *end++ = (Entry){.x0 = (uint16_t)(upper->x0 + stride),
                     .y0 = (uint16_t)(bottom + 1),
                     .x1 = (uint16_t)(upper->x1 + stride),
                     .y1 = upper->y1,
                     .id = upper->id | HT_NOT_TOP,
                     .address = below};
    upper->y1 = (uint16_t)bottom;
    counts[below >> HT_CELL_BITS]++;
  }
  strips->count = (uint32_t)(end - entries);
  return true;
}

// The rest of the counting sort. It leaves the entries' offsets, in order, in place of the ids.
static void sort_entries(const Strips* strips, Entry* entries) {
  uint32_t *order = strips->ids, *next = strips->starts + 1;
  ht_running_totals(next + 1, strips->length >> HT_CELL_BITS);
#pragma unroll 4
  for (uint32_t offset = 0, size = strips->count * sizeof(Entry); offset < size; offset += sizeof(Entry))
    order[next[entry_at(entries, offset)->address >> HT_CELL_BITS]++] = offset;
}

// Fetching the entries in order is faster than scattering each to five arrays.
static void gather(const Strips* strips, Entry* entries, size_t length) {
  const Strips s = *strips;
  for (size_t first = 0; first < length; first += 8) {
    const uint32_t* order = s.ids + first;
    F32x4 rows[8];
#pragma unroll
    for (size_t i = 0; i < 8; i++) rows[i] = *(const F32x4*)entry_at(entries, order[i]);
    ht_transpose(rows);
    ht_transpose(rows + 4);
    *(U16x8*)(s.x0 + first) = ht_low_halves((I32x4)rows[0], (I32x4)rows[4]);
    *(U16x8*)(s.y0 + first) = ht_high_halves((I32x4)rows[0], (I32x4)rows[4]);
    *(U16x8*)(s.x1 + first) = ht_low_halves((I32x4)rows[1], (I32x4)rows[5]);
    *(U16x8*)(s.y1 + first) = ht_high_halves((I32x4)rows[1], (I32x4)rows[5]);
    *(F32x4*)(s.ids + first) = rows[2];
    *(F32x4*)(s.ids + first + 4) = rows[6];
  }
}

// Tries ever coarser scales, from the builder's on, until the entries fit.
static void make_entries(Builder* builder, const Vec* positions, BodyList list, Vec coarser) {
  Strips* strips = &builder->strips;
  for (;;) {
    scale_boxes(builder, positions, list);
    double cover = builder->area / ((double)strips->length * HT_STRIP_HEIGHT);
    if (strips->count == 0)
      strips->scale /= 16;
    else if (cover > MOST_COVER)
      strips->scale /= sqrt(cover * 1.5);
    else if (cut_and_count(builder))
      return;
    else
      strips->scale /= coarser;
  }
}

bool ht_strips_build(Strips* strips, Array* storage, const Vec* positions, BodyList list,
                     const Vec* probe_size) {
  HT_ASSERT(list.count > 0);
  // The storage depends on the count alone, so that a steady frame allocates nothing.
  uint32_t room = list.count + list.count / 2 + 256, cells = LEAST_CELLS;
  while (cells < list.count) cells *= 2;
  size_t words = cells + 2 + room + PADDING;
  if (!ht_array_reserve(storage, words * sizeof(uint32_t) + (room + PADDING) * (sizeof(Entry) + 8), 1))
    return false;
  Vec size = ht_typical_size(list);
  if (probe_size) {
    Vec wanted = ht_least(*probe_size * PROBE_SHARE, size * MOST_COARSENING);
    size = ht_most(ht_most(size, wanted), *probe_size * LEAST_PROBE_SHARE);
  }
  uint32_t* starts = storage->items;
  Entry* entries = (Entry*)(starts + words);
  Builder builder = {.strips = {.scale = TYPICAL_UNITS / ht_most(size, TYPICAL_UNITS / LARGEST_SCALE),
                                .length = cells << HT_CELL_BITS,
                                .stride = ((uint32_t)(cells * 0.6180339887) | 1) << HT_CELL_BITS,
                                .ids = starts + cells + 2,
                                .starts = starts,
                                .spare = (uint32_t*)entries},
                     .entries = entries,
                     .full = entries + room,
                     .widest = probe_size ? HT_WIDEST_ENTRY : UINT16_MAX};
  // Only tables for lookups cut wide boxes, so others gain little from wider cells.
  make_entries(&builder, positions, list, (Vec){probe_size ? 1.7 : 1.1, 1.7});

  *strips = builder.strips;
  size_t length = (strips->count + PADDING) & ~7U;
  strips->x0 = (uint16_t*)(entries + strips->count);
  strips->y0 = strips->x0 + length;
  strips->x1 = strips->y0 + length;
  strips->y1 = strips->x1 + length;
  memset(strips->ids + strips->count, 0, (length - strips->count) * sizeof(uint32_t));
  sort_entries(strips, entries);
  gather(strips, entries, length);
  return true;
}
