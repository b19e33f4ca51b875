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

enum { BLOCK = 128 }; // pairs

// Bodies on one spot are first set apart by this share of their margins, which gives them a direction.
static const double JITTER = 0x1p-14;

// How much of a contact acts, given its gap as a share of its margin. The result scales the normal, so a push
// is scaled by its square.
HT_INLINE Vec strength_at(Vec gap_share) {
  Vec open = ht_most((Vec)0, gap_share);
  return 1 - open * open;
}

// `between` leads from b's position to a's. `gap` is negative for an overlap, and below `margin`.
HT_INLINE Contact contact_of(const Crowd* crowd, Neighbours pair, Vec between, Vec normal, double gap,
                             double margin) {
  Vec strength = strength_at((Vec)(gap / margin));
  normal *= strength;
  return (Contact){.normal = normal,
                   .least = ht_dot(between, normal) - gap * strength.x,
                   .a = crowd->position + pair.a,
                   .b = crowd->position + pair.b};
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
  list->items[list->count++] = contact_of(crowd, pair, between, surface.normal, surface.distance, margin);
  list->any_concave |= !ht_are_convex(world, pair.a, pair.b);
}

// Two pairs side by side, taken for circles.
typedef struct {
  Vec apart, radii; // the distances, and the sums of the radii
  Comparison valid; // where that is right
} TwoPairs;

// Starts a contact for each pair, whose normal is the whole way from b to a. An odd count gets one more.
static void fetch_pairs(const Crowd* crowd, const Neighbours* pairs, uint32_t count, Contact* next,
                        TwoPairs* two) {
  const Proxy* proxies = crowd->world->proxy;
  Vec *start = crowd->start, *position = crowd->position;
  for (const Neighbours* pair = pairs; pair < pairs + count; pair += 2, next += 2, two++) {
    const Neighbours p = pair[0], q = pair[1];
    const Vec first = start[p.a] - start[p.b], second = start[q.a] - start[q.b];
    const Vec x = {first.x, second.x}, y = {first.y, second.y}, squared = x * x + y * y;
    two->radii =
        (Vec){proxies[p.a].radius, proxies[q.a].radius} + (Vec){proxies[p.b].radius, proxies[q.b].radius};
    two->apart = (Vec){sqrt(squared.x), sqrt(squared.y)};
    next[0].normal = first, next[0].a = position + p.a, next[0].b = position + p.b;
    next[1].normal = second, next[1].a = position + q.a, next[1].b = position + q.b;
  }
}

// Finishes those contacts as if all were of circles. True if that is right. It counts the overlaps among
// those for which it is.
static bool measure_circles(const Crowd* crowd, TwoPairs* two, uint32_t count, Contact* next,
                            uint32_t* overlaps) {
  const double margin_per_radius = 2 * ht_margin_share(crowd->world);
  Comparison overlapping = {0, 0}, all_valid = {-1, -1};
  for (const Contact* end = next + count; next < end; next += 2, two++) {
    const Vec apart = two->apart, radii = two->radii;
    const Vec gap = apart - radii, margin = radii * margin_per_radius, product = apart * margin;
    // One division serves for both the distance and the margin.
    const Vec inverse = 1 / product, strength = strength_at(gap * apart * inverse);
    const Vec scale = strength * margin * inverse, least = radii * strength;
    next[0].normal *= scale.xx, next[0].least = least.x;
    next[1].normal *= scale.yy, next[1].least = least.y;
    // The radius of any shape but a circle is NaN, which fails both comparisons.
    two->valid = (ht_abs(gap) > HT_CIRCLE_DOUBT) & (product > HT_NO_DIRECTION);
    if (two->valid.x) HT_FAST_PATH("separate circles");
    all_valid &= two->valid;
    overlapping -= two->valid & (gap < 0);
  }
  *overlaps += (uint32_t)(overlapping.x + overlapping.y);
  return ht_both(all_valid);
}

// Appends the contacts of up to BLOCK pairs. Short loops let the processor overlap their roots and divisions.
static void measure_block(const Crowd* crowd, const Neighbours* pairs, uint32_t count, ContactList* list) {
  TwoPairs twos[BLOCK / 2];
  Contact* contacts = list->items + list->count;
  fetch_pairs(crowd, pairs, count, contacts, twos);
  if (measure_circles(crowd, twos, count, contacts, &list->overlaps)) {
    list->count += count;
    return;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (twos[i / 2].valid[i % 2])
      list->items[list->count++] = contacts[i];
    else
      measure_shapes(crowd, pairs[i], list);
  }
}

ContactList ht_measure_contacts(const Crowd* crowd, const NeighbourList* neighbours) {
  ContactList list = {.items = neighbours->spare};
  for (uint32_t first = 0; first < neighbours->count; first += BLOCK)
    measure_block(crowd, neighbours->pairs + first,
                  (uint32_t)ht_min_int(BLOCK, (int)(neighbours->count - first)), &list);
  if (crowd->world->weighted_count == 0) return list;
  list.shares = (double*)(list.items + list.count);
  for (uint32_t i = 0; i < list.count; i++) {
    const Neighbours pair = ht_bodies_of(crowd, list.items + i);
    list.shares[i] = ht_share_of_push(crowd->world, pair.a, pair.b);
  }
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
