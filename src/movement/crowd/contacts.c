// Measures the gap between neighbours, and its direction.
//
// Bodies that are only near get a contact too (a speculative one), which acts if other pushes close the gap.
// Without it, a pair in a pressing crowd would be pushed apart in one frame, be missed in the next, and
// shake. The contact fades out towards the margin, so that no push jumps when a pair comes into range.
#include "movement/crowd/contacts.h"

#include "queries/contact.h"
#include "queries/convex/rounded_pair.h"
#include "queries/overlap.h"

_Static_assert(sizeof(Contact) + sizeof(double) <= HT_SPARE_PER_PAIR,
               "a contact and its share fit in a pair's spare room");

// Bodies on one spot are first set apart by this share of their margins, which gives them a direction.
static const double JITTER = 0x1p-14;

// How much of a contact acts, given its gap as a share of its margin. The result scales the normal, so a push
// is scaled by its square.
HT_INLINE Vec strength_at(Vec gap_share) {
  Vec open = ht_most((Vec)0, gap_share);
  return 1 - open * open;
}

// `between` leads from b's position to a's. `gap` is negative for an overlap, and below `margin`.
HT_INLINE Contact contact_of(Neighbours pair, Vec between, Vec normal, double gap, double margin) {
  Vec strength = strength_at((Vec)(gap / margin));
  normal *= strength;
  return (Contact){
      .normal = normal, .least = ht_dot(between, normal) - gap * strength.x, .a = pair.a, .b = pair.b};
}

// Sets two bodies on one spot a little apart. Each id stands for a point of a square, and the direction leads
// from one body's point to the other's. So the directions of several bodies on a spot agree with each other.
static void jitter(const Crowd* crowd, Neighbours pair, double margin, PosedPair* posed) {
  // The second term is for bodies so far from the origin that the first would be lost in rounding.
  double length = margin * JITTER + ht_magnitude(crowd->start[pair.a]) * HT_TOLERANCE;
  Vec move = ht_unit(ht_even_point(pair.a) - ht_even_point(pair.b)) * length;
  double share = ht_share_of_push(crowd->world, pair.a, pair.b);
  Vec of_a = move * (2 * share), of_b = move * (2 * share - 2);
  posed->a.matrix.shift += of_a;
  posed->b.matrix.shift += of_b;
  crowd->position[pair.a] += of_a;
  crowd->position[pair.b] += of_b;
}

// The gap between circles and upright boxes, and its direction.
static Surface rounded_gap(const RoundedPair* pair) {
  Vec away = ht_between_cores(pair);
  double apart = ht_length(away);
  if (pair->radius > 0 && apart > pair->margin)
    return (Surface){.distance = apart - pair->radius, .normal = away / apart};
  Vec gaps = ht_most(pair->core.min, -pair->core.max), sides = -ht_signs(pair->core.min + pair->core.max);
  return (Surface){.distance = ht_larger(gaps) - pair->radius,
                   .normal = gaps.x > gaps.y ? (Vec){sides.x, 0} : (Vec){0, sides.y}};
}

// The way out of an overlap, with a negative distance; or else the gap, which is sought only up to `margin`.
HT_INLINE Surface find_surface(const PosedPair* posed, double margin) {
  RoundedPair rounded;
  Touch touch;
  const bool is_rounded = ht_rounded_pair(&posed->a, &posed->b, &rounded);
  const Verdict verdict = is_rounded ? ht_rounded_contact(&rounded, &touch) : HT_UNDECIDED;
  if (verdict == HT_HIT ||
      (verdict == HT_UNDECIDED && ht_find_contact(&posed->a, &posed->b, false, &touch))) {
    touch.surface.distance = ht_min(touch.surface.distance, -HT_NO_DIRECTION);
    return touch.surface;
  }
  touch = ht_within(margin);
  if (is_rounded) {
    touch.surface = rounded_gap(&rounded);
  } else {
    Pair pair;
    ht_pair(&pair, &posed->a, &posed->b, false);
    ht_nearest(&pair, (Vec){0, 0}, ht_unit(posed->a.matrix.shift - posed->b.matrix.shift), &touch);
  }
  touch.surface.distance = ht_max(touch.surface.distance, 0);
  return touch.surface;
}

