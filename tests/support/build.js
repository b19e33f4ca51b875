// Makes the product's shape from a description (see oracle/place.js).

import { box, capsule, circle, compound, grid, mask, polygon, ring, segment } from "hittest";
import { pixelsOf } from "./oracle/index.js";

const FIGURES = { box, capsule, circle, polygon, ring, segment };

export function build(description) {
  const [[kind, [first, ...rest]]] = Object.entries(description);
  if (kind === "mask") return mask(pixelsOf(first), ...rest);
  if (kind === "compound") return compound(first.map((part) => ({ ...part, shape: build(part.shape) })));
  if (kind === "grid") {
    const tiles = Object.entries(first.tiles ?? {}).map(([value, shape]) => [value, build(shape)]);
    return grid({ ...first, tiles: Object.fromEntries(tiles) });
  }
  return FIGURES[kind](first, ...rest);
}
