// Keeps the grids of a layer right when the game sets a cell.

import { boundsAround } from "./colliders.js";

/** @import { Bounds, Cell, Grid } from "../../index.js" */
/** @import { CellLayer, Kind } from "./grids.js" */
/** @import { Budget } from "./limits.js" */
/** @import { Sheets } from "./sheets.js" */

/** In pixels. A shape that is flipped or turned within its cell may pass the edge by a rounding error. */
const REACH_TOLERANCE = 1e-6;

/**
 * A value's kind with only the pieces that collide in this layer.
 * @param {number} value
 * @param {CellLayer} layer
 * @returns {Kind}
 */
export function kindIn(value, { legend, selection, behavior }) {
  const kind = legend.kindOf(value);
  if (!kind) return { value, tile: undefined, pieces: [{}] };
  return { ...kind, pieces: kind.pieces.filter((piece) => selection.keeps(behavior, piece)) };
}

/**
 * A grid's table of tiles is fixed when the grid is made, so it must hold the tiles that no cell has yet.
 * Of other tilesets it takes none that reach farther than its own: one backdrop or boss among its tiles would
 * widen every search of the grid.
 * @param {Sheets} sheets
 * @param {Map<number, Kind>} kinds
 * @param {CellLayer} layer
 * @param {Budget} budget
 */
export function addSpares(sheets, kinds, layer, budget) {
  /** @type {Bounds | undefined} */
  let reach;
  for (const { values, isForeign, isListed } of layer.legend.spares()) {
    if (!budget.allowsSpares(1)) return;
    if (isForeign) reach ??= reachOf([...kinds.values()], layer);
    /** @param {Kind} kind */
    const fits = (kind) => !reach || isWithin(reachOf([kind], layer), reach);
    try {
      const first = kindIn(values[0], layer);
      if (sheets.hasRoomFor(first) || !fits(first)) continue;
      if (!budget.allowsSpares(values.length)) return;
      if (isListed) layer.legend.list(values[0], first);
      for (const value of values.filter((each) => !kinds.has(each))) {
        const kind = kindIn(value, layer);
        if (!fits(kind)) continue;
        sheets.add(value, kind);
        kinds.set(value, kind);
      }
    } catch {
      // A fault in a tile that the map does not use comes up again if a cell is set to that tile.
    }
  }
}

/**
 * The box around a cell and the shapes of some tiles in it.
 * @param {Kind[]} kinds
 * @param {CellLayer} layer
 */
function reachOf(kinds, { cellWidth, cellHeight }) {
  const boxes = kinds.flatMap(({ pieces }) => pieces.flatMap(({ shape }) => shape?.bounds() ?? []));
  return boundsAround([{ x: 0, y: 0, width: cellWidth, height: cellHeight }, ...boxes]);
}

/**
 * @param {Bounds} inner
 * @param {Bounds} outer
 */
function isWithin(inner, outer) {
  const { width, height } = boundsAround([inner, outer]);
  return width <= outer.width + REACH_TOLERANCE && height <= outer.height + REACH_TOLERANCE;
}

/**
 * @param {Kind} kind
 * @param {Kind} [other]
 */
function collidesAlike({ pieces }, other) {
  return pieces.every(({ shape, oneWay }, i) => shape === other?.pieces[i]?.shape && other && !oneWay);
}

/**
 * Makes `set` on any grid of a layer put the tile into all of them, as loading would have: a tile that does not
 * collide leaves its cell empty.
 * @param {Grid[]} grids One for each sheet.
 * @param {Cell} first The editor's column and row of the grids' first cell.
 * @param {Sheets} sheets
 * @param {Map<number, Kind>} kinds
 * @param {CellLayer} layer
 */
export function shareSetter(grids, first, sheets, kinds, layer) {
  const { legend, place } = layer;
  const write = grids[0].set;

  /**
   * @param {number} value
   * @returns {number} The value to store: an unflipped tile's, if the grid has only that and the two collide alike.
   */
  function admit(value) {
    const kind = kinds.get(value) ?? kindIn(value, layer);
    if (!kinds.has(value) && !sheets.hasRoomFor(kind)) {
      const twin = legend.unflipped?.(value) ?? value;
      if (collidesAlike(kind, kinds.get(twin))) return twin;
      const problem = `its grid was made without the tile of value ${kind.value}`;
      throw place.error(`${problem}: use that tile in one cell of the layer`, RangeError);
    }
    if (!kinds.has(value)) sheets.add(value, kind);
    kinds.set(value, kind);
    if (kind.tile) legend.list(value, kind);
    return value;
  }

  /** @type {(this: Grid, column: number, row: number, given: number) => void} */
  function set(column, row, given) {
    // Zero needs no tile, and the core words the refusal of a bad value.
    const isTile = typeof given === "number" && given !== 0 && given === given >>> 0;
    const cell = { column: first.column + column, row: first.row + row };
    const wanted = isTile ? legend.valueAt(given, cell) : given;
    const value = isTile && wanted !== 0 ? admit(wanted) : wanted;
    /** @param {Grid} shape */
    const put = (shape) =>
      write.call(
        shape,
        column,
        row,
        !isTile || sheets.all[grids.indexOf(shape)].values.has(value) ? value : 0,
      );
    put(this);
    for (const other of grids) {
      try {
        if (other !== this) put(other);
      } catch (error) {
        // The arguments have passed, so a TypeError says that the game has disposed of the other grid.
        if (!(error instanceof TypeError)) throw error;
      }
    }
  }

  for (const shape of grids)
    Object.defineProperty(shape, "set", { value: set, writable: true, configurable: true });
}
