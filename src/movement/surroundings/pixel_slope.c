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
static const double SMALL_PIXEL = 1.5, SMALL_SHARE = 0.5;

typedef struct {
  int x, y;
} Pixel;

// A mask, and the body that holds it, so that an outline can go on into the next tile or part.
typedef struct {
  const Mask* mask;
  Matrix pose;
  Posed body;
  bool is_whole_body;
} Canvas;

HT_NOINLINE static bool is_solid_beyond(const Canvas* canvas, Pixel at) {
  Vec centre = canvas->mask->origin + (Vec){at.x, at.y} + 0.5;
  return !canvas->is_whole_body && ht_contains(&canvas->body, ht_transform(&canvas->pose, centre));
}

HT_INLINE bool is_solid(const Canvas* canvas, Pixel at) {
  const Bitmap* bitmap = &canvas->mask->bitmap;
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

// A stretch of outline, seen with `out` as up. Its columns step by at most one pixel.
typedef struct {
  Pixel out, along;
  Pixel ends[2];           // as (column, height), from the pixel that was hit
  int heights, moment;     // the sums of height, and of column times height
  bool steps_beside_start; // one of the two columns next to the hit is higher or lower
} Stretch;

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
  Stretch stretch = {.out = out, .along = {out.x == 0, out.y == 0}, .ends = {{0, 0}, {width - 1, 0}}};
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
  return stretch;
}

// Finds the mask that a hit is on: the body, or the tile or part that was hit.
static bool open_canvas(const Viewpoint* view, const Advance* found, TileFilter* filter, Canvas* canvas) {
  const Where* where = &found->hit.touch.in_b;
  Posed posed = canvas->body = ht_blocker_posed(view, found->body, true, filter);
  canvas->is_whole_body = posed.shape->kind == HT_MASK;
  if (posed.shape->kind == HT_GRID && where->cell.column >= 0) {
    const Grid* grid = (const Grid*)posed.shape;
    posed = (Posed){.shape = ht_grid_tile(grid, where->cell)->shape,
                    .matrix = ht_cell_matrix(grid, &posed.matrix, where->cell)};
  } else if (posed.shape->kind == HT_COMPOUND && where->part >= 0) {
    const Part* part = ((const Compound*)posed.shape)->parts + where->part;
    posed = (Posed){.shape = part->shape, .matrix = ht_compose(&posed.matrix, &part->matrix)};
  }
  canvas->mask = (const Mask*)posed.shape;
  canvas->pose = posed.matrix;
  return posed.shape->kind == HT_MASK;
}

// The stretch through a point on the outline, given in pixels with the outline's normal there.
static bool find_stretch(const Canvas* canvas, Vec point, Vec normal, double slack, Stretch* stretch) {
  Vec size = ht_abs(normal);
  Pixel out = size.y >= size.x ? (Pixel){0, normal.y > 0 ? 1 : -1} : (Pixel){normal.x > 0 ? 1 : -1, 0};
  // A point on the line between two pixels is in both, unless a slanted normal says that it is a corner.
  Vec inside = ht_choose(size > HT_SAME_DIRECTION * ht_larger(size), point - ht_signs(normal) * 0.5, point);
  I32x4 low = ht_whole(ht_floor(inside - slack)), high = ht_whole(ht_floor(inside + slack));
  Pixel first = {low[0], low[2]}, last = {high[0], high[2]};
  bool has_first = is_solid(canvas, first) && !is_solid(canvas, plus(first, out, 1));
  bool has_last = is_solid(canvas, last) && !is_solid(canvas, plus(last, out, 1));
  if (!has_first) first = last;
  if (!has_last) last = first;
  if (!has_first && !has_last) return false;
  int width = 1 + (first.x != last.x || first.y != last.y);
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
  if (!open_canvas(around->view, found, &filter, &canvas)) return false;
  const Matrix* pose = &canvas.pose;
  slope->pixel = sqrt(ht_max(ht_dot(pose->x_axis, pose->x_axis), ht_dot(pose->y_axis, pose->y_axis)));
  if (slope->pixel > ht_max(SMALL_PIXEL, SMALL_SHARE * around->width)) return false;
  const Touch* touch = &found->hit.touch;
  Vec point = ht_untransform(pose, touch->point) - canvas.mask->origin;
  Vec normal = {ht_dot(touch->surface.normal, pose->x_axis), ht_dot(touch->surface.normal, pose->y_axis)};
  Stretch stretch;
  if (ht_magnitude(point) > 2 * HT_MAX_SIDE ||
      !find_stretch(&canvas, point, normal, HT_PIXEL_ROUNDING, &stretch))
    return false;

  double run = run_of(&stretch), middle = (stretch.ends[0].x + stretch.ends[1].x) / 2.0;
  double gradient = (stretch.moment - middle * stretch.heights) / (run * (run * run - 1) / 12);
  Vec along = {stretch.along.x, stretch.along.y}, out = {stretch.out.x, stretch.out.y};
  slope->normal = ht_transform_normal(pose, ht_unit(out - along * gradient));
  slope->span = ht_turn(pose, along + out * gradient) * run;
  slope->doubt = 0.5 / run;
  return true;
}
