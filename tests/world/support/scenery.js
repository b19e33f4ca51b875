// Shapes, poses and small assertions that the world tests share.

import assert from "node:assert/strict";
import { box, capsule, circle, compound, grid, mask, polygon, ring, segment } from "hittest";

export const P = (x, y) => ({ x, y });
export const ORIGIN = P(0, 0);
export const UP = P(0, -1);
export const CENTRED = { anchor: P(0.5, 0.5) };
export const STATIC = { static: true };

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A mask whose solid pixels are those that `isSolid(column, row)` accepts. */
export function paint(width, height, isSolid, options) {
  const data = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++)
      data[row * width + column] = isSolid(column, row) ? 255 : 0;
  }
  return mask({ width, height, data }, options);
}

/** A grid from rows of text: "." is empty, "#" is 1 and a digit is itself. */
export function tileMap(rows, tiles, cellWidth = 16) {
  const cells = [...rows.join("")].map((letter) => ({ ".": 0, "#": 1 })[letter] ?? Number(letter));
  return grid({ columns: rows[0].length, rows: rows.length, cellWidth, cells, tiles });
}

/** A shape of every kind, about `size` across. With a size of 16 all coordinates are whole numbers. */
export function everyKind(size = 16) {
  const [half, quarter, side] = [size / 2, size / 4, Math.ceil(size)];
  return {
    circle: circle(half),
    box: box(size, half),
    capsule: capsule(P(-quarter, 0), P(quarter, 0), quarter),
    segment: segment(P(-half, -quarter), P(half, quarter)),
    convex: polygon([0, -half, half, half, -half, quarter]),
    concave: polygon([-half, -half, half, -half, 0, 0, half, half, -half, half]),
    ring: ring(quarter, half),
    compound: compound([
      { shape: circle(quarter), pose: P(-half, 0) },
      { shape: box(half, half), pose: P(quarter, -quarter) },
    ]),
    mask: paint(side, side, (column, row) => column === row || column + row > side, CENTRED),
    grid: tileMap(["#.", "##"], undefined, half),
  };
}

/** A pose that every kind takes. Half are upright on whole pixels, where shapes often touch exactly. */
export function randomPose(rng, extent, centre = ORIGIN) {
  if (rng.chance()) return P(centre.x + rng.int(0, extent), centre.y + rng.int(0, extent));
  return {
    x: centre.x + rng.range(0, extent),
    y: centre.y + rng.range(0, extent),
    rotation: rng.chance(0.8) ? rng.range(-4, 4) : 0,
    scale: rng.chance(0.3) ? rng.range(0.3, 3) : 1,
    flipX: rng.chance(0.2),
  };
}

/** What `eachPair`, `eachBegin` or `eachEnd` visits, as "a b" from the bodies' data. */
export function visits(world, method, between) {
  const seen = [];
  world[method](
    (a, b) => seen.push((between ? [a.data, b.data] : [a.data, b.data].sort()).join(" ")),
    between,
  );
  return seen;
}

/** Steps, and returns what began and what ended, sorted. */
export function stepEvents(world, between) {
  world.step();
  return {
    began: visits(world, "eachBegin", between).sort(),
    ended: visits(world, "eachEnd", between).sort(),
  };
}
export const QUIET = { began: [], ended: [] };
export const began = (...pairs) => ({ began: pairs, ended: [] });
export const ended = (...pairs) => ({ began: [], ended: pairs });

export function assertNear(actual, expected, tolerance = 1e-9, what = "value") {
  if (!(Math.abs(actual - expected) <= tolerance)) assert.fail(`${what} is ${actual}, not ${expected}`);
}

/** With no tolerance the place must be exact. */
export function assertAt(point, x, y, tolerance = 0) {
  if (Math.abs(point.x - x) <= tolerance && Math.abs(point.y - y) <= tolerance) return;
  assert.fail(`at (${point.x}, ${point.y}), not (${x}, ${y})`);
}

/** Compares two lists in any order, and reports only the first few differences. */
export function assertSameItems(actual, expected, what) {
  const surplus = new Map();
  for (const item of actual) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of expected) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  const wrong = [...surplus].filter(([, count]) => count !== 0);
  if (wrong.length === 0) return;
  const some = wrong.slice(0, 5).map(([item, count]) => `${count > 0 ? "extra" : "missing"} ${item}`);
  assert.fail(`${what}: ${wrong.length} of ${expected.length} wrong: ${some.join(", ")}`);
}
