// Plans the cells and sorts bodies into them.
#include "world/strips.h"

#include <string.h>

#include "base/sort.h"
#include "world/narrow.h"

enum {
  SAMPLES = 48,
  BUILDS_PER_PLAN = 64,
  FEW_BODIES = 24, // up to here, all against all is faster
  LEAST_BITS = 5,
  MOST_ROW_BITS = 9,
  SPAN_SHIFT = 24, // a key is a cell, and above it the number of strips: 0 for an outsider
  WIDENINGS = 10,
};

// In mean widths of a body.
static const double CELL_WIDTH = 0.7;

// From a sample of the bodies, less its extremes.
HT_COLD static Layout plan(const World* world, const uint32_t* ids, uint32_t count, double strip_height) {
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
    layout.origin = (Vec){layout.origin.y, places[SAMPLES / 2].key};
  }
  // Points have no size to go by, and cells finer than the boxes' rounding would be no use.
  double least = ht_max(ht_larger(spread) * 0x1p-20, 1e-20);
  Vec per = 1 / (ht_most(size, (Vec){least, least}) * (Vec){CELL_WIDTH, strip_height}), cells = spread * per;
  layout.per_x = (float)per.x;
  layout.per_y = (float)per.y;
  while (1U << (layout.column_bits + layout.row_bits) < count) {
    bool taller = cells.y * (1 << layout.column_bits) > cells.x * (1 << layout.row_bits);
    if (taller && layout.row_bits < MOST_ROW_BITS)
      layout.row_bits++;
    else
      layout.column_bits++;
  }
  return layout;
}

// Counts each cell's entries into starts[cell + 2], and returns how many there are, or would be if the
// outsiders were entered too.
static uint64_t count_entries(const World* world, Layout* layout, uint32_t most_columns, const uint32_t* ids,
                              uint32_t count, uint32_t* keys, uint32_t* starts) {
  const Vec *positions = world->position, origin = layout->origin;
  const Rough* extents = world->extent;
  F32x4 per = ht_cell_scale(layout);
  uint32_t columns = 1U << layout->column_bits, rows = 1U << layout->row_bits, last = columns * rows - 1;
  if (most_columns > columns / 2 - 1) most_columns = columns / 2 - 1;
  uint64_t total = count;
  uint32_t widths = 0;
  memset(starts, 0, (last + 3) * sizeof(uint32_t));
  starts += 2;
  for (uint32_t i = 0; i < count; i++) {
    I32x4 at = ht_cells_of(ht_rough_from(positions[ids[i]] - origin, extents[ids[i]]) * per);
    uint32_t more = (uint32_t)(at[3] - at[1]), width = (uint32_t)(at[2] - at[0]);
    if (more >= rows / 2 - 1 || width >= most_columns) {
      keys[i] = 0;
      total += more < rows / 2 ? more : rows / 2;
      continue;
    }
    uint32_t cell = ((uint32_t)at[1] * columns + ((uint32_t)at[0] & (columns - 1))) & last;
    keys[i] = cell | (more + 1) << SPAN_SHIFT;
    total += more;
    if (width > widths) widths = width;
    starts[cell]++;
    starts[(cell + columns) & last] += more > 0;
    for (uint32_t row = 2; row <= more; row++) starts[(cell + row * columns) & last]++;
  }
  layout->widest = widths;
  return total;
}

// Turns counts into running totals, four at a time.
static uint32_t accumulate(uint32_t* counts, uint32_t size) {
  I32x4 zero = {0}, before = zero;
  for (I32x4* at = (I32x4*)counts; at < (I32x4*)(counts + size); at++) {
    I32x4 sums = *at + __builtin_shufflevector(zero, *at, 3, 4, 5, 6);
    sums += __builtin_shufflevector(zero, sums, 2, 3, 4, 5) + before;
    *at = sums;
    before = __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
  }
  return (uint32_t)before[0];
}

