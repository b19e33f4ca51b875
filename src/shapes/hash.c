// Walks over the shapes inside a shape. A child may be shared many times at each level of nesting, so the
// walks remember where they have been.
#include "shapes/hash.h"

#include "shapes/compound.h"
#include "shapes/figure.h"
#include "shapes/grid.h"
#include "shapes/mask.h"

// The shape of a part or tile, or NULL past the last.
static Shape* child_at(const Shape* shape, uint32_t index) {
  const Compound* compound = (const Compound*)shape;
  const Grid* grid = (const Grid*)shape;
  if (shape->kind == HT_COMPOUND) return index < compound->count ? compound->parts[index].shape : NULL;
  return shape->kind == HT_GRID && index < grid->tile_count ? grid->tiles[index].shape : NULL;
}

// With a visitor, marks the shapes that it passes. Without, it clears those marks.
static void walk(Shape* shape, void (*visit)(Shape*, void*), void* context) {
  Container* container = (Container*)shape;
  if (!(shape->traits & HT_EDITABLE) || container->marked == (visit != NULL)) return;
  container->marked = visit != NULL;
  if (visit && shape->kind != HT_COMPOUND) visit(shape, context);
  for (uint32_t i = 0; child_at(shape, i); i++) walk(child_at(shape, i), visit, context);
}

void ht_each_editable(Shape* shape, void (*visit)(Shape* editable, void* context), void* context) {
  walk(shape, visit, context);
  walk(shape, NULL, NULL);
}

uint64_t ht_mix_vec(uint64_t hash, Vec value) {
  Comparison bits = (Comparison)value;
  return ht_mix(ht_mix(hash, (uint64_t)bits.x), (uint64_t)bits.y);
}

static uint64_t figure_hash(const HtFigure* figure) {
  uint64_t hash = ht_mix_vec(ht_mix(figure->type, (uint64_t)figure->fill_rule << 8),
                             (Vec){figure->radius, figure->inner_radius});
  for (uint32_t i = 0; i < figure->count; i++) hash = ht_mix_vec(hash, ((const Vec*)figure->points)[i]);
  return hash;
}

// The hash of all that no edit can change. Containers keep it.
static uint64_t fixed_hash(Shape* shape) {
  const HtFigure* figure = ht_figure_of(shape);
  // The only Convex without a figure is a grid's solid cell.
  if (shape->kind == HT_CONVEX) return figure ? figure_hash(figure) : 0;
  Container* container = (Container*)shape;
  if (container->hash) return container->hash;
  const Mask* mask = (const Mask*)shape;
  const Grid* grid = (const Grid*)shape;
  uint64_t hash = figure ? figure_hash(figure) : ht_mix(0, ht_type_of(shape));
  if (shape->kind == HT_MASK)
    hash = ht_mix_vec(ht_mix_vec(hash, (Vec){mask->width, mask->height}), container->extent.min);
  if (shape->kind == HT_GRID)
    hash = ht_mix_vec(ht_mix_vec(hash, (Vec){grid->bitmap.width, grid->bitmap.height}), grid->cell);
  for (uint32_t i = 0; child_at(shape, i); i++) {
    hash = ht_mix(hash, fixed_hash(child_at(shape, i)));
    if (shape->kind == HT_GRID) {
      const Tile* tile = grid->tiles + i;
      hash = ht_mix(ht_mix(hash, (uint64_t)tile->value << 32 | tile->layer),
                    tile->options & ~HT_TILE_SIGNED_LAYER);
      if (tile->options & HT_TILE_ONE_WAY) hash = ht_mix_vec(hash, tile->one_way);
      if (tile->options & HT_TILE_SIDES) hash = ht_mix(hash, tile->sides);
    } else {
      const Matrix* matrix = &((const Compound*)shape)->parts[i].matrix;
      hash = ht_mix_vec(ht_mix_vec(ht_mix_vec(hash, matrix->x_axis), matrix->y_axis), matrix->shift);
    }
  }
  return container->hash = hash | 1;
}

static void mix_contents(Shape* editable, void* hash) {
  *(uint64_t*)hash = ht_mix(*(uint64_t*)hash, ht_contents_hash(editable));
}

uint64_t ht_shape_hash(Shape* shape) {
  uint64_t hash = fixed_hash(ht_original(shape));
  ht_each_editable(shape, mix_contents, &hash);
  return hash;
}
