// Estimates a tangent to a mask's outline. It grows a digital straight segment both ways from the pixel that
// was hit (Debled-Rennesson and Reveilles, "A linear algorithm for segmentation of digital curves", 1995),
// and fits a line to that by least squares. Both ends grow together, so a mirror image gives the mirrored
// slope.
#include "movement/surroundings/pixel_slope.h"

#include "queries/overlap.h"
#include "shapes/compound.h"
#include "shapes/mask.h"

// Columns to follow each way, which tells slopes apart to about a degree.
enum { LONGEST_RUN = 14 };

// Pixels are blocks, and no slope, if they are larger than this many world pixels and this share of the
// mover.
static const double SMALL_PIXEL = 4, SMALL_SHARE = 0.5;

// A hit within so many columns of an earlier one, and on its stretch, has the same slope.
enum { SAME_PLACE = 4 };

// A hit on a whole cell is part of a slope of mask tiles only within so many pixels of that cell's corner.
static const double NEAR_CORNER = 4;

// The pixels round a hit: those of one mask, and beyond its edges whatever else is solid.
typedef struct {
  const Viewpoint* view;
  const Bitmap* bitmap;
  Vec origin;  // of the bitmap, under the pose
  Matrix pose; // takes pixels to the world
  Posed body;
  enum { NOTHING, ITS_BODY, ALL_BODIES } beyond;
} Canvas;

HT_NOINLINE static bool is_solid_beyond(const Canvas* canvas, Pixel at) {
  if (canvas->beyond == NOTHING) return false;
  Vec centre = ht_transform(&canvas->pose, canvas->origin + (Vec){at.x, at.y} + 0.5);
  if (canvas->beyond == ITS_BODY) return ht_contains(&canvas->body, centre);
  return ht_is_in_solid(canvas->view, &(Posed){.shape = HT_POINT, .matrix = ht_translation(centre)});
}

HT_INLINE bool is_solid(const Canvas* canvas, Pixel at) {
  const Bitmap* bitmap = canvas->bitmap;
  if ((unsigned)at.x >= (unsigned)bitmap->width || (unsigned)at.y >= (unsigned)bitmap->height)
    return is_solid_beyond(canvas, at);
  return ht_strip(bitmap, at.x >> 6)[at.y] >> (at.x & 63) & 1;
}

HT_INLINE Pixel plus(Pixel at, Pixel step, int times) {
  return (Pixel){at.x + step.x * times, at.y + step.y * times};
}

// The top pixels of some columns, as points (column, height) with mu <= a column - b height < mu + b. Each
// array has the leftmost and the rightmost point that lean on one side of that strip.
typedef struct {
  int a, b, mu;
  Pixel upper[2], lower[2];
} Straight;

HT_INLINE int remainder_of(const Straight* line, Pixel point) {
  return line->a * point.x - line->b * point.y - line->mu;
}

HT_INLINE bool can_extend(const Straight* line, Pixel point) {
  int remainder = remainder_of(line, point);
  return remainder >= -1 && remainder <= line->b;
}

// `end` is 0 for the left and 1 for the right.
HT_INLINE void extend(Straight* line, Pixel point, int end) {
  int remainder = remainder_of(line, point), b = line->b;
  if (remainder <= 0) line->upper[end] = point;
  if (remainder >= b - 1) line->lower[end] = point;
  if (remainder >= 0 && remainder < b) return;
  bool above = remainder < 0;
  if (above)
    line->lower[!end] = line->lower[end];
  else
    line->upper[!end] = line->upper[end];
  const Pixel* ends = above ? line->upper : line->lower;
  line->b = ends[1].x - ends[0].x;
  line->a = ends[1].y - ends[0].y;
  line->mu = line->a * point.x - line->b * point.y - (above ? 0 : line->b - 1);
}

HT_INLINE int run_of(const Stretch* stretch) { return stretch->ends[1].x - stretch->ends[0].x + 1; }
HT_INLINE int rise_of(const Stretch* stretch) { return stretch->ends[1].y - stretch->ends[0].y; }

// A lone step slants only the two pixels that form it, so that a floor is level right up to a ramp.
HT_INLINE bool is_slanted(const Stretch* stretch) {
  int steps = __builtin_abs(rise_of(stretch));
  return steps > 1 || (steps == 1 && stretch->steps_beside_start && run_of(stretch) > 2);
}

