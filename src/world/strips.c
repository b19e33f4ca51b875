// Sweep and prune within level strips.
//
// A body is entered in each strip that it spans, and a counting sort orders each strip by the cell in which
// the body's left edge lies. So an entry needs testing only against the entries that follow it up to the cell
// of its right edge: one run of memory, whatever its size. Rows and columns wrap round, so the world needs no
// bounds, and empty space, clusters and outliers cost nothing. A body that spans half of the table could meet
// another twice that way; these few are tested against all.
#include "world/strips.h"

#include <string.h>

#include "base/sort.h"

enum {
  SAMPLES = 48,
  STEPS_PER_PLAN = 64,
  FEW_BODIES = 24, // up to here, all against all is faster
  LEAST_BITS = 5,
  MOST_ROW_BITS = 9,
  SPAN_SHIFT =
      24, // a key is a cell, and above it the number of strips; 0 strips for a body tested against all
  WIDENINGS = 10,
  PADDING = 12,
};

// Cells in mean body sizes. Taller strips mean fewer entries but more tests; these did best on even circles.
static const double CELL_WIDTH = 0.7, CELL_HEIGHT = 6;

// Marks an entry in any strip but its body's first. Two bodies share exactly one strip where not both have
// it.
static const uint32_t CONTINUED = 1U << 31;

typedef struct {
  float *min_x, *min_y, *max_x, *max_y;
  uint32_t* ids;
  int32_t* last_cell; // the column of the right edge, plus the table's width if that wraps round
} Entries;

static void sort_samples(Ranked samples[4][SAMPLES], const World* world, const uint32_t* ids,
                         uint32_t count) {
  for (uint32_t i = 0; i < SAMPLES; i++) {
    uint32_t id = ids[(uint64_t)(i * 2654435769U) * count >> 32];
    Rough extent = world->extent[id];
    double values[4] = {world->position[id].x + extent[0], world->position[id].y + extent[1],
                        extent[2] - extent[0], extent[3] - extent[1]};
    for (int k = 0; k < 4; k++) samples[k][i] = (Ranked){values[k], i};
  }
  for (int k = 0; k < 4; k++) ht_sort(samples[k], SAMPLES);
}

// From a sample of the bodies, less its extremes.
static Layout plan(const World* world, const uint32_t* ids, uint32_t count) {
  Ranked samples[4][SAMPLES];
  sort_samples(samples, world, ids, count);
  double spread[2], size[2];
  for (int axis = 0; axis < 2; axis++) {
    spread[axis] = samples[axis][SAMPLES * 3 / 4].key - samples[axis][SAMPLES / 4].key;
    size[axis] = 0;
    for (int i = 0; i < SAMPLES - 2; i++) size[axis] += samples[2 + axis][i].key / (SAMPLES - 2);
  }
  // Points have no size to go by, and cells finer than the boxes' rounding would be no use.
  double least = ht_max(ht_max(spread[0], spread[1]) * 0x1p-20, 1e-20);
  Vec cell = {ht_max(size[0], least) * CELL_WIDTH, ht_max(size[1], least) * CELL_HEIGHT};
  Layout layout = {{samples[0][SAMPLES / 2].key, samples[1][SAMPLES / 2].key},
                   (float)(1 / cell.x),
                   (float)(1 / cell.y),
                   LEAST_BITS,
                   LEAST_BITS,
                   count,
                   STEPS_PER_PLAN};
  while (1U << (layout.column_bits + layout.row_bits) < count) {
    bool taller =
        spread[1] / cell.y / (1 << layout.row_bits) > spread[0] / cell.x / (1 << layout.column_bits);
    if (taller && layout.row_bits < MOST_ROW_BITS)
      layout.row_bits++;
    else
      layout.column_bits++;
  }
  return layout;
}

static inline I32x4 cells_of(F32x4 scaled) {
  return __builtin_convertvector(ht_min4(ht_max4(scaled, ht_splat(-0x1p29F)), ht_splat(0x1p29F)), I32x4);
}

