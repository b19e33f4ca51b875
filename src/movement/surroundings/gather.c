// Turns the blockers near a mover into barriers.
#include "movement/surroundings/ledges.h"
#include "movement/surroundings/surroundings.h"
#include "queries/cells/cell_layout.h"

// A barrier's tolerance is this share of the least that the general test can use for the same two shapes, so
// that `overlaps` never finds a mover inside what it stopped at.
static const double TOLERANCE_SHARE = 0.75;

// Moves of up to so many of the mover's sizes, plus so many pixels, gather all round the mover. Longer ones
// gather along their line, for one probe at a time.
static const double SHORT_MOVE_SIZES = 3, SHORT_MOVE_PIXELS = 24;

// The most columns and rows of a mask or grid to read for one probe.
enum { WINDOW_COLUMNS = 64, WINDOW_ROWS = 96 };

// With more pairs of pieces than this, the general search is quicker. A stuck mover needs barriers all the
// same.
enum { WORTHWHILE_PIECES = 64 };

// The barriers of one body, in the making.
typedef struct {
  Surroundings* around;
  Box region; // of the mover's positions
  double tolerance;
  uint32_t body;
  Vec way;
  Where where;
  Cell last_cell;
} Gathering;

// False unless the shape is a circle, or an upright box, capsule or segment. The core leaves out the
// position.
HT_INLINE bool as_rounded_box(const Posed* posed, Box* core, double* radius) {
  const Convex* convex = (const Convex*)posed->shape;
  const Matrix* matrix = &posed->matrix;
  bool is_box = posed->shape->traits & HT_BOX;
  if (!is_box && (posed->shape->kind != HT_CONVEX || convex->count > 2 || convex->hole >= 0)) return false;
  Vec from = convex->points[is_box ? 3 : 0], to = convex->points[convex->count > 1];
  *radius = convex->radius;
  if (!ht_is_unturned(matrix)) {
    if (ht_is_collapsed(matrix) || (is_box && !ht_is_aligned(matrix))) return false;
    from = ht_turn(matrix, from), to = ht_turn(matrix, to);
    *radius *= sqrt(fabs(ht_determinant(matrix)));
  }
  *core = (Box){ht_least(from, to), ht_most(from, to)};
  return is_box || !ht_both(from != to);
}

void ht_open_surroundings(Surroundings* around, const Viewpoint* view, double margin) {
  const Posed* mover = &view->mover;
  around->view = view;
  around->setbacks = NULL;
  Box core, bounds;
  double radius;
  around->is_rounded = as_rounded_box(mover, &core, &radius);
  if (around->is_rounded) {
    around->core = core;
    around->radius = radius;
    bounds = ht_box_grow(core, radius);
  } else {
    bounds = ht_extent(mover->shape, &mover->matrix);
  }
  around->bounds = bounds;
  Vec size = bounds.max - bounds.min;
  around->largest = ht_largest_number(mover->shape, &mover->matrix);
  around->width = ht_smaller(size);
  around->longest = SHORT_MOVE_SIZES * ht_max(ht_larger(size), 0) + SHORT_MOVE_PIXELS;
  around->margin = margin <= around->longest ? margin : 0;
  around->covered = ht_empty_box();
}

// Each of the functions that add barriers returns false if the body must be left whole instead.

// Sets `*made` to a new barrier with these bounds, or to NULL if that is out of reach.
HT_INLINE bool add_barrier(const Gathering* gathering, Box bounds, Barrier** made) {
  Surroundings* around = gathering->around;
  Box inner = ht_box_grow(bounds, -gathering->tolerance);
  *made = NULL;
  if (!ht_boxes_overlap(inner, gathering->region)) return true;
  if (around->barrier_count == HT_MOST_BARRIERS) return false;
  Barrier* barrier = *made = around->barriers + around->barrier_count++;
  barrier->inner = inner;
  barrier->way = gathering->way;
  barrier->tolerance = gathering->tolerance;
  barrier->pieces = NULL;
  barrier->body = gathering->body;
  barrier->in_mover = ht_nowhere();
  barrier->in_blocker = gathering->where;
  barrier->last_cell = gathering->last_cell;
  barrier->set_back = false;
  around->has_ledges |= !ht_is_zero(gathering->way);
  return true;
}

