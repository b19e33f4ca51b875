// Calls the path routines of src/paths. A path is a Float64Array of nodes: x, y and a verb.

import { refusal } from "../core/errors.js";
import { HT_OUT_OF_MEMORY } from "../generated/layout.js";
import * as C from "./generated/layout.js";
import { f64, load, paths, u8 } from "./module.js";

/** @import { Matrix, Vec } from "../index.js" */
/** @import { Stroke } from "./display/drawing.js" */
/** @import { Box } from "./geom/twips.js" */

export const NODE_SIZE = C.HT_NODE_NUMBERS;
export const MOVE = C.HT_MOVE;
export const LINE = C.HT_LINE;
/** One or two of these before a LINE make it a curve. */
export const CONTROL = C.HT_CONTROL;

/** The numbers of a trapezoid: y, left x and right x of its top, then of its bottom. */
export const BAND_SIZE = C.HT_BAND_NUMBERS;

const CORNER_STYLES = {
  round: C.HT_CORNER_ROUND,
  butt: C.HT_CORNER_FLAT,
  bevel: C.HT_CORNER_FLAT,
  square: C.HT_CORNER_SQUARE,
  miter: C.HT_CORNER_MITER,
};

/** @param {number} status Below zero. */
function failure(status) {
  if (status === HT_OUT_OF_MEMORY) return refusal(status, "drawing");
  return new RangeError(
    "drawing: too intricate. It has too many lines or crossings at this scale and tolerance",
  );
}

/**
 * @param {Float64Array} path
 * @param {Float64Array | null} [clip]
 * @returns {number} The clip's number of nodes, or -1 without one.
 */
function send(path, clip) {
  const at = load().paths_input((path.length + (clip?.length ?? 0)) / NODE_SIZE) >> 3;
  if (at === 0) throw failure(HT_OUT_OF_MEMORY);
  f64.set(path, at);
  if (clip) f64.set(clip, at + path.length);
  return clip ? clip.length / NODE_SIZE : -1;
}

/**
 * @template T
 * @param {number} count What the call gave: a number of items, or a failure.
 * @param {(address: number) => T} read
 */
function receive(count, read) {
  try {
    if (count < 0) throw failure(count);
    return read(paths.paths_output());
  } finally {
    paths.paths_done();
  }
}

/**
 * @param {number} count
 * @param {number} size Numbers to an item.
 */
function receiveNumbers(count, size) {
  return receive(count, (address) => f64.slice(address >> 3, (address >> 3) + count * size));
}

/** @param {number} answer */
function receiveAnswer(answer) {
  paths.paths_done();
  return answer !== 0;
}

/**
 * The box of the curves themselves, to within 1e-7.
 * @param {Float64Array} path
 * @returns {Box}
 */
export function pathBox(path) {
  send(path);
  const at = paths.paths_box() >> 3;
  paths.paths_done();
  return { left: f64[at], top: f64[at + 1], right: f64[at + 2], bottom: f64[at + 3] };
}

/**
 * @param {Float64Array} path
 * @param {boolean} nonZero
 * @param {Vec} point
 */
export function fillHolds(path, nonZero, { x, y }) {
  send(path);
  return receiveAnswer(paths.paths_fill_holds(Number(nonZero), x, y));
}

/**
 * @param {Float64Array} path
 * @param {number} radius
 * @param {Vec} point
 */
export function strokeHolds(path, radius, { x, y }) {
  send(path);
  return receiveAnswer(paths.paths_stroke_holds(radius, x, y));
}

/**
 * The path under a matrix, as straight lines.
 * @param {Float64Array} path
 * @param {Matrix} matrix
 * @param {number} tolerance After the matrix.
 */
export function flatten(path, { a, b, c, d, tx, ty }, tolerance) {
  send(path);
  return receiveNumbers(paths.paths_flatten(a, b, c, d, tx, ty, tolerance), NODE_SIZE);
}

/**
 * Lines whose non-zero fill is the stroke.
 * @param {Float64Array} lines From `flatten`.
 * @param {Stroke} stroke
 * @param {number} tolerance
 */
export function outlineStroke(lines, { width, miterLimit, cap, join }, tolerance) {
  send(lines);
  const count = paths.paths_outline(
    width / 2,
    miterLimit,
    tolerance,
    CORNER_STYLES[cap],
    CORNER_STYLES[join],
  );
  return receiveNumbers(count, NODE_SIZE);
}

/**
 * Trapezoids that tile the fill, ordered by their tops and then from left to right.
 * @param {Float64Array} lines
 * @param {boolean} nonZero
 * @param {Float64Array | null} clip Lines, filled non-zero.
 */
export function cutIntoBands(lines, nonZero, clip) {
  const clipCount = send(lines, clip);
  return receiveNumbers(paths.paths_bands(Number(nonZero), clipCount), BAND_SIZE);
}

/**
 * How much of each pixel is filled, out of 255, row by row.
 * @param {Float64Array} lines
 * @param {boolean} nonZero
 * @param {Float64Array | null} clip Lines, filled non-zero.
 * @param {Box} area In whole pixels.
 */
export function coverage(lines, nonZero, clip, { left, top, right, bottom }) {
  const clipCount = send(lines, clip);
  const count = paths.paths_cover(Number(nonZero), clipCount, left, top, right - left, bottom - top);
  return receive(count, (address) => u8.slice(address, address + count));
}

/** @param {number[][]} polygons Each as x and y in turn. */
export function pathOf(polygons) {
  const nodes = [];
  for (const points of polygons) {
    for (let i = 0; i < points.length; i += 2) nodes.push(points[i], points[i + 1], i === 0 ? MOVE : LINE);
  }
  return Float64Array.from(nodes);
}
