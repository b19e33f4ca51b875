// The classic methods through hittest, without a World's broad phase.
import { grid, overlaps } from "../../../js/index.js";
import { METHOD_CELL } from "../scenes/figures.js";
import { filling, listing } from "./support/outputs.js";
import { shapesOf } from "./support/shapes.js";

/** Whether b's centre is in a's cell or one of its four neighbours. */
export function cellHits({ calls, x, y }) {
  const around = grid({ columns: 3, rows: 3, cellWidth: METHOD_CELL, cells: [0, 1, 0, 1, 1, 1, 0, 1, 0] });
  return filling(calls, (values) => {
    for (let i = 0; i < calls; i++) {
      values[i] = around.get(Math.round(x[i] / METHOD_CELL) + 1, Math.round(y[i] / METHOD_CELL) + 1);
    }
  });
}

/** A cell holds 1 + the index of the last sprite put there, and `under` the value that this replaced. */
export function cellPairs({ count, side, positionsAt }) {
  const columns = Math.ceil(side / METHOD_CELL) + 1;
  const cells = grid({ columns, rows: columns, cellWidth: METHOD_CELL });
  const under = new Uint32Array(count);
  const [stepsX, stepsY] = [Int8Array.of(0, -1, 1, 0, 0), Int8Array.of(0, 0, 0, -1, 1)];
  const cellOf = (coordinate) => Math.floor(coordinate / METHOD_CELL);
  return listing(count, (pairs, tick) => {
    const xy = positionsAt(tick);
    for (let i = 0; i < count; i++) {
      const column = cellOf(xy[2 * i]);
      const row = cellOf(xy[2 * i + 1]);
      for (let k = 0; k < stepsX.length; k++) {
        const top = cells.get(column + stepsX[k], row + stepsY[k]);
        if (k === 0) under[i] = top;
        for (let other = top; other; other = under[other - 1]) pairs.push(i, other - 1);
      }
      cells.set(column, row, i + 1);
    }
    for (let i = 0; i < count; i++) cells.set(cellOf(xy[2 * i]), cellOf(xy[2 * i + 1]), 0);
  });
}

export function everyPair({ figures, count, positionsAt }) {
  const shapes = shapesOf(figures);
  const poses = figures.map(() => ({ x: 0.5, y: 0.5 }));
  return listing(count, (pairs, tick) => {
    const xy = positionsAt(tick);
    for (let i = 0; i < count; i++) {
      poses[i].x = xy[2 * i];
      poses[i].y = xy[2 * i + 1];
      for (let j = 0; j < i; j++) if (overlaps(shapes[i], poses[i], shapes[j], poses[j])) pairs.push(i, j);
    }
  });
}
