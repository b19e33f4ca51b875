// A grid's own methods, its edits and its shaped tiles.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  circle,
  compound,
  contact,
  contains,
  distance,
  grid,
  overlaps,
  polygon,
  raycast,
  segment,
  sweep,
} from "hittest";
import { build } from "../support/build.js";
import { anywhere, KINDS, lattice } from "../support/generators.js";
import * as oracle from "../support/oracle/index.js";
import { assertExact, assertNear, explained, O, P } from "./helpers/basics.js";
import { checkEverything } from "./helpers/checks.js";
import { checkScene, repeat, sceneOf } from "./helpers/scenes.js";

const cell = (column, row) => ({ column, row });
const sorted = (cells) => cells.map(({ column, row }) => `${column},${row}`).sort();
const level = (...rows) =>
  grid({
    columns: rows[0].length,
    rows: rows.length,
    cellWidth: 16,
    cellHeight: 8,
    cells: [...rows.join("")].map(Number),
  });

test("a grid reports its size and holds any 32-bit value, copied from the caller", () => {
  const cells = Uint32Array.of(0, 1, 256, 65536, 0x80000001, 0xffffffff);
  const made = grid({ columns: 3, rows: 2, cellWidth: 16, cells });
  const values = [...cells];
  cells.fill(7);
  assertExact(made, { kind: "grid", columns: 3, rows: 2, cellWidth: 16, cellHeight: 16 });
  assert.deepEqual(
    values.map((_, i) => made.get(i % 3, Math.floor(i / 3))),
    values,
  );
  assert.deepEqual([made.get(-1, 0), made.get(3, 0), made.get(0, 2), made.get(2 ** 29, 0)], [0, 0, 0, 0]);
  const blank = grid({ columns: 2, rows: 1, cellWidth: 1 });
  for (const value of values) {
    blank.set(1, 0, value);
    assert.deepEqual(
      [blank.get(0, 0), blank.get(1, 0), contains(blank, O, P(1, 0))],
      [0, value, value !== 0],
    );
  }
});

test("cellAt gives a point on an edge to the cell below or to the right, and null outside", () => {
  const made = level("000", "000");
  assert.deepEqual(
    [O, P(-0, -0), P(15.999, 7.999), P(16, 8)].map((p) => made.cellAt(p)),
    [cell(0, 0), cell(0, 0), cell(0, 0), cell(1, 1)],
  );
  for (const outside of [P(-1e-6, 0), P(0, -1e-6), P(48, 0), P(0, 16), P(1e9, 1e9)])
    assert.equal(made.cellAt(outside), null);
});

test("neighbors are the non-empty cells left, right, above and below, without wrapping", () => {
  const made = level("111", "112", "101");
  assert.deepEqual(made.neighbors(1, 1), [cell(0, 1), cell(2, 1), cell(1, 0)]);
  assert.deepEqual(made.neighbors(0, 0), [cell(1, 0), cell(0, 1)]);
  assert.deepEqual(made.neighbors(2, 1), [cell(1, 1), cell(2, 0), cell(2, 2)]);
  assert.deepEqual(made.neighbors(-1, 1), [cell(0, 1)]);
});

test("a piece fits only inside the grid and on empty cells", () => {
  const well = level("0000", "0000", "1011");
  const tee = [cell(-1, 0), cell(0, 0), cell(1, 0), cell(0, 1)];
  const places = [-1, 0, 1, 2, 3, 4].flatMap((column) => [-1, 0, 1, 2].map((row) => cell(column, row)));
  assert.deepEqual(sorted(places.filter(({ column, row }) => well.fits(tee, column, row))), [
    "1,0",
    "1,1",
    "2,0",
  ]);
  well.set(1, 2, 5);
  assert.equal(well.fits(tee, 1, 1), false);
  assert.equal(well.fits([], 0, 0), true);
});

test("cellsHit gives each cell whose tile a shape of any kind overlaps, once", () => {
  for (const family of [anywhere, lattice]) {
    for (const kind of KINDS) {
      repeat(`cells ${kind}`, family, 40, (draw) => {
        const [map, shape] = [draw.shape(draw.rng.pick(["grid", "tiles"])), draw.shape(kind)];
        const pose = draw.pose(shape);
        const [tiles, placed] = [oracle.place(map), oracle.place(shape, pose)];
        const hit = [...new Set(tiles.map((piece) => piece.cell))].filter((at) =>
          oracle.overlaps(
            tiles.filter((piece) => piece.cell === at),
            placed,
          ),
        );
        explained({ map, shape, pose }, () =>
          assert.deepEqual(sorted(build(map).cellsHit(build(shape), pose)), sorted(hit)),
        );
      });
    }
  }
});