// Counts each cell's entries into starts[cell + 2], and returns how many there are, or would be if every body
// were in the table.
static uint64_t count_entries(const World* world, const uint32_t* ids, uint32_t count, uint32_t* keys,
                              uint32_t* starts) {
  Layout layout = world->layout;
  Vec origin = layout.origin;
  F32x4 per = {layout.per_x, layout.per_y, layout.per_x, layout.per_y};
  uint32_t columns = 1U << layout.column_bits, rows = 1U << layout.row_bits, cells = columns * rows;
  uint64_t total = 0;
  memset(starts, 0, (cells + 2) * sizeof(uint32_t));
  for (uint32_t i = 0; i < count; i++) {
    I32x4 at = cells_of(ht_rough_at(world, ids[i], world->position + ids[i], origin) * per);
    uint32_t more = (uint32_t)(at[3] - at[1]);
    if (more >= rows / 2 - 1 || (uint32_t)(at[2] - at[0]) >= columns / 2 - 1) {
      keys[i] = 0;
      total += rows / 2;
      continue;
    }
    uint32_t cell = ((uint32_t)at[1] * columns + ((uint32_t)at[0] & (columns - 1))) & (cells - 1);
    keys[i] = cell | (more + 1) << SPAN_SHIFT;
    total += more + 1;
    starts[cell + 2]++;
    starts[((cell + columns) & (cells - 1)) + 2] += more > 0;
    for (uint32_t row = 2; row <= more; row++) starts[((cell + row * columns) & (cells - 1)) + 2]++;
  }
  return total;
}

// Leaves starts[cell] at the cell's first entry, and the bodies outside the table after the last. Counts all.
static uint32_t sort_entries(const Layout* layout, const uint32_t* ids, uint32_t count, const uint32_t* keys,
                             uint32_t* starts, uint32_t* sorted, uint32_t spare) {
  uint32_t columns = 1U << layout->column_bits, cells = columns << layout->row_bits, total = 0;
  for (uint32_t cell = 2; cell < cells + 2; cell++) starts[cell] = total += starts[cell];
  uint32_t* next = starts + 1;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t cell = keys[i] & (cells - 1), strips = keys[i] >> SPAN_SHIFT;
    if (strips == 0) {
      sorted[total++] = ids[i];
      continue;
    }
    sorted[next[cell]++] = ids[i];
    // Whether there is a second strip is a toss-up, so its entry is written without a branch.
    uint32_t below = (cell + columns) & (cells - 1), second = -(uint32_t)(strips > 1);
    sorted[spare ^ ((spare ^ next[below]) & second)] = ids[i] | CONTINUED;
    next[below] -= second;
    for (uint32_t row = 2; row < strips; row++)
      sorted[next[(cell + row * columns) & (cells - 1)]++] = ids[i] | CONTINUED;
  }
  return total;
}

static void gather_boxes(const World* world, Entries entries, uint32_t total) {
  Layout layout = world->layout;
  Vec origin = layout.origin;
  int32_t columns = 1 << layout.column_bits;
  for (uint32_t i = 0; i < PADDING; i++) entries.ids[total + i] = entries.ids[0];
  for (uint32_t first = 0; first < total + PADDING - 4; first += 4) {
    Rough box[4];
#pragma unroll
    for (uint32_t i = 0; i < 4; i++) {
      uint32_t id = entries.ids[first + i] & HT_ID_BITS;
      box[i] = ht_rough_at(world, id, world->position + id, origin);
    }
    Quad quad = ht_quad(box[0], box[1], box[2], box[3]);
    *(F32x4*)(entries.min_x + first) = quad.min_x;
    *(F32x4*)(entries.min_y + first) = quad.min_y;
    *(F32x4*)(entries.max_x + first) = quad.max_x;
    *(F32x4*)(entries.max_y + first) = quad.max_y;
    I32x4 left = cells_of(quad.min_x * layout.per_x), right = cells_of(quad.max_x * layout.per_x);
    *(I32x4*)(entries.last_cell + first) = (left & (columns - 1)) + (right - left);
  }
}

// Proposes entry `own` with those from `first` to before `end` that it meets, and returns the batch's new
// count.
HT_INLINE uint32_t scan(Candidates* candidates, uint32_t count, Entries entries, uint32_t own, uint32_t id,
                        uint32_t first, uint32_t end) {
  Quad box = {ht_splat(entries.min_x[own]), ht_splat(entries.min_y[own]), ht_splat(entries.max_x[own]),
              ht_splat(entries.max_y[own])};
  I32x4 own_id = ht_splat_int((int32_t)id), left = ht_splat_int((int32_t)(end - first));
  do {
#pragma unroll
    for (int half = 0; half < 2; half++, first += 4, left -= 4) {
      I32x4 ids = *(const I32x4*)(entries.ids + first);
      I32x4 meet = (box.min_x <= *(const F32x4*)(entries.max_x + first)) &
                   (*(const F32x4*)(entries.min_x + first) <= box.max_x) &
                   (box.min_y <= *(const F32x4*)(entries.max_y + first)) &
                   (*(const F32x4*)(entries.min_y + first) <= box.max_y);
      uint32_t lanes = ht_lanes(meet & (left > (I32x4){0, 1, 2, 3}) & ~(ids & own_id));
      *(I32x4*)(candidates->a + count) = own_id;
      *(I32x4*)(candidates->b + count) = ht_compress(ids, lanes);
      count += (uint32_t)__builtin_popcount(lanes);
    }
    if (count >= HT_BATCH) {
      candidates->count = count;
      ht_test_candidates(candidates);
      count = 0;
    }
  } while (first < end);
  return count;
}

