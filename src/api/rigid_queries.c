// The public queries for shapes that are only moved and turned. They take their numbers as parameters, and
// try the fast paths that need no matrices, and so no trigonometry, before they build any.
#include "api/convert.h"
#include "base/limits.h"
#include "queries/cells/mask_pair.h"
#include "queries/convex/convex_pair.h"
#include "queries/convex/rounded_pair.h"
#include "queries/gap.h"
#include "queries/overlap.h"

// Whether two points are within the limits, and two angles finite: only then is their product with 0 not NaN.
static inline bool are_valid(Vec one, Vec other, double turn, double other_turn) {
  const double most = HT_MAX_COORDINATE;
  return ht_both((ht_abs(one) <= most) & (ht_abs(other) <= most)) && turn * 0 + other_turn * 0 == 0;
}

// As ht_as_rounded_box. The only rotation that it takes is that of a circle about its own centre.
static inline bool as_rounded_box(const Shape* shape, Vec position, double rotation, RoundedBox* found) {
  return ht_rounded_box_at(shape, position, found) &&
         (rotation == 0 || (!found->is_box && ht_is_zero(found->core.min)));
}

static inline bool as_rounded_pair(const Shape* a, Vec at_a, double turn_a, const Shape* b, Vec at_b,
                                   double turn_b, RoundedPair* pair) {
  if (!as_rounded_box(a, at_a, turn_a, &pair->a) || !as_rounded_box(b, at_b, turn_b, &pair->b)) return false;
  ht_join_rounded_pair(pair);
  return true;
}

static inline Posed posed(const Shape* shape, Vec position, double rotation) {
  return (Posed){.shape = shape, .matrix = ht_rigid(position, rotation)};
}

int hittest_overlaps_rigid(const HtShape* a, double ax, double ay, double a_rotation, const HtShape* b,
                           double bx, double by, double b_rotation, bool touching) {
  const Vec at_a = {ax, ay}, at_b = {bx, by};
  if (!are_valid(at_a, at_b, a_rotation, b_rotation)) return HT_BAD_ARGUMENT;
  const double largest = ht_magnitude(at_a) + ht_magnitude(at_b);
  if (a->kind == HT_CONVEX && b->kind == HT_CONVEX) {
    if ((a->traits & b->traits & HT_BOX) && a_rotation == 0 && b_rotation == 0) {
      double tolerance = HT_TOLERANCE * (largest + a->reach + b->reach);
      return ht_upright_boxes_overlap((const Convex*)a, (const Convex*)b, at_b - at_a, tolerance, touching);
    }
    Verdict verdict = ht_rigid_verdict((const Convex*)a, (const Convex*)b, at_b - at_a, largest);
    if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  }
  if (a->kind == HT_MASK && b->kind == HT_MASK && a_rotation == 0 && b_rotation == 0)
    return ht_upright_masks_overlap((const Mask*)a, (const Mask*)b, at_b - at_a, largest, touching);
  Posed first = posed(a, at_a, a_rotation), second = posed(b, at_b, b_rotation);
  return ht_overlaps(&first, &second, touching);
}

int hittest_contains_rigid(const HtShape* shape, double x, double y, double rotation, double point_x,
                           double point_y) {
  const Vec at = {x, y}, point = {point_x, point_y};
  if (!are_valid(at, point, rotation, 0)) return HT_BAD_ARGUMENT;
  RoundedBox figure;
  Verdict verdict =
      as_rounded_box(shape, at, rotation, &figure) ? ht_rounded_box_contains(&figure, point) : HT_UNDECIDED;
  if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  Posed any = posed(shape, at, rotation);
  return ht_contains(&any, point);
}

int hittest_contact_rigid(const HtShape* a, double ax, double ay, double a_rotation, const HtShape* b,
                          double bx, double by, double b_rotation, bool touching, HtContact* contact) {
  const Vec at_a = {ax, ay}, at_b = {bx, by};
  if (!are_valid(at_a, at_b, a_rotation, b_rotation)) return HT_BAD_ARGUMENT;
  RoundedPair pair;
  Touch touch;
  bool rounded = as_rounded_pair(a, at_a, a_rotation, b, at_b, b_rotation, &pair);
  Verdict verdict = rounded ? ht_rounded_contact(&pair, &touch) : HT_UNDECIDED;
  if (verdict == HT_MISS) return 0;
  if (verdict == HT_HIT) {
    contact->depth = -touch.surface.distance;
    ht_write_touch(&contact->touch, &touch);
    return 1;
  }
  Posed first = posed(a, at_a, a_rotation), second = posed(b, at_b, b_rotation);
  return ht_write_contact(contact, &first, &second, touching);
}

