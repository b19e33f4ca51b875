// Converts between the public header's plain structs and the core's vector types.
#pragma once

#include "base/memory.h"
#include "hittest.h"
#include "queries/sweep.h"

// The caller has only just stored x and y one by one, and loading them as one vector would stall on that.
HT_INLINE Vec ht_read_vec(const HtVec* given) {
  const volatile HtVec* v = given;
  return (Vec){v->x, v->y};
}

// Adding zero turns -0 into 0.
HT_INLINE void ht_write_vec(HtVec* out, Vec v) { *(Vec*)out = v + 0.0; }

static inline void ht_write_rect(HtRect* out, Vec corner, Vec size) {
  *out = (HtRect){.x = corner.x + 0.0, .y = corner.y + 0.0, .width = size.x + 0.0, .height = size.y + 0.0};
}

HT_INLINE Matrix ht_rigid(Vec position, double rotation) {
  return rotation == 0 ? ht_translation(position) : ht_placement(position, rotation, (Vec){1, 1});
}

HT_INLINE Matrix ht_read_pose(const HtPose* pose) {
  Vec position = ht_read_vec(&pose->position);
  if (pose->type == HT_POSITION) return ht_translation(position);
  if (pose->type == HT_PLACEMENT) return ht_placement(position, pose->rotation, ht_read_vec(&pose->scale));
  return ht_snap_quarter_turn(ht_matrix(ht_read_vec(&pose->x_axis), ht_read_vec(&pose->y_axis), position));
}

void ht_read_posed(Posed* posed, const Shape* shape, const HtPose* pose);

HT_INLINE void ht_write_touch(HtTouch* out, const Touch* touch) {
  Cell cell = touch->in_b.cell.column >= 0 ? touch->in_b.cell : touch->in_a.cell;
  ht_write_vec(&out->point, touch->point);
  ht_write_vec(&out->normal, touch->surface.normal);
  out->cell = (HtCell){.column = cell.column, .row = cell.row};
  out->part = touch->in_b.part >= 0 ? touch->in_b.part : touch->in_a.part;
}

void ht_write_hit(HtHit* out, const Touch* touch, double time, uint32_t body);

HT_INLINE void ht_write_gap(HtGap* out, const Gap* gap) {
  out->distance = gap->distance;
  ht_write_vec(&out->point_a, gap->on_a);
  ht_write_vec(&out->point_b, gap->on_b);
}

// Fills in the first hit of two moving shapes, and returns 1, if there is one.
int ht_write_sweep(HtHit* out, const Posed* a, Vec move_a, const Posed* b, Vec move_b, bool touching);

// Fills in the contact of two shapes, and returns 1, if they overlap.
int ht_write_contact(HtContact* out, const Posed* a, const Posed* b, bool touching);

// Gives the caller a new shape, which is NULL if memory ran out.
static inline Status ht_hand_over(void* shape, HtShape** made) {
  if (!shape) return HT_OUT_OF_MEMORY;
  *made = shape;
  return HT_OK;
}

// The length of a list that goes to the caller, or the failure that left it unfinished. It is then freed.
int ht_list_length(Array* list, Status status);
