// Turns a tile layer into a grid whose cells hold the layer's global tile ids.

import { compose, translation } from "../common/matrix.js";
import { box, compound, grid, limits } from "../index.js";
import { readCells } from "./layer-data.js";
import { behaviorOf, turnBehavior } from "./properties.js";
import { imageMatrix, isEmpty } from "./tilesets.js";

/** @import { Fields } from "../common/fields.js" */
/** @import { Tile } from "../index.js" */
/** @import { Layer, Loading } from "./layers.js" */
/** @import { TileDefinition } from "./tilesets.js" */
/** @typedef {{ column: number, row: number, columns: number, rows: number }} Area */
/** @typedef {Area & { cells: Uint32Array }} Block */

// An infinite layer is one grid, unless that would be both larger and emptier than this.
const SMALL_GRID_CELLS = 2 ** 20;
const MOST_CELLS_PER_STORED_CELL = 8;

/**
 * @param {Layer} layer
 * @param {Loading} loading
 */
export async function loadTileLayer(layer, loading) {
  const { fields } = layer;
  const { map, budget, figures } = loading;
  const isChunked = fields.has("chunks") || (loading.isInfinite && !fields.get("data"));
  const blocks = [];
  for (const block of isChunked ? fields.children("chunks", []) : [fields]) {
    budget.spend("objects", 1, block);
    blocks.push(await readBlock(fields, block, loading));
  }
  const shift = { column: fields.integer("x", { fallback: 0 }), row: fields.integer("y", { fallback: 0 }) };

  for (const island of blocks.length > 0 ? islands(blocks) : []) {
    const { column, row, columns, rows, cells } = join(island, fields, loading);
    const tiles = await describeCells({ column, row, columns, rows, cells }, fields, loading);
    const { tileWidth: cellWidth, tileHeight: cellHeight } = map;
    const shape = figures.keep(
      fields.blame(() => grid({ columns, rows, cellWidth, cellHeight, cells, tiles })),
    );
    const pose = {
      x: layer.offset.x + (shift.column + column) * cellWidth,
      y: layer.offset.y + (shift.row + row) * cellHeight,
    };
    fields.blame(() => shape.bounds(pose));
    map.colliders.push({
      shape,
      pose,
      options: { static: true, ...layer.behavior },
      layerName: layer.name,
      id: fields.integer("id", { fallback: 0 }),
      name: layer.name,
      class: fields.string("class", ""),
      properties: layer.properties,
      tile: null,
    });
  }
}

/**
 * @param {Fields} layer
 * @param {Fields} block The layer itself, or one of its chunks.
 * @param {Loading} loading
 * @returns {Promise<Block>}
 */
async function readBlock(layer, block, { map, budget }) {
  const isChunk = block !== layer;
  const side = { min: 1, max: limits.gridSide };
  const columns = block.integer("width", isChunk ? side : { ...side, fallback: map.width / map.tileWidth });
  const rows = block.integer("height", isChunk ? side : { ...side, fallback: map.height / map.tileHeight });
  budget.spend("cells", columns * rows, block);
  return {
    column: isChunk ? block.integer("x") : block.integer("startx", { fallback: 0 }),
    row: isChunk ? block.integer("y") : block.integer("starty", { fallback: 0 }),
    columns,
    rows,
    cells: await readCells(layer, block, columns, rows),
  };
}

/**
 * @param {Area[]} areas
 * @returns {Area}
 */
function areaAround(areas) {
  return areas.reduce((a, b) => {
    const [column, row] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
    return {
      column,
      row,
      columns: Math.max(a.column + a.columns, b.column + b.columns) - column,
      rows: Math.max(a.row + a.rows, b.row + b.rows) - row,
    };
  });
}

/**
 * Halves a set of chunks until each set fills enough of a grid, so that empty space costs no memory.
 * @param {Block[]} blocks
 * @returns {Block[][]}
 */
function islands(blocks) {
  const { column, row, columns, rows } = areaAround(blocks);
  const stored = blocks.reduce((sum, block) => sum + block.cells.length, 0);
  const isDense = columns * rows <= Math.max(SMALL_GRID_CELLS, MOST_CELLS_PER_STORED_CELL * stored);
  if (isDense && Math.max(columns, rows) <= limits.gridSide) return [blocks];
  /** @param {Block} block */
  const isFirst = (block) =>
    columns > rows
      ? 2 * (block.column - column) + block.columns < columns
      : 2 * (block.row - row) + block.rows < rows;
  const halves = [blocks.filter(isFirst), blocks.filter((block) => !isFirst(block))];
  return halves.some((half) => half.length === 0) ? [blocks] : halves.flatMap(islands);
}

