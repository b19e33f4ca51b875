// Builds the table of strips: chooses a scale, cuts boxes into entries, and sorts those by cell.
#include "world/broad_phase/strips.h"

#include <string.h>

enum { SAMPLES = 32, LEAST_CELLS = 1 << (16 - HT_CELL_BITS), PADDING = 32, BLOCK = 256 /* bodies */ };

// The size of a typical body, in units. Taller strips mean fewer entries, but more tests for each.
static const Vec TYPICAL_UNITS = {110, 72};

// The fewest cells for each body. More would keep the strips from lying over each other, but miss the cache.
static const double LEAST_CELL_SHARE = 0.7;

// Keeps scaled coordinates within the 51 bits that ht_in_units takes, and the tolerance at the largest
// coordinates far below one unit.
static const double LARGEST_SCALE = 4096;

// A box far from its body's position counts as larger by this share of the distance. That keeps the scaled
// extents of all but oversized bodies within 21 bits.
static const float OFFSET_SHARE = 0x1p-7F;

// A table for lookups is scaled as if its bodies were PROBE_SHARE of a probe's size, so that a probe covers
// few cells. A cell must not hold a crowd either, so bodies count as at most MOST_COARSENING times their real
// size, but never as less than LEAST_PROBE_SHARE of a probe's.
static const double PROBE_SHARE = 0.4, LEAST_PROBE_SHARE = 1.0 / 32, MOST_COARSENING = 4;

// The most that the boxes' total area may be, as a multiple of the table's. Beyond that, large bodies that
// the sample missed would each be compared with a crowd.
static const double MOST_COVER = 2;

// Flags of an entry that must still be cut: in two at the next strip, or with MANY_CUTS in any other way.
enum { UNCUT = 1, MANY_CUTS = 2, TO_DO = UNCUT | MANY_CUTS };

typedef struct {
  uint16_t x0, y0, x1, y1;
  uint32_t id;
  uint32_t cell; // of a whole box's left edge, as a byte offset into the counters, plus TO_DO bits
} Entry;

typedef struct {
  Strips strips;
  Entry *entries, *full;
  uint32_t* cells; // a copy of each entry's `cell`, packed for the loops that need no more
  uint32_t widest; // entry, in units
  // OR-ing the first and adding the second turns an entry into its lower piece, in the next strip and marked
  // HT_NOT_TOP.
  U16x8 to_bottom, to_next;
  double area; // of all the boxes, in square units
} Builder;

HT_INLINE Entry* entry_at(Entry* entries, uint32_t offset) { return (Entry*)((char*)entries + offset); }

HT_INLINE uint32_t* counter_at(uint32_t* counters, uint32_t cell) {
  return (uint32_t*)((char*)counters + (cell & ~TO_DO));
}

// An address is a place in the circular array, in units.
HT_INLINE uint32_t cell_at(uint32_t address) { return (address >> HT_CELL_BITS) * sizeof(uint32_t); }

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

// Four bodies' boxes in units, before their strips shift them.
typedef struct {
  U32x4 x0, y0, x1, y1, ids;
  I32x4 fits; // where the box is not oversized
} Scaled;

typedef struct {
  U32x4 x, y;
} Places;

// The positions of four bodies, in units.
HT_INLINE Places places_of(const Vec* positions, const uint32_t* ids, Vec scale) {
  I32x4 at[4];
#pragma unroll
  for (int i = 0; i < 4; i++) at[i] = ht_in_units(positions[ids[i]], scale);
  I32x4 low = __builtin_shufflevector(at[0], at[1], 0, 2, 4, 6),
        high = __builtin_shufflevector(at[2], at[3], 0, 2, 4, 6);
  return (Places){.x = (U32x4)__builtin_shufflevector(low, high, 0, 2, 4, 6),
                  .y = (U32x4)__builtin_shufflevector(low, high, 1, 3, 5, 7)};
}

