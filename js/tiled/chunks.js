// Gathers the chunks of an infinite layer into as few blocks of cells as memory allows.

import { limits } from "../index.js";

/** @import { Fields } from "../loaders/fields.js" */
/** @import { Area, Block } from "../loaders/maps/grids.js" */
/** @import { Budget } from "../loaders/maps/limits.js" */

// An infinite layer is one grid, unless that would be both larger and emptier than this.
const SMALL_GRID_CELLS = 2 ** 20;
const MOST_CELLS_PER_STORED_CELL = 8;

/**
 * @param {Area[]} areas
 * @returns {Area}
 */
export function areaAround(areas) {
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
export function islands(blocks) {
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
 * @param {Budget} budget
 * @returns {Block}
 */
export function join(blocks, layer, budget) {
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
