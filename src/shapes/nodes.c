// The tree view of each kind of shape. Polygons and compounds have a stored tree; masks and grids halve
// rectangles of their bitmap until these are empty or full.
#include "shapes/nodes.h"

#include "shapes/compound.h"
#include "shapes/hull.h"
#include "shapes/polygon.h"
#include "shapes/stretched.h"

static inline Kind kind_of(const Frame* frame) { return (Kind)frame->posed.shape->kind; }
static inline const Grid* grid_of(const Frame* frame) { return (const Grid*)frame->posed.shape; }

static inline const Bitmap* bitmap_of(const Frame* frame) {
  return kind_of(frame) == HT_MASK ? &((const Mask*)frame->posed.shape)->bitmap : &grid_of(frame)->bitmap;
}

static inline const Tree* tree_of(const Frame* frame) {
  const Shape* shape = frame->posed.shape;
  return shape->kind == HT_POLYGON ? &((const Polygon*)shape)->tree : &((const Compound*)shape)->tree;
}

void ht_enter_from(Frame* frame, const Posed* given, Vec origin) {
  Posed* posed = &frame->posed;
  posed->shape = given->shape;
  posed->matrix = ht_matrix(given->matrix.x_axis, given->matrix.y_axis, given->matrix.shift - origin);
  posed->filter = given->filter;
  frame->parent = NULL;
  frame->solid = frame;
  frame->where = (Where){.cell = {-1, -1}, .part = -1};
  frame->whole_cells = false;
  if (posed->shape->kind == HT_CONVEX && !ht_is_collapsed(&posed->matrix)) {
    Piece piece = ht_convex_piece(posed->shape);
    frame->piece = ht_place_piece(&piece, &posed->matrix, frame->storage);
    frame->box = ht_piece_box(&frame->piece);
  } else {
    frame->box = ht_extent(posed->shape, &posed->matrix);
  }
}

void ht_enter_child(Frame* frame, const Node* child) {
  HT_ASSERT(child->type == HT_CHILD);
  const Frame* parent = child->frame;
  Where where = parent->where;
  Posed posed = {0};
  if (kind_of(parent) == HT_GRID) {
    Cell cell = {child->rect.x0, child->rect.y0};
    posed.shape = ht_grid_tile(grid_of(parent), cell)->shape;
    posed.matrix = ht_cell_matrix(grid_of(parent), &parent->posed.matrix, cell);
    if (where.cell.column < 0) where.cell = cell;
  } else {
    const Part* part = ((const Compound*)parent->posed.shape)->parts + child->index;
    posed.shape = part->shape;
    posed.matrix = ht_compose(&parent->posed.matrix, &part->matrix);
    if (!parent->parent) where.part = (int)child->index;
  }
  posed.shape = ht_shape_under(posed.shape, &posed.matrix);
  ht_enter(frame, &posed);
  frame->parent = parent;
  frame->where = where;
  frame->solid = parent->solid;
}

static inline Box rectangle_of(const Node* node) {
  Box box = ht_rect_box(node->rect);
  if (kind_of(node->frame) == HT_MASK)
    return ht_box_shift(box, ((const Mask*)node->frame->posed.shape)->origin);
  Vec cell = grid_of(node->frame)->cell;
  return (Box){{box.min.x * cell.x, box.min.y * cell.y}, {box.max.x * cell.x, box.max.y * cell.y}};
}

Box ht_node_rectangle(const Node* node) { return rectangle_of(node); }

// Places the local box of a branch or child. Round shapes get the same slack as in ht_extent.
static inline Box holding_box(const Frame* frame, Box local) {
  const Matrix* matrix = &frame->posed.matrix;
  Box box = ht_is_unturned(matrix) ? ht_box_shift(local, matrix->shift) : ht_transform_box(matrix, local);
  if (!(frame->posed.shape->traits & HT_ROUND)) return box;
  return ht_box_grow(box, HT_UNIFORM * (box.max.x - box.min.x + box.max.y - box.min.y));
}

static Box with_overhang(const Grid* grid, Box box) {
  return (Box){box.min + grid->overhang.min, box.max + grid->overhang.max};
}