// Takes room for the points and normals of `count` corners, or gives NULL.
static Vec* take_points(Surroundings* around, int count) {
  if (around->point_count + 2 * count > HT_POINT_POOL) return NULL;
  around->point_count += 2 * count;
  return around->points + around->point_count - 2 * (ptrdiff_t)count;
}

// The poses place the pieces: the mover's at the origin, and the blocker's in the world.
static bool add_pieces(const Gathering* gathering, const Piece* mover, const Matrix* mover_pose,
                       const Piece* blocker, const Matrix* blocker_pose) {
  Surroundings* around = gathering->around;
  int pool_start = around->point_count, count = mover->count + blocker->count;
  Vec* storage = take_points(around, 2 * count);
  if (!storage || around->piece_count == (around->setbacks ? HT_MOST_PIECES : WORTHWHILE_PIECES))
    return false;
  BarrierPieces* pieces = around->pieces + around->piece_count;
  pieces->mover = ht_place_piece(mover, mover_pose, storage);
  pieces->blocker = ht_place_piece(blocker, blocker_pose, storage + 2 * (ptrdiff_t)mover->count);
  Barrier* barrier;
  if (!add_barrier(gathering, ht_box_difference(ht_piece_box(&pieces->mover), ht_piece_box(&pieces->blocker)),
                   &barrier))
    return false;
  if (!barrier) {
    around->point_count = pool_start;
    return true;
  }
  pieces->difference = ht_difference(&pieces->mover, &pieces->blocker, storage + 2 * (ptrdiff_t)count);
  barrier->pieces = pieces;
  barrier->radius = pieces->difference.radius;
  around->piece_count++;
  return true;
}

static bool add_convex(const Gathering* gathering, const Piece* blocker, const Matrix* pose) {
  const Posed* mover = &gathering->around->view->mover;
  Piece own = ht_convex_piece(mover->shape);
  return add_pieces(gathering, &own, &mover->matrix, blocker, pose);
}

HT_NOINLINE static bool add_box_piece(const Gathering* gathering, Box box) {
  Vec corners[4];
  Piece piece = ht_box_piece(box, corners);
  Matrix in_place = ht_translation((Vec)0);
  return add_convex(gathering, &piece, &in_place);
}

// For a mover that is a rounded box too.
HT_INLINE bool add_rounded_box(const Gathering* gathering, Box blocker, double radius) {
  const Surroundings* around = gathering->around;
  Box core = ht_box_difference(around->core, blocker);
  radius += around->radius;
  Barrier* barrier;
  if (!add_barrier(gathering, ht_box_grow(core, radius), &barrier)) return false;
  if (barrier) barrier->core = core, barrier->radius = radius;
  return true;
}

typedef struct {
  Search search;
  Gathering gathering;
  Vec mover_shift, blocker_shift; // from the search's coordinates
} LeafGathering;

static void add_leaves(Search* search, const Leaves* leaves) {
  const LeafGathering* own = (const LeafGathering*)search;
  Gathering gathering = own->gathering;
  Surroundings* around = gathering.around;
  const Frame *in_mover = leaves->node_a->frame, *in_blocker = leaves->node_b->frame;
  bool is_tile = gathering.where.cell.column >= 0;
  if (!is_tile) gathering.where = in_blocker->where, gathering.last_cell = in_blocker->where.cell;
  // Only the cells of a body that is itself the grid can be told apart later.
  bool in_cells = gathering.where.cell.column < 0 && in_blocker->posed.shape->kind == HT_GRID;
  if (in_cells) {
    Rect rect = leaves->node_b->rect;
    gathering.where.cell = (Cell){rect.x0, rect.y0};
    gathering.last_cell = (Cell){rect.x1 - 1, rect.y1 - 1};
  }
  Matrix to_origin = ht_translation(own->mover_shift), to_world = ht_translation(own->blocker_shift);
  int count = around->barrier_count;
  if ((in_cells && in_blocker->parent) || in_mover->posed.shape->kind == HT_GRID ||
      !add_pieces(&gathering, &leaves->a, &to_origin, &leaves->b, &to_world))
    search->limit = HT_STOP;
  else if (around->barrier_count > count)
    around->barriers[count].in_mover = in_mover->where;
}

