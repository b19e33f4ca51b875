// The conversions that are too long to inline.
#include "api/convert.h"

#include "queries/contact.h"

void ht_read_posed(Posed* posed, const Shape* shape, const HtPose* pose) {
  posed->matrix = ht_read_pose(pose);
  posed->filter = NULL;
  posed->shape = pose->type == HT_POSITION ? shape : ht_shape_under(shape, &posed->matrix);
}

void ht_write_touch(HtTouch* out, const Touch* touch) {
  Cell cell = touch->in_b.cell.column >= 0 ? touch->in_b.cell : touch->in_a.cell;
  ht_write_vec(&out->point, touch->point);
  ht_write_vec(&out->normal, touch->surface.normal);
  out->cell = (HtCell){.column = cell.column, .row = cell.row};
  out->part = touch->in_b.part >= 0 ? touch->in_b.part : touch->in_a.part;
}

void ht_write_hit(HtHit* out, const Touch* touch, double time, uint32_t body) {
  out->time = time + 0.0;
  ht_write_touch(&out->touch, touch);
  out->body = body;
}

int ht_write_contact(HtContact* out, const Posed* a, const Posed* b, bool touching) {
  Touch touch;
  if (!ht_find_contact(a, b, touching, &touch)) return 0;
  out->depth = 0.0 - touch.surface.distance;
  ht_write_touch(&out->touch, &touch);
  return 1;
}

int ht_list_length(Array* list, Status status) {
  if (status == HT_OK) return (int)list->count;
  ht_array_free(list);
  return status;
}
