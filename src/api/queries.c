// The public queries between two shapes.
#include "api/convert.h"
#include "base/limits.h"
#include "queries/convex_pair.h"
#include "queries/mask_pair.h"
#include "queries/overlap.h"

HT_INLINE void read_pair(Posed* a, Posed* b, const HtPairInput* input) {
  ht_read_posed(a, input->a, &input->pose_a);
  ht_read_posed(b, input->b, &input->pose_b);
}

int hittest_overlaps(const HtPairInput* input) {
  Posed a, b;
  read_pair(&a, &b, input);
  return ht_overlaps(&a, &b, input->touching);
}

int hittest_overlaps_rigid(const HtShape* a, double ax, double ay, double a_rotation, const HtShape* b,
                           double bx, double by, double b_rotation, bool touching) {
  Vec at_a = {ax, ay}, at_b = {bx, by};
  double turns = fabs(a_rotation) + fabs(b_rotation);
  if (!ht_is_position(at_a) || !ht_is_position(at_b) || !(turns < INFINITY)) return HT_BAD_ARGUMENT;
  // These two fast paths need no matrices, and so no trigonometry.
  double largest = ht_magnitude(at_a) + ht_magnitude(at_b);
  if (a->kind == HT_CONVEX && b->kind == HT_CONVEX) {
    Verdict verdict = ht_rigid_verdict((const Convex*)a, (const Convex*)b, at_b - at_a, largest);
    if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  }
  if (turns == 0 && a->kind == HT_MASK && b->kind == HT_MASK)
    return ht_upright_masks_overlap((const Mask*)a, (const Mask*)b, at_b - at_a, largest, touching);
  return ht_overlaps(&(Posed){.shape = a, .matrix = ht_rigid(at_a, a_rotation)},
                     &(Posed){.shape = b, .matrix = ht_rigid(at_b, b_rotation)}, touching);
}

int hittest_contains(const HtShape* shape, const HtPose* pose, const HtVec* point) {
  Posed posed;
  ht_read_posed(&posed, shape, pose);
  return ht_contains(&posed, ht_read_vec(point));
}

int hittest_contact(const HtPairInput* input, HtContact* contact) {
  Posed a, b;
  read_pair(&a, &b, input);
  return ht_write_contact(contact, &a, &b, input->touching);
}

HtStatus hittest_distance(const HtPairInput* input, HtGap* gap) {
  Posed a, b;
  read_pair(&a, &b, input);
  Gap found = ht_distance(&a, &b);
  gap->distance = found.distance;
  ht_write_vec(&gap->point_a, found.on_a);
  ht_write_vec(&gap->point_b, found.on_b);
  return HT_OK;
}

static int sweep(const Posed* a, Vec move_a, const Posed* b, Vec move_b, bool touching, HtHit* out) {
  Hit hit = ht_first_hit(a, move_a - move_b, b, touching);
  if (!ht_is_hit(&hit)) return 0;
  ht_complete_hit(&hit, a, b);
  // The sweep held b still.
  hit.touch.point = ht_along(hit.touch.point, move_b, hit.time);
  ht_write_hit(out, &hit.touch, hit.time, 0);
  return 1;
}

int hittest_raycast(const HtShape* shape, const HtPose* pose, const HtRay* ray, HtHit* hit) {
  Posed posed;
  ht_read_posed(&posed, shape, pose);
  Vec from = ht_read_vec(&ray->from);
  Posed point = {.shape = HT_POINT, .matrix = ht_translation(from)};
  return sweep(&point, ht_read_vec(&ray->to) - from, &posed, (Vec){0, 0}, false, hit);
}

int hittest_sweep(const HtPairInput* input, HtHit* hit) {
  Posed a, b;
  read_pair(&a, &b, input);
  return sweep(&a, ht_read_vec(&input->move_a), &b, ht_read_vec(&input->move_b), input->touching, hit);
}

int hittest_overlap_times(const HtPairInput* input, HtInterval* times) {
  Posed a, b;
  read_pair(&a, &b, input);
  Vec move = ht_read_vec(&input->move_a) - ht_read_vec(&input->move_b);
  double enter, exit;
  if (!ht_overlap_times(&a, move, &b, input->touching, &enter, &exit)) return 0;
  *times = (HtInterval){.enter = enter + 0.0, .exit = exit + 0.0};
  return 1;
}