// Any two shapes: a barrier for each pair of pieces that the general search finds within reach.
HT_NOINLINE static bool add_by_search(const Gathering* gathering, const Posed* posed) {
  const Surroundings* around = gathering->around;
  Vec centre = ht_box_centre(gathering->region), half = gathering->region.max - centre;
  if (ht_larger(half) > 2 * around->longest && !around->setbacks) return false;
  Posed mover = ht_mover_at(around->view, centre);
  Pair pair;
  ht_pair(&pair, &mover, posed, false);
  LeafGathering leaves = {
      .search = {.visit = add_leaves, .limit = ht_length(half) + pair.tolerance, .tolerance = pair.tolerance},
      .gathering = *gathering,
      .mover_shift = pair.origin - centre,
      .blocker_shift = pair.origin};
  ht_search(&leaves.search, &pair.a, &pair.b);
  return leaves.search.limit != HT_STOP;
}

HT_INLINE bool add_shape(const Gathering* gathering, const Posed* posed) {
  const Surroundings* around = gathering->around;
  Box core;
  double radius;
  if (around->is_rounded && as_rounded_box(posed, &core, &radius))
    return add_rounded_box(gathering, ht_box_shift(core, posed->matrix.shift), radius);
  if (around->view->mover.shape->kind == HT_CONVEX && posed->shape->kind == HT_CONVEX) {
    Piece piece = ht_convex_piece(posed->shape);
    return add_convex(gathering, &piece, &posed->matrix);
  }
  // A ledge blocks or passes as a whole, so it cannot be cut up.
  return ht_is_zero(gathering->way) && add_by_search(gathering, posed);
}

// A tile that has a shape of its own, or that is a ledge.
HT_NOINLINE static bool add_tile(Gathering* gathering, const Posed* grid, const Tile* tile, Cell cell) {
  Posed posed = {.shape = tile->shape,
                 .matrix = ht_cell_matrix((const Grid*)grid->shape, &grid->matrix, cell)};
  posed.shape = ht_shape_under(posed.shape, &posed.matrix);
  gathering->where.cell = gathering->last_cell = cell;
  if (posed.shape->traits & HT_EDITABLE)
    gathering->around->has_pixels = gathering->around->has_mask_tiles = true;
  const Vec body_way = gathering->way;
  Vec ways[HT_SIDE_COUNT];
  bool added = true;
  for (int i = 0, count = ht_tile_ways(tile, body_way, ways); i < count && added; i++) {
    gathering->way = ways[i];
    added = add_shape(gathering, &posed);
  }
  gathering->way = body_way;
  return added;
}

// Adds the tiles of one row that are more than a solid cell, and leaves only the bits of the solid cells.
// `plain` is the value of the last solid cell, which most of its neighbours share.
HT_INLINE bool sift_tiles(Gathering* gathering, const Posed* posed, Cell first, uint64_t* bits,
                          uint32_t* plain) {
  const Grid* grid = (const Grid*)posed->shape;
  const uint32_t first_index = (uint32_t)first.row * (uint32_t)grid->bitmap.width + (uint32_t)first.column;
  for (uint64_t rest = *bits; rest; rest &= rest - 1) {
    const int bit = __builtin_ctzll(rest);
    const uint32_t value = ht_grid_value_at(grid, first_index + (uint32_t)bit);
    if (value == *plain) continue;
    const Tile* tile = ht_tile_of_value(grid, value);
    const bool seen = ht_tile_passes(tile, posed->filter);
    if (seen && ht_fills_cell(grid, tile) && !(tile->options & HT_TILE_ONE_WAY) &&
        ht_is_zero(gathering->way)) {
      *plain = value;
      continue;
    }
    *bits ^= (uint64_t)1 << bit;
    if (seen && !add_tile(gathering, posed, tile, (Cell){first.column + bit, first.row})) return false;
  }
  return true;
}

