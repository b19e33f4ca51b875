// Strides along a ray: farther each time that the rectangle round a stride is empty, less far when it is not.
#include "queries/ray_scan.h"

// In pixels.
static const double FIRST_STRIDE = 16, SHORTEST_STRIDE = 4;

bool ht_scan_begin(RayScan* scan, const Pair* pair, const Path* path, double limit) {
  const Posed* posed = &pair->b.posed;
  if (pair->a.posed.shape != HT_POINT || posed->shape->kind != HT_MASK || ht_box_is_empty(pair->b.box))
    return false;
  const Mask* mask = (const Mask*)posed->shape;
  Vec from = ht_unturn(&posed->matrix, pair->a.box.min + path->from) - mask->origin;
  *scan = (RayScan){&mask->bitmap, from, ht_unturn(&posed->matrix, path->move), 0, limit};
  return limit > 0 && HT_PROBE_ALONG * pair->tolerance * ht_inverse_stretch(&posed->matrix) < HT_RAY_MARGIN;
}

bool ht_scan_next(RayScan* scan, double* start, double* end) {
  double pixel = 1 / ht_magnitude(scan->move), stride = FIRST_STRIDE * pixel, growth = 2;
  for (double time = scan->time; time < scan->limit;) {
    double next = ht_min(time + stride, scan->limit);
    Vec a = scan->from + scan->move * time, b = scan->from + scan->move * next;
    Rect rect = ht_rect_under((Box){ht_least(a, b) - HT_RAY_MARGIN, ht_most(a, b) + HT_RAY_MARGIN},
                              scan->bitmap->solid);
    if (ht_bitmap_tighten(scan->bitmap, &rect) == HT_EMPTY) {
      time = next;
      stride *= growth;
      growth = 2;
    } else if (stride > SHORTEST_STRIDE * pixel * 1.5) {
      stride /= 2;
      growth = 1;
    } else {
      *start = time;
      *end = scan->time = ht_min(next + stride, scan->limit);
      return true;
    }
  }
  return false;
}