// Leaves each cell's start at its first entry. `spare` is an entry that is not in use.
static void sort_entries(Strips* strips, const uint32_t* ids, uint32_t count, const uint32_t* keys,
                         uint32_t spare) {
  uint32_t columns = 1U << strips->layout.column_bits, last = (columns << strips->layout.row_bits) - 1;
  uint32_t *next = strips->starts + 1, *sorted = strips->ids, *cells = strips->cells;
  strips->total = strips->entries = accumulate(next + 1, last + 1);
  for (uint32_t i = 0; i < count; i++) {
    uint32_t cell = keys[i] & last, spanned = keys[i] >> SPAN_SHIFT, id = ids[i];
    if (spanned == 0) {
      sorted[strips->total++] = id;
      continue;
    }
    uint32_t place = next[cell]++;
    sorted[place] = id;
    cells[place] = cell;
    // Whether there is a second strip is a toss-up, so its entry is written without a branch.
    uint32_t second = -(uint32_t)(spanned > 1);
    cell = (cell + columns) & last;
    place = spare ^ ((spare ^ next[cell]) & second);
    next[cell] -= second;
    for (uint32_t row = 2;; row++) {
      sorted[place] = id | HT_CONTINUED;
      cells[place] = cell;
      if (row >= spanned) break;
      cell = (cell + columns) & last;
      place = next[cell]++;
    }
  }
}

static void gather_boxes(const Strips* strips, const World* world) {
  const Vec *positions = world->position, origin = strips->layout.origin;
  const Rough* extents = world->extent;
  Strips s = *strips;
  for (uint32_t i = 0; i < HT_ENTRY_PADDING; i++) {
    s.ids[s.total + i] = s.ids[0];
    s.cells[s.entries + i] = INT32_MAX;
  }
  for (uint32_t first = 0; first < s.total + HT_ENTRY_PADDING - 4; first += 4) {
    Rough box[4];
#pragma unroll
    for (uint32_t i = 0; i < 4; i++) {
      uint32_t id = s.ids[first + i] & HT_ID_BITS;
      box[i] = ht_rough_from(positions[id] - origin, extents[id]);
    }
    ht_transpose(box);
    *(F32x4*)(s.min_x + first) = box[0];
    *(F32x4*)(s.min_y + first) = box[1];
    *(F32x4*)(s.max_x + first) = box[2];
    *(F32x4*)(s.max_y + first) = box[3];
  }
}

// An array's count is what a growth keeps.
HT_COLD static bool make_room(Array* storage, size_t kept, uint64_t words) {
  storage->count = (uint32_t)(kept * sizeof(uint32_t));
  bool made = words < INT32_MAX / 8 && ht_array_reserve(storage, (size_t)words * sizeof(uint32_t), 1);
  storage->count = 0;
  return made;
}

// The storage holds the bodies' keys, the cells' starts and the entries, in that order.
bool ht_strips_build(Strips* strips, Array* storage, const World* world, const uint32_t* ids, uint32_t count,
                     StripRules rules) {
  Layout* layout = &strips->layout;
  if (layout->builds_left-- == 0 || count > 2 * layout->bodies || 2 * count < layout->bodies)
    *layout = plan(world, ids, count, rules.strip_height);
  bool few = count <= FEW_BODIES;
  uint32_t head = few ? 0 : count + (1U << (layout->column_bits + layout->row_bits)) + 2;
  uint64_t most = count;
  // Room for the usual number of entries comes at once, so that a new plan seldom allocates.
  if (!make_room(storage, 0, head + 6 * ((uint64_t)count + count / 8 + HT_ENTRY_PADDING))) return false;
  for (int widenings = 0; !few; widenings++) {
    most = count_entries(world, layout, rules.most_columns, ids, count, storage->items,
                         (uint32_t*)storage->items + count);
    if (most <= 2 * (uint64_t)count || widenings == WIDENINGS) break;
    layout->per_x /= 2;
    layout->per_y /= 2;
    layout->builds_left /= 2;
  }
  if (!make_room(storage, head, head + 6 * (most + HT_ENTRY_PADDING))) return false;
  size_t stride = (size_t)most + HT_ENTRY_PADDING;
  uint32_t *keys = storage->items, *sorted = keys + head;
  float* sides = (float*)(sorted + 2 * stride);
  *strips = (Strips){
      *layout,      sides, sides + stride, sides + 2 * stride, sides + 3 * stride, sorted, sorted + stride,
      keys + count, 0,     count};
  if (few)
    memcpy(sorted, ids, count * sizeof(uint32_t));
  else
    sort_entries(strips, ids, count, keys, (uint32_t)most);
  gather_boxes(strips, world);
  return true;
}