// Adds one block of solid cells or pixels, for a convex mover. Cell (0, 0) has a corner at `origin`, and
// `step` leads to the next column and row.
HT_INLINE bool add_block(Gathering* gathering, bool is_grid, Vec origin, Vec step, Rect rect) {
  Box cells = ht_rect_box(rect);
  Vec from = cells.min * step + origin, to = cells.max * step + origin;
  Box block = {ht_least(from, to), ht_most(from, to)};
  if (is_grid) {
    gathering->where.cell = (Cell){rect.x0, rect.y0};
    gathering->last_cell = (Cell){rect.x1 - 1, rect.y1 - 1};
  }
  if (gathering->around->is_rounded) return add_rounded_box(gathering, block, 0);
  return add_box_piece(gathering, block);
}

// The 64 bits of a row from column `x` rightwards. That column and the row lie inside the bitmap.
HT_INLINE uint64_t read_row(const Bitmap* bitmap, int x, int y, int width) {
  uint64_t bits = ht_strip(bitmap, x >> 6)[y] >> (x & 63);
  if ((x & 63) + width > 64) bits |= ht_strip(bitmap, (x >> 6) + 1)[y] << (64 - (x & 63));
  return bits;
}

// Reads an upright mask or grid row by row. Each run of bits in a band of equal rows is one block.
HT_INLINE bool add_cells(Gathering* gathering, const Posed* posed) {
  const CellLayout cells = ht_cell_layout(posed->shape);
  const Box bounds = gathering->around->bounds, region = gathering->region;
  const Vec scale = posed->matrix.x_axis + posed->matrix.y_axis, step = cells.size * scale,
            per_cell = 1 / step;
  const Vec origin = cells.origin * scale + posed->matrix.shift;
  Vec from = (region.min + bounds.min - origin) * per_cell,
      to = (region.max + bounds.max - origin) * per_cell;
  Box reach = {ht_least(from, to), ht_most(from, to)};
  if (ht_overhangs(&cells))
    reach = ht_box_difference(
        (Box){cells.grid->overhang.min / cells.size, cells.grid->overhang.max / cells.size}, reach);
  // The region has room to spare, so cells that it only touches can be left out.
  const Box solid = ht_rect_box(cells.bitmap->solid);
  const Vec low = ht_most(ht_floor(reach.min), solid.min),
            high = ht_least(ht_floor(reach.max) + 1, solid.max);
  if (!ht_both(low < high)) return true;
  if (!ht_both(high - low <= (Vec){WINDOW_COLUMNS, WINDOW_ROWS})) return false;

  const I32x4 first = ht_whole(low), end = ht_whole(high);
  const int left = first[0], width = end[0] - left, bottom = end[2];
  const uint64_t columns = ht_low_bits(width);
  const bool sifts = cells.tiled || !ht_is_zero(gathering->way);
  uint64_t band = 0;
  uint32_t plain = 0;
  for (int y = first[2], top = y; y <= bottom; y++) {
    uint64_t bits = y < bottom ? read_row(cells.bitmap, left, y, width) & columns : 0;
    if (bits && sifts && !sift_tiles(gathering, posed, (Cell){left, y}, &bits, &plain)) return false;
    if (bits == band) continue;
    while (band) {
      // Adding its lowest bit carries a run over into the clear bit after it.
      uint64_t carried = band + (band & -band);
      Rect run = {left + __builtin_ctzll(band), top, left + (carried ? __builtin_ctzll(carried) : 64), y};
      if (!add_block(gathering, cells.grid, origin, step, run)) return false;
      band &= carried;
    }
    band = bits;
    top = y;
  }
  return true;
}

