// Makes the product's shape from a description (see oracle/place.js).

import * as hittest from "hittest";
import { pixelsOf } from "./oracle/index.js";

export function build(description) {
  const [[kind, [first, ...rest]]] = Object.entries(description);
  if (kind === "mask") return hittest.mask(pixelsOf(first), ...rest);
  if (kind === "compound")
    return hittest.compound(first.map((part) => ({ ...part, shape: build(part.shape) })));
  if (kind === "grid") {
    const tiles = Object.entries(first.tiles ?? {}).map(([value, shape]) => [value, build(shape)]);
    return hittest.grid({ ...first, tiles: Object.fromEntries(tiles) });
  }
  return hittest[kind](first, ...rest);
}
