// Exports for masks.
#include "exports/exports.h"
#include "pixels/averages.h"
#include "pixels/outline.h"
#include "pixels/parts.h"
#include "pixels/stamp.h"

HT_EXPORT(mask) int ht_export_mask(const double* in) {
  int width = (int)in[0], height = (int)in[1];
  return ht_write_address(ht_mask(width, height, ht_read_vec(in + 2), (Rect){0, 0, width, height}));
}

HT_EXPORT(mask_clone) int ht_export_mask_clone(const Mask* mask) {
  return ht_write_address(ht_mask_clone(mask));
}
HT_EXPORT(mask_begin_edit) int ht_export_mask_begin_edit(Mask* mask) {
  return ht_mask_begin_edit(mask) ? 0 : -HT_OUT_OF_MEMORY;
}

// From the window, to a place inside the mask. Comes between mask_begin_edit and mask_refresh.
HT_EXPORT(mask_pack)
void ht_export_mask_pack(Mask* mask, int x, int y, int width, int rows, int stride, int rgba, int threshold) {
  ht_pack(&mask->bitmap, (Rect){x, y, x + width, y + rows},
          &(Pixels){ht_export_window(), stride, rgba != 0, (uint8_t)threshold});
}

HT_EXPORT(mask_refresh) void ht_export_mask_refresh(Mask* mask, int x, int y, int width, int height) {
  ht_bitmap_refresh(&mask->bitmap, (Rect){x, y, x + width, y + height});
}

// As RGBA, into the window.
HT_EXPORT(mask_unpack) void ht_export_mask_unpack(const Mask* mask, int x, int y, int width, int rows) {
  uint32_t* pixel = ht_export_window();
  for (int row = y; row < y + rows; row++) {
    uint64_t bits = 0;
    for (int i = 0; i < width; i++, bits >>= 1) {
      if (i % 64 == 0) bits = ht_bitmap_read(&mask->bitmap, x + i - mask->left, row - mask->top);
      *pixel++ = -(uint32_t)(bits & 1);
    }
  }
}

HT_EXPORT(mask_count) uint32_t ht_export_mask_count(const Mask* mask) { return mask->bitmap.count; }
HT_EXPORT(mask_get) int ht_export_mask_get(const Mask* mask, int x, int y) { return ht_mask_get(mask, x, y); }

HT_EXPORT(mask_set) int ht_export_mask_set(Mask* mask, int x, int y, int solid) {
  if (x < 0 || y < 0 || x >= mask->width || y >= mask->height) return -HT_BAD_ARGUMENT;
  if (ht_mask_get(mask, x, y) == (solid != 0)) return 0;
  if (!ht_mask_begin_edit(mask)) return -HT_OUT_OF_MEMORY;
  ht_bitmap_write(&mask->bitmap, x, y, solid != 0, 1);
  ht_bitmap_refresh(&mask->bitmap, (Rect){x, y, x + 1, y + 1});
  return 0;
}

// Returns the count, and leaves the bounds in the results.
static int write_change(bool done, const Change* change) {
  if (!done) return -HT_OUT_OF_MEMORY;
  Box box = ht_rect_box(change->bounds);
  ht_write_vec(ht_results, box.min);
  ht_write_vec(ht_results + 2, box.max - box.min);
  return (int)change->count;
}

HT_EXPORT(mask_paint) int ht_export_mask_paint(Mask* mask, const Shape* shape, const double* in, int solid) {
  Posed posed;
  if (!ht_read_posed(&posed, shape, in, 0)) return -HT_NOT_UNIFORM;
  Change change;
  return write_change(ht_mask_paint(mask, &posed, solid != 0, &change), &change);
}

HT_EXPORT(mask_overlap) int ht_export_mask_overlap(const Shape* mask, const Shape* other, const double* in) {
  Posed a, b;
  if (!ht_read_posed(&a, mask, in, 0) || !ht_read_posed(&b, other, in, 1)) return -HT_NOT_UNIFORM;
  Change change;
  return write_change(ht_mask_covered(&a, &b, &change), &change);
}

HT_EXPORT(mask_normal) void ht_export_mask_normal(const Shape* mask, const double* in) {
  ht_write_vec(ht_results, ht_mask_normal(&(Posed){mask, ht_read_pose(in), NULL},
                                          ht_read_vec(in + HT_POSE_SIZE), in[HT_POSE_SIZE + 2]));
}

HT_EXPORT(mask_centroid) void ht_export_mask_centroid(const Mask* mask) {
  ht_write_vec(ht_results, ht_mask_centroid(mask));
}

// Lists the addresses of new masks.
HT_EXPORT(mask_parts) int ht_export_mask_parts(const Mask* mask) {
  Array parts = {0};
  return ht_write_list(&parts, ht_mask_parts(mask, &parts));
}

// Lists Corner items.
HT_EXPORT(mask_outline) int ht_export_mask_outline(const Mask* mask, const double* in) {
  Array corners = {0};
  return ht_write_list(&corners, ht_mask_outline(mask, in[0], &corners));
}
