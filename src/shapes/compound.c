// Makes a compound: checks its limits, and builds the bounding-box tree over its parts.
#include "shapes/compound.h"

// Nested poses multiply. This keeps the products far inside the range of the trees' 32-bit floats.
static const double MAX_REACH = 16.0 * HT_MAX_COORDINATE;

// Adds the number of parts, nested ones included, to `total`.
static Status check_limits(const Part* parts, uint32_t count, uint32_t* total) {
  for (uint32_t i = 0; i < count; i++) {
    *total += parts[i].shape->parts;
    if (*total > HT_MAX_PARTS) return HT_TOO_MANY_PARTS;
    if (parts[i].shape->nesting >= HT_MAX_NESTING) return HT_TOO_DEEP;
    if (ht_largest_number(parts[i].shape, &parts[i].matrix) > MAX_REACH) return HT_TOO_LARGE;
  }
  return HT_OK;
}

Status ht_compound(const Part* parts, uint32_t count, Shape** made) {
  uint32_t total = 0, indexed = 0;
  Status status = check_limits(parts, count, &total);
  if (status != HT_OK) return status;
  Compound* compound = ht_container(HT_COMPOUND, sizeof(Compound) + sizeof(Part) * count, ht_empty_box());
  if (!compound) return HT_OUT_OF_MEMORY;
  Container* container = &compound->container;
  container->shape.parts = total > 0 ? total : 1;
  TreeItem* items = ht_allocate(count, sizeof(TreeItem));
  for (uint32_t i = 0; items && i < count; i++) {
    compound->parts[compound->count++] = parts[i];
    ht_adopt(container, parts[i].shape, &parts[i].matrix);
    Box extent = ht_child_extent(parts[i].shape, &parts[i].matrix);
    if (ht_box_is_empty(extent)) continue;
    container->extent = ht_box_union(container->extent, extent);
    items[indexed++] = (TreeItem){.box = ht_bounds_around(extent), .id = i};
  }
  ht_tree_order(items, indexed);
  bool built = items && ht_tree_build(&compound->tree, items, indexed);
  ht_release(items);
  if (built)
    *made = &container->shape;
  else
    ht_shape_release(&container->shape);
  return built ? HT_OK : HT_OUT_OF_MEMORY;
}

void ht_compound_free(Compound* compound) {
  for (uint32_t i = 0; i < compound->count; i++) ht_shape_release(compound->parts[i].shape);
  ht_tree_free(&compound->tree);
}