__attribute__((noinline)) static uint32_t scan_rarely(Candidates* candidates, uint32_t count,
                                                      const Entries* entries, uint32_t own, uint32_t id,
                                                      uint32_t first, uint32_t end) {
  return scan(candidates, count, *entries, own, id, first, end);
}

static void sweep_strips(Candidates* candidates, const Entries* table, const uint32_t* starts) {
  Layout layout = candidates->world->layout;
  Entries entries = *table;
  uint32_t columns = 1U << layout.column_bits, count = candidates->count;
  for (const uint32_t* strip = starts; strip < starts + (columns << layout.row_bits); strip += columns) {
    for (uint32_t i = strip[0], end = strip[columns]; i < end && candidates->status == HT_OK; i++) {
      uint32_t last = (uint32_t)entries.last_cell[i];
      if (last >= columns) {
        count = scan_rarely(candidates, count, table, i, entries.ids[i], strip[0], strip[last - columns + 1]);
        last = columns - 1;
      }
      count = scan(candidates, count, entries, i, entries.ids[i], i + 1, strip[last + 1]);
    }
  }
  candidates->count = count;
}

// The scratch holds the keys, the cells' starts and the entries, in that order. Its count is what a growth
// keeps.
static bool make_room(World* world, size_t kept, size_t words) {
  world->scratch.count = (uint32_t)(kept * sizeof(uint32_t));
  bool made = words < INT32_MAX / 8 && ht_array_reserve(&world->scratch, words * sizeof(uint32_t), 1);
  world->scratch.count = 0;
  return made;
}

void ht_find_moving_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count) {
  if (count < 2) return;
  World* world = candidates->world;
  Layout* layout = &world->layout;
  if (layout->steps_left-- == 0 || count > 2 * layout->bodies || 2 * count < layout->bodies)
    *layout = plan(world, ids, count);
  bool few = count <= FEW_BODIES;
  uint32_t cells = few ? 0 : 1U << (layout->column_bits + layout->row_bits), head = count + cells + 2;
  uint64_t most = count;
  // Room for the usual number of entries comes at once, so that a new plan seldom allocates.
  bool room = make_room(world, 0, head + 6 * ((size_t)count + count / 8 + PADDING));
  for (int widenings = 0; room && !few; widenings++) {
    most = count_entries(world, ids, count, world->scratch.items, (uint32_t*)world->scratch.items + count);
    if (most <= 2 * (uint64_t)count || widenings == WIDENINGS) break;
    layout->per_x /= 2;
    layout->per_y /= 2;
    layout->steps_left /= 2;
  }
  size_t stride = (size_t)most + PADDING;
  if (!room || most > INT32_MAX / 64 || !make_room(world, head, head + 6 * stride)) {
    candidates->status = HT_OUT_OF_MEMORY;
    return;
  }
  uint32_t *keys = world->scratch.items, *starts = keys + count, *sorted = keys + head;
  float* sides = (float*)(sorted + 2 * stride);
  Entries entries = {
      sides, sides + stride, sides + 2 * stride, sides + 3 * stride, sorted, (int32_t*)(sorted + stride)};
  if (few) memcpy(sorted, ids, count * sizeof(uint32_t));
  uint32_t total = few ? count : sort_entries(layout, ids, count, keys, starts, sorted, (uint32_t)most);
  gather_boxes(world, entries, total);
  if (!few) sweep_strips(candidates, &entries, starts);
  for (uint32_t i = few ? 0 : starts[cells]; i < total && candidates->status == HT_OK; i++) {
    candidates->count = scan_rarely(candidates, candidates->count, &entries, i, sorted[i] | CONTINUED, 0, i);
  }
}
