// Draws the tile layers of a Tiled map.
/** @import { TiledMap } from "hittest/tiled" */
import { penOf } from "../art/draw.js";

/** Paints every tile once, from the grids that the loader made. @param {TiledMap} map @param {ImageBitmap} tileset */
export function paintTiles(map, tileset) {
  const { width, height, tileWidth: size } = map;
  const pen = penOf(Object.assign(document.createElement("canvas"), { width, height }));
  const across = tileset.width / size;
  for (const { shape } of map.colliders) {
    if (shape.kind !== "grid") continue;
    for (let row = 0; row < shape.rows; row++) {
      for (let column = 0; column < shape.columns; column++) {
        const tile = map.tiles.get(shape.get(column, row));
        if (!tile) continue;
        const [left, top] = [(tile.id % across) * size, Math.floor(tile.id / across) * size];
        pen.drawImage(tileset, left, top, size, size, column * size, row * size, size, size);
      }
    }
  }
  return pen.canvas;
}
