// The centroid and the smoothed normal.
#include "pixels/averages.h"

#include "queries/contact.h"

Vec ht_mask_centroid(const Mask* mask) {
  const Bitmap* bitmap = &mask->bitmap;
  Vec sum = {0, 0};
  for (int y = bitmap->solid.y0; y < bitmap->solid.y1; y++) {
    for (int x0 = ht_bitmap_find(bitmap, 0, y, true); x0 < bitmap->width;) {
      int x1 = ht_bitmap_find(bitmap, x0, y, false);
      sum = ht_along(sum, (Vec){(x0 + x1) / 2.0, y + 0.5}, x1 - x0);
      x0 = ht_bitmap_find(bitmap, x1, y, true);
    }
  }
  return mask->origin + (Vec){sum.x / bitmap->count, sum.y / bitmap->count};
}

static Vec exact_normal(const Posed* mask, Vec point) {
  Posed probe = {.shape = HT_POINT, .matrix = ht_translation(point)};
  Gap gap = ht_distance(&probe, mask);
  if (gap.distance == INFINITY) return (Vec){0, -1};
  return gap.distance > 0 ? ht_unit(gap.on_a - gap.on_b) : ht_contact(&probe, mask).surface.normal;
}

Vec ht_mask_normal(const Posed* mask, Vec point, double radius) {
  if (ht_is_collapsed(&mask->matrix)) return (Vec){0, -1};
  const Mask* own = (const Mask*)mask->shape;
  Vec centre = ht_untransform(&mask->matrix, point) - own->origin, sum = {0, 0};
  Rect near = ht_rect_under(ht_box_grow((Box){centre, centre}, radius), own->bitmap.solid);
  double total = 0;
  for (int y = near.y0; y < near.y1; y++) {
    for (int x = near.x0; x < near.x1; x++) {
      Vec away = centre - (Vec){x + 0.5, y + 0.5};
      // The biweight kernel falls smoothly to zero at the radius, so the normal does not jump as the point
      // moves.
      double fade = radius * radius - ht_dot(away, away);
      if (fade <= 0 || !ht_bitmap_get(&own->bitmap, x, y)) continue;
      sum = ht_along(sum, away, fade * fade);
      total += fade * fade;
    }
  }
  if (ht_length(sum) <= HT_LEAST_OFFSET * total) return exact_normal(mask, point);
  return ht_transform_normal(&mask->matrix, ht_unit(sum));
}
