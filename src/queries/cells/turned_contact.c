// The push between two masks at an angle, by casting a fan of rays in the space of a's offsets.
//
// A solid rectangle of each mask blocks a convex region of offsets: four slabs, one for each axis of each
// mask. Every ray knows how far it is blocked, and the ray that has got least far is tested there. If the
// masks are clear, no ray of the fan has a shorter push. If not, two pixels that overlap are grown into
// rectangles, whose region carries that ray and its neighbours further. So each test of the masks serves many
// directions.
#include "convex/meeting.h"
#include "queries/cells/cell_contact.h"
#include "queries/cells/mask_turned.h"

enum {
  RAYS = 128, // all round
  // Then each finer fan has this many rays, between the two neighbours of the best one.
  FINE_RAYS = 16,
  FINE_FANS = 2,
  REMEMBERED_REGIONS = 128,
};

// One number for each of b's two axes, and then for each of a's.
typedef union {
  struct {
    Vec of_b, of_a;
  };
  double along[4];
} Axes;

// A rectangle of each bitmap.
typedef struct {
  Rect of_a, of_b;
} Rects;

typedef struct {
  Axes centre, half; // of the slabs
  Rects rects;
} Region;

// Each Vec of numbers holds two rays.
typedef struct {
  int count;
  Vec directions[RAYS];
  Vec rates[RAYS / 2][4]; // along each axis
  Vec blocked[RAYS / 2];  // how far the ray is known to be blocked
  Rects last[RAYS];       // whose region ends there
} Fan;

typedef struct {
  Pair pair;
  TurnedMasks masks;
  bool sprites;          // both masks have their Clearances
  Matrix to_b, to_a;     // as in `masks`, before any offset
  Matrix into_b, into_a; // take the world's directions to each mask's
  Axes margin;           // a ray must be further than this inside each slab to be blocked
  Region regions[REMEMBERED_REGIONS];
  int region_count;
  Vec direction; // of the shortest push so far
  double depth;
  Rects last; // which touch after that push
} PushSearch;

// The 64 pixels of a row that have the column `x` as their bit 32.
typedef struct {
  const uint64_t *left, *right;
  uint64_t from_left, from_right; // all ones, or zero for a strip that is outside the bitmap
  int shift;
} Window;

static Window window_at(const Bitmap* bitmap, int x) {
  int strip = (x - 32) >> 6, last = (bitmap->width - 1) >> 6;
  return (Window){.left = ht_strip(bitmap, ht_max_int(strip, 0)),
                  .right = ht_strip(bitmap, ht_min_int(strip + 1, last)),
                  .from_left = strip >= 0 ? UINT64_MAX : 0,
                  .from_right = strip < last && (x - 32) & 63 ? UINT64_MAX : 0,
                  .shift = (x - 32) & 63};
}

static inline uint64_t window_row(const Window* window, int y) {
  return (window->left[y] & window->from_left) >> window->shift | (window->right[y] & window->from_right)
                                                                      << (-window->shift & 63);
}

// How many set bits lie in a row to the left of bit 32, and from that bit on.
static inline int ones_before(uint64_t bits) { return __builtin_clzll(~bits << 32 | 1ULL << 31); }
static inline int ones_from(uint64_t bits) { return __builtin_ctzll(~bits >> 32 | 1ULL << 32); }

// A large solid rectangle round a solid pixel: half of its row's run, as tall as that fits, then as wide as
// that fits. The empty rows above and below a bitmap end the loops.
static Rect grown(const Bitmap* bitmap, Cell pixel) {
  const Window window = window_at(bitmap, pixel.column);
  uint64_t common = window_row(&window, pixel.row), row;
  const uint64_t wanted = ht_bit_range(32 - ones_before(common) / 2, 32 + (ones_from(common) - 1) / 2);
  int top = pixel.row, bottom = pixel.row + 1;
  for (; (wanted & ~(row = window_row(&window, top - 1))) == 0; top--) common &= row;
  for (; (wanted & ~(row = window_row(&window, bottom))) == 0; bottom++) common &= row;
  return (Rect){pixel.column - ones_before(common), top, pixel.column + ones_from(common), bottom};
}

typedef struct {
  Search search;
  Rects* found;
} RectSearch;

static void keep_rects(Search* search, const Leaves* leaves) {
  if (ht_clearance(&leaves->difference, search->offset, search->tolerance).distance >= -search->tolerance / 2)
    return;
  *((RectSearch*)search)->found = (Rects){leaves->node_a->rect, leaves->node_b->rect};
  search->limit = HT_STOP;
}

