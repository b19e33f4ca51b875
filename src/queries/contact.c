// Chooses between the fast paths and the search for a push out of an overlap. For two convex shapes the
// Minkowski difference gives the shortest.
#include "queries/contact.h"

#include "base/memory.h"
#include "convex/meeting.h"
#include "queries/cells/cell_contact.h"
#include "queries/cells/cell_layout.h"
#include "queries/convex/polygon_contact.h"
#include "queries/convex/rounded_pair.h"
#include "queries/overlap.h"
#include "queries/search/push_out.h"

enum { STACK_POINTS = 512 };

// False if the shapes are not both convex. Also if memory is out, as the general push needs none.
static bool convex_contact(const Pair* pair, Touch* touch) {
  size_t count_a = ht_whole_count(pair->a.posed.shape), count_b = ht_whole_count(pair->b.posed.shape);
  if (!count_a || !count_b) return false;
  Vec on_stack[4 * STACK_POINTS];
  size_t points = count_a + count_b;
  Vec* storage = points <= STACK_POINTS ? on_stack : ht_allocate(4 * points, sizeof(Vec));
  if (!storage) return false;
  Piece a = ht_whole_piece(&pair->a, storage), b = ht_whole_piece(&pair->b, storage + 2 * count_a);
  Piece difference = ht_difference(&a, &b, storage + 2 * points);
  Surface surface = ht_clearance(&difference, (Vec){0, 0}, pair->tolerance);
  if (surface.distance >= -pair->tolerance) surface.distance = 0;
  Vec point = ht_touch_point(&a, &b, surface.normal * -surface.distance, &surface, pair->tolerance);
  *touch = (Touch){
      .surface = surface, .point = point + pair->origin, .in_a = pair->a.where, .in_b = pair->b.where};
  if (storage != on_stack) ht_release(storage);
  return true;
}

static bool is_point(const Shape* shape) {
  return shape->kind == HT_CONVEX && (shape->traits & HT_THIN) && ((const Convex*)shape)->count == 1;
}

static bool point_contact(const Posed* point, const Posed* other, Touch* touch) {
  if (ht_has_cells(other->shape)) return ht_point_contact(point, other, touch);
  if (other->shape->kind != HT_POLYGON || ht_whole_count(other->shape)) return false;
  Pair pair;
  ht_pair(&pair, point, other, false);
  return ht_polygon_point_contact(&pair, touch);
}

// For two masks, or a point and a shape of many pieces. False if no fast path answers.
static bool direct_contact(const Posed* a, const Posed* b, Touch* touch) {
  if (a->shape->kind == HT_MASK && b->shape->kind == HT_MASK)
    return ht_mask_contact(a, b, touch) || ht_turned_mask_contact(a, b, touch);
  if (is_point(a->shape)) return point_contact(a, b, touch);
  if (!is_point(b->shape) || !point_contact(b, a, touch)) return false;
  // The other shape moves instead of the point, the opposite way.
  touch->point += touch->surface.normal * touch->surface.distance;
  touch->surface.normal = -touch->surface.normal;
  touch->in_a = touch->in_b;
  touch->in_b = ht_nowhere();
  return true;
}

HT_NOINLINE static Touch contact_of_any(const Posed* a, const Posed* b) {
  Touch touch;
  if (direct_contact(a, b, &touch)) return touch;
  Pair pair;
  ht_pair(&pair, a, b, false);
  if (convex_contact(&pair, &touch)) return touch;
  Obstacle obstacle = ht_pair_obstacle(&pair);
  return ht_push_out(&obstacle, a->shape->kind > b->shape->kind ? &a->matrix : &b->matrix);
}

static Verdict figure_contact(const Posed* a, const Posed* b, Touch* touch) {
  RoundedPair pair;
  return ht_rounded_pair(a, b, &pair) ? ht_rounded_contact(&pair, touch) : HT_UNDECIDED;
}

Touch ht_contact(const Posed* a, const Posed* b) {
  Touch touch;
  return figure_contact(a, b, &touch) == HT_HIT ? touch : contact_of_any(a, b);
}

bool ht_find_contact(const Posed* a, const Posed* b, bool touching, Touch* touch) {
  Verdict verdict = figure_contact(a, b, touch);
  if (verdict != HT_UNDECIDED) return verdict == HT_HIT;
  if (!ht_overlaps(a, b, touching)) return false;
  *touch = contact_of_any(a, b);
  return true;
}
