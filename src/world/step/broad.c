// Sweep and prune along the strips, eight entries at a time.
#include "world/step/broad.h"

#include <string.h>

enum {
  FEW_BODIES = 16, // up to here, all against all is faster
  STATIC_COLUMNS = 8,
  STATIC_OUTSIDERS = 32,
  // Entering a static body costs about a quarter of one search of their tree.
  ENTRIES_PER_SEARCH = 4,
};

// The strip heights are estimates, not tuned values.
static const StripRules MOVING = {5, UINT16_MAX}, STATIC = {4, STATIC_COLUMNS};

typedef struct {
  U16x8 x0, y0, x1, y1;
} Octet;

HT_INLINE Octet octet_at(const Strips* s, uint32_t first) {
  return (Octet){*(const U16x8*)(s->x0 + first), *(const U16x8*)(s->y0 + first),
                 *(const U16x8*)(s->x1 + first), *(const U16x8*)(s->y1 + first)};
}

HT_INLINE uint32_t octets_meet(const Octet* a, const Octet* b) {
  return ht_lanes8((ht_excess(a->x0, b->x1) | ht_excess(b->x0, a->x1) | ht_excess(a->y0, b->y1) |
                    ht_excess(b->y0, a->y1)) == 0);
}

// Of the eight entries from `first`, those before `end`.
HT_INLINE uint32_t lanes_before(uint32_t first, uint32_t end) {
  return end - first >= 8 ? 0xff : (1U << (end - first)) - 1;
}

// An entry can meet only those after it up to the cell of its right edge.
static void sweep(Candidates* candidates, const Strips* strips) {
  const Strips s = *strips;
  uint16_t column = (uint16_t)(UINT16_MAX >> s.layout.column_bits),
           row = (uint16_t)(UINT16_MAX >> s.layout.row_bits);
  for (uint32_t first = 0; first < s.count && candidates->status == HT_OK; first += 8) {
    Octet own = octet_at(&s, first);
    U16x8 reach = own.x1 | column, strip = own.y0 | row;
    for (uint32_t next = first + 1;; next += 4) {
      uint32_t hits = 0;
#pragma unroll
      for (uint32_t i = 0; i < 4; i++) {
        Octet others = octet_at(&s, next + i);
        hits |= octets_meet(&own, &others) << 8 * i;
      }
      Proposal* out = candidates->batch + candidates->count;
      for (; hits; hits &= hits - 1) {
        uint32_t bit = (uint32_t)__builtin_ctz(hits), lane = bit & 7, other = next + lane + (bit >> 3);
        *out = (Proposal){s.ids[first + lane], s.ids[other]};
        out += other < s.count;
      }
      candidates->count = (uint32_t)(out - candidates->batch);
      if (candidates->count >= HT_BATCH) ht_test_candidates(candidates);
      U16x8 beyond = ht_excess(*(const U16x8*)(s.x0 + next + 4), reach) |
                     ((*(const U16x8*)(s.y0 + next + 4) | row) ^ strip);
      if (!ht_lanes8(beyond == 0) || next + 4 >= s.count || candidates->status != HT_OK) break;
    }
  }
}

// Passes over marked bodies.
static void test_against(Candidates* candidates, uint32_t id, const uint32_t* others, uint32_t count) {
  const World* world = candidates->world;
  Bounds own = ht_body_bounds(world, id);
  for (uint32_t i = 0; i < count && candidates->status == HT_OK; i++) {
    uint32_t other = others[i];
    if (ht_bounds_meet(own, ht_body_bounds(world, other)) && !(world->flags[other] & HT_MARKED))
      ht_propose(candidates, id, other);
  }
}

