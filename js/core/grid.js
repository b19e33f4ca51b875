// Tile grids.
import * as C from "../generated/layout.js";
import { ORIGIN, pushPose, pushVec, withBlock, writeNumbers } from "./arguments.js";
import { bits, boolean, direction, integer, list, number, object, size, typedArrayName } from "./checks.js";
import { limits, refusal, show, succeeded, wrongType } from "./errors.js";
import { core, i32, u8, u32, WINDOW_BYTES, windowAt } from "./module.js";
import { known, optional } from "./options.js";
import { readCell, readList, readVec } from "./results.js";
import { BaseShape, construct, handleOf, usable } from "./shape.js";
import { framed, POINTER, pop, push } from "./stack.js";

/** @import { Cell, Pose, Shape, Side, Tile, Vec } from "../index.js" */

/** @typedef {{ columns: number, rows: number, cellWidth: number, cellHeight: number }} Lattice */

const THIS = "this grid";
const LARGEST_VALUE = 2 ** 32 - 1;
/** Smaller cells would be lost in the tolerance. */
const SMALLEST_CELL = 1e-9;

const GRID_OPTIONS = /* @__PURE__ */ known("columns", "rows", "cellWidth", "cellHeight", "cells", "tiles");
const TILE_OPTIONS = /* @__PURE__ */ known("shape", "layer", "sensor", "oneWay", "sides");

/** @type {Side[]} In the order of the core's bits. */
const SIDES = ["left", "right", "top", "bottom"];

class Grid extends BaseShape {
  /**
   * @param {number} handle
   * @param {Lattice} lattice
   * @param {Map<number, Readonly<Tile>>} tiles
   * @param {BaseShape[]} children
   */
  constructor(handle, lattice, tiles, children) {
    super(handle, children);
    this._lattice = lattice;
    this._tiles = tiles;
  }

  /** @returns {"grid"} */
  get kind() {
    return "grid";
  }

  get columns() {
    return this._lattice.columns;
  }

  get rows() {
    return this._lattice.rows;
  }

  get cellWidth() {
    return this._lattice.cellWidth;
  }

  get cellHeight() {
    return this._lattice.cellHeight;
  }

