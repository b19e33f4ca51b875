// Bad input gets a TypeError or RangeError that names the argument, and changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  capsule,
  circle,
  compound,
  contact,
  contains,
  distance,
  ellipse,
  emptyMask,
  grid,
  limits,
  mask,
  matrixOf,
  memoryUsage,
  overlaps,
  overlapTimes,
  polygon,
  raycast,
  ring,
  segment,
  sweep,
} from "hittest";
import { drawn, O, P, rowsOf } from "./helpers/basics.js";

const ball = circle(1);
const terrain = drawn("#.", ".#");
const pixels = { width: 2, height: 2, data: new Uint8Array(16).fill(255) };
const layout = { columns: 2, rows: 1, cellWidth: 8 };
const map = grid({ ...layout, cells: [1, 0] });
const region = (change) => ({ x: 0, y: 0, width: 1, height: 1, ...change });

const ranged = (...values) => values.map((value) => [value, RangeError]);
const typed = (...values) => values.map((value) => [value, TypeError]);
const within = (bad, wrap) => bad.map(([value, error]) => [wrap(value), error]);

// Each sort of argument, as a list of [bad value, the error it gets].
const NUMBER = [...ranged(NaN, Infinity, -Infinity), ...typed("1", 1n, {}, [1], true, Symbol("one"))];
const COORDINATE = [...NUMBER, ...ranged(limits.coordinate * 1.01, -limits.coordinate * 1.01)];
const SIZE = [...COORDINATE, ...ranged(-1, -1e-9)];
const INDEX = [...NUMBER, ...ranged(0.5)];
const COUNT = [...INDEX, ...ranged(-1, 2 ** 32 + 1)];
const THRESHOLD = [...NUMBER, ...ranged(-1, 256)];
const VALUE = [...INDEX, ...ranged(-1, 2 ** 32)];
const VECTOR = [
  ...typed(5, "0,0", [0, 0], {}, { x: 0 }),
  ...within(COORDINATE, (x) => P(x, 0)),
  ...within(COORDINATE, (y) => P(0, y)),
];
const MATRIX = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
const POSE = [
  ...VECTOR,
  ...typed({ a: 1, b: 0, c: 0, d: 1 }),
  ...within(NUMBER, (rotation) => ({ ...O, rotation })),
  ...["scale", "scaleX", "scaleY"].flatMap((key) => within(COORDINATE, (value) => ({ ...O, [key]: value }))),
  ...Object.keys(MATRIX).flatMap((key) => within(COORDINATE, (value) => ({ ...MATRIX, [key]: value }))),
];
const SHAPE = typed(undefined, null, 1, "circle", {}, { kind: "circle", radius: 1 }, { ...ball }, O);
const REGION = [
  ...typed(5, {}),
  ...["x", "y", "width", "height"].flatMap((key) =>
    within([...COUNT, ...ranged(3)], (value) => region({ [key]: value })),
  ),
];
const SOURCE = [
  ...typed(
    undefined,
    null,
    "hero.png",
    {},
    { ...pixels, data: "data" },
    { ...pixels, data: new Float32Array(16) },
  ),
  ...within(ranged(0, 3, 8, 12, 15, 17), (length) => ({ ...pixels, data: new Uint8Array(length) })),
  ...within(COUNT, (width) => ({ ...pixels, width })),
];
const required = (sort) => [...sort, ...typed(undefined, null)];

