// The conversions that are too long to inline.
#include "api/convert.h"

#include "queries/contact.h"

void ht_read_posed(Posed* posed, const Shape* shape, const HtPose* pose) {
  posed->matrix = ht_read_pose(pose);
  posed->filter = NULL;
  posed->shape = pose->type == HT_POSITION ? shape : ht_shape_under(shape, &posed->matrix);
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

int ht_write_sweep(HtHit* out, const Posed* a, Vec move_a, const Posed* b, Vec move_b, bool touching) {
  Hit hit = ht_first_hit(a, move_a - move_b, b, touching);
  if (!ht_is_hit(&hit)) return 0;
  ht_complete_hit(&hit, a, b);
  // The sweep held b still.
  hit.touch.point = ht_along(hit.touch.point, move_b, hit.time);
  ht_write_hit(out, &hit.touch, hit.time, 0);
  return 1;
}

int ht_list_length(Array* list, Status status) {
  if (status == HT_OK) return (int)list->count;
  ht_array_free(list);
  return status;
}
