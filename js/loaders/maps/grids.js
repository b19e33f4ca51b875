// Makes the grids of a layer of cells.

import { grid } from "../../index.js";
import { addSpares, kindIn, shareSetter } from "./edits.js";
import { Sheets } from "./sheets.js";
import { origins } from "./trace.js";

/** @import { Fields } from "../fields.js" */
/** @import { Cell, Shape } from "../../index.js" */
/** @import { Overrides } from "./behavior.js" */
/** @import { Shapes, Solid } from "./colliders.js" */
/** @import { Budget } from "./limits.js" */
/** @import { Selection } from "./selection.js" */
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
 * @typedef {object} Spare A tile that the game may put into a cell later.
 * @property {number[]} values The tile's own value, then those of its flipped forms.
 * @property {boolean} [isForeign] Whether it is of a tileset that the layer does not use. These come last.
 * @property {boolean} [isListed] Whether `map.tiles` has it from the start.
 */
/**
 * @typedef {object} Legend What the values of a layer mean.
 * @property {(value: number) => Kind | undefined} kindOf Nothing for a value that is no tile.
 * @property {(given: number, cell: Cell) => number} valueAt What a cell holds once it is set to `given`.
 * @property {(value: number) => number} [unflipped]
 * @property {() => Iterable<Spare>} spares
 * @property {(value: number, kind: Kind) => void} list Enters a tile in `map.tiles`.
 */
/**
 * @typedef {object} CellLayer
 * @property {Fields} place
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {Solid["pose"]} pose Of the block's first cell.
 * @property {Overrides} behavior What the layer says for all of its tiles.
 * @property {Legend} legend
 * @property {Selection} selection
 */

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
 * @param {Block} block
 * @param {number[]} values Those in the block.
 * @param {CellLayer} layer
 * @param {{ shapes: Shapes, budget: Budget }} loading
 * @returns {Omit<Solid, "layerName">[]} None for a layer of scenery.
 */
export function makeGrids(block, values, layer, { shapes, budget }) {
  const { column, row, columns, rows } = block;
  const { place, cellWidth, cellHeight, pose, behavior } = layer;
  const kinds = new Map(values.map((value) => [value, kindIn(value, layer)]));
  const sheets = new Sheets(behavior);
  for (const [value, kind] of kinds) sheets.add(value, kind);
  if (sheets.all.length === 0 && !layer.selection.keeps(behavior)) return [];
  if (sheets.all.length === 0) sheets.addPlainSheet();
  for (const [value, kind] of kinds) layer.legend.list(value, kind);
  addSpares(sheets, kinds, layer, budget);
  budget.spend("cells", (sheets.all.length - 1) * columns * rows, place);
  budget.spend("objects", (sheets.all.length - 1) * values.length, place);

  const grids = [];
  for (const sheet of sheets.all) {
    const cells = cellsOf(sheet.values, block.cells, values);
    const shape = blamedGrid(
      { columns, rows, cellWidth, cellHeight, cells, tiles: sheet.tiles },
      layer,
      shapes,
    );
    origins.set(shape, { column, row, kinds });
    grids.push(shape);
  }
  shareSetter(grids, { column, row }, sheets, kinds, layer);
  return grids.map((shape, index) => ({ shape, pose: { ...pose }, options: sheets.all[index].options }));
}

/**
 * @param {Set<number>} kept
 * @param {Uint32Array} cells
 * @param {number[]} values Those in the cells.
 */
function cellsOf(kept, cells, values) {
  return values.every((value) => kept.has(value))
    ? cells
    : cells.map((value) => (kept.has(value) ? value : 0));
}

/**
 * @param {Parameters<typeof grid>[0]} definition
 * @param {CellLayer} layer
 * @param {Shapes} shapes
 */
function blamedGrid(definition, { place, pose }, shapes) {
  return place.blame(() => {
    const shape = shapes.keep(grid(definition));
    // Refuses a pose out of range now, while the place in the file is known.
    shape.bounds(pose);
    return shape;
  });
}