// Finds the top pixel of the column after an end of the stretch. False if that is more than one pixel up or
// down.
HT_INLINE bool find_next(const Canvas* canvas, Pixel start, const Stretch* stretch, int end, Pixel* next) {
  *next = (Pixel){stretch->ends[end].x + (end ? 1 : -1), stretch->ends[end].y};
  Pixel level = plus(plus(start, stretch->along, next->x), stretch->out, next->y);
  // A terrain's steps are hard to predict, so this takes no branch on them.
  int at_level = is_solid(canvas, level), rise = at_level & is_solid(canvas, plus(level, stretch->out, 1));
  next->y += rise + at_level - 1;
  int beyond = is_solid(canvas, plus(level, stretch->out, 3 * at_level - 1));
  return (at_level ^ beyond) | (at_level & !rise);
}

HT_INLINE void take_column(Stretch* stretch, Pixel top, int end, int index) {
  stretch->ends[end] = top;
  stretch->heights += top.y;
  stretch->moment += top.x * top.y;
  if (index == 0 && top.y != 0) stretch->steps_beside_start = true;
}

// `width` is 1, or 2 if the hit lies between the start and the next pixel along.
static Stretch follow_outline(const Canvas* canvas, Pixel start, Pixel out, int width) {
  Stretch stretch = {.start = start,
                     .seed_width = width,
                     .out = out,
                     .along = {out.x == 0, out.y == 0},
                     .ends = {{0, 0}, {width - 1, 0}}};
  Straight line = {.b = 1, .upper = {{0, 0}, {width - 1, 0}}, .lower = {{0, 0}, {width - 1, 0}}};
  bool left_open = true, right_open = true;
  for (int i = 0; i < LONGEST_RUN && (left_open || right_open); i++) {
    Pixel left, right;
    left_open = left_open && find_next(canvas, start, &stretch, 0, &left) && can_extend(&line, left);
    right_open = right_open && find_next(canvas, start, &stretch, 1, &right) && can_extend(&line, right);
    if (left_open) extend(&line, left, 0);
    // If either column fits but the two together do not, neither is taken.
    if (right_open && !can_extend(&line, right)) break;
    if (right_open) extend(&line, right, 1), take_column(&stretch, right, 1, i);
    if (left_open) take_column(&stretch, left, 0, i);
  }
  stretch.a = line.a, stretch.b = line.b, stretch.mu = line.mu;
  return stretch;
}

// Finds the mask that a hit is on: the body, or the tile or part that was hit.
static bool open_canvas(const Surroundings* around, const Advance* found, TileFilter* filter,
                        Canvas* canvas) {
  static const Bitmap NO_PIXELS;
  const Touch* touch = &found->hit.touch;
  Posed posed = canvas->body = ht_blocker_posed(around->view, found->body, true, filter);
  canvas->view = around->view;
  canvas->beyond = posed.shape->kind != HT_MASK ? ITS_BODY : around->mask_count > 1 ? ALL_BODIES : NOTHING;
  if (posed.shape->kind == HT_GRID && touch->in_b.cell.column >= 0) {
    const Grid* grid = (const Grid*)posed.shape;
    const Tile* tile = ht_grid_tile(grid, touch->in_b.cell);
    if (!ht_own_tile_shape(grid, tile)) {
      Vec at = ht_untransform(&posed.matrix, touch->point);
      canvas->bitmap = &NO_PIXELS;
      canvas->origin = (Vec)0;
      canvas->pose = posed.matrix;
      return around->has_mask_tiles &&
             ht_both(ht_abs(at - ht_floor(at / grid->cell + 0.5) * grid->cell) <= NEAR_CORNER);
    }
    posed = (Posed){.shape = tile->shape, .matrix = ht_cell_matrix(grid, &posed.matrix, touch->in_b.cell)};
  } else if (posed.shape->kind == HT_COMPOUND && touch->in_b.part >= 0) {
    const Part* part = ((const Compound*)posed.shape)->parts + touch->in_b.part;
    posed = (Posed){.shape = part->shape, .matrix = ht_compose(&posed.matrix, &part->matrix)};
  }
  if (posed.shape->kind != HT_MASK) return false;
  canvas->bitmap = &((const Mask*)posed.shape)->bitmap;
  canvas->origin = ((const Mask*)posed.shape)->origin;
  canvas->pose = posed.matrix;
  return true;
}

// The one or two pixels of the outline that a hit is on.
typedef struct {
  Pixel first, last, out;
} HitPixels;