// Makes the node for a rect of a mask or grid. False if nothing in the rect can be hit.
static bool rect_node(const Frame* frame, Rect rect, Node* node) {
  Occupancy found = ht_bitmap_tighten(bitmap_of(frame), &rect);
  if (found == HT_EMPTY) return false;
  HT_ASSERT(found == HT_FULL || ht_rect_area(rect) > 1);
  node->frame = frame;
  node->rect = rect;
  node->type = found == HT_FULL ? HT_LEAF : HT_BRANCH;
  Box local = rectangle_of(node);
  const Grid* grid = grid_of(frame);
  // Where cells can differ from each other, a full rect is split on down to single cells.
  if (kind_of(frame) == HT_GRID && (grid->tile_count > 0 || frame->whole_cells)) {
    node->type = HT_BRANCH;
    if (ht_rect_area(rect) == 1) {
      const Tile* tile = ht_grid_tile(grid, (Cell){rect.x0, rect.y0});
      if (!ht_tile_passes(tile, frame->posed.filter)) return false;
      node->type =
          frame->whole_cells || tile->shape == grid->tiles[grid->tile_count].shape ? HT_LEAF : HT_CHILD;
    }
    if (node->type != HT_LEAF || frame->whole_cells) {
      node->box = holding_box(frame, with_overhang(grid, local));
      node->fills_box = node->type == HT_LEAF;
      return true;
    }
  }
  const Matrix* matrix = &frame->posed.matrix;
  bool unturned = ht_is_unturned(matrix);
  node->box = unturned ? ht_box_shift(local, matrix->shift) : ht_transform_box(matrix, local);
  node->fills_box = node->type == HT_LEAF && (unturned || ht_is_aligned(matrix));
  return true;
}

// The pixels or cells that can reach into a box of the search's coordinates.
static Rect rect_in_window(const Frame* frame, Box window) {
  Box local = ht_untransform_box(&frame->posed.matrix, window);
  if (kind_of(frame) == HT_MASK) {
    local = ht_box_shift(local, -((const Mask*)frame->posed.shape)->origin);
  } else {
    const Grid* grid = grid_of(frame);
    local = ht_box_difference(grid->overhang, local);
    local = (Box){{local.min.x / grid->cell.x, local.min.y / grid->cell.y},
                  {local.max.x / grid->cell.x, local.max.y / grid->cell.y}};
  }
  return ht_rect_under(local, bitmap_of(frame)->solid);
}

bool ht_root(const Frame* frame, const Box* window, Node* root) {
  if (ht_box_is_empty(frame->box)) return false;
  Kind kind = kind_of(frame);
  if (kind == HT_MASK || kind == HT_GRID) {
    return rect_node(frame, window ? rect_in_window(frame, *window) : bitmap_of(frame)->solid, root);
  }
  root->box = frame->box;
  root->frame = frame;
  root->type = kind == HT_CONVEX ? HT_LEAF : HT_BRANCH;
  root->fills_box = (frame->posed.shape->traits & HT_BOX) && ht_is_aligned(&frame->posed.matrix);
  if (kind == HT_CONVEX) return true;
  root->level = (kind == HT_STRETCHED ? HT_STRETCHED_LEVELS : tree_of(frame)->levels) - 1;
  root->index = 0;
  return root->level >= 0;
}

// The tree of a stretched shape is implicit: a node of some level holds the next 4 ^ (level + 1) pieces.
static int split_stretched(const Node* branch, Node children[HT_MAX_CHILDREN]) {
  const Posed* posed = &branch->frame->posed;
  uint32_t total = ht_stretched_count(posed->shape), each = 1U << 2 * branch->level;
  int count = 0;
  for (uint32_t index = 4 * branch->index; count < 4 && index * each < total; index++) {
    uint32_t first = index * each, end = first + each < total ? first + each : total;
    children[count++] = (Node){.box = ht_stretched_box(posed->shape, &posed->matrix, first, end),
                               .frame = branch->frame,
                               .type = branch->level > 0 ? HT_BRANCH : HT_LEAF,
                               .level = branch->level - 1,
                               .index = index};
  }
  return count;
}

int ht_split(const Node* branch, Node children[HT_MAX_CHILDREN]) {
  HT_ASSERT(branch->type == HT_BRANCH);
  const Frame* frame = branch->frame;
  int count = 0;
  if (kind_of(frame) == HT_MASK || kind_of(frame) == HT_GRID) {
    Rect halves[2];
    ht_rect_halve(branch->rect, halves);
    for (int i = 0; i < 2; i++) count += rect_node(frame, halves[i], children + count);
    return count;
  }
  if (kind_of(frame) == HT_STRETCHED) return split_stretched(branch, children);
  const Tree* tree = tree_of(frame);
  const Quad* quad = ht_tree_quad(tree, branch->level, branch->index);
  for (uint32_t lane = 0; lane < 4 && quad->min_x[lane] <= quad->max_x[lane]; lane++) {
    Node* child = children + count++;
    *child = (Node){.box = holding_box(frame, ht_bounds_box(ht_quad_lane(quad, lane))),
                    .frame = frame,
                    .type = HT_BRANCH};
    child->level = branch->level - 1;
    child->index = 4 * branch->index + lane;
    if (branch->level > 0) continue;
    child->index = ht_tree_id(tree, child->index);
    child->type = kind_of(frame) == HT_POLYGON ? HT_LEAF : HT_CHILD;
  }
  return count;
}