HT_INLINE bool add_body(Surroundings* around, Box region, uint32_t id) {
  const Viewpoint* view = around->view;
  const World* world = view->world;
  const Shape* mover = view->mover.shape;
  bool ledges = !view->rules->drop_through && ht_has_ledges(world, id);
  if (!ledges && (world->flags[id] & HT_ONE_WAY)) return true;
  TileFilter filter;
  Posed posed = ht_blocker_posed(view, id, ledges, &filter);
  const Shape* shape = posed.shape;
  around->mask_count += shape->kind == HT_MASK;
  around->has_pixels |=
      shape->kind == HT_MASK || (shape->kind == HT_COMPOUND && (shape->traits & HT_EDITABLE));
  Gathering gathering = {.around = around,
                         .region = region,
                         .tolerance = TOLERANCE_SHARE * HT_TOLERANCE *
                                      (ht_largest_number(shape, &posed.matrix) + around->largest),
                         .body = id,
                         .way = ht_body_way(world, id),
                         .where = ht_nowhere(),
                         .last_cell = {-1, -1}};
  // Only the general search knows a seam from an outline, and only a shape without area fits in a seam.
  if ((mover->traits & HT_THIN) || around->width <= HT_KERNEL_MARGIN * gathering.tolerance ||
      (mover->kind != HT_CONVEX && (shape->traits & HT_THIN)))
    return false;
  if (mover->kind == HT_CONVEX && posed.matrix.x_axis.y == 0 && posed.matrix.y_axis.x == 0 &&
      (shape->kind == HT_GRID || (shape->kind == HT_MASK && !ledges)))
    return add_cells(&gathering, &posed);
  return !(ledges && shape->kind != HT_CONVEX) && add_shape(&gathering, &posed);
}

void ht_gather(Surroundings* around, Vec from, Vec move) {
  const Viewpoint* view = around->view;
  around->barrier_count = around->piece_count = around->point_count = 0;
  around->whole_count = 0;
  around->has_pixels = around->has_mask_tiles = around->has_ledges = false;
  around->mask_count = 0;
  if (ht_box_is_empty(around->bounds)) return;
  bool is_short = ht_magnitude(move) <= around->longest;
  double spare = ht_standing_gap(view, from + move);
  Box covered = ht_box_grow(ht_box_sweep((Box){from, from}, move), is_short ? around->margin + spare : 0);
  Box region = ht_box_grow(covered, spare);
  Box start = is_short ? region : ht_box_grow((Box){from, from}, spare);
  uint32_t count = ht_list_blockers(
      view, (Box){start.min + around->bounds.min, start.max + around->bounds.max}, is_short ? (Vec)0 : move);
  uint32_t* ids = view->world->nearby;
  for (uint32_t i = 0, before = HT_NO_BODY; i < count; i++) {
    if (i > 0 && ht_are_twins(view, ids[i], before)) continue;
    before = ids[i];
    int barriers = around->barrier_count, pieces = around->piece_count, points = around->point_count;
    if (add_body(around, region, ids[i])) continue;
    around->barrier_count = barriers, around->piece_count = pieces, around->point_count = points;
    around->has_pixels |= view->world->body[ids[i]].shape->traits & HT_EDITABLE;
    around->has_ledges |= ht_has_ledges(view->world, ids[i]);
    ids[around->whole_count++] = ids[i];
  }
  // The world's list lasts only until another is made.
  bool lasts = around->whole_count <= HT_FEW_BODIES;
  for (uint32_t i = 0; lasts && i < around->whole_count; i++) around->few_whole[i] = ids[i];
  around->whole = lasts ? around->few_whole : ids;
  around->covered = is_short && lasts ? covered : ht_empty_box();
  for (int i = 0; around->setbacks && i < around->setbacks->count; i++)
    ht_set_back_barriers(around, around->setbacks->faces + i);
}
