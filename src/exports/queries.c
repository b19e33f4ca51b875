// Exports for the queries between two shapes. Those that may find nothing return 0 or 1.
#include "exports/exports.h"
#include "queries/contact.h"
#include "queries/convex_pair.h"
#include "queries/mask_pair.h"
#include "queries/overlap.h"

enum { AFTER_POSES = 2 * HT_POSE_SIZE };

void ht_write_touch(double* out, const Touch* touch, double measure) {
  Cell cell = touch->in_b.cell.column >= 0 ? touch->in_b.cell : touch->in_a.cell;
  out[0] = measure + 0.0;
  ht_write_vec(out + 1, touch->point);
  ht_write_vec(out + 3, touch->surface.normal);
  ht_write_vec(out + 5, (Vec){cell.column, cell.row});
  out[7] = touch->in_b.part >= 0 ? touch->in_b.part : touch->in_a.part;
}

static inline bool read_both(Posed posed[2], const Shape* a, const Shape* b, const double* in) {
  return ht_read_posed(posed, a, in, 0) && ht_read_posed(posed + 1, b, in, 1);
}

HT_EXPORT(overlaps) int ht_export_overlaps(const Shape* a, const Shape* b, const double* in, int touching) {
  Posed posed[2];
  return read_both(posed, a, b, in) ? ht_overlaps(posed, posed + 1, touching != 0) : -HT_NOT_UNIFORM;
}

HT_EXPORT(overlaps_placed)
int ht_export_overlaps_placed(const Shape* a, double ax, double ay, double a_rotation, const Shape* b,
                              double bx, double by, double b_rotation, int touching) {
  Vec at_a = {ax, ay}, at_b = {bx, by};
  double turns = fabs(a_rotation) + fabs(b_rotation);
  if (!ht_is_position(at_a) || !ht_is_position(at_b) || !(turns < INFINITY)) return -HT_BAD_ARGUMENT;
  double largest = ht_magnitude(at_a) + ht_magnitude(at_b);
  if (a->kind == HT_CONVEX && b->kind == HT_CONVEX) {
    Verdict verdict = ht_rigid_verdict((const Convex*)a, (const Convex*)b, at_b - at_a, largest);
    if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  }
  if (turns == 0 && a->kind == HT_MASK && b->kind == HT_MASK) {
    return ht_upright_masks_overlap((const Mask*)a, (const Mask*)b, at_b - at_a, largest, touching != 0);
  }
  return ht_overlaps(&(Posed){a, ht_rigid(at_a, a_rotation), NULL},
                     &(Posed){b, ht_rigid(at_b, b_rotation), NULL}, touching != 0);
}

HT_EXPORT(contains) int ht_export_contains(const Shape* shape, const double* in) {
  Posed posed;
  return ht_read_posed(&posed, shape, in, 0) ? ht_contains(&posed, ht_read_vec(in + HT_POSE_SIZE))
                                             : -HT_NOT_UNIFORM;
}

int ht_write_contact(const Posed* a, const Posed* b, bool touching) {
  if (!ht_overlaps(a, b, touching)) return 0;
  Touch touch = ht_contact(a, b);
  ht_write_touch(ht_results, &touch, -touch.surface.distance);
  return 1;
}

HT_EXPORT(contact) int ht_export_contact(const Shape* a, const Shape* b, const double* in, int touching) {
  Posed posed[2];
  return read_both(posed, a, b, in) ? ht_write_contact(posed, posed + 1, touching != 0) : -HT_NOT_UNIFORM;
}

HT_EXPORT(distance) int ht_export_distance(const Shape* a, const Shape* b, const double* in) {
  Posed posed[2];
  if (!read_both(posed, a, b, in)) return -HT_NOT_UNIFORM;
  Gap gap = ht_distance(posed, posed + 1);
  ht_results[0] = gap.distance;
  ht_write_vec(ht_results + 1, gap.on_a);
  ht_write_vec(ht_results + 3, gap.on_b);
  return 0;
}

static int write_sweep(const Posed* a, Vec move_a, const Posed* b, Vec move_b, bool touching) {
  Hit hit = ht_first_hit(a, move_a - move_b, b, touching);
  if (!ht_is_hit(&hit)) return 0;
  ht_complete_hit(&hit, a, b);
  hit.touch.point = ht_along(hit.touch.point, move_b, hit.time);
  ht_write_touch(ht_results, &hit.touch, hit.time);
  return 1;
}

HT_EXPORT(raycast) int ht_export_raycast(const Shape* shape, const double* in) {
  Posed posed;
  if (!ht_read_posed(&posed, shape, in, 0)) return -HT_NOT_UNIFORM;
  Vec from = ht_read_vec(in + HT_POSE_SIZE), to = ht_read_vec(in + HT_POSE_SIZE + 2);
  return write_sweep(&(Posed){HT_POINT, ht_translation(from), NULL}, to - from, &posed, (Vec){0, 0}, false);
}

HT_EXPORT(sweep) int ht_export_sweep(const Shape* a, const Shape* b, const double* in, int touching) {
  Posed posed[2];
  if (!read_both(posed, a, b, in)) return -HT_NOT_UNIFORM;
  return write_sweep(posed, ht_read_vec(in + AFTER_POSES), posed + 1, ht_read_vec(in + AFTER_POSES + 2),
                     touching != 0);
}

HT_EXPORT(overlap_times)
int ht_export_overlap_times(const Shape* a, const Shape* b, const double* in, int touching) {
  Posed posed[2];
  if (!read_both(posed, a, b, in)) return -HT_NOT_UNIFORM;
  Vec move = ht_read_vec(in + AFTER_POSES) - ht_read_vec(in + AFTER_POSES + 2);
  bool met = ht_overlap_times(posed, move, posed + 1, touching != 0, ht_results, ht_results + 1);
  ht_write_vec(ht_results, ht_read_vec(ht_results));
  return met;
}
