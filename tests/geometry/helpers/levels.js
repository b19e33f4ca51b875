// Tile maps and pixel terrain of the sizes that games use, each beside a plain array of its cells.

import { box } from "hittest";
import { build } from "../../support/build.js";
import * as oracle from "../../support/oracle/index.js";
import { P } from "./basics.js";

/** The side of the smallest block of the core's occupancy pyramid. Words and larger blocks are multiples of it. */
const BLOCK = 32;

/** Whether a cell starts solid. */
export const LAYOUTS = {
  sparse: (rng) => rng.chance(0.004),
  dense: (rng) => !rng.chance(0.004),
  hilly: (rng, column, row, rows) => row > rows * (0.5 + 0.4 * Math.sin(column / 41)) !== rng.chance(0.002),
};

export class Level {
  /** `kind` is "mask", "grid", or "tiles" for a grid in which the value 2 is a slope. */
  constructor(rng, kind, columns, rows, layout) {
    const size = kind === "mask" ? 1 : 4;
    const tiles = kind === "tiles" ? { 2: { polygon: [[0, size, size, size, size, 0]] } } : {};
    Object.assign(this, { rng, kind, columns, rows, size, tiles });
    this.cells = new Uint8Array(columns * rows).map((_, i) =>
      layout(rng, i % columns, Math.floor(i / columns), rows) ? this.#solidValue() : 0,
    );
    this.shape = build(this.#describe(columns, rows, this.cells));
  }

  #solidValue() {
    return this.kind === "tiles" ? this.rng.int(1, 2) : 1;
  }

  #describe(columns, rows, cells) {
    return this.kind === "mask"
      ? { mask: [{ width: columns, height: rows, data: cells }, { threshold: 1 }] }
      : { grid: [{ columns, rows, cellWidth: this.size, cells, tiles: this.tiles }] };
  }

  get(column, row) {
    const inside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return inside ? this.cells[row * this.columns + column] : 0;
  }

  /** The solid cells of a rectangle of cells, row by row. */
  solidIn({ x, y, width, height }) {
    const found = [];
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++)
        if (this.get(column, row)) found.push({ column, row });
    }
    return found;
  }

  /** Every corner of a block, and the far edges of the level. */
  corners() {
    const lines = (side) => [...Array(Math.ceil(side / BLOCK)).keys()].map((i) => i * BLOCK).concat(side);
    return lines(this.columns).flatMap((x) => lines(this.rows).map((y) => P(x, y)));
  }

  /** A corner of a block of any level of the pyramid, the few large ones as often as the many small. */
  anyCorner() {
    const line = (side) => {
      const step = BLOCK << this.rng.int(0, Math.max(0, Math.floor(Math.log2(side / BLOCK))));
      return Math.min(side, step * this.rng.int(1, Math.ceil(side / step)));
    };
    return P(line(this.columns), line(this.rows));
  }

  /** Fills or clears a rectangle that touches or straddles a corner, in one of the ways that the kind allows. */
  editAt(corner) {
    const { rng, shape } = this;
    const [width, height] = [0, 1].map(() => rng.pick([1, 1, 2, 5, BLOCK, BLOCK + 2]));
    const [x, y] = [corner.x - rng.int(0, width), corner.y - rng.int(0, height)];
    const solid = rng.chance();
    const way = this.kind === "mask" ? rng.pick(["set", "paint", "update"]) : "set";
    for (let row = Math.max(y, 0); row < Math.min(y + height, this.rows); row++) {
      for (let column = Math.max(x, 0); column < Math.min(x + width, this.columns); column++) {
        const value = solid ? this.#solidValue() : 0;
        this.cells[row * this.columns + column] = value;
        if (way === "set") shape.set(column, row, this.kind === "mask" ? solid : value);
      }
    }
    if (way === "paint") shape[solid ? "fill" : "erase"](box(width, height), P(x, y));
    if (way === "update") {
      const data = new Uint8Array(width * height).fill(solid ? 255 : 0);
      shape.update({ width, height, data }, { to: P(x, y) });
    }
  }

  /** The oracle's pieces for the cells within `reach` pixels of a corner, with the level under `pose`. */
  placeAround(corner, reach, pose) {
    const half = Math.ceil(reach / this.size);
    const [left, top, side] = [corner.x - half, corner.y - half, 2 * half];
    const cells = new Uint8Array(side * side).map((_, i) =>
      this.get(left + (i % side), top + Math.floor(i / side)),
    );
    const inLevel = (cell) => cell && { column: cell.column + left, row: cell.row + top };
    return oracle
      .place(this.#describe(side, side, cells), oracle.compose(pose, P(left * this.size, top * this.size)))
      .map((piece) => ({ ...piece, cell: inLevel(piece.cell) }));
  }
}