void ht_propose_moving_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count) {
  World* world = candidates->world;
  Strips* strips = &world->broad.moving_strips;
  const uint32_t* outsiders = ids;
  uint32_t outsider_count = count;
  if (count > FEW_BODIES) {
    if (!ht_strips_build(strips, &world->scratch, world, ids, count, MOVING)) {
      candidates->status = HT_OUT_OF_MEMORY;
      return;
    }
    sweep(candidates, strips);
    outsiders = strips->outsiders;
    outsider_count = strips->outsider_count;
  }
  for (uint32_t i = 0; i < outsider_count; i++) {
    world->flags[outsiders[i]] |= HT_MARKED;
    test_against(candidates, outsiders[i], ids, count);
  }
  for (uint32_t i = 0; i < outsider_count; i++) world->flags[outsiders[i]] &= ~HT_MARKED;
}

// The table is made once the searches of the tree that it would have saved add up to its cost.
static bool has_static_table(Candidates* candidates, uint32_t searches) {
  World* world = candidates->world;
  const Group* group = world->groups + HT_STATIC_GROUP;
  Strips* strips = &world->broad.static_strips;
  if (group->count <= STATIC_OUTSIDERS) return false;
  if (world->broad.static_searches < group->count) {
    world->broad.static_searches += searches * ENTRIES_PER_SEARCH;
    if (world->broad.static_searches < group->count) return false;
    strips->layout.builds_left = 0;
    if (!ht_strips_build(strips, &world->broad.static_storage, world, group->members, group->count, STATIC)) {
      world->broad.static_searches = 0;
      candidates->status = HT_OUT_OF_MEMORY;
      return false;
    }
    world->broad.static_width = 0;
    for (uint32_t i = 0; i < strips->count; i++)
      world->broad.static_width = ht_max_int(world->broad.static_width, strips->x1[i] - strips->x0[i]);
  }
  return strips->outsider_count <= STATIC_OUTSIDERS;
}

static void look_up(Candidates* candidates, const Strips* strips, const Cuts* cuts, int width) {
  const Strips s = *strips;
  int shift = 16 - s.layout.column_bits;
  for (const Entry* entry = cuts->entries; entry < cuts->entries + cuts->count; entry++) {
    // A static body that reaches this one starts at most its own width before it.
    const uint32_t* row = s.starts + (entry->y0 >> (16 - s.layout.row_bits) << s.layout.column_bits);
    uint32_t first = row[ht_max_int(entry->x0 - width, 0) >> shift], end = row[(entry->x1 >> shift) + 1];
    Octet own = {(U16x8){0} + entry->x0, (U16x8){0} + entry->y0, (U16x8){0} + entry->x1,
                 (U16x8){0} + entry->y1};
    for (; first < end; first += 8) {
      Octet others = octet_at(&s, first);
      for (uint32_t hits = octets_meet(&own, &others) & lanes_before(first, end); hits; hits &= hits - 1) {
        ht_propose(candidates, entry->id, s.ids[first + (uint32_t)__builtin_ctz(hits)]);
      }
    }
  }
}

uint32_t ht_propose_static_pairs(Candidates* candidates, const uint32_t* ids, uint32_t count,
                                 uint32_t* left) {
  World* world = candidates->world;
  const Strips* strips = &world->broad.static_strips;
  if (has_static_table(candidates, count)) {
    Cuts cuts;
    if (!ht_strips_cut(&cuts, &world->scratch, &strips->layout, world, ids, count)) {
      candidates->status = HT_OUT_OF_MEMORY;
      return 0;
    }
    look_up(candidates, strips, &cuts, world->broad.static_width);
    for (uint32_t i = 0; i < cuts.outsider_count; i++) world->flags[cuts.outsiders[i]] |= HT_MARKED;
    for (uint32_t i = 0; i < strips->outsider_count; i++)
      test_against(candidates, strips->outsiders[i], ids, count);
    for (uint32_t i = 0; i < cuts.outsider_count; i++) world->flags[cuts.outsiders[i]] &= ~HT_MARKED;
    ids = cuts.outsiders;
    count = cuts.outsider_count;
  }
  memmove(left, ids, count * sizeof(uint32_t));
  return count;
}
