// Turns a tile layer into a grid whose cells hold the layer's global tile ids.

import { limits } from "../index.js";
import { firstOfEach, makeGrids } from "../loaders/maps/grids.js";
import { areaAround, islands, join } from "./chunks.js";
import { readCells } from "./layer-data.js";
import { gridPose } from "./layout.js";
import { legendOf, SHIFTED, valuesOf } from "./legend.js";
import { isEmpty } from "./tilesets.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Area, Block } from "../loaders/maps/grids.js" */
/** @import { Layer, Loading, ReadLayer } from "./layers.js" */
/** @import { Stagger } from "./layout.js" */
/** @import { TileDefinition } from "./tilesets.js" */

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
  const own = new Set(parts.flatMap(({ tiles }) => Array.from(tiles.values(), ({ tileset }) => tileset)));
  return {
    name: layer.name,
    marks: behavior.collides === true || [...own].some((tileset) => tileset.hasMarks),
    draws: behavior.collides !== false && own.size > 0,
    build(selection) {
      const { cellWidth, cellHeight } = layout;
      const shared = {
        place: fields,
        cellWidth,
        cellHeight,
        behavior,
        legend: legendOf(own, loading),
        selection,
      };
      for (const { block, tiles } of parts) {
        if (layout.stagger) markShifted(block, layout.stagger);
        if (loading.isInfinite) loading.painted.push(...paintedArea(block));
        const values = [...tiles.keys()].flatMap((gid) => valuesOf(gid, loading));
        const grids = makeGrids(
          block,
          values,
          { ...shared, pose: gridPose(layout, block, layer.offset) },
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