// Scales the boxes of a list that is padded to fours, and adds up the areas of those that fit.
static F32x4 scale_boxes(Scaled* to, BodyList list, Vec scale) {
  const F32x4 scale_x = ht_splat((float)scale.x), scale_y = ht_splat((float)scale.y);
  F32x4 area = {0};
  for (const uint32_t* ids = list.ids; ids < list.ids + list.count; ids += 4, to++) {
    Places at = places_of(list.position, ids, scale);
    F32x4 side[4] = {list.extent[ids[0]], list.extent[ids[1]], list.extent[ids[2]], list.extent[ids[3]]};
    to->ids = *(const U32x4*)ids;
    ht_transpose(side);
    side[0] *= scale_x, side[1] *= scale_y, side[2] *= scale_x, side[3] *= scale_y;
    // The position and the extent are each rounded by half a unit, so every edge moves out by one.
    to->x0 = at.x + (U32x4)rounded(side[0], -1), to->y0 = at.y + (U32x4)rounded(side[1], -1);
    to->x1 = at.x + (U32x4)rounded(side[2], 1), to->y1 = at.y + (U32x4)rounded(side[3], 1);
    F32x4 width = side[2] - side[0], height = side[3] - side[1];
    to->fits = ht_max4(width + ht_abs4(side[0]) * OFFSET_SHARE, height + ht_abs4(side[1]) * OFFSET_SHARE) <=
               (float)HT_LARGEST_SPAN;
    area += (F32x4)((I32x4)(width * height) & to->fits);
  }
  return area;
}

// Makes an entry of each of `count` boxes that fits, and moves the other bodies to the front of the list. The
// first box is that of the list's body number `first`.
static void enter_boxes(Builder* builder, const Scaled* box, BodyList list, uint32_t first, uint32_t count) {
  Strips* strips = &builder->strips;
  const I32x4 last_address = ht_splat_int((int32_t)strips->length - 1),
              stride = ht_splat_int((int32_t)strips->stride),
              widest = ht_splat_int((int32_t)builder->widest - 1);
  Entry* entry = builder->entries + strips->count;
  uint32_t* cell = builder->cells + strips->count;
  for (uint32_t end = first + count; first < end; first += 4, box++) {
    U32x4 shift = (box->y0 >> HT_STRIP_BITS) * (U32x4)stride, x0 = box->x0 + shift;
    I32x4 address = (I32x4)x0 & last_address, below = (address + stride) & last_address;
    I32x4 cuts = (I32x4)(box->y1 - (box->y0 & -HT_STRIP_HEIGHT)) >> HT_STRIP_BITS;
    I32x4 many_cuts = (cuts > 1) | ((I32x4)(box->x1 - box->x0) >
                                    ht_min_ints(widest, last_address - ht_max_ints(address, below)));
    F32x4 rows[4] = {
        packed((I32x4)x0, (I32x4)box->y0), packed((I32x4)(box->x1 + shift), (I32x4)box->y1), (F32x4)box->ids,
        (F32x4)((address >> HT_CELL_BITS << 2) | (cuts & UNCUT) | (I32x4)((U32x4)many_cuts >> 30))};
    uint32_t fitting = ht_lanes(box->fits);
    *(F32x4*)cell = rows[3];
    ht_transpose(rows);
#pragma unroll
    for (int i = 0; i < 4; i++) *(F32x4*)(entry + i) = rows[i];
    if (__builtin_expect(fitting == 15 && end - first >= 4, 1)) {
      entry += 4, cell += 4;
      continue;
    }
    const Entry* made = entry;
    for (uint32_t i = 0; i < 4 && first + i < end; i++) {
      if (fitting >> i & 1) {
        *(I32x4*)entry = *(const I32x4*)(made + i);
        *cell++ = entry++->cell;
      } else {
        ht_move_to_front(list, first + i, &strips->oversized);
      }
    }
  }
  strips->count = (uint32_t)(entry - builder->entries);
}