// Appends the contact of any two shapes, if they have one.
HT_NOINLINE static void measure_shapes(const Crowd* crowd, Neighbours pair, ContactList* list) {
  const World* world = crowd->world;
  const double margin = ht_margin(world, pair.a) + ht_margin(world, pair.b) + HT_NO_DIRECTION;
  Vec between = crowd->start[pair.a] - crowd->start[pair.b];
  Box offsets = ht_box_difference(ht_bounds_box(world->extent[pair.a]), ht_bounds_box(world->extent[pair.b]));
  if (ht_box_gap(offsets, between) >= margin) return;
  PosedPair posed;
  ht_pose_in_crowd(&posed, crowd, pair.a, pair.b);
  Surface surface = find_surface(&posed, margin);
  if (surface.distance >= margin) return;
  if (surface.distance < 0) {
    if (!ht_is_overlap_between(crowd, pair.a, pair.b, &posed)) return;
    list->overlaps++;
    if (ht_is_zero(between)) {
      jitter(crowd, pair, margin, &posed);
      between = posed.a.matrix.shift - posed.b.matrix.shift;
      Touch touch;
      if (!ht_find_contact(&posed.a, &posed.b, false, &touch)) return;
      surface = touch.surface;
    }
  }
  list->items[list->count++] = contact_of(pair, between, surface.normal, surface.distance, margin);
  list->any_concave |= !ht_are_convex(world, pair.a, pair.b);
}

// Appends the contacts of pairs of circles, from `pair` on, and works on two pairs at once. It makes no call,
// which keeps its variables in registers, so it stops at a pair that needs measure_shapes, and returns that.
static const Neighbours* measure_circles(const Crowd* crowd, const Neighbours* pair, const Neighbours* end,
                                         ContactList* list) {
  const Proxy* proxies = crowd->world->proxy;
  const Vec* start = crowd->start;
  const double margin_per_radius = 2 * ht_margin_share(crowd->world);
  Contact* next = list->items + list->count;
  Comparison overlaps = {0, 0};
  for (; pair < end; pair += 2, next += 2) {
    const Neighbours p = pair[0], q = pair[pair + 1 < end];
    Vec first = start[p.a] - start[p.b], second = start[q.a] - start[q.b];
    Vec x = {first.x, second.x}, y = {first.y, second.y}, squared = x * x + y * y;
    Vec apart = {sqrt(squared.x), sqrt(squared.y)};
    Vec radii =
        (Vec){proxies[p.a].radius, proxies[q.a].radius} + (Vec){proxies[p.b].radius, proxies[q.b].radius};
    Vec gap = apart - radii, margin = radii * margin_per_radius, product = apart * margin;
    // One division serves for both the distance and the margin.
    Vec inverse = 1 / product, strength = strength_at(gap * apart * inverse);
    Vec scale = strength * margin * inverse, least = radii * strength;
    next[0] = (Contact){.normal = first * scale.xx, .least = least.x, .a = p.a, .b = p.b};
    next[1] = (Contact){.normal = second * scale.yy, .least = least.y, .a = q.a, .b = q.b};
    // The radius of any shape but a circle is NaN, which fails both comparisons.
    Comparison valid = (ht_abs(gap) > HT_CIRCLE_DOUBT) & (product > HT_NO_DIRECTION);
    if (valid.x) HT_FAST_PATH("separate circles");
    if (__builtin_expect(ht_both(valid) && pair + 1 < end, 1)) {
      overlaps -= gap < 0;
      continue;
    }
    // Which code measures a pair must not depend on the pair beside it, or the rounding would too.
    overlaps.x += valid.x && gap.x < 0;
    next += valid.x != 0;
    pair += valid.x != 0;
    break;
  }
  list->count = (uint32_t)(next - list->items);
  list->overlaps += (uint32_t)(overlaps.x + overlaps.y);
  return pair;
}

ContactList ht_measure_contacts(const Crowd* crowd, const NeighbourList* neighbours) {
  ContactList list = {.items = neighbours->spare};
  const Neighbours *pair = neighbours->pairs, *end = pair + neighbours->count;
  while ((pair = measure_circles(crowd, pair, end, &list)) < end) measure_shapes(crowd, *pair++, &list);
  if (crowd->world->weighted_count == 0) return list;
  list.shares = (double*)(list.items + list.count);
  for (uint32_t i = 0; i < list.count; i++)
    list.shares[i] = ht_share_of_push(crowd->world, list.items[i].a, list.items[i].b);
  return list;
}

uint32_t ht_count_overlaps(const Crowd* crowd, const NeighbourList* neighbours) {
  const Proxy* proxies = crowd->world->proxy;
  uint32_t count = 0;
  for (const Neighbours* pair = neighbours->pairs; pair < neighbours->pairs + neighbours->count; pair++) {
    double gap = ht_length(crowd->start[pair->a] - crowd->start[pair->b]) -
                 (proxies[pair->a].radius + proxies[pair->b].radius);
    if (fabs(gap) > HT_CIRCLE_DOUBT) {
      count += gap < 0;
      continue;
    }
    PosedPair posed;
    ht_pose_in_crowd(&posed, crowd, pair->a, pair->b);
    count += ht_overlaps(&posed.a, &posed.b, false) && ht_is_overlap_between(crowd, pair->a, pair->b, &posed);
  }
  return count;
}
