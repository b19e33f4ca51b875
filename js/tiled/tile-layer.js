// Turns a tile layer into a grid whose cells hold the layer's global tile ids.

import { limits } from "../index.js";
import { firstOfEach, makeGrids } from "../loaders/maps/grids.js";
import { areaAround, islands, join } from "./chunks.js";
import { readCells } from "./layer-data.js";
import { gridPose } from "./layout.js";
import { cellPieces } from "./tile-shapes.js";
import { isEmpty } from "./tilesets.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Area, Block, Kind } from "../loaders/maps/grids.js" */
/** @import { Layer, Loading, ReadLayer } from "./layers.js" */
/** @import { Stagger } from "./layout.js" */
/** @import { TileDefinition } from "./tilesets.js" */

/**
 * Marks a cell's value in the shifted rows or columns of a staggered or hexagonal map, where the same tile
 * lies elsewhere in the grid's cell. It is the highest bit of a tile id, which no tileset reaches.
 */
export const SHIFTED = 0x08000000;

/**
 * @param {Layer} layer
 * @param {Loading} loading
 * @returns {Promise<ReadLayer>}
 */
export async function readTileLayer(layer, loading) {
  const { fields, behavior } = layer;
  const { map, budget, layout } = loading;
  const isChunked = fields.has("chunks") || (loading.isInfinite && !fields.get("data"));
  const blocks = [];
  for (const block of isChunked ? fields.children("chunks", []) : [fields]) {
    budget.spend("objects", 1, block);
    blocks.push(await readBlock(fields, block, loading));
  }
  const identity = {
    layerName: layer.name,
    id: fields.integer("id", { fallback: 0 }),
    name: layer.name,
    class: fields.string("class", ""),
    properties: layer.properties,
    tile: null,
  };
  /** @type {{ block: Block, tiles: Map<number, TileDefinition> }[]} */
  const parts = [];
  for (const island of blocks.length > 0 ? islands(blocks) : []) {
    const block = join(island, fields, budget);
    parts.push({ block, tiles: await readTiles(block, fields, loading) });
  }
  const used = parts.flatMap(({ tiles }) => [...tiles.values()]);
  return {
    name: layer.name,
    marks: behavior.collides === true || used.some(({ tileset }) => tileset.hasMarks),
    draws: behavior.collides !== false && used.length > 0,
    build(selection) {
      for (const { block, tiles } of parts) {
        const kinds = kindsOf(tiles, loading);
        for (const [value, kind] of kinds) {
          kinds.set(value, {
            ...kind,
            pieces: kind.pieces.filter((piece) => selection.keeps(behavior, piece)),
          });
        }
        if (!selection.keeps(behavior) && [...kinds.values()].every(({ pieces }) => pieces.length === 0))
          continue;
        if (layout.stagger) markShifted(block, layout.stagger);
        if (loading.isInfinite) loading.painted.push(...paintedArea(block));
        const { cellWidth, cellHeight } = layout;
        const pose = gridPose(layout, block, layer.offset);
        const grids = makeGrids(
          block,
          kinds,
          { place: fields, cellWidth, cellHeight, pose, behavior },
          loading,
        );
        for (const solid of grids) map.colliders.push({ ...solid, ...identity });
      }
    },
  };
}

/**
 * @param {Fields} layer
 * @param {Fields} block The layer itself, or one of its chunks.
 * @param {Loading} loading
 * @returns {Promise<Block>}
 */
async function readBlock(layer, block, { layout, budget }) {
  const isChunk = block !== layer;
  const side = { min: 1, max: limits.gridSide };
  const columns = block.integer("width", isChunk ? side : { ...side, fallback: layout.columns });
  const rows = block.integer("height", isChunk ? side : { ...side, fallback: layout.rows });
  budget.spend("cells", columns * rows, block);
  const [column, row] = ["x", "y"].map((axis) => {
    const mayBeAbsent = { fallback: 0, refusesNull: true };
    const start = isChunk ? block.integer(axis) : block.integer(`start${axis}`, mayBeAbsent);
    return layer.integer(axis, mayBeAbsent) + start;
  });
  const cells = await readCells(layer, block, columns, rows);
  for (let i = 0; i < cells.length; i++) if (isEmpty(cells[i])) cells[i] = 0;
  return { column, row, columns, rows, cells };
}

/**
 * The tile of each global id in a block.
 * @param {Block} block
 * @param {Fields} layer
 * @param {Loading} loading
 */
async function readTiles({ column, row, columns, cells }, layer, loading) {
  const { stagger } = loading.layout;
  const firsts = firstOfEach(cells, layer, loading.budget);
  // All at once, so that external tilesets are fetched side by side.
  const definitions = await Promise.all(
    Array.from(firsts, async ([gid, i]) => {
      const cell = `column ${column + (i % columns)}, row ${row + Math.floor(i / columns)}`;
      /** @param {string} problem */
      const refuse = (problem) => layer.error(`at ${cell}, ${problem}`, RangeError);
      if (stagger && gid & SHIFTED) throw refuse(`the tile id must be below ${SHIFTED}`);
      return loading.tilesets.tile(gid, refuse);
    }),
  );
  return new Map(Array.from(firsts.keys(), (gid, index) => [gid, definitions[index]]));
}

/**
 * What each value in a block stands for. On a staggered map, each has a twin for the shifted cells.
 * @param {Map<number, TileDefinition>} tiles
 * @param {Loading} loading
 */
function kindsOf(tiles, loading) {
  const { stagger } = loading.layout;
  /** @type {Map<number, Kind>} */
  const kinds = new Map();
  tiles.forEach((tile, gid) => {
    for (const value of stagger ? [gid, gid + SHIFTED] : [gid]) {
      const shift = stagger && value !== gid ? stagger.shift : { x: 0, y: 0 };
      const known = loading.kinds.get(value);
      const kind = known ?? { value: gid, tile: tile.info, pieces: cellPieces(tile, gid, shift, loading) };
      kinds.set(value, kind);
      loading.kinds.set(value, kind);
      loading.map.tiles.set(value, tile.info);
    }
  });
  return kinds;
}

/**
 * @param {Block} block
 * @param {Stagger} stagger
 */
function markShifted({ column, row, columns, rows, cells }, { isShifted }) {
  for (let y = 0, i = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, i++) {
      if (cells[i] !== 0 && isShifted(column + x, row + y)) cells[i] += SHIFTED;
    }
  }
}

/**
 * @param {Block} block
 * @returns {Area[]} The one around its tiles, or none if it has no tiles.
 */
function paintedArea({ column, row, columns, rows, cells }) {
  const lines = [];
  for (let y = 0; y < rows; y++) {
    let [start, end] = [0, columns];
    while (start < end && cells[y * columns + start] === 0) start++;
    while (start < end && cells[y * columns + end - 1] === 0) end--;
    if (start < end) lines.push({ column: column + start, row: row + y, columns: end - start, rows: 1 });
  }
  return lines.length > 0 ? [areaAround(lines)] : [];
}
