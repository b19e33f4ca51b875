// Plans the cells, cuts bodies into entries and sorts those.
#include "world/step/strips.h"

#include <string.h>

#include "base/sort.h"
#include "world/world.h"

enum {
  SIDE = 1 << 16,
  LARGEST_SPAN = SIDE / 2 - SIDE / 8, // with the strips that it ends in, less than half of the table
  SAMPLES = 48,
  BUILDS_PER_PLAN = 64,
  LEAST_BITS = 5,
  MOST_BITS = 11,
  OUTSIDER_COST = 24, // in entries
  WIDENINGS = 8,      // that are spent on being rid of outsiders
  PADDING = 24,
};

// In mean widths of a body.
static const double CELL_WIDTH = 0.7;

// Keeps scaled coordinates within the 51 bits that are rounded by adding a large number, and the tolerance at
// the largest coordinates below one unit.
static const double LARGEST_SCALE = 4096;

// The table is at least this many times as large as all the boxes together, or large ones would seem to meet
// a crowd.
static const double TABLE_AREA = 3;

// Of the bodies' boxes, less the few largest, which can be outsiders.
static double mean_area(const World* world, const uint32_t* ids, uint32_t count) {
  F32x4 largest = ht_splat(0);
  double sum = 0;
  for (uint32_t i = 0; i < count; i++) {
    Bounds extent = world->extent[ids[i]];
    F32x4 area = ht_splat((extent[2] - extent[0]) * (extent[3] - extent[1]));
    // Inserts it among the four largest so far, which are in rising order, and counts the one that drops out.
    sum += ht_min4(largest, area)[0];
    largest =
        ht_min4(ht_max4(largest, area), __builtin_shufflevector(largest, ht_splat(INFINITY), 1, 2, 3, 4));
  }
  return sum / count;
}

// Mostly from a sample of the bodies, less its extremes.
static Layout plan(const World* world, const uint32_t* ids, uint32_t count, double strip_height) {
  Layout layout = {
      .column_bits = LEAST_BITS, .row_bits = LEAST_BITS, .bodies = count, .builds_left = BUILDS_PER_PLAN};
  Vec spread = {0, 0}, size = {0, 0};
  for (int axis = 0; axis < 2; axis++) {
    Ranked places[SAMPLES], sizes[SAMPLES];
    for (uint32_t i = 0; i < SAMPLES; i++) {
      uint32_t id = ids[(uint64_t)(i * 2654435769U) * count >> 32];
      const float* extent = (const float*)(world->extent + id) + axis;
      places[i] = (Ranked){((const double*)(world->position + id))[axis] + extent[0], i};
      sizes[i] = (Ranked){extent[2] - extent[0], i};
    }
    ht_sort(places, SAMPLES);
    ht_sort(sizes, SAMPLES);
    double sum = 0;
    for (int i = 0; i < SAMPLES - 2; i++) sum += sizes[i].key;
    size = (Vec){size.y, sum / (SAMPLES - 2)};
    spread = (Vec){spread.y, places[SAMPLES * 3 / 4].key - places[SAMPLES / 4].key};
  }
  // Points have no size to go by.
  double least = ht_max(ht_larger(spread) * 0x1p-20, 1e-20);
  Vec cell = ht_most(size, (Vec){least, least}) * (Vec){CELL_WIDTH, strip_height};
  cell *= sqrt(ht_max(TABLE_AREA * mean_area(world, ids, count) / (cell.x * cell.y), 1));
  Vec per = 1 / cell, cells = spread * per;
  while (1U << (layout.column_bits + layout.row_bits) < count) {
    bool taller = cells.y * (1 << layout.column_bits) > cells.x * (1 << layout.row_bits);
    if (layout.column_bits == MOST_BITS || (taller && layout.row_bits < MOST_BITS))
      layout.row_bits++;
    else
      layout.column_bits++;
  }
  layout.scale = ht_least(per * (Vec){SIDE >> layout.column_bits, SIDE >> layout.row_bits},
                          (Vec){LARGEST_SCALE, LARGEST_SCALE});
  return layout;
}

