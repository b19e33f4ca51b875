// The shortest way out for a point is to the nearest empty cell. This looks at rows ever farther above and
// below the point, for the first clear bit to each side, until the rows are farther away than the best so
// far.
#include "queries/cells/cell_contact.h"
#include "queries/cells/cell_layout.h"
#include "queries/convex/rounded_box.h"

bool ht_point_contact(const Posed* point, const Posed* cells, Touch* touch) {
  const CellLayout layout = ht_cell_layout(cells->shape);
  const Bitmap* bitmap = layout.bitmap;
  const Matrix* m = &cells->matrix;
  const double tolerance = ht_tolerance(point, cells), margin = HT_KERNEL_MARGIN * tolerance;
  const Vec size = layout.size * (Vec){ht_length(m->x_axis), ht_length(m->y_axis)}; // of a cell, in the world
  RoundedBox own;
  // Under a skew, the nearest point of a cell is not found one axis at a time.
  if (layout.tiled || !ht_as_rounded_box(point, &own) || ht_dot(m->x_axis, m->y_axis) != 0 ||
      !ht_both(size * HT_WIDEST_MARGIN > margin))
    return false;
  const Vec start = own.core.min + point->matrix.shift,
            at = (ht_untransform(m, start) - layout.origin) / layout.size;
  if (!(ht_box_gap(ht_rect_box(bitmap->solid), at) < 0)) return false;
  const int column = (int)at.x, row = (int)at.y;
  ShortestPush best = {.squared = INFINITY};
  Vec exit = at;
  for (int away = 0;; away++) {
    double reach = sqrt(best.squared) + margin;
    if ((away - 1) * size.y > reach) break;
    int columns = (int)ht_min(reach / size.x + 1, bitmap->width);
    int left = ht_max_int(column - columns, 0), right = ht_min_int(column + columns, bitmap->width - 1);
    for (int side = 0; side < 4; side++) {
      bool rightward = side & 1;
      int y = side & 2 ? row + away : row - away, x = column;
      if (y >= 0 && y < bitmap->height) {
        x = ht_first_in_row(bitmap, y, rightward ? column : left, rightward ? right : column, rightward,
                            false);
        // All is empty beyond the bitmap. Any other cell past the end of the range is too far to be kept.
        if (x < 0) x = rightward ? right + 1 : left - 1;
      }
      Vec nearest = ht_least(ht_most(at, (Vec){x, y}), (Vec){x, y} + 1);
      if (ht_keep_shorter(&best, ht_turn(m, (nearest - at) * layout.size), tolerance)) exit = nearest;
    }
  }
  if (best.squared <= margin * margin) return false;
  *touch = ht_touch_at(start + best.push, ht_push_surface(&best));
  I32x4 last = ht_whole(ht_floor(exit) - ht_choose(exit > at, (Vec)1, (Vec)0));
  if (layout.grid) touch->in_b.cell = (Cell){.column = last[0], .row = last[2]};
  HT_FAST_PATH("point contact");
  return true;
}