// The point and the normal are in the mask's pixels. False if no pixel there is open on the side of the
// normal.
static bool find_pixels(const Canvas* canvas, Vec point, Vec normal, HitPixels* hit) {
  Vec size = ht_abs(normal);
  Pixel out = size.y >= size.x ? (Pixel){0, normal.y > 0 ? 1 : -1} : (Pixel){normal.x > 0 ? 1 : -1, 0};
  // A point on the line between two pixels is in both, unless a slanted normal says that it is a corner.
  Vec inside = ht_choose(size > HT_SAME_DIRECTION * ht_larger(size), point - ht_signs(normal) * 0.5, point);
  I32x4 low = ht_whole(ht_floor(inside - HT_PIXEL_ROUNDING)),
        high = ht_whole(ht_floor(inside + HT_PIXEL_ROUNDING));
  Pixel first = {low[0], low[2]}, last = {high[0], high[2]};
  bool has_first = is_solid(canvas, first) && !is_solid(canvas, plus(first, out, 1));
  bool has_last = is_solid(canvas, last) && !is_solid(canvas, plus(last, out, 1));
  *hit = (HitPixels){.first = has_first ? first : last, .last = has_last ? last : first, .out = out};
  return has_first || has_last;
}

// Whether a pixel lies on a stretch of several steps, near its start and not at either end.
static bool is_near_middle(const Stretch* stretch, Pixel at) {
  Pixel from = plus(at, stretch->start, -1);
  int column = from.x * stretch->along.x + from.y * stretch->along.y,
      height = from.x * stretch->out.x + from.y * stretch->out.y;
  if (column <= stretch->ends[0].x || column >= stretch->ends[1].x ||
      __builtin_abs(2 * column - stretch->seed_width + 1) > 2 * SAME_PLACE ||
      __builtin_abs(height) > LONGEST_RUN)
    return false;
  int remainder = stretch->a * column - stretch->b * height - stretch->mu;
  return remainder >= 0 && remainder < stretch->b && __builtin_abs(rise_of(stretch)) > 1;
}

static bool find_stretch(const Canvas* canvas, const HitPixels* hit, Stretch* stretch) {
  const Pixel first = hit->first, out = hit->out;
  int width = 1 + (first.x != hit->last.x || first.y != hit->last.y);
  *stretch = follow_outline(canvas, first, out, width);
  int run = run_of(stretch);
  if (width == 2 || (run > 2 && (2 * __builtin_abs(rise_of(stretch)) < run || run > 2 * LONGEST_RUN)))
    return is_slanted(stretch);

  // A slope that is steep from this side is gentle from the side of the pixel's other open face.
  bool before = is_solid(canvas, plus(first, stretch->along, -1)),
       after = is_solid(canvas, plus(first, stretch->along, 1));
  if (before != after) {
    Stretch turned = follow_outline(canvas, first, plus((Pixel){0, 0}, stretch->along, before ? 1 : -1), 1);
    if (is_slanted(&turned) && run_of(&turned) > run) *stretch = turned;
  }
  return is_slanted(stretch);
}

bool ht_find_pixel_slope(const Surroundings* around, const Advance* found, PixelSlope* slope) {
  TileFilter filter;
  Canvas canvas;
  if (!open_canvas(around, found, &filter, &canvas)) return false;
  const Matrix* pose = &canvas.pose;
  double pixel = sqrt(ht_max(ht_dot(pose->x_axis, pose->x_axis), ht_dot(pose->y_axis, pose->y_axis)));
  if (pixel > ht_max(SMALL_PIXEL, SMALL_SHARE * around->width)) return false;
  const Touch* touch = &found->hit.touch;
  Vec point = ht_untransform(pose, touch->point) - canvas.origin;
  Vec normal = {ht_dot(touch->surface.normal, pose->x_axis), ht_dot(touch->surface.normal, pose->y_axis)};
  HitPixels hit;
  if (ht_magnitude(point) > HT_MAX_COORDINATE || !find_pixels(&canvas, point, normal, &hit)) return false;
  if (slope->body == found->body && is_near_middle(&slope->stretch, hit.first) &&
      is_near_middle(&slope->stretch, hit.last))
    return true;
  Stretch stretch;
  if (!find_stretch(&canvas, &hit, &stretch)) return false;

  slope->stretch = stretch;
  slope->body = canvas.body.shape->kind == HT_MASK ? found->body : HT_NO_BODY;
  slope->pixel = pixel;
  double run = run_of(&stretch), middle = (stretch.ends[0].x + stretch.ends[1].x) / 2.0;
  double gradient = (stretch.moment - middle * stretch.heights) / (run * (run * run - 1) / 12);
  Vec along = {stretch.along.x, stretch.along.y}, out = {stretch.out.x, stretch.out.y};
  slope->normal = ht_transform_normal(pose, ht_unit(out - along * gradient));
  slope->span = ht_turn(pose, along + out * gradient) * run;
  slope->doubt = 0.5 / run;
  return true;
}
