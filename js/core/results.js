// Copies results out of module memory, into new objects or the caller's own.
import { object } from "./checks.js";
import { core, f64, resultsAt } from "./module.js";

/** @import { Bounds, Cell, Contact, Hit, Vec } from "../index.js" */

/** As in src/exports/exports.h: time or depth, point, normal, column, row, part, body, side. */
export const HIT_SIZE = 10;

/**
 * @template {object} R
 * @param {{ out?: R } | undefined} options Known to be an object, if given.
 * @returns {R | undefined}
 */
export function outOf(options) {
  const out = options?.out;
  return out === undefined ? out : object(out, "options.out");
}

/**
 * @param {number} at
 * @param {Vec} [out]
 * @returns {Vec}
 */
export function readVec(at, out) {
  if (typeof out !== "object" || out === null) return { x: f64[at], y: f64[at + 1] };
  out.x = f64[at];
  out.y = f64[at + 1];
  return out;
}

/** @returns {Bounds} */
export function readBounds() {
  return { x: f64[resultsAt], y: f64[resultsAt + 1], width: f64[resultsAt + 2], height: f64[resultsAt + 3] };
}

/**
 * The cell of each reused result, kept while its hits have none.
 * @type {WeakMap<object, Cell>}
 */
const spareCells = new WeakMap();

/**
 * Popping keeps an array's storage, which setting its length to 0 would give up.
 * @param {unknown[]} array
 * @param {number} length
 */
export function shorten(array, length) {
  while (array.length > length) array.pop();
}

/**
 * @param {number} at
 * @param {Hit | Contact} out
 */
function readTouch(at, out) {
  const point = readVec(at + 1, out.point);
  // A caller may have used one vector for both.
  const normal = readVec(at + 3, out.normal === point ? undefined : out.normal);
  if (out.point !== point) out.point = point;
  if (out.normal !== normal) out.normal = normal;
  const column = f64[at + 5] | 0;
  const part = f64[at + 7] | 0;
  if (column < 0) {
    if (out.cell) spareCells.set(out, out.cell);
    out.cell = null;
  } else {
    if (typeof out.cell !== "object" || out.cell === null)
      out.cell = spareCells.get(out) ?? { column, row: 0 };
    out.cell.column = column;
    out.cell.row = f64[at + 6] | 0;
  }
  out.part = part < 0 ? null : part;
}

/**
 * @param {number} at
 * @param {Hit} [out]
 * @returns {Hit}
 */
export function readHit(
  at,
  out = { time: 0.5, point: { x: 0.5, y: 0.5 }, normal: { x: 0.5, y: 0.5 }, cell: null, part: null },
) {
  out.time = f64[at];
  readTouch(at, out);
  return out;
}

/**
 * @param {Contact} [out]
 * @returns {Contact}
 */
export function readContact(
  out = { normal: { x: 0.5, y: 0.5 }, depth: 0.5, point: { x: 0.5, y: 0.5 }, cell: null, part: null },
) {
  out.depth = f64[resultsAt];
  readTouch(resultsAt, out);
  return out;
}

/**
 * Reads and releases the list that the last call left.
 * @param {number} count
 * @param {number} size The bytes of an item.
 * @param {(address: number) => void} read
 */
export function readList(count, size, read) {
  const address = f64[resultsAt];
  try {
    for (let i = 0; i < count; i++) read(address + i * size);
  } finally {
    core.release(address);
  }
}