// Finds solid rectangles that overlap by more than half a tolerance, with `a` moved by `offset`.
static bool find_rects(PushSearch* s, Vec offset, Rects* found) {
  if (!s->sprites) {
    RectSearch rects = {.search = ht_touch_search(keep_rects, offset, s->pair.tolerance), .found = found};
    ht_search(&rects.search, &s->pair.a, &s->pair.b);
    return rects.search.limit == HT_STOP;
  }
  TurnedMasks* masks = &s->masks;
  masks->to_b.shift = s->to_b.shift + ht_turn(&s->into_b, offset);
  masks->to_a.shift = s->to_a.shift - ht_turn(&s->into_a, offset);
  if (!ht_find_turned_overlap(masks)) return false;
  *found = (Rects){grown(&masks->a->bitmap, masks->in_a), grown(&masks->b->bitmap, masks->in_b)};
  return true;
}

static Vec turned_half(const Matrix* m, Vec half) {
  return ht_abs(m->x_axis) * half.xx + ht_abs(m->y_axis) * half.yy;
}

static Region region_of(const PushSearch* s, Rects rects) {
  const Box a = ht_rect_box(rects.of_a), b = ht_rect_box(rects.of_b);
  const Vec centre_a = ht_box_centre(a), centre_b = ht_box_centre(b), half_a = a.max - centre_a,
            half_b = b.max - centre_b;
  return (Region){.centre = {.of_b = centre_b - ht_transform(&s->to_b, centre_a),
                             .of_a = ht_transform(&s->to_a, centre_b) - centre_a},
                  .half = {.of_b = half_b + turned_half(&s->to_b, half_a),
                           .of_a = half_a + turned_half(&s->to_a, half_b)},
                  .rects = rects};
}

// Carries each ray that has got into the region to its far side.
static void advance(const PushSearch* s, Fan* fan, const Region* region) {
  Vec centre[4], half[4], inner[4];
  for (int i = 0; i < 4; i++) {
    centre[i] = region->centre.along[i];
    half[i] = region->half.along[i];
    inner[i] = half[i] - s->margin.along[i];
  }
  for (int two = 0; two < fan->count / 2; two++) {
    const Vec *rates = fan->rates[two], blocked = fan->blocked[two];
    Comparison outside = {0, 0};
#pragma unroll
    for (int i = 0; i < 4; i++) outside |= ht_abs(rates[i] * blocked - centre[i]) >= inner[i];
    if (ht_both(outside)) continue;
    Vec exit = INFINITY;
#pragma unroll
    for (int i = 0; i < 4; i++)
      exit = ht_least(exit, (centre[i] * ht_signs(rates[i]) + half[i]) / ht_abs(rates[i]));
    fan->blocked[two] = ht_choose(outside, blocked, exit);
    if (!outside.x) fan->last[2 * two] = region->rects;
    if (!outside.y) fan->last[2 * two + 1] = region->rects;
  }
}

// The first of the rays that have got least far.
static int shortest_ray(const Fan* fan) {
  Vec least = INFINITY;
  for (int two = 0; two < fan->count / 2; two++) least = ht_least(least, fan->blocked[two]);
  least = ht_least(least, least.yx);
  int two = 0;
  while (ht_both(fan->blocked[two] > least)) two++;
  return 2 * two + (fan->blocked[two].x > least.x);
}

// Keeps the fan's shortest push if that is the shortest yet. False if rounding stalls a ray.
static bool cast_fan(PushSearch* s, Fan* fan) {
  for (int two = 0; two < fan->count / 2; two++) {
    const Vec one = fan->directions[2 * two], other = fan->directions[2 * two + 1], x = {one.x, other.x},
              y = {one.y, other.y};
    fan->rates[two][0] = x * s->into_b.a + y * s->into_b.c;
    fan->rates[two][1] = x * s->into_b.b + y * s->into_b.d;
    fan->rates[two][2] = x * s->into_a.a + y * s->into_a.c;
    fan->rates[two][3] = x * s->into_a.b + y * s->into_a.d;
    fan->blocked[two] = 0;
  }
  // Regions were found nearest first, so one pass over them does nearly all that they can do.
  for (int i = 0; i < s->region_count; i++) advance(s, fan, s->regions + i);
  for (;;) {
    const int ray = shortest_ray(fan);
    const double depth = fan->blocked[ray / 2][ray % 2];
    if (depth >= s->depth - 4 * s->pair.tolerance) return true;
    Rects rects;
    if (!find_rects(s, fan->directions[ray] * depth, &rects)) {
      s->direction = fan->directions[ray];
      s->depth = depth;
      s->last = fan->last[ray];
      return depth > 0;
    }
    const Region region = region_of(s, rects);
    if (s->region_count < REMEMBERED_REGIONS) s->regions[s->region_count++] = region;
    advance(s, fan, &region);
    if (!(fan->blocked[ray / 2][ray % 2] > depth)) return false;
  }
}

