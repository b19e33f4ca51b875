// The public queries between two shapes.
#include "api/convert.h"
#include "api/turning.h"

#include "queries/gap.h"
#include "queries/overlap.h"

static inline void read_pair(Posed* a, Posed* b, const HtPairInput* input) {
  ht_read_posed(a, input->a, &input->pose_a);
  ht_read_posed(b, input->b, &input->pose_b);
}

int hittest_overlaps(const HtPairInput* input) {
  Posed a, b;
  read_pair(&a, &b, input);
  return ht_overlaps(&a, &b, input->touching);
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
  Gap found = ht_find_gap(&a, &b);
  ht_write_gap(gap, &found);
  return HT_OK;
}

int hittest_raycast(const HtShape* shape, const HtPose* pose, const HtRay* ray, HtHit* hit) {
  Posed posed;
  ht_read_posed(&posed, shape, pose);
  Vec from = ht_read_vec(&ray->from);
  Posed point = {.shape = HT_POINT, .matrix = ht_translation(from)};
  return ht_write_sweep(hit, &point, ht_read_vec(&ray->to) - from, &posed, (Vec){0, 0}, false);
}

int hittest_sweep(const HtPairInput* input, HtHit* hit) {
  Posed a, b;
  read_pair(&a, &b, input);
  RigidMove of_a = {.move = ht_read_vec(&input->move_a), .turn = input->turn_a};
  RigidMove of_b = {.move = ht_read_vec(&input->move_b), .turn = input->turn_b};
  if (of_a.turn != 0 || of_b.turn != 0)
    return ht_write_turning_sweep(hit, &a, of_a, &b, of_b, input->touching);
  return ht_write_sweep(hit, &a, of_a.move, &b, of_b.move, input->touching);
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
