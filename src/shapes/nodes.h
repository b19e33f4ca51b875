// Presents every kind of shape as a bounding-box tree whose leaves are convex pieces, so that one search
// serves them all. Nodes are computed on the stack as the search asks for them.
#pragma once

#include "shapes/grid.h"

// A shape under a pose: the input of every query.
typedef struct {
  const Shape* shape; // as ht_shape_under gives it for this matrix
  Matrix matrix;
  const TileFilter* filter; // which tiles count, if the shape is a grid; NULL for all
} Posed;

// Which cell (of the outermost grid) and which part (if the query's shape is a compound) was hit. -1 for
// none.
typedef struct {
  Cell cell;
  int part;
} Where;

// The state of a search inside one shape, like a stack frame: entering a part or a tile adds another. Frames
// hold pointers to themselves and to their parents, so they must not be copied.
typedef struct Frame {
  Posed posed;
  const struct Frame* parent;
  // The outermost frame. Edges shared by two of its pieces (seams) count as inside the shape.
  const struct Frame* solid;
  Where where;
  bool whole_cells; // do not enter tiles: each cell is a leaf, grown by the grid's overhang
  Box box;          // empty when the shape hits nothing
  Piece piece;      // a convex shape, placed; its points are in `storage`
  Vec storage[2 * HT_PIECE_POINTS];
} Frame;

typedef enum {
  HT_BRANCH,
  HT_LEAF,  // one piece
  HT_CHILD, // a part or a tile: a shape of its own
} NodeType;

typedef struct {
  Box box;
  const Frame* frame;
  NodeType type;
  bool fills_box; // a leaf that is exactly its box
  union {
    Rect rect; // of a mask or grid
    struct {
      int level; // in the Tree; -1 for a trapezoid or a part
      uint32_t index;
    }; // of a polygon, compound or stretched shape
  };
} Node;

enum { HT_MAX_CHILDREN = 4 };

// Sets up the frame of a query's shape. Its coordinates are the world's less `origin`.
void ht_enter_from(Frame* frame, const Posed* given, Vec origin);
static inline void ht_enter(Frame* frame, const Posed* posed) { ht_enter_from(frame, posed, (Vec){0, 0}); }

// Sets up the frame of the part or tile that an HT_CHILD node stands for.
void ht_enter_child(Frame* frame, const Node* child);

// The top node. It may leave out whatever lies outside `window`, unless that is NULL. False when nothing is
// left.
bool ht_root(const Frame* frame, const Box* window, Node* root);

// Writes the children of an HT_BRANCH node, and counts them.
int ht_split(const Node* branch, Node children[HT_MAX_CHILDREN]);

// The placed piece of an HT_LEAF node. `storage` needs room for 8 points.
Piece ht_leaf_piece(const Node* leaf, Vec* storage);

// How many points a convex shape has as one piece, which may be far more than HT_PIECE_POINTS. 0 if it is not
// convex.
size_t ht_whole_count(const Shape* shape);

// That piece, placed. `storage` needs room for twice as many points.
Piece ht_whole_piece(const Frame* frame, Vec* storage);

// The rectangle of a mask's or grid's node, in that shape's coordinates.
Box ht_node_rectangle(const Node* node);

// The cell and part that a point on a leaf belongs to.
Where ht_where(const Node* leaf, Vec point);

// The tight bounds. Empty when the shape hits nothing.
Box ht_tight_box(const Posed* posed);
