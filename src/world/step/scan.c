// Sweep and prune along the strips, and lookups in them, eight entries at a time.
#include "world/step/scan.h"

// In units: covers the roundings of a probe's position and of its edges, and the tolerance.
static const double PROBE_MARGIN = 2;

// In units: a probe that reaches farther from its position might overflow 32 bits.
static const double FARTHEST_PROBE = 0x1p26;

typedef struct {
  U16x8 x0, y0, x1, y1;
} Octet;

HT_INLINE Octet octet_at(const Strips* strips, uint32_t first) {
  return (Octet){.x0 = *(const U16x8*)(strips->x0 + first),
                 .y0 = *(const U16x8*)(strips->y0 + first),
                 .x1 = *(const U16x8*)(strips->x1 + first),
                 .y1 = *(const U16x8*)(strips->y1 + first)};
}

// The lanes in which the boxes do not meet. Edges wrap round, so they are compared by the signs of their
// differences.
HT_INLINE uint32_t lanes_apart(const Octet* a, const Octet* b) {
  return ht_lanes8((I16x8)((b->x1 - a->x0) | (a->x1 - b->x0) | (b->y1 - a->y0) | (a->y1 - b->y0)));
}

// Each entry is compared with those after it, up to the cell of its right edge. Eight entries go together,
// and each round compares them with their next four.
void ht_sweep_strips(Candidates* candidates, const Strips* strips) {
  const Strips s = *strips;
  const uint16_t in_cell = (1 << HT_CELL_BITS) - 1;
  Proposal* out = candidates->batch + candidates->count;
  for (uint32_t first = 0; first < s.count; first += 8) {
    Octet own = octet_at(&s, first);
    U16x8 left = own.x0 & (uint16_t)~in_cell, span = (own.x1 | in_cell) - left;
    for (uint32_t next = first + 1;; next += 4) {
      uint32_t apart = 0;
#pragma unroll
      for (uint32_t i = 0; i < 4; i++) {
        Octet others = octet_at(&s, next + i);
        apart |= lanes_apart(&own, &others) << 8 * i;
      }
      for (uint32_t hits = ~apart; hits; hits &= hits - 1) {
        uint32_t bit = (uint32_t)__builtin_ctz(hits), lane = bit & 7, other = next + lane + (bit >> 3);
        *out = (Proposal){.a = s.ids[first + lane], .b = s.ids[other]};
        out += other < s.count;
      }
      if (out >= candidates->batch + HT_BATCH) {
        candidates->count = (uint32_t)(out - candidates->batch);
        ht_flush(candidates);
        if (candidates->status != HT_OK) return;
        out = candidates->batch;
      }
      U16x8 beyond = ht_excess(*(const U16x8*)(s.x0 + next + 4) - left, span);
      if (!ht_lanes8(beyond == 0) || next + 4 >= s.count) break;
    }
  }
  candidates->count = (uint32_t)(out - candidates->batch);
}

// Appends the bodies that are not yet marked, and have an entry in one strip that meets a box. It marks them.
HT_INLINE uint32_t* scan_strip(const Strips* s, uint32_t* flags, uint32_t* met, uint32_t x0, uint32_t y0,
                               uint32_t width, uint32_t y1) {
  x0 += (y0 >> HT_STRIP_BITS) * s->stride;
  // A wide box goes in parts, as does one that passes the end of the circular array.
  for (;;) {
    uint32_t address = x0 & (s->length - 1);
    uint32_t part =
        (uint32_t)ht_min_int(ht_min_int((int)width, HT_LARGEST_SPAN), (int)(s->length - 1 - address));
    Octet own = {.x0 = (U16x8){0} + (uint16_t)x0,
                 .y0 = (U16x8){0} + (uint16_t)y0,
                 .x1 = (U16x8){0} + (uint16_t)(x0 + part),
                 .y1 = (U16x8){0} + (uint16_t)y1};
    uint32_t first = s->starts[ht_max_int((int)address - HT_WIDEST_ENTRY, 0) >> HT_CELL_BITS],
             end = s->starts[((address + part) >> HT_CELL_BITS) + 1];
    do {
      Octet low = octet_at(s, first), high = octet_at(s, first + 8);
      uint32_t hits = 0xffff ^ lanes_apart(&own, &low) ^ lanes_apart(&own, &high) << 8;
      for (; hits; hits &= hits - 1) {
        uint32_t id = s->ids[first + (uint32_t)__builtin_ctz(hits)] & HT_ID_BITS;
        *met = id;
        met += !(flags[id] & HT_MARKED);
        flags[id] |= HT_MARKED;
      }
      first += 16;
    } while (first < end);
    if (part == width) return met;
    x0 += part + 1;
    width -= part + 1;
  }
}

bool ht_look_up(Candidates* candidates, const Strips* strips, uint32_t id, Bounds extent, Vec path,
                double budget) {
  const Strips s = *strips;
  // All in units, from the body's position.
  Box box = ht_bounds_box(extent);
  box = ht_box_grow((Box){.min = box.min * s.scale, .max = box.max * s.scale}, PROBE_MARGIN);
  path *= s.scale;
  Box swept = ht_box_sweep(box, path);
  double strip_count = (swept.max.y - swept.min.y) * (1.0 / HT_STRIP_HEIGHT) + 1;
  double cells = (strip_count * (box.max.x - box.min.x) + fabs(path.x)) * (1.0 / (1 << HT_CELL_BITS));
  if (strip_count + cells * (1.0 / 16) > budget || ht_larger(ht_most(-swept.min, swept.max)) > FARTHEST_PROBE)
    return false;

  uint32_t *flags = candidates->world->flags, *met = s.spare;
  I32x4 origin = ht_in_units(candidates->world->position[id], s.scale);
  I32x4 low = ht_whole(swept.min), high = ht_whole(swept.max);
  bool slanted = strip_count > 1.5 && fabs(path.x) > HT_WIDEST_ENTRY && fabs(path.y) > 1;
  double time_per_unit = slanted ? 1 / path.y : 0;
  for (int top = low[2], left = low[0], right = high[0]; top <= high[2];) {
    uint32_t y0 = (uint32_t)origin[2] + (uint32_t)top;
    int bottom = ht_min_int(top + (int)(~y0 & (HT_STRIP_HEIGHT - 1)), high[2]);
    if (slanted) {
      // Only the part of the path on which the box is in this strip.
      Vec times = (Vec){top - 1 - box.max.y, bottom + 1 - box.min.y} * time_per_unit;
      Vec moved = ht_least(ht_most(times, (Vec){0, 0}), (Vec){1, 1}) * path.x;
      I32x4 sides = ht_whole((Vec){box.min.x + ht_smaller(moved), box.max.x + ht_larger(moved)});
      left = sides[0], right = sides[2];
    }
    met = scan_strip(&s, flags, met, (uint32_t)origin[0] + (uint32_t)left, y0, (uint32_t)(right - left),
                     y0 + (uint32_t)(bottom - top));
    top = bottom + 1;
  }
  HT_FAST_PATH("strip lookup");
  for (const uint32_t* other = s.spare; other < met; other++) {
    flags[*other] &= ~HT_MARKED;
    ht_propose(candidates, id, *other);
  }
  return true;
}