// Makes an entry of each body's whole box, or an outsider of the body.
static void scale_boxes(Cuts* cuts, const Layout* layout, float widest, const World* world,
                        const uint32_t* ids, uint32_t count) {
  // Adding these leaves whole numbers in the low bits. The first also moves the origin, where bodies gather,
  // off the corners of the cells. The second widens a box by what the two roundings can lose.
  const Vec whole = (Vec){0x5555, 0x5555} + 0x1.8p52, scale = layout->scale;
  const F32x4 widened = (F32x4){-2, -2, 2, 2} + 0x1.8p23F, scales = ht_narrow_twice(scale),
              most = {widest, LARGEST_SPAN, widest, LARGEST_SPAN};
  const Vec* positions = world->position;
  const Bounds* extents = world->extent;
  Entry* entry = cuts->entries;
  for (const uint32_t* end = ids + count; ids < end; ids++) {
    uint32_t id = *ids;
    F32x4 extent = extents[id] * scales;
    // The second term keeps the extent itself within the 22 bits that the rounding takes.
    F32x4 size = __builtin_shufflevector(extent, extent, 2, 3, 0, 1) - extent + ht_abs4(extent) * 0x1p-7F;
    if (__builtin_expect(ht_lanes(size > most) != 0, 0)) {
      cuts->outsiders[cuts->outsider_count++] = id;
      continue;
    }
    I32x4 at = (I32x4)(positions[id] * scale + whole);
    I16x8 box = (I16x8)(__builtin_shufflevector(at, at, 0, 2, 0, 2) + (I32x4)(extent + widened));
    *(I16x8*)entry = __builtin_shufflevector(box, box, 0, 2, 4, 6, 0, 2, 4, 6);
    entry++->id = id;
  }
  cuts->count = (uint32_t)(entry - cuts->entries);
}

// Cuts each entry down to one strip. The rest joins the end of the list. False if that fills up.
static bool cut_boxes(Cuts* cuts, const Layout* layout, const Entry* full) {
  uint32_t within = (SIDE >> layout->row_bits) - 1;
  Entry* end = cuts->entries + cuts->count;
  for (Entry* entry = cuts->entries; entry < end; entry++) {
    if (end >= full) return false;
    uint32_t bottom = entry->y0 | within, y1 = entry->y1;
    // Whether it goes on into another strip is a toss-up, so the rest is written without a branch.
    bool goes_on = (y1 | within) != bottom;
    *(I32x4*)end = *(const I32x4*)entry | (I32x4){0, 0, (int32_t)HT_BELOW, 0};
    end->y0 = (uint16_t)(bottom + 1);
    end += goes_on;
    entry->y1 = (uint16_t)(goes_on ? bottom : y1);
    if (__builtin_expect(entry->x1 < entry->x0, 0)) {
      *end++ = (Entry){0, entry->y0, entry->x1, entry->y1, entry->id | HT_WRAPPED, 0};
      entry->x1 = UINT16_MAX;
    }
  }
  cuts->count = (uint32_t)(end - cuts->entries);
  return true;
}

// -1 when memory is out, 0 if there are more than `room` entries, else 1. It leaves `spare` bytes after
// those.
static int cut(Cuts* cuts, Array* storage, const Layout* layout, uint32_t most_columns, const World* world,
               const uint32_t* ids, uint32_t count, uint64_t room, size_t spare) {
  uint64_t bytes = count * sizeof(uint32_t) + (room + 2) * sizeof(Entry) + spare;
  if (bytes > INT32_MAX / 2 || !ht_array_reserve(storage, (size_t)bytes, 1)) return -1;
  cuts->outsiders = storage->items;
  cuts->entries = (Entry*)(cuts->outsiders + count);
  cuts->outsider_count = 0;
  scale_boxes(cuts, layout, (float)ht_min((double)most_columns * (SIDE >> layout->column_bits), LARGEST_SPAN),
              world, ids, count);
  return cut_boxes(cuts, layout, cuts->entries + room);
}