Piece ht_leaf_piece(const Node* leaf, Vec* storage) {
  HT_ASSERT(leaf->type == HT_LEAF);
  const Frame* frame = leaf->frame;
  if (kind_of(frame) == HT_CONVEX) return frame->piece;
  if (leaf->fills_box) return ht_box_piece(leaf->box, storage);
  if (kind_of(frame) == HT_STRETCHED)
    return ht_stretched_piece(frame->posed.shape, &frame->posed.matrix, leaf->index, storage);
  Vec corners[8];
  Piece local;
  if (kind_of(frame) == HT_POLYGON) {
    const Trapezoid* trapezoid =
        (const Trapezoid*)((const Polygon*)frame->posed.shape)->trapezoids.items + leaf->index;
    local = (Piece){.points = trapezoid->points,
                    .normals = trapezoid->normals,
                    .count = trapezoid->count,
                    .hole = HT_NO_HOLE};
  } else {
    local = ht_box_piece(ht_node_rectangle(leaf), corners);
  }
  return ht_place_piece(&local, &frame->posed.matrix, storage);
}

size_t ht_whole_count(const Shape* shape) {
  if (shape->kind == HT_STRETCHED) return ht_round_of(shape)->hole < 0 ? HT_STRETCHED_CORNERS : 0;
  if (shape->kind == HT_POLYGON) shape = ((const Polygon*)shape)->whole;
  const Convex* convex = (const Convex*)shape;
  return shape && shape->kind == HT_CONVEX && convex->hole < 0 ? (size_t)convex->count : 0;
}

Piece ht_whole_piece(const Frame* frame, Vec* storage) {
  const Posed* posed = &frame->posed;
  if (kind_of(frame) == HT_CONVEX) return frame->piece;
  if (kind_of(frame) == HT_STRETCHED) return ht_stretched_outline(posed->shape, &posed->matrix, storage);
  Piece whole = ht_convex_piece(((const Polygon*)posed->shape)->whole);
  return ht_place_piece(&whole, &posed->matrix, storage);
}

Where ht_where(const Node* leaf, Vec point) {
  Where where = leaf->frame->where;
  if (where.cell.column >= 0 || kind_of(leaf->frame) != HT_GRID) return where;
  // A leaf may span many solid cells, so find the one under the point.
  Cell cell = ht_grid_cell_at(grid_of(leaf->frame), ht_untransform(&leaf->frame->posed.matrix, point));
  where.cell.column = ht_max_int(leaf->rect.x0, ht_min_int(cell.column, leaf->rect.x1 - 1));
  where.cell.row = ht_max_int(leaf->rect.y0, ht_min_int(cell.row, leaf->rect.y1 - 1));
  return where;
}

static void include_frame(const Frame* frame, Box* bounds);

HT_NOINLINE static void include_child(const Node* child, Box* bounds) {
  Frame frame;
  ht_enter_child(&frame, child);
  include_frame(&frame, bounds);
}

// Grows `bounds` to hold a node's pieces, skipping the nodes that already lie inside it.
static void include_node(const Node* node, Box* bounds) {
  if (ht_box_gap(*bounds, node->box.min) <= 0 && ht_box_gap(*bounds, node->box.max) <= 0) return;
  if (node->type == HT_CHILD) {
    include_child(node, bounds);
  } else if (node->type == HT_LEAF) {
    Vec storage[8];
    Piece piece = ht_leaf_piece(node, storage);
    *bounds = ht_box_union(*bounds, ht_piece_box(&piece));
  } else {
    Node children[HT_MAX_CHILDREN];
    for (int i = 0, count = ht_split(node, children); i < count; i++) include_node(children + i, bounds);
  }
}

static void include_frame(const Frame* frame, Box* bounds) {
  Node root;
  if (!ht_root(frame, NULL, &root)) return;
  Kind kind = kind_of(frame);
  bool tight = kind == HT_MASK || kind == HT_POLYGON || (kind == HT_GRID && grid_of(frame)->tile_count == 0);
  if (tight && ht_is_aligned(&frame->posed.matrix))
    *bounds = ht_box_union(*bounds, root.box);
  else if (kind == HT_MASK)
    *bounds = ht_box_union(*bounds, ht_mask_hull_box((const Mask*)frame->posed.shape, &frame->posed.matrix));
  else
    include_node(&root, bounds);
}

Box ht_tight_box(const Posed* posed) {
  if (posed->shape->kind == HT_MASK && !ht_is_aligned(&posed->matrix) && !ht_is_collapsed(&posed->matrix))
    return ht_mask_hull_box((const Mask*)posed->shape, &posed->matrix);
  Frame frame;
  ht_enter(&frame, posed);
  Box bounds = ht_empty_box();
  include_frame(&frame, &bounds);
  return bounds;
}
