// Input at each stated limit works, and input past it is refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  box,
  circle,
  compound,
  contact,
  contains,
  distance,
  emptyMask,
  grid,
  limits,
  mask,
  overlaps,
  polygon,
  raycast,
  sweep,
} from "hittest";
import { assertExact, assertNear, drawn, O, P, TOUCHING } from "./helpers/basics.js";

/** A RangeError that states the limit, however its digits are grouped. */
const past = (limit) => (error) =>
  error instanceof RangeError &&
  [String(limit), limit.toExponential().replace("+", "")].some((text) =>
    error.message.replaceAll(",", "").includes(text),
  );

test("the limits are far above real use, and cannot be changed", () => {
  assert.ok(
    limits.coordinate >= 1e9 && limits.maskSide >= 16384 && limits.gridSide >= 4096 && limits.bodies >= 1e6,
  );
  assert.ok(Object.isFrozen(limits));
});

test("coordinates, sizes, moves and scales work up to the limit", () => {
  const most = limits.coordinate;
  assert.equal(overlaps(box(most, most), P(-most, -most), box(most, most), O), false);
  assert.equal(overlaps(box(most, most), P(-most, -most), box(most, most), O, TOUCHING), true);
  assertExact(distance(circle(1), P(-most, 0), drawn("#"), P(most, 0)).distance, 2 * most - 1);
  assertExact(raycast(drawn("#"), O, P(-most, 0.5), P(most, 0.5)), { time: 0.5, normal: P(-1, 0) });
  assertNear(sweep(drawn("#"), P(-most, 0), P(most, 0), drawn("#"), P(1 - most / 2, 0.5)).time, 0.5, 1e-15);
  assertNear(contact(circle(most), P(0, most), box(1, 1), O).depth, 1, 1e-4);
  assert.equal(overlaps(drawn("#.", ".#"), { ...O, scale: most }, drawn("#"), P(most, most)), true);
  assert.throws(() => circle(most + 1), past(most));
});

test("scales too small to see give answers, not NaN", () => {
  for (const scale of [1e-9, 1e-25, 1e-100, 1e-200, Number.MIN_VALUE]) {
    for (const shape of [drawn("#.", ".#"), box(1, 1), circle(1), polygon([0, 0, 4, 0, 1, 1, 0, 4])]) {
      const pose = { x: 1, y: 1, rotation: 1, scale };
      const results = [
        contact(shape, pose, drawn("##", "##"), O),
        sweep(circle(1), P(-5, 1), P(9, 0), shape, pose),
      ];
      const numbers = results.flatMap((found) =>
        found ? [found.normal.x, found.point.x, found.depth ?? found.time] : [],
      );
      assert.ok(numbers.every(Number.isFinite), `${shape.kind} at ${scale}: ${numbers}`);
      if (scale >= 1e-25) assert.ok(results.every(Boolean), `${shape.kind} at ${scale} is missed`);
    }
  }
});

test("a mask works out to its last pixel at the longest side", () => {
  const side = limits.maskSide;
  for (const [width, height] of [
    [side, 2],
    [2, side],
    [16384, 16384],
  ]) {
    const [large, last] = [emptyMask(width, height), P(width - 1, height - 1)];
    large.set(last.x, last.y, true);
    assertExact(large.bounds(), { ...last, width: 1, height: 1 });
    assert.equal(overlaps(large, O, large, P(0.5, -0.5)), true);
    assertExact(sweep(drawn("#"), P(-1, last.y), P(2 * last.x, 0), large, O), { time: 0.5 });
    assertExact(large.centroid(), P(width - 0.5, height - 0.5));
    large.dispose();
  }
  assert.throws(() => emptyMask(side + 1, 1), past(side));
  assert.throws(() => mask({ width: 1, height: side + 1, data: new Uint8Array(side + 1) }), past(side));
});

test("a grid works at the longest side, and too many cells are refused", () => {
  const side = limits.gridSide;
  const strip = grid({ columns: side, rows: 1, cellWidth: 2 });
  strip.set(side - 1, 0, 1);
  assert.deepEqual(strip.cellsHit(box(1e6, 1), O), [{ column: side - 1, row: 0 }]);
  assert.throws(() => grid({ columns: 1, rows: side + 1, cellWidth: 1 }), past(side));
  assert.throws(() => grid({ columns: side, rows: side, cellWidth: 1 }), RangeError);
});

test("a concave polygon works with the most points", () => {
  const most = limits.polygonPoints;
  const saw = (count) =>
    Array.from({ length: count }, (_, i) => (i < count - 1 ? P(i, i % 2) : P(most / 2, 1e6)));
  const shape = polygon(saw(most));
  assert.deepEqual(
    [P(500, 0.5), P(501, 0.5)].map((point) => contains(shape, O, point)),
    [true, false],
  );
  assert.throws(() => polygon(saw(most + 1)), past(most));
  assert.throws(() => polygon({ length: 2 ** 31, 0: 0 }), past(most));
});

test("containers nest to the limit and no further", () => {
  const wrappers = [
    (shape) => compound([{ shape, pose: P(1, 0) }]),
    (shape) => grid({ columns: 2, rows: 1, cellWidth: 1, cells: [0, 1], tiles: { 1: shape } }),
  ];
  for (const wrap of wrappers) {
    let shape = circle(0.25);
    for (let depth = 0; depth < limits.nesting; depth++) shape = wrap(shape);
    assertExact(sweep(shape, P(-2, 0), P(3, 0), shape, O), { time: 0.5, point: P(limits.nesting - 0.25, 0) });
    assert.throws(() => wrap(shape), past(limits.nesting));
  }
});

test("parts are counted each time they appear, so a small description cannot make a vast shape", () => {
  const repeated = (shape, count) => compound(Array(count).fill({ shape }));
  const thousand = repeated(circle(1), 1000);
  assert.equal(contains(repeated(thousand, limits.parts / 1000 - 1), O, O), true);
  assert.throws(() => repeated(thousand, limits.parts / 1000 + 1), past(limits.parts));
  assert.throws(() => repeated(circle(1), limits.parts + 1), past(limits.parts));
});
