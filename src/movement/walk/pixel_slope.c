// Estimates a tangent by growing a digital straight segment: along a straight edge, the steps from one column
// of pixels to the next differ in height by at most one.
#include "movement/walk/pixel_slope.h"

#include <stdlib.h>

#include "queries/overlap.h"
#include "shapes/compound.h"
#include "shapes/mask.h"

// Columns to follow each way, which tells slopes apart to about two degrees; and the step that counts as
// sheer.
enum { LONGEST_RUN = 16, SHEER = 16 };

// The tile or part that was touched, or else the whole body. The touch of a push out of several bodies may
// name a part of another one.
static Posed touched_shape(const World* world, uint32_t id, const Touch* touch) {
  Posed posed = ht_body_posed(world, id, NULL);
  if (posed.shape->kind == HT_GRID && touch->in_b.cell.column >= 0) {
    posed.shape = ht_grid_tile((const Grid*)posed.shape, touch->in_b.cell)->shape;
  } else if (posed.shape->kind == HT_COMPOUND &&
             (uint32_t)touch->in_b.part < ((const Compound*)posed.shape)->count) {
    const Part* part = ((const Compound*)posed.shape)->parts + touch->in_b.part;
    posed = (Posed){.shape = part->shape, .matrix = ht_compose(&posed.matrix, &part->matrix)};
  }
  return posed;
}

double ht_pixel_size(const World* world, uint32_t id, const Touch* touch) {
  Posed posed = touched_shape(world, id, touch);
  return posed.shape->kind == HT_MASK ? ht_stretch(&posed.matrix) : 0;
}

typedef struct {
  Posed body;      // whole, so that the outline goes on into the next tile
  Vec up;          // one pixel long
  int least, most; // of the steps so far
  int run, rise;
} Outline;

static bool is_solid(const Outline* outline, Vec point) {
  if (outline->body.shape->kind != HT_MASK) return ht_contains(&outline->body, point);
  const Mask* mask = (const Mask*)outline->body.shape;
  Vec at = ht_floor(ht_untransform(&outline->body.matrix, point) - mask->origin);
  return ht_magnitude(at) <= HT_MAX_SIDE && ht_bitmap_get(&mask->bitmap, (int)at.x, (int)at.y);
}

// How many pixels above `point` the top pixel of its column lies. Negative if below.
static int step_at(const Outline* outline, Vec point) {
  int step = 0;
  if (is_solid(outline, point)) {
    while (step < SHEER && is_solid(outline, ht_along(point, outline->up, step + 1))) step++;
    return step;
  }
  do step--;
  while (step > -SHEER && !is_solid(outline, ht_along(point, outline->up, step)));
  return step;
}

// Follows the outline from a top pixel for as long as it is straight. `sign` is 1 uphill and -1 downhill.
static void follow(Outline* outline, Vec point, Vec column, int sign) {
  for (int i = 0; i < LONGEST_RUN; i++) {
    point = ht_along(point, column, sign);
    int step = step_at(outline, point), rise = step * sign;
    int least = ht_min_int(outline->least, rise), most = ht_max_int(outline->most, rise);
    if (most - least > 1) return;
    outline->least = least, outline->most = most;
    outline->run++, outline->rise += rise;
    if (abs(step) == SHEER) return;
    point = ht_along(point, outline->up, step);
  }
}

PixelSlope ht_pixel_slope(const Query* query, Vec up, const BodyHit* found, bool only_steep) {
  const PixelSlope none = {.run = 0};
  const Touch* touch = &found->hit.touch;
  Posed mask = touched_shape(query->world, found->body, touch);
  if (mask.shape->kind != HT_MASK) return none;
  Vec side = ht_perpendicular(up);
  double width = 1 / ht_length(ht_unturn(&mask.matrix, side)),
         height = 1 / ht_length(ht_unturn(&mask.matrix, up));
  TileFilter filter;
  Outline outline = {.up = up * height, .least = SHEER, .most = -SHEER};
  if (!ht_sees(query, found->body, &filter, &outline.body)) return none;

  // Start inside the pixel. A slanted normal comes from its corner, and points away from it.
  double lean = ht_dot(touch->surface.normal, side);
  Vec start = ht_along(touch->point, outline.up, -0.5);
  if (fabs(lean) > HT_SAME_DIRECTION) start = ht_along(start, side, lean > 0 ? -width / 2 : width / 2);
  if (!is_solid(&outline, start)) return none;

  int ahead = step_at(&outline, ht_along(start, side, width)),
      behind = step_at(&outline, ht_along(start, side, -width));
  if (only_steep && width >= height && (ahead == 0 || behind == 0)) return none;
  if (behind > ahead) side = -side;
  // A floor that ends at the foot of a cliff is no part of the cliff.
  if (ht_min_int(ahead, behind) >= 0) outline.least = outline.most = 0;
  // Uphill first: the top of a cliff is as flat as what lies beyond it.
  follow(&outline, start, side * width, 1);
  follow(&outline, start, side * width, -1);
  return (PixelSlope){
      .uphill = side, .run = outline.run * width, .rise = outline.rise * height, .doubt = height};
}