static Matrix rotation_by(double angle) { return ht_placement((Vec){0, 0}, angle, (Vec){1, 1}); }

// Where the rectangles that the best push leaves touch, and the normal of the face that touches.
static Touch last_touch(const PushSearch* s) {
  Vec corners[4], storage[2][8], sum[16];
  Piece pieces[2];
  for (int i = 0; i < 2; i++) {
    const Posed* posed = i ? &s->pair.b.posed : &s->pair.a.posed;
    Box box = ht_box_shift(ht_rect_box(i ? s->last.of_b : s->last.of_a), ((const Mask*)posed->shape)->origin);
    Piece local = ht_box_piece(box, corners);
    pieces[i] = ht_place_piece(&local, &posed->matrix, storage[i]);
  }
  const Piece difference = ht_difference(pieces, pieces + 1, sum);
  const Vec push = s->direction * s->depth;
  const Surface surface = ht_clearance(&difference, push, s->pair.tolerance);
  return ht_touch_at(ht_touch_point(pieces, pieces + 1, push, &surface, s->pair.tolerance) + s->pair.origin,
                     surface);
}

static void prepare(PushSearch* s, const Posed* a, const Posed* b) {
  ht_pair(&s->pair, a, b, false);
  TurnedMasks* masks = &s->masks;
  ht_turned_masks(masks, a, b);
  s->to_b = masks->to_b;
  s->to_a = masks->to_a;
  s->into_b = ht_inverse_turn(&b->matrix);
  s->into_a = ht_inverse_turn(&a->matrix);
  const double half = s->pair.tolerance / 2, area_a = fabs(ht_determinant(&a->matrix)),
               area_b = fabs(ht_determinant(&b->matrix));
  const Vec sides_a = {ht_length(a->matrix.x_axis), ht_length(a->matrix.y_axis)},
            sides_b = {ht_length(b->matrix.x_axis), ht_length(b->matrix.y_axis)};
  masks->reach_doubt = sides_b.yx * (half / area_b);
  masks->across_doubt = sides_a * (half / area_b);
  s->margin = (Axes){.of_b = masks->reach_doubt / 2, .of_a = sides_a.yx * (half / 2 / area_a)};
  // Which pixels are found must not depend on earlier calls, so the tables are made at once.
  s->sprites = ht_pixels_are_alike(masks) && ht_magnitude(masks->reach_doubt) < HT_SPRITE_ROUNDING / 8 &&
               ht_clearances_now(masks->a) && ht_clearances_now(masks->b);
  s->region_count = 0;
  s->depth = INFINITY;
}

bool ht_turned_mask_contact(const Posed* a, const Posed* b, Touch* touch) {
  PushSearch s; // too large to clear
  Fan fan;
  prepare(&s, a, b);
  // The first ray goes up, as b sees it, and so wins a tie. Quarter turns are exact, to find slots that just
  // fit.
  double angle = 6.283185307179586 / RAYS;
  const Matrix step = rotation_by(angle);
  fan.count = RAYS;
  fan.directions[0] = -ht_unit(b->matrix.y_axis);
  for (int i = 1; i < RAYS; i++)
    fan.directions[i] =
        i < RAYS / 4 ? ht_turn(&step, fan.directions[i - 1]) : ht_perpendicular(fan.directions[i - RAYS / 4]);
  if (!cast_fan(&s, &fan)) return false;

  fan.count = FINE_RAYS;
  for (int level = 0; level < FINE_FANS; level++) {
    angle *= 2.0 / (FINE_RAYS + 2);
    const Matrix steps[2] = {rotation_by(angle), rotation_by(-angle)};
    for (int i = 0; i < FINE_RAYS; i++)
      fan.directions[i] = ht_turn(steps + i % 2, i < 2 ? s.direction : fan.directions[i - 2]);
    if (!cast_fan(&s, &fan)) return false;
  }

  // If the push ends on a face, one perpendicular to that face may be shorter.
  *touch = last_touch(&s);
  const double depth = s.depth;
  fan.count = 2;
  fan.directions[0] = fan.directions[1] = touch->surface.normal;
  if (!cast_fan(&s, &fan)) return false;
  if (s.depth < depth) *touch = last_touch(&s);
  touch->surface = (Surface){.distance = -s.depth, .normal = s.direction};
  HT_FAST_PATH("turned mask contact");
  return true;
}
