// Says what the values in a tile layer's cells stand for, and which others the game may put there.

import { cellPieces } from "./tile-shapes.js";
import { flipsOf, isEmpty, unflipped } from "./tilesets.js";

/** @import { Kind, Legend, Spare } from "../loaders/maps/grids.js" */
/** @import { Loading } from "./layers.js" */
/** @import { Tileset } from "./tilesets.js" */

/**
 * Marks a cell's value in the shifted rows or columns of a staggered or hexagonal map, where the same tile
 * lies elsewhere in the grid's cell. It is the highest bit of a tile id, which no tileset reaches.
 */
export const SHIFTED = 0x08000000;

/**
 * The values that a global id may have in a cell.
 * @param {number} gid
 * @param {Loading} loading
 */
export function valuesOf(gid, { layout }) {
  return layout.stagger ? [gid, gid + SHIFTED] : [gid];
}

/**
 * @param {number} value
 * @param {Loading} loading
 */
function gidOf(value, { layout }) {
  return layout.stagger ? (value & ~SHIFTED) >>> 0 : value;
}

/**
 * @param {number} value
 * @param {Loading} loading
 * @returns {Kind | undefined}
 */
function kindOf(value, loading) {
  const known = loading.kinds.get(value);
  if (known) return known;
  const gid = gidOf(value, loading);
  const tile = loading.tilesets.openedTile(gid);
  if (!tile) return undefined;
  const shift = (value !== gid && loading.layout.stagger?.shift) || { x: 0, y: 0 };
  const kind = { value: gid, tile: tile.info, pieces: cellPieces(tile, gid, shift, loading) };
  loading.kinds.set(value, kind);
  return kind;
}

/**
 * Every tile that may be more than a plain cell, those of the layer's own tilesets first.
 * @param {Set<Tileset>} own
 * @param {Loading} loading
 * @returns {Generator<Spare>}
 */
function* sparesOf(own, loading) {
  const { layout, behaviors } = loading;
  const flips = flipsOf(layout.orientation);
  const ranges = loading.tilesets.opened();
  for (const isForeign of [false, true]) {
    for (const { tileset, firstGid, nextGid } of ranges) {
      if ((own.size > 0 && !own.has(tileset)) !== isForeign) continue;
      const isBareSpecial =
        behaviors.hasChoice || layout.stagger || !(layout.projection || tileset.fits(layout));
      const listed = new Set(tileset.listedIds());
      for (const id of isBareSpecial ? tileset.allIds() : listed) {
        const gid = firstGid + id;
        if (gid >= nextGid) break;
        // Flipping does not change the diamond or hexagon of a tile without shapes.
        const forms = layout.stagger && !listed.has(id) ? [0] : flips;
        yield { values: forms.flatMap((flip) => valuesOf(gid + flip, loading)), isForeign, isListed: true };
      }
    }
  }
}

/**
 * @param {Set<Tileset>} own The tilesets that the layer uses.
 * @param {Loading} loading
 * @returns {Legend}
 */
export function legendOf(own, loading) {
  return {
    kindOf: (value) => kindOf(value, loading),
    valueAt(given, { column, row }) {
      const gid = gidOf(given, loading);
      if (isEmpty(gid)) return 0;
      return loading.layout.stagger?.isShifted(column, row) ? gid + SHIFTED : gid;
    },
    unflipped,
    spares: () => sparesOf(own, loading),
    list: (value, { tile }) =>
      loading.map.tiles.set(value, /** @type {import("./tilesets.js").TiledTile} */ (tile)),
  };
}
