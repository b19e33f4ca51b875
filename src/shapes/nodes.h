// One view of every kind of shape: a tree of boxes whose leaves are convex pieces. It is made as it is
// walked.
#pragma once

#include "shapes/grid.h"

// A shape under a pose: the input of every query.
typedef struct {
  const Shape* shape;
  Matrix matrix;
  const TileFilter* filter; // for a grid that is a body; else NULL
} Posed;

// The outermost cell and the part of a query's shape that something lies in: -1 for none.
typedef struct {
  Cell cell;
  int part;
} Where;

// A shape that a walk has entered. Frames point into themselves and at each other, so they are never copied.
typedef struct Frame {
  Posed posed;
  const struct Frame* parent;
  const struct Frame* solid; // the outermost frame round this one that is no compound: its seams are interior
  Where where;
  bool whole_cells; // a grid's cells are leaves, as large as any tile
  Box box;          // empty when the shape hits nothing
  Piece piece;      // of a convex shape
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
      int level; // -1 for an item
      uint32_t index;
    }; // of a polygon or compound
  };
} Node;

enum { HT_MAX_CHILDREN = 4 };

// The frame's coordinates are measured from `origin`.
void ht_enter_from(Frame* frame, const Posed* given, Vec origin);
static inline void ht_enter(Frame* frame, const Posed* posed) { ht_enter_from(frame, posed, (Vec){0, 0}); }
void ht_enter_child(Frame* frame, const Node* child);

// The top node. It may leave out whatever lies outside `window`, unless that is NULL. False when nothing is
// left.
bool ht_root(const Frame* frame, const Box* window, Node* root);

int ht_split(const Node* branch, Node children[HT_MAX_CHILDREN]);

// `storage` takes 8.
Piece ht_leaf_piece(const Node* leaf, Vec* storage);

// The rectangle of a mask's or grid's node, in that shape's coordinates.
Box ht_node_rectangle(const Node* node);

// Where a point on a leaf lies.
Where ht_where(const Node* leaf, Vec point);

// The tight bounds. Empty when the shape hits nothing.
Box ht_tight_box(const Posed* posed);
