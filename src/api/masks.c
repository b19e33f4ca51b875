// The public calls on masks.
#include "api/convert.h"
#include "pixels/averages.h"
#include "pixels/outline.h"
#include "pixels/parts.h"
#include "pixels/stamp.h"

static Mask* as_mask(const HtShape* shape) {
  HT_ASSERT(shape->kind == HT_MASK);
  return (Mask*)shape;
}

static Rect read_region(const HtRegion* region) {
  return (Rect){
      .x0 = region->x, .y0 = region->y, .x1 = region->x + region->width, .y1 = region->y + region->height};
}

HtStatus hittest_mask(int width, int height, const HtVec* corner, HtShape** made) {
  return ht_hand_over(ht_mask(width, height, ht_read_vec(corner), (Rect){.x1 = width, .y1 = height}), made);
}

HtStatus hittest_mask_clone(const HtShape* mask, const HtVec* corner, HtShape** made) {
  Mask moved = *as_mask(mask);
  moved.container.extent.min = ht_read_vec(corner);
  return ht_hand_over(ht_mask_clone(&moved), made);
}

void hittest_mask_info(const HtShape* mask, HtMaskInfo* info) {
  const Mask* own = as_mask(mask);
  *info = (HtMaskInfo){.width = own->width, .height = own->height, .threshold = own->threshold};
  ht_write_vec(&info->corner, own->container.extent.min);
}

void hittest_mask_set_threshold(HtShape* mask, uint8_t threshold) { as_mask(mask)->threshold = threshold; }

HtStatus hittest_mask_begin_packing(HtShape* mask, const HtRegion* region) {
  return ht_mask_begin_change(as_mask(mask), read_region(region)) ? HT_OK : HT_OUT_OF_MEMORY;
}

void hittest_mask_pack(HtShape* mask, const HtRegion* to, const HtPixels* pixels) {
  ht_pack(&as_mask(mask)->bitmap, read_region(to),
          &(Pixels){.bytes = pixels->bytes,
                    .stride = pixels->stride,
                    .rgba = pixels->rgba,
                    .threshold = pixels->threshold});
}

void hittest_mask_end_packing(HtShape* mask, const HtRegion* region) {
  ht_mask_end_change(as_mask(mask), read_region(region));
}

void hittest_mask_unpack(const HtShape* mask, const HtRegion* from, uint32_t* pixels) {
  const Mask* own = as_mask(mask);
  Rect rect = ht_rect_shift(read_region(from), -own->left, -own->top);
  for (int y = rect.y0; y < rect.y1; y++) {
    uint64_t bits = 0;
    for (int i = 0; i < rect.x1 - rect.x0; i++, bits >>= 1) {
      if (i % 64 == 0) bits = ht_bitmap_read(&own->bitmap, rect.x0 + i, y);
      *pixels++ = -(uint32_t)(bits & 1);
    }
  }
}

uint32_t hittest_mask_count(const HtShape* mask) { return as_mask(mask)->bitmap.count; }
double hittest_mask_revision(const HtShape* mask) { return as_mask(mask)->history.revision; }
bool hittest_mask_get(const HtShape* mask, int x, int y) { return ht_mask_get(as_mask(mask), x, y); }

int hittest_mask_set(HtShape* mask, int x, int y, bool solid) {
  Mask* own = as_mask(mask);
  if (x < 0 || y < 0 || x >= own->width || y >= own->height) return HT_BAD_ARGUMENT;
  if (ht_mask_get(own, x, y) == solid) return 0;
  Rect pixel = {.x0 = x, .y0 = y, .x1 = x + 1, .y1 = y + 1};
  if (!ht_mask_begin_change(own, pixel)) return HT_OUT_OF_MEMORY;
  ht_bitmap_write(&own->bitmap, x, y, solid, 1);
  ht_mask_end_change(own, pixel);
  return 1;
}

static Status write_change(HtChange* out, bool done, const Change* change) {
  if (!done) return HT_OUT_OF_MEMORY;
  Box box = ht_rect_box(change->bounds);
  ht_write_rect(&out->bounds, box.min, box.max - box.min);
  out->count = change->count;
  return HT_OK;
}

HtStatus hittest_mask_paint(HtShape* mask, const HtShape* shape, const HtPose* pose, bool solid,
                            HtChange* change) {
  Posed posed;
  ht_read_posed(&posed, shape, pose);
  Change painted;
  return write_change(change, ht_mask_paint(as_mask(mask), &posed, solid, &painted), &painted);
}

HtStatus hittest_mask_overlap(const HtShape* mask, const HtPose* pose, const HtShape* other,
                              const HtPose* other_pose, HtChange* change) {
  Posed a = {.shape = mask, .matrix = ht_read_pose(pose)}, b;
  ht_read_posed(&b, other, other_pose);
  Change covered;
  return write_change(change, ht_mask_covered(&a, &b, &covered), &covered);
}

void hittest_mask_normal(const HtShape* mask, const HtPose* pose, const HtVec* point, double radius,
                         HtVec* normal) {
  Posed posed = {.shape = mask, .matrix = ht_read_pose(pose)};
  ht_write_vec(normal, ht_mask_normal(&posed, ht_read_vec(point), radius));
}

void hittest_mask_centroid(const HtShape* mask, HtVec* centroid) {
  ht_write_vec(centroid, ht_mask_centroid(as_mask(mask)));
}

int hittest_mask_parts(const HtShape* mask, HtShape*** parts) {
  Array list = {0};
  int length = ht_list_length(&list, ht_mask_parts(as_mask(mask), &list));
  *parts = list.items;
  return length;
}

int hittest_mask_outline(const HtShape* mask, double tolerance, HtCorner** corners) {
  Array list = {0};
  int length = ht_list_length(&list, ht_mask_outline(as_mask(mask), tolerance, &list));
  *corners = list.items;
  return length;
}