/** [the argument's name, its sort, a call that passes it]. */
const ARGUMENTS = [
  ["radius", required(SIZE), (v) => circle(v)],
  ["width", required(SIZE), (v) => box(v, 1)],
  ["height", required(SIZE), (v) => box(1, v)],
  ["anchor", VECTOR, (anchor) => box(1, 1, { anchor })],
  ["from", required(VECTOR), (v) => capsule(v, O, 1)],
  ["to", required(VECTOR), (v) => capsule(O, v, 1)],
  ["radius", required(SIZE), (v) => capsule(O, O, v)],
  ["from", required(VECTOR), (v) => segment(v, O)],
  ["to", required(VECTOR), (v) => segment(O, v)],
  ["innerRadius", [...required(SIZE), ...ranged(6)], (v) => ring(v, 5)],
  ["outerRadius", required(SIZE), (v) => ring(0, v)],
  ["radiusX", required(SIZE), (v) => ellipse(v, 1)],
  ["radiusY", required(SIZE), (v) => ellipse(1, v)],
  ["tolerance", [...NUMBER, ...ranged(-1, 0, 1e-300)], (tolerance) => ellipse(9, 9, { tolerance })],
  [
    "points",
    [...required(typed(5, {})), ...ranged([], [O, P(1, 1)], [0, 0, 1, 1], [0, 0, 1, 0, 1, 1, 0])],
    (v) => polygon(v),
  ],
  ["points[2]", required(VECTOR), (v) => polygon([O, P(1, 0), v])],
  ["points[5]", required(COORDINATE), (v) => polygon([0, 0, 1, 0, 1, v])],
  ["parts", required(typed(5, {}, ball, [ball], [null])), (v) => compound(v)],
  ["parts[1].shape", SHAPE, (shape) => compound([{ shape: ball }, { shape }])],
  ["parts[1].pose", POSE, (pose) => compound([{ shape: ball }, { shape: terrain, pose }])],

  ["source", SOURCE, (v) => mask(v)],
  ["threshold", THRESHOLD, (threshold) => mask(pixels, { threshold })],
  ["region", REGION, (v) => mask(pixels, { region: v })],
  ["anchor", VECTOR, (anchor) => mask(pixels, { anchor })],
  ["width", required(COUNT), (v) => emptyMask(v, 1)],
  ["height", required(COUNT), (v) => emptyMask(1, v)],
  ["column", required(INDEX), (v) => terrain.get(v, 0)],
  ["row", required(INDEX), (v) => terrain.get(0, v)],
  ["column", [...COUNT, ...ranged(2)], (v) => terrain.set(v, 0, true)],
  ["row", [...COUNT, ...ranged(2)], (v) => terrain.set(0, v, true)],
  ["shape", SHAPE, (v) => terrain.fill(v, O)],
  ["pose", required(POSE), (v) => terrain.erase(terrain, v)],
  ["source", SOURCE, (v) => terrain.update(v)],
  ["threshold", THRESHOLD, (threshold) => terrain.update(pixels, { threshold })],
  ["region", REGION, (v) => terrain.update(pixels, { region: v })],
  ["to", [...VECTOR, ...ranged(P(0.5, 0))], (to) => terrain.update(pixels, { region: region(), to })],
  ["region", REGION, (v) => terrain.toPixels(v)],
  ["point", required(VECTOR), (v) => terrain.normalAt(O, v)],
  ["radius", SIZE, (v) => terrain.normalAt(O, O, v)],
  ["tolerance", [...NUMBER, ...ranged(-1)], (tolerance) => terrain.outline({ tolerance })],
  ["other", SHAPE, (v) => terrain.overlap(O, v, O)],
  ["otherPose", required(POSE), (v) => terrain.overlap(O, terrain, v)],

  ["options", required(typed(5)), (v) => grid(v)],
  ["columns", required(COUNT), (columns) => grid({ ...layout, columns })],
  ["rows", required(COUNT), (rows) => grid({ ...layout, rows })],
  ["cellWidth", [...required(SIZE), ...ranged(0)], (cellWidth) => grid({ ...layout, cellWidth })],
  ["cellHeight", [...SIZE, ...ranged(0)], (cellHeight) => grid({ ...layout, cellHeight })],
  [
    "cells",
    [...typed(5), ...ranged([1], [1, 1, 1], Int32Array.of(1, -1), Float64Array.of(1, 0.5))],
    (cells) => grid({ ...layout, cells }),
  ],
  ["cells[1]", required(VALUE), (v) => grid({ ...layout, cells: [0, v] })],
  [
    "tiles",
    [...typed(5, { 1: 5 }, { 1: { shape: {} } }), ...ranged({ "-1": ball }, { 1.5: ball }, { wall: ball })],
    (tiles) => grid({ ...layout, tiles }),
  ],
  [
    "oneWay",
    [...VECTOR, ...ranged(O)],
    (oneWay) => grid({ ...layout, tiles: { 1: { shape: ball, oneWay } } }),
  ],
  ["layer", INDEX, (layer) => grid({ ...layout, tiles: { 1: { layer } } })],
  ["column", required(INDEX), (v) => map.get(v, 0)],
  ["column", [...COUNT, ...ranged(2)], (v) => map.set(v, 0, 1)],
  ["row", [...COUNT, ...ranged(1)], (v) => map.set(0, v, 1)],
  ["value", required(VALUE), (v) => map.set(1, 0, v)],
  ["point", required(VECTOR), (v) => map.cellAt(v)],
  ["row", required(INDEX), (v) => map.neighbors(0, v)],
  [
    "piece",
    [...required(typed(5, [O], [null])), ...within(INDEX, (row) => [{ column: 0, row }])],
    (v) => map.fits(v, 1, 0),
  ],
  ["column", required(INDEX), (v) => map.fits([{ column: 0, row: 0 }], v, 0)],
  ["shape", SHAPE, (v) => map.cellsHit(v, O)],
  ["pose", required(POSE), (v) => map.cellsHit(terrain, v)],

  ["pose", required(POSE), (v) => matrixOf(v)],
  ["pose", POSE, (v) => terrain.bounds(v)],
  ["shape", SHAPE, (v) => contains(v, O, O)],
  ["pose", required(POSE), (v) => contains(terrain, v, O)],
  ["point", required(VECTOR), (v) => contains(ball, O, v)],
  ["shape", SHAPE, (v) => raycast(v, O, O, O)],
  ["pose", required(POSE), (v) => raycast(terrain, v, O, O)],
  ["from", required(VECTOR), (v) => raycast(ball, O, v, O)],
  ["to", required(VECTOR), (v) => raycast(ball, O, O, v)],
];

