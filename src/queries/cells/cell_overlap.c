// Reads the bits under a figure, a row of cells at a time.
#include "queries/cells/cell_overlap.h"

#include "queries/cells/cell_layout.h"
#include "queries/convex/rounded_box.h"

// Beyond this many words of bits, the search's occupancy pyramid is quicker.
enum { MOST_WORDS = 256 };

// The cells that hold any part of a box, whose units are cells, within the bitmap's solid bounds.
static inline Rect cells_under(const Bitmap* bitmap, Box box) {
  const Vec most = (Vec)(double)INT32_MAX / 2;
  I32x4 low = ht_whole(ht_floor(ht_least(ht_most(box.min, -most), most)));
  I32x4 high = ht_whole(ht_floor(ht_least(ht_most(box.max, -most), most)));
  return ht_rect_clip((Rect){.x0 = low[0], .y0 = low[2], .x1 = high[0] + 1, .y1 = high[2] + 1},
                      bitmap->solid);
}

Verdict ht_point_in_cells(const Posed* cells, Vec point, double tolerance) {
  const CellLayout layout = ht_cell_layout(cells->shape);
  const Matrix* m = &cells->matrix;
  Vec at = (ht_untransform(m, point) - layout.origin) / layout.size;
  Vec margin = HT_KERNEL_MARGIN * tolerance * ht_inverse_stretch(m) / layout.size;
  if (ht_overhangs(&layout) || !ht_both(margin < HT_WIDEST_MARGIN)) return HT_UNDECIDED;
  // A point on a line between cells needs those on both sides to agree.
  Rect near = cells_under(layout.bitmap, (Box){at - margin, at + margin});
  Vec across = ht_floor(at + margin) - ht_floor(at - margin) + 1;
  int solid = 0;
  for (int y = near.y0; y < near.y1; y++) {
    for (int x = near.x0; x < near.x1; x++) {
      Verdict verdict = ht_verdict(ht_strip(layout.bitmap, x >> 6)[y] >> (x & 63) & 1);
      if (layout.tiled && verdict == HT_HIT)
        verdict = ht_cell_verdict(layout.grid, cells->filter, (Cell){x, y});
      if (verdict == HT_UNDECIDED) return verdict;
      solid += verdict == HT_HIT;
    }
  }
  if (solid > 0 && solid < across.x * across.y) return HT_UNDECIDED;
  HT_FAST_PATH("point in cells");
  return ht_verdict(solid > 0);
}

// The figure is shrunk by the tolerance, or grown by it if touching counts. Any solid cell under it then
// hits.
Verdict ht_cell_overlap(const Posed* figure, const Posed* cells, bool touching) {
  const Matrix* m = &cells->matrix;
  const CellLayout layout = ht_cell_layout(cells->shape);
  RoundedBox own;
  if (!ht_as_rounded_box(figure, &own)) return HT_UNDECIDED;
  const double tolerance = ht_tolerance(figure, cells), margin = HT_KERNEL_MARGIN * tolerance;
  if (figure->shape->traits & HT_THIN)
    return ht_point_in_cells(cells, own.core.min + figure->matrix.shift, tolerance);
  const Vec scale = {m->a, m->d}, size = layout.size * scale, per_cell = 1 / size;
  if (!ht_both(((Vec){m->b, m->c} == 0) & (size * HT_WIDEST_MARGIN > margin) &
               (own.core.max - own.core.min + own.radius > margin)) ||
      ht_overhangs(&layout))
    return HT_UNDECIDED;
  const Box core = ht_box_shift(own.core, figure->matrix.shift - m->shift - layout.origin * scale);
  const double radius = own.radius + (touching ? tolerance : -tolerance);
  const Rect under =
      cells_under(layout.bitmap, (Box){(core.min - radius) * per_cell, (core.max + radius) * per_cell});
  if (!ht_rect_is_empty(under) && (under.y1 - under.y0) * (((under.x1 - under.x0) >> 6) + 1) > MOST_WORDS)
    return HT_UNDECIDED;
  HT_FAST_PATH("cells under a figure");
  Verdict verdict = HT_MISS;
  for (int y = under.y0; y < under.y1; y++) {
    int x0 = under.x0, x1 = under.x1 - 1;
    if (own.radius > 0) {
      // A circle covers only its widest chord within the row.
      double off = ht_max(ht_max(y * size.y - core.min.y, core.min.y - (y + 1) * size.y), 0);
      Vec chord = core.min.xx + (Vec){-1, 1} * sqrt(ht_max((radius - off) * (radius + off), 0));
      I32x4 ends = ht_whole(ht_floor(ht_least(ht_most(chord * per_cell.x, (Vec)-1), (Vec)(x1 + 1.0))));
      x0 = ht_max_int(x0, ends[0]), x1 = ht_min_int(x1, ends[2]);
    }
    for (int x; (x = ht_first_in_row(layout.bitmap, y, x0, x1, true, true)) >= 0; x0 = x + 1) {
      Verdict of_cell = layout.tiled ? ht_cell_verdict(layout.grid, cells->filter, (Cell){x, y}) : HT_HIT;
      if (of_cell == HT_HIT) return HT_HIT;
      if (of_cell == HT_UNDECIDED) verdict = HT_UNDECIDED;
    }
  }
  return verdict;
}