HtStatus hittest_distance_rigid(const HtShape* a, double ax, double ay, double a_rotation, const HtShape* b,
                                double bx, double by, double b_rotation, HtGap* gap) {
  const Vec at_a = {ax, ay}, at_b = {bx, by};
  if (!are_valid(at_a, at_b, a_rotation, b_rotation)) return HT_BAD_ARGUMENT;
  RoundedPair pair;
  Gap found;
  if (!as_rounded_pair(a, at_a, a_rotation, b, at_b, b_rotation, &pair) ||
      !ht_rounded_distance(&pair, &found)) {
    Posed first = posed(a, at_a, a_rotation), second = posed(b, at_b, b_rotation);
    found = ht_find_gap(&first, &second);
  }
  ht_write_gap(gap, &found);
  return HT_OK;
}

static inline int sweep(const Shape* a, Vec at_a, double turn_a, Vec move_a, const Shape* b, Vec at_b,
                        double turn_b, Vec move_b, bool touching, HtHit* out) {
  RoundedPair pair;
  Hit hit;
  bool rounded = as_rounded_pair(a, at_a, turn_a, b, at_b, turn_b, &pair);
  Verdict verdict = rounded ? ht_rounded_sweep(&pair, move_a - move_b, &hit) : HT_UNDECIDED;
  if (verdict == HT_MISS) return 0;
  if (verdict == HT_HIT && !hit.inside) {
    hit.touch.point += move_b * hit.time;
    out->time = hit.time + 0.0;
    out->body = 0;
    ht_write_touch(&out->touch, &hit.touch);
    return 1;
  }
  Posed first = posed(a, at_a, turn_a), second = posed(b, at_b, turn_b);
  return ht_write_sweep(out, &first, move_a, &second, move_b, touching);
}

int hittest_raycast_rigid(const HtShape* shape, double x, double y, double rotation, double from_x,
                          double from_y, double to_x, double to_y, HtHit* hit) {
  const Vec at = {x, y}, from = {from_x, from_y}, to = {to_x, to_y};
  if (!are_valid(from, to, rotation, 0) || !ht_is_position(at)) return HT_BAD_ARGUMENT;
  return sweep(HT_POINT, from, 0, to - from, shape, at, rotation, (Vec){0, 0}, false, hit);
}

int hittest_sweep_rigid(const HtShape* a, double ax, double ay, double a_rotation, double a_dx, double a_dy,
                        const HtShape* b, double bx, double by, double b_rotation, double b_dx, double b_dy,
                        bool touching, HtHit* hit) {
  const Vec at_a = {ax, ay}, at_b = {bx, by}, move_a = {a_dx, a_dy}, move_b = {b_dx, b_dy};
  if (!are_valid(at_a, at_b, a_rotation, b_rotation) || !are_valid(move_a, move_b, 0, 0))
    return HT_BAD_ARGUMENT;
  return sweep(a, at_a, a_rotation, move_a, b, at_b, b_rotation, move_b, touching, hit);
}

int hittest_overlap_times_rigid(const HtShape* a, double ax, double ay, double a_rotation, double a_dx,
                                double a_dy, const HtShape* b, double bx, double by, double b_rotation,
                                double b_dx, double b_dy, bool touching, HtInterval* times) {
  const Vec at_a = {ax, ay}, at_b = {bx, by}, move_a = {a_dx, a_dy}, move_b = {b_dx, b_dy};
  if (!are_valid(at_a, at_b, a_rotation, b_rotation) || !are_valid(move_a, move_b, 0, 0))
    return HT_BAD_ARGUMENT;
  Posed first = posed(a, at_a, a_rotation), second = posed(b, at_b, b_rotation);
  double enter, exit;
  if (!ht_overlap_times(&first, move_a - move_b, &second, touching, &enter, &exit)) return 0;
  *times = (HtInterval){.enter = enter + 0.0, .exit = exit + 0.0};
  return 1;
}