  /**
   * @param {number} value
   * @returns {Readonly<Tile> | undefined}
   */
  tile(value) {
    handleOf(this, THIS);
    return this._tiles.get(integer(value, "value", 0, LARGEST_VALUE));
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  get(column, row) {
    return core.hittest_grid_get(handleOf(this, THIS), integer(column, "column"), integer(row, "row")) >>> 0;
  }

  /**
   * @param {number} column
   * @param {number} row
   * @param {number} value
   */
  set(column, row, value) {
    const index =
      integer(column, "column", 0, this.columns - 1) + integer(row, "row", 0, this.rows - 1) * this.columns;
    u32[windowAt >> 2] = integer(value, "value", 0, LARGEST_VALUE);
    succeeded(core.hittest_grid_write(handleOf(this, THIS), index, windowAt, 1), "set");
  }

  /**
   * @param {Vec} point
   * @returns {Cell | null}
   */
  cellAt(point) {
    const cell = push(C.SIZEOF_CELL);
    try {
      const pointAt = pushVec(point, "point");
      return core.hittest_grid_cell_at(handleOf(this, THIS), pointAt, cell) ? readCell(cell) : null;
    } finally {
      pop(cell);
    }
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {Cell[]}
   */
  neighbors(column, row) {
    const handle = handleOf(this, THIS);
    const x = integer(column, "column");
    const y = integer(row, "row");
    return [
      { column: x - 1, row: y },
      { column: x + 1, row: y },
      { column: x, row: y - 1 },
      { column: x, row: y + 1 },
    ].filter((cell) => core.hittest_grid_get(handle, cell.column, cell.row) !== 0);
  }

  /**
   * @param {readonly Cell[]} piece
   * @param {number} column
   * @param {number} row
   * @returns {boolean}
   */
  fits(piece, column, row) {
    handleOf(this, THIS);
    integer(column, "column");
    integer(row, "row");
    let fits = true;
    for (let i = 0, length = list(piece, "piece", limits.gridCells); i < length; i++) {
      const cell = piece[i];
      if (!Number.isSafeInteger(cell?.column) || !Number.isSafeInteger(cell.row)) {
        integer(object(cell, `piece[${i}]`).column, `piece[${i}].column`);
        integer(cell.row, `piece[${i}].row`);
      }
      const x = column + cell.column;
      const y = row + cell.row;
      fits &&= x >= 0 && y >= 0 && x < this.columns && y < this.rows && this.get(x, y) === 0;
    }
    return fits;
  }

  /**
   * @param {Shape} shape
   * @param {Pose} pose
   * @returns {Cell[]} Row by row.
   */
  cellsHit(shape, pose) {
    const pointer = push(POINTER);
    try {
      const poseAt = pushPose(pose, "pose");
      const count = core.hittest_grid_cells_hit(
        handleOf(this, THIS),
        handleOf(shape, "shape"),
        poseAt,
        pointer,
      );
      /** @type {Cell[]} */
      const cells = [];
      readList(pointer, succeeded(count, "cellsHit"), C.SIZEOF_CELL, (at) => cells.push(readCell(at)));
      return cells;
    } finally {
      pop(pointer);
    }
  }

  /** @override */
  toJSON() {
    return { kind: this.kind, ...this._lattice, ...super.toJSON() };
  }
}

/**
 * @param {readonly Side[]} sides
 * @param {string} name
 * @returns {readonly Side[]} A copy in the order of `SIDES`.
 */
function readSides(sides, name) {
  if (!Array.isArray(sides)) throw wrongType(name, "an array", sides);
  for (const side of sides) {
    if (!SIDES.includes(side))
      throw new RangeError(`${name} may hold ${SIDES.join(", ")}, but has ${show(side)}`);
  }
  return Object.freeze(SIDES.filter((side) => sides.includes(side)));
}

/**
 * @param {Shape | Tile} given
 * @param {string} name
 * @returns {Readonly<Tile>}
 */
function readTile(given, name) {
  if (given instanceof BaseShape) return Object.freeze({ shape: /** @type {Shape} */ (given) });
  const { shape, layer, sensor, oneWay, sides } = /** @type {Tile} */ (
    optional(object(given, name, "a shape or an object of options"), TILE_OPTIONS)
  );
  if (oneWay && sides) throw new TypeError(`${name} may have oneWay or sides, but has both`);
  return Object.freeze({
    ...(shape !== undefined && { shape }),
    ...(layer !== undefined && { layer: bits(layer, `${name}.layer`) }),
    ...(sensor !== undefined && { sensor: boolean(sensor, `${name}.sensor`) }),
    ...(oneWay !== undefined && oneWay !== null && { oneWay: direction(oneWay, `${name}.oneWay`) }),
    ...(sides !== undefined && { sides: readSides(sides, `${name}.sides`) }),
  });
}

/**
 * @param {Record<number, Shape | Tile>} tiles
 * @returns {Map<number, Readonly<Tile>>} In rising order of value.
 */
function readTiles(tiles) {
  const entries = tiles instanceof Map ? [...tiles] : Object.entries(object(tiles, "tiles"));
  list(entries, "tiles", limits.parts);
  const read = entries.map(([key, tile]) => {
    if (!/^[1-9]\d*$/.test(key) || Number(key) > LARGEST_VALUE) {
      throw new RangeError(
        `tiles must have cell values from 1 to ${LARGEST_VALUE} as its keys, but has ${show(key)}`,
      );
    }
    return /** @type {const} */ ([Number(key), readTile(tile, `tiles[${key}]`)]);
  });
  return new Map(read.sort(([a], [b]) => a - b));
}

/**
 * @param {number} at The address of an HtTile.
 * @param {number} value
 * @param {Readonly<Tile>} tile
 */
function writeTile(at, value, { shape, layer, sensor, oneWay = ORIGIN, sides }) {
  writeNumbers(at + C.TILE_ONE_WAY, oneWay.x, oneWay.y);
  i32[(at + C.TILE_SHAPE) >> 2] = shape === undefined ? 0 : handleOf(shape, "shape");
  i32[(at + C.TILE_VALUE) >> 2] = value;
  i32[(at + C.TILE_LAYER) >> 2] = layer ?? 0;
  u8[at + C.TILE_SENSOR] = Number(sensor === true);
  u8[at + C.TILE_HAS_LAYER] = Number(layer !== undefined);
  u8[at + C.TILE_HAS_SENSOR] = Number(sensor !== undefined);
  u8[at + C.TILE_SIGNED_LAYER] = Number(layer !== undefined && layer < 0);
  u8[at + C.TILE_HAS_SIDES] = Number(sides !== undefined);
  u8[at + C.TILE_SIDES] = sides?.reduce((set, side) => set | (1 << SIDES.indexOf(side)), 0) ?? 0;
}

/**
 * The object for a grid that the core has made. It takes over one reference.
 * @param {number} handle
 * @param {(handle: number) => BaseShape} childOf Gives the object for a tile's shape.
 * @returns {Grid}
 */
export function adoptGrid(handle, childOf) {
  return framed(() => {
    const at = push(C.SIZEOF_TILE);
    const tiles = new Map();
    const children = [];
    for (let i = 0; core.hittest_grid_tile(handle, i, at); i++) {
      const child = i32[(at + C.TILE_SHAPE) >> 2];
      const shape = child ? childOf(child) : undefined;
      const oneWay = readVec(at + C.TILE_ONE_WAY);
      const tile = {
        shape: /** @type {Shape | undefined} */ (shape),
        layer: u8[at + C.TILE_HAS_LAYER]
          ? (u8[at + C.TILE_SIGNED_LAYER] ? i32 : u32)[(at + C.TILE_LAYER) >> 2]
          : undefined,
        sensor: u8[at + C.TILE_HAS_SENSOR] ? u8[at + C.TILE_SENSOR] !== 0 : undefined,
        oneWay: oneWay.x || oneWay.y ? oneWay : undefined,
        sides: u8[at + C.TILE_HAS_SIDES]
          ? SIDES.filter((_, bit) => u8[at + C.TILE_SIDES] & (1 << bit))
          : undefined,
      };
      tiles.set(u32[(at + C.TILE_VALUE) >> 2], readTile(tile, "tile"));
      if (shape) children.push(shape);
    }
    const def = push(C.SIZEOF_GRID_DEF);
    core.hittest_grid_def(handle, def);
    const { x: cellWidth, y: cellHeight } = readVec(def + C.GRID_DEF_CELL_SIZE);
    const [columns, rows] = [i32[(def + C.GRID_DEF_COLUMNS) >> 2], i32[(def + C.GRID_DEF_ROWS) >> 2]];
    return new Grid(handle, { columns, rows, cellWidth, cellHeight }, tiles, children);
  });
}

/**
 * @param {Lattice} lattice
 * @param {Map<number, Readonly<Tile>>} tiles
 * @returns {number} The handle of an empty grid.
 */
function constructGrid({ columns, rows, cellWidth, cellHeight }, tiles) {
  return construct("tiles", (made) =>
    withBlock(C.SIZEOF_TILE * tiles.size, "grid", (copy) => {
      [...tiles].forEach(([value, tile], i) => {
        writeTile(copy + i * C.SIZEOF_TILE, value, tile);
      });
      const def = push(C.SIZEOF_GRID_DEF);
      writeNumbers(def + C.GRID_DEF_CELL_SIZE, cellWidth, cellHeight);
      i32[(def + C.GRID_DEF_COLUMNS) >> 2] = columns;
      i32[(def + C.GRID_DEF_ROWS) >> 2] = rows;
      i32[(def + C.GRID_DEF_TILES) >> 2] = copy;
      i32[(def + C.GRID_DEF_TILE_COUNT) >> 2] = tiles.size;
      const status = core.hittest_grid(def, made);
      if (status === C.HT_OUT_OF_MEMORY) throw refusal(status, "grid");
      return status;
    }),
  );
}

/**
 * @param {Grid} target
 * @param {ArrayLike<number>} cells
 */
function writeCells(target, cells) {
  const total = target.columns * target.rows;
  const unsigned = typedArrayName(cells)?.startsWith("Uint");
  const batch = new Uint32Array(unsigned ? 0 : Math.min(total, WINDOW_BYTES / 4));
  for (let first = 0; first < total; first += WINDOW_BYTES / 4) {
    const count = Math.min(WINDOW_BYTES / 4, total - first);
    for (let i = 0; !unsigned && i < count; i++) {
      const value = cells[first + i];
      batch[i] =
        typeof value === "number" && value >>> 0 === value
          ? value
          : integer(value, `cells[${first + i}]`, 0, LARGEST_VALUE);
    }
    u32.set(
      unsigned ? /** @type {Uint32Array} */ (cells).subarray(first, first + count) : batch,
      windowAt >> 2,
    );
    succeeded(core.hittest_grid_write(target._handle, first, windowAt, count), "grid");
  }
}

/**
 * @param {{ columns: number, rows: number, cellWidth: number, cellHeight?: number, cells?: ArrayLike<number>,
 *   tiles?: Record<number, Shape | Tile> }} options
 * @returns {Grid}
 */
export function grid(options) {
  const { columns, rows, cellWidth, cellHeight = cellWidth, cells, tiles = {} } = object(options, "options");
  optional(options, GRID_OPTIONS);
  const total = integer(columns, "columns", 0, limits.gridSide) * integer(rows, "rows", 0, limits.gridSide);
  number(total, "columns times rows", 0, limits.gridCells);
  size(columns * number(cellWidth, "cellWidth", SMALLEST_CELL), "columns times cellWidth");
  size(rows * number(cellHeight, "cellHeight", SMALLEST_CELL), "rows times cellHeight");
  if (cells !== undefined && list(cells, "cells", limits.gridCells) !== total) {
    throw new RangeError(
      `cells must have a length of ${total} for ${columns} x ${rows} cells, but has ${cells.length}`,
    );
  }
  const own = readTiles(tiles);
  const children = [...own].flatMap(([value, { shape }]) =>
    shape === undefined ? [] : [usable(shape, `tiles[${value}].shape`)],
  );
  const lattice = { columns, rows, cellWidth, cellHeight };
  const created = new Grid(constructGrid(lattice, own), lattice, own, children);
  try {
    if (cells !== undefined) writeCells(created, cells);
  } catch (error) {
    created.dispose();
    throw error;
  }
  return created;
}
