// Shorthand and assertions shared by the geometry tests.

import assert from "node:assert/strict";
import { build } from "../../support/build.js";

export const P = (x, y) => ({ x, y });
export const O = P(0, 0);
export const TOUCHING = { touching: true };
export const RULES = [{ touching: false }, TOUCHING];
/** Widths on either side of a 64-bit word and a 128-bit vector. */
export const EDGE_WIDTHS = [1, 63, 64, 65, 127, 128, 129];

/** A mask from rows of text in which "#" is solid. */
export const drawn = (...rows) => build({ mask: [rows] });
export const solidRows = (width, height) => Array(height).fill("#".repeat(width));

export function rowsOf(shape) {
  return Array.from({ length: shape.height }, (_, row) =>
    Array.from({ length: shape.width }, (_, column) => (shape.get(column, row) ? "#" : ".")).join(""),
  );
}

/** The solid pixels of rows of text, as points. */
export function solidPixels(rows) {
  return rows.flatMap((row, y) => [...row].flatMap((pixel, x) => (pixel === "#" ? [P(x, y)] : [])));
}

/** Compares numbers, or the fields that `expected` has, within `tolerance`. Zero has no sign here. */
export function assertNear(actual, expected, tolerance = 1e-9, what = "value") {
  if (typeof expected === "number" && typeof actual === "number") {
    const near = actual === expected || Math.abs(actual - expected) <= tolerance;
    assert.ok(near, `${what} is ${actual}, not ${expected}`);
  } else if (expected && actual && typeof expected === "object") {
    for (const key of Object.keys(expected))
      assertNear(actual[key], expected[key], tolerance, `${what}.${key}`);
  } else {
    assert.ok(actual === expected, `${what} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
  }
}

export const assertExact = (actual, expected, what) => assertNear(actual, expected, 0, what);

/** Runs `check`, and adds the input to the message if it fails. */
export function explained(input, check) {
  try {
    return check();
  } catch (cause) {
    throw new Error(`${cause.message}\nwith ${JSON.stringify(input)}`, { cause });
  }
}

/** What a mask reports about these pixels. Bounds of no pixels have no place. */
export function changeOf(pixels) {
  if (pixels.length === 0) return { count: 0, bounds: { width: 0, height: 0 } };
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    count: pixels.length,
    bounds: { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y },
  };
}
