// Sweep and prune along the strips.
#include "world/broad.h"

enum {
  FOLLOWERS = 6, // how many of the entries after it every entry is tested against, four entries at a time
  STATIC_COLUMNS = 8,
  STATIC_OUTSIDERS = 48,
  // Entering a static body costs about a quarter of one search of their tree.
  ENTRIES_PER_SEARCH = 4,
};

// These did best on evenly spread circles.
static const StripRules MOVING = {4, UINT32_MAX}, STATIC = {3, STATIC_COLUMNS};

HT_INLINE Quad quad_at(const Strips* s, uint32_t first) {
  return (Quad){*(const F32x4*)(s->min_x + first), *(const F32x4*)(s->min_y + first),
                *(const F32x4*)(s->max_x + first), *(const F32x4*)(s->max_y + first)};
}

HT_INLINE Rough box_at(const Strips* s, uint32_t i) {
  return (Rough){s->min_x[i], s->min_y[i], s->max_x[i], s->max_y[i]};
}

// Proposes a body with those of the entries from `first` to before `end` that it meets.
static void scan(Candidates* candidates, const Strips* strips, Rough own, uint32_t id, uint32_t first,
                 uint32_t end) {
  Quad box = ht_quad_splat(own);
  I32x4 own_id = ht_splat_int((int32_t)id), left = ht_splat_int((int32_t)(end - first)) - (I32x4){0, 1, 2, 3};
  while (first < end && candidates->status == HT_OK) {
    uint32_t count = candidates->count;
#pragma unroll
    for (int half = 0; half < 2; half++, first += 4, left -= 4) {
      I32x4 ids = *(const I32x4*)(strips->ids + first);
      Quad others = quad_at(strips, first);
      uint32_t lanes = ht_lanes(ht_quads_meet(&box, &others) & (left > 0) & ~(ids & own_id));
      *(I32x4*)(candidates->a + count) = own_id;
      *(I32x4*)(candidates->b + count) = ht_compress(ids, lanes);
      count += (uint32_t)__builtin_popcount(lanes);
    }
    candidates->count = count;
    if (count >= HT_BATCH) ht_test_candidates(candidates);
  }
}

// The same for a strip's entries from `first` on, up to those of the cell `more` columns after `cell`.
static void scan_cells(Candidates* candidates, const Strips* strips, Rough own, uint32_t id, uint32_t first,
                       uint32_t cell, uint32_t more) {
  uint32_t columns = 1U << strips->layout.column_bits, row = cell & ~(columns - 1), end = cell + more + 1;
  if (end > row + columns) {
    scan(candidates, strips, own, id, strips->starts[row], strips->starts[end - columns]);
    end = row + columns;
  }
  scan(candidates, strips, own, id, first, strips->starts[end]);
}

// An entry can meet only those after it up to the cell of its right edge, and most have few of them.
static void sweep(Candidates* candidates, const Strips* strips) {
  const Strips s = *strips;
  int32_t last_column = (1 << s.layout.column_bits) - 1;
  for (uint32_t first = 0; first < s.entries && candidates->status == HT_OK; first += 4) {
    Quad own = quad_at(&s, first);
    I32x4 ids = *(const I32x4*)(s.ids + first), cells = *(const I32x4*)(s.cells + first);
    I32x4 entered = cells != INT32_MAX, row_end = cells | last_column;
    I32x4 more = ht_cells_of(own.max_x * s.layout.per_x) - ht_cells_of(own.min_x * s.layout.per_x);
    I32x4 reach = ((cells & entered) + more) | ~entered, wraps = reach > row_end;
    I32x4 last = (reach & ~wraps) | (row_end & wraps);
    uint32_t count = candidates->count;
#pragma unroll
    for (uint32_t next = 1; next <= FOLLOWERS; next++) {
      Quad others = quad_at(&s, first + next);
      I32x4 other_ids = *(const I32x4*)(s.ids + first + next);
      I32x4 ruled_out = (*(const I32x4*)(s.cells + first + next) > last) | (ids & other_ids);
      uint32_t lanes = ht_lanes(ht_quads_meet(&own, &others) & ~ruled_out);
      *(I32x4*)(candidates->a + count) = ht_compress(ids, lanes);
      *(I32x4*)(candidates->b + count) = ht_compress(other_ids, lanes);
      count += (uint32_t)__builtin_popcount(lanes);
    }
    candidates->count = count;
    if (count >= HT_BATCH) ht_test_candidates(candidates);
    for (uint32_t lanes = ht_lanes(wraps | (*(const I32x4*)(s.cells + first + FOLLOWERS + 1) <= last)); lanes;
         lanes &= lanes - 1) {
      uint32_t lane = (uint32_t)__builtin_ctz(lanes), i = first + lane;
      scan_cells(candidates, strips, box_at(strips, i), strips->ids[i], i + FOLLOWERS + 1, strips->cells[i],
                 (uint32_t)more[lane]);
    }
  }
}

void ht_propose_moving_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count) {
  if (count < 2) return;
  World* world = candidates->world;
  Strips* strips = &world->moving_strips;
  if (!ht_strips_build(strips, &world->scratch, world, ids, count, MOVING)) {
    candidates->status = HT_OUT_OF_MEMORY;
    return;
  }
  sweep(candidates, strips);
  for (uint32_t i = strips->entries; i < strips->total; i++)
    scan(candidates, strips, box_at(strips, i), strips->ids[i] | HT_CONTINUED, 0, i);
}

// The table is made once the searches of the tree that it would have saved add up to its cost.
HT_COLD static bool has_static_table(Candidates* candidates, uint32_t searches) {
  World* world = candidates->world;
  const Group* group = world->groups + HT_STATIC_GROUP;
  Strips* strips = &world->static_strips;
  if (world->static_searches < group->count) {
    world->static_searches += searches * ENTRIES_PER_SEARCH;
    if (world->static_searches < group->count) return false;
    strips->layout.builds_left = 0;
    if (!ht_strips_build(strips, &world->static_storage, world, group->members, group->count, STATIC)) {

      candidates->status = HT_OUT_OF_MEMORY;
      return false;
    }
  }
  return strips->total - strips->entries <= STATIC_OUTSIDERS;
}

bool ht_propose_static_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count) {
  if (!has_static_table(candidates, count)) return false;
  const World* world = candidates->world;
  const Strips* strips = &world->static_strips;
  uint32_t columns = 1U << strips->layout.column_bits, rows = 1U << strips->layout.row_bits;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = ids[i];
    Rough own = ht_rough_from(world->position[id] - strips->layout.origin, world->extent[id]);
    I32x4 at = ht_cells_of(own * ht_cell_scale(&strips->layout));
    // A static body that reaches this one starts at most so many columns before it.
    uint32_t column = (uint32_t)at[0] - strips->layout.widest, more = (uint32_t)at[2] - column,
             more_rows = (uint32_t)(at[3] - at[1]);
    bool outsider = strips->entries == 0 || more >= columns / 2 || more_rows >= rows / 2;
    uint32_t rest = outsider ? 0 : strips->entries;
    if (rest < strips->total) scan(candidates, strips, own, id | HT_CONTINUED, rest, strips->total);
    for (uint32_t row = 0; !outsider && row <= more_rows; row++, id |= HT_CONTINUED) {
      uint32_t cell = (((uint32_t)at[1] + row) & (rows - 1)) * columns + (column & (columns - 1));
      scan_cells(candidates, strips, own, id, strips->starts[cell], cell, more);
    }
  }
  return true;
}
