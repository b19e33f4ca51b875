// Makes the grids of a layer of cells, and traces a hit or a point back to the editor's cell.

import { turn } from "../../common/matrix.js";
import { box, grid, matrixOf } from "../../index.js";
import { bodyOptions } from "./behavior.js";
import { linearInverse } from "./transforms.js";

/** @import { Fields } from "../fields.js" */
/** @import { Cell, Grid, Shape, Tile, Vec } from "../../index.js" */
/** @import { Overrides } from "./behavior.js" */
/** @import { Shapes, Solid } from "./colliders.js" */
/** @import { Budget } from "./limits.js" */
/** @typedef {{ column: number, row: number, columns: number, rows: number }} Area In the editor's cells. */
/** @typedef {Area & { cells: Uint32Array }} Block Its cells are row by row. */
/** @typedef {Overrides & { shape?: Shape }} Piece The part of a tile that collides in one way. */
/**
 * @typedef {object} Kind What a cell's value stands for.
 * @property {number} value The editor's own number for it.
 * @property {unknown} tile
 * @property {Piece[]} pieces None if it does not collide.
 */
/**
 * @typedef {object} CellLayer
 * @property {Fields} place
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {Solid["pose"]} pose Of the block's first cell.
 * @property {Overrides} behavior What the layer says for all of its tiles.
 */
/**
 * @template Tile
 * @typedef {Cell & { value: number, tile: Tile | undefined }} MapCell A cell as the editor numbers it.
 */

/** @typedef {Pick<Solid, "shape" | "pose"> | import("../../index.js").Body<any>} Placed A collider or its body. */

/** @type {WeakMap<Shape, Cell & { kinds: Map<number, Kind> }>} The first cell and the kinds of each grid. */
const origins = new WeakMap();

/**
 * The index of the first cell that holds each value other than 0.
 * @param {Uint32Array} cells
 * @param {Fields} place
 * @param {Budget} budget
 */
export function firstOfEach(cells, place, budget) {
  /** @type {Map<number, number>} */
  const firsts = new Map();
  for (let i = 0, last = 0; i < cells.length; last = cells[i++]) {
    if (cells[i] === 0 || cells[i] === last || firsts.has(cells[i])) continue;
    budget.spend("objects", 1, place);
    firsts.set(cells[i], i);
  }
  return firsts;
}

/**
 * A grid's tile collides in one way only. So the first grid has each tile's first piece, and there is a
 * further grid for each further piece, such as the sensor on top of a solid block.
 * @param {Block} block
 * @param {Map<number, Kind>} kinds By the values in the block.
 * @param {CellLayer} layer
 * @param {{ shapes: Shapes, budget: Budget }} loading
 * @returns {Omit<Solid, "layerName">[]}
 */
export function makeGrids(block, kinds, { place, cellWidth, cellHeight, pose, behavior }, loading) {
  const { column, row, columns, rows } = block;
  const count = [...kinds.values()].reduce((most, { pieces }) => Math.max(most, pieces.length), 1);
  loading.budget.spend("cells", (count - 1) * columns * rows, place);
  loading.budget.spend("objects", (count - 1) * kinds.size, place);
  return Array.from({ length: count }, (_, index) => {
    // A tile cannot take back its body's one-way side. Where one has to, the other tiles carry the side.
    const isMixed = [...kinds.values()].some(({ pieces }) => pieces[index]?.oneWay === null);
    /** @type {Record<number, Tile>} */
    const tiles = {};
    const absent = new Set();
    for (const [value, { pieces }] of kinds) {
      if (index >= pieces.length) {
        absent.add(value);
        continue;
      }
      const { oneWay = isMixed ? behavior.oneWay : null, collides: _, ...rest } = pieces[index];
      if (oneWay || Object.keys(rest).length > 0) tiles[value] = { ...rest, oneWay: oneWay ?? undefined };
    }
    const cells = absent.size > 0 ? block.cells.map((value) => (absent.has(value) ? 0 : value)) : block.cells;
    return place.blame(() => {
      const shape = loading.shapes.keep(grid({ columns, rows, cellWidth, cellHeight, cells, tiles }));
      // Refuses a pose out of range now, while the place in the file is known.
      shape.bounds(pose);
      origins.set(shape, { column, row, kinds });
      const options = bodyOptions(isMixed ? { ...behavior, oneWay: null } : behavior);
      return { shape, pose: { ...pose }, options };
    });
  });
}

/**
 * @param {{ cell: Cell | null, body?: { shape: Shape } } | null} hit
 * @param {{ shape: Shape }} [collider]
 * @returns {MapCell<any> | null}
 */
export function traceHit(hit, collider = hit?.body) {
  if (hit === null || hit?.cell === null) return null;
  if (!hit?.cell) throw new TypeError("hit must be a hit or a contact");
  if (!collider?.shape)
    throw new TypeError("collider must be a collider or its body, as the hit has no body");
  const origin = origins.get(collider.shape);
  if (!origin) return null;
  const { column, row } = hit.cell;
  const stored = /** @type {Grid} */ (collider.shape).get(column, row);
  const kind = origin.kinds.get(stored);
  return {
    column: origin.column + column,
    row: origin.row + row,
    value: kind?.value ?? stored,
    tile: kind?.tile,
  };
}

/** The side of the square that stands for a point, so that a point on a seam lies in one cell. In pixels. */
const SPECK = 1e-4;

/**
 * @param {Vec} point In the world.
 * @param {Placed} collider
 * @returns {MapCell<any> | null}
 */
export function tracePoint(point, collider) {
  if (!collider?.shape) throw new TypeError("collider must be a collider or its body");
  if (!Number.isFinite(point?.x + point?.y)) throw new TypeError("point must have a finite x and y");
  if (!origins.has(collider.shape)) return null;
  const pose = matrixOf("pose" in collider ? collider.pose : collider);
  const local = turn(linearInverse(pose), { x: point.x - pose.tx, y: point.y - pose.ty });
  const speck = box(SPECK, SPECK);
  try {
    // The last is the one drawn on top, where the shapes of several cells overlap.
    const cell = /** @type {Grid} */ (collider.shape).cellsHit(speck, local).at(-1) ?? null;
    return traceHit({ cell }, collider);
  } finally {
    speck.dispose();
  }
}