function assertRefused(name, sort, call) {
  const named = new RegExp(`(?<![A-Za-z])${name.replace(/[[\].]/g, "\\$&")}(?![A-Za-z])`);
  const faults = sort.flatMap(([value, expected]) => {
    try {
      call(value);
      return [{ value, outcome: "accepted" }];
    } catch (error) {
      const clear = error instanceof expected && named.test(error.message);
      return clear ? [] : [{ value, outcome: String(error) }];
    }
  });
  assert.deepEqual(faults, []);
}

for (const [name, sort, call] of ARGUMENTS) {
  test(`a bad ${name} is refused by name in ${String(call).replace(/^.*?=>\s*/s, "")}`, () => {
    const { shapes } = memoryUsage();
    assertRefused(name, sort, call);
    assert.ok(memoryUsage().shapes <= shapes, "a refused call made a shape");
    assert.deepEqual([rowsOf(terrain), map.get(0, 0), map.get(1, 0)], [["#.", ".#"], 1, 0]);
  });
}

const STILL = { a: SHAPE, poseA: required(POSE), b: SHAPE, poseB: required(POSE) };
const MOVING = {
  a: SHAPE,
  poseA: STILL.poseA,
  moveA: required(VECTOR),
  b: SHAPE,
  poseB: STILL.poseB,
  moveB: VECTOR,
};

for (const [sorts, queries] of [
  [STILL, [overlaps, contact, distance]],
  [MOVING, [sweep, overlapTimes]],
]) {
  for (const query of queries) {
    test(`${query.name} names whichever argument is bad, near or far`, () => {
      for (const [shape, poseB] of [
        [ball, O],
        [terrain, O],
        [box(1, 1), P(500, 500)],
      ]) {
        const good = { a: shape, poseA: O, moveA: O, b: shape, poseB, moveB: O };
        for (const [name, sort] of Object.entries(sorts)) {
          assertRefused(name, sort, (v) =>
            query(...Object.keys(sorts).map((key) => (key === name ? v : good[key]))),
          );
        }
      }
    });
  }
}

test("a polygon that crosses itself is refused with the edges that cross", () => {
  const crossing = (first, second) => ({
    name: "RangeError",
    message: new RegExp(`\\b${first}\\b.*\\b${second}\\b`),
  });
  assert.throws(() => polygon([0, 0, 10, 10, 10, 0, 0, 10]), crossing(0, 2));
  assert.throws(() => polygon([0, 0, 0, 0, 0, 5, 0, 10, 10, 0, 10, 0, 10, 10]), crossing(3, 6));
  const star = [0, 2, 4, 1, 3].map((i) => P(Math.cos(0.4 * Math.PI * i), Math.sin(0.4 * Math.PI * i)));
  assert.throws(() => polygon(star), { name: "RangeError", message: /cross/ });
});