// Makes an entry of each whole box. Two short loops run faster than one long one, since the processor can
// overlap more of their iterations.
static void enter_bodies(Builder* builder, BodyList list) {
  const Vec scale = builder->strips.scale;
  F32x4 area = {0};
  builder->strips.count = builder->strips.oversized = 0;
  for (BodyList rest = list; rest.count > 0;) {
    uint32_t first = list.count - rest.count, padded[BLOCK];
    BodyList block = ht_take_front(&rest, (uint32_t)ht_min_int((int)rest.count, BLOCK));
    if (block.count % 4 != 0) {
      for (uint32_t i = block.count; i % 4 != 0; i++) padded[i] = block.ids[0];
      block.ids = memcpy(padded, block.ids, block.count * sizeof(uint32_t));
    }
    Scaled boxes[BLOCK / 4];
    area += scale_boxes(boxes, block, scale);
    enter_boxes(builder, boxes, list, first, block.count);
  }
  builder->area = (double)area[0] + area[1] + area[2] + area[3];
}

// Cuts an entry where it crosses into another strip, grows too wide, or passes the end of the circular
// array. Appends the pieces but the first, and returns the new end of the
// entries: NULL if there is no room.
HT_NOINLINE static Entry* cut(const Builder* builder, Entry* piece, Entry* end) {
  const uint32_t length = builder->strips.length, stride = builder->strips.stride;
  uint32_t x0 = piece->x0, y0 = piece->y0, id = piece->id;
  uint32_t address = (piece->cell / sizeof(uint32_t)) << HT_CELL_BITS | (x0 & ((1 << HT_CELL_BITS) - 1));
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
                     .id = done > 0 ? id | HT_NOT_LEFT : id};
    builder->cells[piece - builder->entries] = cell_at(from);
    if (reach < width)
      done = reach + 1;
    else if (bottom < y1)
      done = 0, y0 = bottom + 1, x0 += stride, address += stride, id |= HT_NOT_TOP;
    else
      return end;
    if (end == builder->full) return NULL;
    piece = end++;
  }
}

// One bit for each of up to 64 entries, set if it is uncut.
HT_INLINE uint64_t uncut_among(const uint32_t* cells, uint32_t count) {
  uint64_t bits = 0;
#pragma unroll 4
  for (int i = 60; i >= 0; i -= 4) bits = bits << 4 | ht_lanes((I32x4)(*(const U32x4*)(cells + i) << 31));
  return count < 64 ? bits & (((uint64_t)1 << count) - 1) : bits;
}

// Cuts the entries that need it. False if there is no room for the pieces.
static bool cut_all(Builder* builder) {
  Strips* strips = &builder->strips;
  const uint32_t count = strips->count, last_cell = cell_at(strips->length - 1),
                 cell_stride = cell_at(strips->stride);
  Entry *entries = builder->entries, *end = entries + count;
  const Entry* full = builder->full;
  uint32_t* cells = builder->cells;
  for (uint32_t first = 0; first < count; first += 64) {
    for (uint64_t uncut = uncut_among(cells + first, count - first); uncut; uncut &= uncut - 1) {
      Entry* upper = entries + first + __builtin_ctzll(uncut);
      if (__builtin_expect((upper->cell & MANY_CUTS) || end == full, 0)) {
        end = cut(builder, upper, end);
        if (!end) return false;
        continue;
      }
      cells[end - entries] = (upper->cell + cell_stride) & last_cell;
      *(U16x8*)end++ = (*(const U16x8*)upper | builder->to_bottom) + builder->to_next;
      upper->y1 = upper->y0 | (HT_STRIP_HEIGHT - 1);
    }
  }
  strips->count = (uint32_t)(end - entries);
  return true;
}

// A counting sort. It leaves the entries' offsets, in order, in place of the ids.
static void sort_entries(const Strips* strips, const uint32_t* cells) {
  uint32_t *order = strips->ids, *next = strips->starts + 1, *counts = next + 1;
  const uint32_t* end = cells + strips->count;
  memset(strips->starts, 0, cell_at(strips->length) + 2 * sizeof(uint32_t));
#pragma unroll 4
  for (const uint32_t* cell = cells; cell < end; cell++) ++*counter_at(counts, *cell);
  ht_prefix_sums(counts, strips->length >> HT_CELL_BITS);
  uint32_t offset = 0;
#pragma unroll 4
  for (const uint32_t* cell = cells; cell < end; cell++, offset += sizeof(Entry))
    order[(*counter_at(next, *cell))++] = offset;
}