bool ht_strips_cut(Cuts* cuts, Array* storage, const Layout* layout, const World* world, const uint32_t* ids,
                   uint32_t count) {
  int done = 0;
  for (uint64_t room = 2 * (uint64_t)count + 1; done == 0; room *= 4)
    done = cut(cuts, storage, layout, SIDE, world, ids, count, room, 0);
  return done > 0;
}

// Turns counts into running totals, four at a time.
static void accumulate(uint32_t* counts, uint32_t size) {
  I32x4 zero = {0}, before = zero;
  for (I32x4* at = (I32x4*)counts; at < (I32x4*)(counts + size); at++) {
    I32x4 sums = *at + __builtin_shufflevector(zero, *at, 3, 4, 5, 6);
    sums += __builtin_shufflevector(zero, sums, 2, 3, 4, 5) + before;
    *at = sums;
    before = __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
}

// A counting sort of the entries' addresses, as offsets, into the ids. It leaves each cell's start at its
// first entry.
static void sort_entries(const Strips* strips, Entry* entries) {
  uint32_t cells = 1U << (strips->layout.row_bits + strips->layout.column_bits), *order = strips->ids;
  uint32_t *starts = memset(strips->starts, 0, (cells + 2) * sizeof(uint32_t)),
           size = strips->count * sizeof(Entry);
  // A cell's number is the row's top bits and then the column's, taken from (y0, x0) as one word.
  uint32_t height = SIDE >> strips->layout.row_bits, row = -height << 16;
  int shift = __builtin_clz(cells) + 1;
  for (Entry* entry = entries; entry < entries + strips->count; entry++) {
    uint32_t cell = (((uint32_t)entry->y0 << 16 & row) + entry->x0 * height) >> shift;
    entry->cell = cell;
    starts[cell + 2]++;
  }
  accumulate(starts + 2, cells);
  for (uint32_t at = 0; at < size; at += sizeof(Entry))
    order[starts[((const Entry*)((const char*)entries + at))->cell + 1]++] = at;
}

// Fetching the entries in order is faster than scattering each to five arrays.
static void gather(const Strips* strips, const Entry* entries, size_t length) {
  const Strips s = *strips;
  for (size_t first = 0; first < length; first += 8) {
    F32x4 rows[8];
#pragma unroll
    for (size_t i = 0; i < 8; i++) rows[i] = *(const F32x4*)((const char*)entries + s.ids[first + i]);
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

bool ht_strips_build(Strips* strips, Array* storage, const World* world, const uint32_t* ids, uint32_t count,
                     StripRules rules) {
  Layout layout = strips->layout;
  if (layout.builds_left-- == 0 || count > 2 * layout.bodies || 2 * count < layout.bodies)
    layout = plan(world, ids, count, rules.strip_height);
  Cuts cuts;
  // The storage is sized for the most entries, so that a new plan allocates nothing. The table follows the
  // cuts.
  size_t room = count + count / 2 + 64, cells = (size_t)1 << (layout.row_bits + layout.column_bits);
  size_t table = (3 * (room + 2 + PADDING) + cells + 2) * sizeof(uint32_t);
  // The sample can miss large bodies. Larger cells cut those into fewer entries.
  for (int widenings = 0;; widenings++, layout.scale /= 2) {
    int done = cut(&cuts, storage, &layout, rules.most_columns, world, ids, count, room, table);
    if (done < 0) return false;
    if (done > 0 && (cuts.outsider_count <= count / OUTSIDER_COST + OUTSIDER_COST || widenings >= WIDENINGS))
      break;
  }
  size_t length = (cuts.count + PADDING) & ~7U;
  uint16_t* sides = (uint16_t*)(cuts.entries + cuts.count);
  uint32_t* sorted = (uint32_t*)(sides + 4 * length);
  *strips = (Strips){layout, sides,           sides + length, sides + 2 * length, sides + 3 * length,
                     sorted, sorted + length, cuts.outsiders, cuts.count,         cuts.outsider_count};
  memset(sorted + cuts.count, 0, (length - cuts.count) * sizeof(uint32_t));
  sort_entries(strips, cuts.entries);
  gather(strips, cuts.entries, length);
  return true;
}
