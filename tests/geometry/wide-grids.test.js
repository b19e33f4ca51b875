// Grids wider than one word of their bitmap, where a query's window spans words and blocks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, grid, overlaps } from "hittest";
import { random, scaled } from "../support/random.js";
import { O, P } from "./helpers/basics.js";

const LADDER = { 2: { sensor: true } };

test("an empty cell beside a word boundary is no wall", () => {
  for (const tiles of [LADDER, {}]) {
    const map = grid({ columns: 70, rows: 4, cellWidth: 16, tiles });
    for (let column = 0; column < 70; column++) map.set(column, 3, 1);
    map.set(68, 0, 1);
    assert.equal(overlaps(box(8, 8), P(1020, 4), map, O), false);
    assert.deepEqual(map.cellsHit(box(8, 8), P(1020, 4)), []);
  }
});

test("a box on any cell corner of a sparse, wide grid hits just the cells that are set", () => {
  const probe = box(8, 8);
  for (let seed = 0; seed < scaled(12); seed++) {
    const rng = random(`wide ${seed}`);
    const [columns, rows] = [rng.int(65, 270), rng.int(3, 70)];
    const cells = Array.from({ length: columns * rows }, () => (rng.chance(0.01) ? rng.int(1, 2) : 0));
    const map = grid({ columns, rows, cellWidth: 16, cells, tiles: seed % 2 ? LADDER : {} });
    for (let right = 32; right < columns; right += 32) {
      for (let below = 1; below < rows; below++) {
        const wanted = [below - 1, below]
          .flatMap((row) => [right - 1, right].map((column) => ({ column, row })))
          .filter(({ column, row }) => cells[row * columns + column] !== 0);
        const at = P(16 * right - 4, 16 * below - 4);
        assert.deepEqual(map.cellsHit(probe, at), wanted);
        assert.equal(overlaps(probe, at, map, O), wanted.length > 0);
      }
    }
  }
});