test("every query is right on a grid as its cells are set", () => {
  for (const family of [anywhere, lattice]) {
    repeat("set", family, 60, (draw) => {
      const map = draw.shape("tiles");
      const [{ columns, cells }] = map.grid;
      const made = build(map);
      for (let k = 0; k < 5; k++) {
        const index = draw.rng.int(0, cells.length - 1);
        cells[index] = draw.rng.pick([0, 0, 1, 2, 3]);
        made.set(index % columns, Math.floor(index / columns), cells[index]);
        const scene = sceneOf(draw, draw.shape(), map);
        checkScene(scene, checkEverything, [build(scene.a), made]);
      }
    });
  }
});

test("a compound sees a grid's edits at once, even if it was empty", () => {
  const map = level("000", "000");
  const holder = compound([{ shape: map, pose: P(100, 0) }]);
  for (const value of [0, 3, 0]) {
    map.set(2, 1, value);
    assert.equal(overlaps(holder, O, circle(1), P(140, 12)), value !== 0);
    assertExact(holder.bounds(), value ? { x: 132, y: 8, width: 16, height: 8 } : { width: 0, height: 0 });
  }
});

test("a slope tile is hit on its slope, and the hit names its cell", () => {
  const slope = polygon([0, 16, 16, 16, 16, 0]);
  const map = grid({ columns: 3, rows: 1, cellWidth: 16, cells: [0, 2, 1], tiles: { 2: slope } });
  const normal = P(-Math.SQRT1_2, -Math.SQRT1_2);
  assertNear(raycast(map, O, P(24, -8), P(24, 24)), { time: 0.5, normal, cell: cell(1, 0), part: null });
  assertNear(sweep(box(4, 4), P(20, -12), P(0, 32), map, O), { time: 0.5, normal, cell: cell(1, 0) });
  assertNear(contact(circle(2), P(24, 8), map, O), { depth: 2, normal, cell: cell(1, 0) });
  assertNear(contact(map, O, circle(2), P(40, -1)), { depth: 1, cell: cell(2, 0) });
});

test("a tile that reaches beyond its cell, and beyond the grid, is hit there", () => {
  const tree = box(4, 100, { anchor: P(0, 1) });
  const map = grid({
    columns: 2,
    rows: 2,
    cellWidth: 16,
    cells: [0, 0, 0, 7],
    tiles: { 7: { shape: tree } },
  });
  assertExact(map.bounds(), { x: 16, y: -84, width: 4, height: 100 });
  assert.deepEqual(map.cellsHit(circle(1), P(18, -70)), [cell(1, 1)]);
  assertExact(raycast(map, O, P(0, -70), P(32, -70)), { time: 0.5, cell: cell(1, 1) });
});

test("tile gives back what a value was given, and options alone leave the cell solid", () => {
  const shape = circle(3);
  const tiles = { 1: shape, 2: { layer: 4, sensor: true, oneWay: P(0, -1) }, 2147483649: { shape } };
  const map = grid({ columns: 1, rows: 1, cellWidth: 16, cells: [2], tiles });
  assert.ok(map.tile(1).shape === shape && map.tile(0x80000001).shape === shape);
  assertExact(map.tile(2), tiles[2]);
  assert.equal(map.tile(3), undefined);
  assert.equal(contains(map, O, P(15, 15)), true);
});

test("queries reach the far corner of a 4096 x 4096 grid", () => {
  const map = grid({ columns: 4096, rows: 4096, cellWidth: 16 });
  map.set(4095, 4095, 1);
  assertExact(map.bounds(), { x: 65520, y: 65520, width: 16, height: 16 });
  assertNear(sweep(box(8, 8), P(-4, -8), P(131040, 131040), map, O), {
    time: 0.5,
    normal: P(0, -1),
    cell: cell(4095, 4095),
  });
  assertExact(distance(map, O, circle(0), P(0, 65528)).distance, 65520);
  map.dispose();
});

test("a segment whose tip is pinched between a round tile and a corner hits at that tip", () => {
  const map = grid({ columns: 3, rows: 1, cellWidth: 2, cells: [1, 0, 2], tiles: { 2: circle(2) } });
  const hit = sweep(segment(P(2, -3), P(2, -2)), O, P(0, 4), map, O);
  assertExact(hit.point, P(2, 0));
});