// Fetching the entries in order is faster than scattering each to five arrays.
static void gather(const Strips* strips, Entry* entries, size_t length) {
  const Strips s = *strips;
  for (size_t first = 0; first < length; first += 8) {
    const uint32_t* order = s.ids + first;
    U16x8 rows[8];
#pragma unroll
    for (size_t i = 0; i < 8; i++) rows[i] = *(const U16x8*)entry_at(entries, order[i]);
    // Interleaving two entries leaves four columns of 32 bits to transpose.
    F32x4 edges[4], ids[4];
#pragma unroll
    for (size_t i = 0; i < 4; i++) {
      edges[i] = (F32x4)__builtin_shufflevector(rows[2 * i], rows[2 * i + 1], 0, 8, 1, 9, 2, 10, 3, 11);
      ids[i] = (F32x4)ht_zip_high((I32x4)rows[2 * i], (I32x4)rows[2 * i + 1]);
    }
    ht_transpose(edges);
    *(F32x4*)(s.x0 + first) = edges[0];
    *(F32x4*)(s.y0 + first) = edges[1];
    *(F32x4*)(s.x1 + first) = edges[2];
    *(F32x4*)(s.y1 + first) = edges[3];
    *(F32x4*)(s.ids + first) = __builtin_shufflevector(ids[0], ids[1], 0, 1, 4, 5);
    *(F32x4*)(s.ids + first + 4) = __builtin_shufflevector(ids[2], ids[3], 0, 1, 4, 5);
  }
}

// Tries ever coarser scales, from the builder's on, until the entries fit.
static void make_entries(Builder* builder, BodyList list, Vec coarser) {
  Strips* strips = &builder->strips;
  for (;;) {
    enter_bodies(builder, list);
    double cover = builder->area / ((double)strips->length * HT_STRIP_HEIGHT);
    if (strips->count == 0)
      strips->scale /= 16;
    else if (cover > MOST_COVER)
      strips->scale /= sqrt(cover * 1.5);
    else if (cut_all(builder))
      return;
    else
      strips->scale /= coarser;
  }
}

bool ht_strips_build(Strips* strips, Array* storage, BodyList list, const Vec* probe_size) {
  HT_ASSERT(list.count > 0);
  // The storage depends on the count alone, so that a steady frame allocates nothing.
  uint32_t room = list.count + list.count / 2 + 256, cells = LEAST_CELLS;
  while (cells < list.count * LEAST_CELL_SHARE) cells *= 2;
  size_t words = (cells + 4 + room + PADDING + 3) & ~3U;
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
                                .ids = starts + cells + 4,
                                .starts = starts,
                                .spare = (uint32_t*)entries},
                     .entries = entries,
                     .full = entries + room,
                     .cells = (uint32_t*)(entries + room), // where the edges will be
                     .widest = probe_size ? HT_WIDEST_ENTRY : UINT16_MAX};
  const uint16_t stride = (uint16_t)builder.strips.stride;
  builder.to_bottom = (U16x8){0, HT_STRIP_HEIGHT - 1};
  builder.to_next = (U16x8){stride, 1, stride, 0, 0, HT_NOT_TOP >> 16};
  // Only tables for lookups cut wide boxes, so others gain little from wider cells.
  make_entries(&builder, list, (Vec){probe_size ? 1.7 : 1.1, 1.7});

  *strips = builder.strips;
  size_t length = (strips->count + PADDING) & ~7U;
  strips->x0 = (uint16_t*)(entries + strips->count);
  strips->y0 = strips->x0 + length;
  strips->x1 = strips->y0 + length;
  strips->y1 = strips->x1 + length;
  memset(strips->ids + strips->count, 0, (length - strips->count) * sizeof(uint32_t));
  sort_entries(strips, builder.cells);
  gather(strips, entries, length);
  return true;
}
