// Fills and strokes posed shapes and arrows on a context that already has its colours.

import { compose, translation } from "../common/matrix.js";
import { traceCircle, traceFigure, traceMask } from "./trace.js";
import { viewOf } from "./view.js";

/** @import { Bounds, Grid, Matrix, Shape, Vec } from "../index.js" */
/** @import { Context } from "./view.js" */
/** @typedef {{ context: Context, fills: boolean, strokes: boolean, lineWidth: number, area?: Bounds }} Pen */

// Sizes of marks, in line widths.
const DOT_RADIUS = 2;
const ARROW_HEAD = 4;
export const ARROW_LENGTH = 12;

// A tile's shape may reach beyond its cell, so this many cells around the view are drawn too.
const OVERHANG_CELLS = 16;
// Cells narrower than this many canvas pixels cannot be told apart, and are drawn a run at a time.
const SMALLEST_CELL = 4;

const OUTWARDS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  top: { x: 0, y: -1 },
  bottom: { x: 0, y: 1 },
};

/**
 * Traces under the matrix but strokes without it, so that scaling a shape does not scale its line.
 * @param {Pen} pen
 * @param {Matrix} matrix
 * @param {() => void} trace
 * @param {CanvasFillRule} [fillRule]
 */
function paint({ context, fills, strokes }, { a, b, c, d, tx, ty }, trace, fillRule = "evenodd") {
  context.beginPath();
  context.save();
  try {
    context.transform(a, b, c, d, tx, ty);
    trace();
  } finally {
    context.restore();
  }
  if (fills) context.fill(fillRule);
  if (strokes) context.stroke();
}

/**
 * @param {Pen} pen
 * @param {Vec} at
 */
export function paintDot(pen, { x, y }) {
  paint(pen, translation(x, y), () => traceCircle(pen.context, 0, 0, DOT_RADIUS * pen.lineWidth));
}

/**
 * @param {Pen} pen
 * @param {Vec} from
 * @param {Vec} direction Of any length.
 * @param {number} length
 */
export function paintArrow(pen, from, direction, length) {
  const size = Math.hypot(direction.x, direction.y);
  if (size === 0) return;
  const [cos, sin] = [direction.x / size, direction.y / size];
  const head = ARROW_HEAD * pen.lineWidth;
  const { context } = pen;
  paint({ ...pen, fills: false }, { a: cos, b: sin, c: -sin, d: cos, tx: from.x, ty: from.y }, () => {
    context.moveTo(0, 0);
    context.lineTo(length, 0);
    context.moveTo(length - head, -head / 2);
    context.lineTo(length, 0);
    context.lineTo(length - head, head / 2);
  });
}

/**
 * Marks the side that a one-way body or tile blocks from.
 * @param {Pen} pen
 * @param {Bounds} bounds
 * @param {Vec} direction
 */
export function paintOneWay(pen, { x, y, width, height }, direction) {
  paintArrow(pen, { x: x + width / 2, y: y + height / 2 }, direction, ARROW_LENGTH * pen.lineWidth);
}

/**
 * @param {Pen} pen
 * @param {Shape} shape
 * @param {Matrix} matrix
 */
export function paintShape(pen, shape, matrix) {
  if (matrix.a * matrix.d === matrix.b * matrix.c) return; // A shape scaled to nothing hits nothing.
  if (shape.kind === "grid") return paintGrid(pen, shape, matrix);
  if (shape.kind === "mask") return paint(pen, matrix, () => traceMask(pen.context, shape));
  const geometry = shape.geometry();
  if (geometry.kind === "compound") {
    for (const part of geometry.parts) paintShape(pen, part.shape, compose(matrix, part.pose));
    return;
  }
  const fillRule = geometry.kind === "polygon" ? geometry.fillRule : undefined;
  const bounds = shape.bounds(matrix);
  if (bounds.width === 0 && bounds.height === 0) paintDot(pen, bounds);
  else paint(pen, matrix, () => traceFigure(pen.context, geometry), fillRule);
}

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {Matrix} matrix
 */
function paintGrid(pen, grid, matrix) {
  const { cellWidth, cellHeight } = grid;
  const view = viewOf(pen.context, matrix, pen.area);
  const firstColumn = Math.max(0, Math.floor(view.left / cellWidth) - OVERHANG_CELLS);
  const endColumn = Math.min(grid.columns, Math.ceil(view.right / cellWidth) + OVERHANG_CELLS);
  const firstRow = Math.max(0, Math.floor(view.top / cellHeight) - OVERHANG_CELLS);
  const endRow = Math.min(grid.rows, Math.ceil(view.bottom / cellHeight) + OVERHANG_CELLS);
  const joinsRuns = cellWidth * view.zoom < SMALLEST_CELL;

  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const value = grid.get(column, row);
      if (value === 0) continue;
      const { shape, sensor, oneWay, sides } = grid.tile(value) ?? {};
      const tilePen = sensor ? { ...pen, fills: false } : pen;
      const place = compose(matrix, translation(column * cellWidth, row * cellHeight));
      if (shape) {
        paintShape(tilePen, shape, place);
      } else {
        const start = column;
        while (joinsRuns && column + 1 < endColumn && grid.get(column + 1, row) === value) column++;
        paint(tilePen, place, () => pen.context.rect(0, 0, (column + 1 - start) * cellWidth, cellHeight));
      }
      if ((oneWay || sides) && !joinsRuns) {
        const { tx, ty } = compose(place, translation(cellWidth / 2, cellHeight / 2));
        for (const way of sides?.map((side) => OUTWARDS[side]) ?? [/** @type {Vec} */ (oneWay)]) {
          paintOneWay(pen, { x: tx, y: ty, width: 0, height: 0 }, way);
        }
      }
    }
  }
}