/**
 * @param {Block[]} blocks
 * @param {Fields} layer
 * @param {Loading} loading
 * @returns {Block}
 */
function join(blocks, layer, { budget }) {
  if (blocks.length === 1) return blocks[0];
  const area = areaAround(blocks);
  const stored = blocks.reduce((sum, block) => sum + block.cells.length, 0);
  budget.spend("cells", Math.max(0, area.columns * area.rows - stored), layer);
  const cells = new Uint32Array(area.columns * area.rows);
  for (const block of blocks) {
    for (let row = 0; row < block.rows; row++) {
      const line = block.cells.subarray(row * block.columns, (row + 1) * block.columns);
      cells.set(line, (block.row - area.row + row) * area.columns + block.column - area.column);
    }
  }
  return { ...area, cells };
}

/**
 * The grid's `tiles` for the values in a block. Cells that do not collide are emptied.
 * @param {Block} block
 * @param {Fields} layer
 * @param {Loading} loading
 */
async function describeCells({ column, row, columns, cells }, layer, loading) {
  /** @type {Map<number, number>} The first cell that holds each value. */
  const firsts = new Map();
  for (let i = 0; i < cells.length; i++) {
    const gid = cells[i];
    if (isEmpty(gid)) cells[i] = 0;
    else if (gid !== cells[i - 1] && !firsts.has(gid)) {
      loading.budget.spend("objects", 1, layer);
      firsts.set(gid, i);
    }
  }
  // All at once, so that external tilesets are fetched side by side.
  const definitions = await Promise.all(
    Array.from(firsts, ([gid, i]) => {
      const cell = `column ${column + (i % columns)}, row ${row + Math.floor(i / columns)}`;
      return loading.tilesets.tile(gid, (problem) => layer.error(`at ${cell}, ${problem}`, RangeError));
    }),
  );

  /** @type {Record<number, Tile>} */
  const tiles = {};
  const skipped = new Set();
  [...firsts.keys()].forEach((gid, index) => {
    if (!loading.cellTiles.has(gid)) loading.cellTiles.set(gid, cellTile(gid, definitions[index], loading));
    loading.map.tiles.set(gid, definitions[index].info);
    const tile = loading.cellTiles.get(gid);
    if (!tile) skipped.add(gid);
    else if (Object.keys(tile).length > 0) tiles[gid] = tile;
  });
  if (skipped.size > 0) for (let i = 0; i < cells.length; i++) if (skipped.has(cells[i])) cells[i] = 0;
  return tiles;
}

/**
 * @param {number} gid
 * @param {TileDefinition} tile
 * @param {Loading} loading
 * @returns {Tile | null} Null for a tile that does not collide.
 */
function cellTile(gid, tile, loading) {
  const behavior = tileBehavior(tile, loading);
  if (!behavior) return null;
  const { figures, map } = loading;
  const [width, height] = tile.tileset.fillsCell
    ? [map.tileWidth, map.tileHeight]
    : [tile.width, tile.height];
  // A tile stands on the bottom left corner of its cell.
  const matrix = compose(translation(0, map.tileHeight - height), imageMatrix(tile, gid, width, height));
  const parts = tile.info.hasShapes
    ? figures.parts(tile.objects, matrix)
    : [{ shape: figures.keep(box(tile.width, tile.height)), pose: matrix }];
  const options = turnBehavior(behavior, matrix);
  return tile.place.blame(() => {
    const [{ shape, pose }] = parts;
    const { x, y, width, height } = shape.bounds(pose);
    const isUpright = pose.a * pose.b === 0 && pose.c * pose.d === 0;
    const isWholeCell = x === 0 && y === 0 && width === map.tileWidth && height === map.tileHeight;
    // A plain solid cell is the grid's fastest.
    if (parts.length === 1 && shape.kind === "box" && isUpright && isWholeCell) return options;
    return { ...options, shape: figures.keep(compound(parts)) };
  });
}

/**
 * What a tile's properties say, and over them what the caller's `tile` function says.
 * @param {TileDefinition} tile
 * @param {Loading} loading
 */
export function tileBehavior({ info, place }, { chooseTile }) {
  const chosen = chooseTile?.(info);
  if (chosen === false || chosen === null) return null;
  if (chosen !== undefined && chosen !== true && typeof chosen !== "object") {
    throw new TypeError(`options.tile must return an object, a boolean or nothing, got ${typeof chosen}`);
  }
  return { ...behaviorOf(info.properties, place), ...(chosen === true ? {} : chosen) };
}
